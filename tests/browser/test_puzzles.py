"""Puzzles on a phone."""

from playwright.sync_api import expect

from reverie.games.emlekek.puzzles.collection import shipped
from tests.browser.test_phone import unreadable

SMALL_PHONE = {"width": 360, "height": 640}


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
