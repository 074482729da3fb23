"""Puzzles on a phone."""

import re

from playwright.sync_api import expect

from reverie.games.emlekek.puzzles.collection import shipped
from tests.browser.pages import seats
from tests.browser.test_phone import unreadable
from tests.review.planted import before_long_run

SMALL_PHONE = {"width": 360, "height": 640}
LONG_RUN = "collect c1 c2 c3 c4 c5 c6 d5 d4 d3 d2"


def test_a_puzzle_is_chosen_missed_tried_again_and_left_for_the_next(visit):
    player = visit(viewport=SMALL_PHONE)
    page, panel = player.page, player.page.locator(".puzzle-panel")
    page.get_by_role("link", name="Puzzles").click()
    page.get_by_label("Theme").select_option("Deny the opponent")
    assert player.overflow()[0] == 0
    player.check_accessibility()
    page.get_by_role("link", name="Solve one").click()
    expect(panel).to_contain_text("best reply")
    puzzle = shipped()[page.url.split("/")[-1].split("?")[0]]
    assert (puzzle.theme, player.overflow(), unreadable(player)) == ("deny", [0, 0], [])

    # After a rival's pass, another would end the round and allow no reply.
    puzzle = next(each for each in shipped().values() if each.theme == "deny" and each.record.split()[-1] != "pass")
    player.go("/").go(f"/puzzles/{puzzle.id}?theme=deny")
    player.play("pass")
    expect(panel).to_contain_text("Not the best.")
    expect(player.prompt).to_contain_text("Next comes")
    expect(page.locator(".space.hinted").first).to_be_visible()
    expect(page.locator(".puzzle-bar")).to_contain_text("Comes back tomorrow")
    player.check_accessibility()
    player.button("Try again").click()
    for move in puzzle.answers[-1]:
        player.play(move)
    expect(panel).to_contain_text("Right!")
    player.button("Next").click()
    expect(panel).to_contain_text("Find the turn")
    assert puzzle.id not in page.url
    assert page.url.endswith("?theme=deny")


def test_a_sandman_puzzle_is_solved_and_another_is_given_up(visit):
    solved, given_up = [puzzle for puzzle in shipped().values() if puzzle.kind == "sandman"][:2]
    player = visit(f"/puzzles/{solved.id}", viewport=SMALL_PHONE)
    panel = player.page.locator(".puzzle-panel")
    for move in solved.answers[0]:
        player.play(move)
    expect(player.prompt).to_contain_text("Solved")
    expect(panel).to_contain_text("and wins")
    player.go(f"/puzzles/{given_up.id}").button("Answer").click()
    expect(player.prompt).to_contain_text("Answer: ")
    for move in given_up.answers[0]:
        player.play(move)
    expect(player.prompt).to_contain_text("That is it")
    expect(player.go("/puzzles").page.locator(".puzzle-standing")).to_contain_text(
        f"1 of {len(shipped())} solved. 1 will come back tomorrow."
    )


def test_a_blunder_that_was_reviewed_comes_back_as_a_puzzle(visit):
    player = visit(viewport=SMALL_PHONE)
    page, panel = player.page, player.page.locator(".puzzle-panel")
    player.open_table(record=before_long_run().record(), script=["pass"], seats=seats("person", "novice"))
    player.play("pass")
    page.get_by_role("link", name="Review this game").click()
    expect(page.get_by_role("button", name=re.compile("Move 3 . Blunder"))).to_be_attached()
    expect(page.get_by_role("progressbar")).to_be_hidden()

    player.go("/puzzles").page.get_by_label("Theme").select_option("Your own errors")
    page.get_by_role("link", name="Solve one").click()
    expect(panel).to_contain_text("The review flagged your move here")
    assert (player.overflow(), unreadable(player)) == ([0, 0], [])
    player.play(LONG_RUN)
    expect(panel).to_contain_text("Right!")
