"""The review page, used as a person would."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.review.planted import (
    SANDMAN_LOSS,
    SANDMAN_WIN,
    before_last_card,
    before_long_run,
    missed_run,
    missed_set,
    recorded,
)
from tests.support.games import play


def reviewing(player, state):
    player.page.get_by_label("Or paste it").fill(state.record())
    player.button("Review").click()
    expect(player.page.locator(".comment h2")).to_be_visible()
    expect(player.page.get_by_role("progressbar")).to_be_hidden()
    return player.page, player.page.locator(".comment"), player.page.locator(".step-count")


def test_stepping_through_a_game_to_its_blunder_and_doing_better(visit):
    player = visit("/review")
    page, comment, count = reviewing(player, missed_run())
    for key, expected in [("End", "End"), ("ArrowLeft", "6 / 6"), ("Home", "2 / 6"), ("ArrowRight", "3 / 6")]:
        page.keyboard.press(key)
        expect(count).to_have_text(expected)
    page.get_by_role("slider").fill("6")
    expect(comment).to_contain_text("South won")
    player.button("Next error").click()
    expect(count).to_have_text("3 / 6")
    page.keyboard.press("End")
    page.locator(".chart-plot [data-index='2']").click()
    expect(comment.get_by_role("heading")).to_contain_text("Blunder")

    player.button("Better move").click()
    page.get_by_label("All cards").check()
    expect(page.locator(".peek").first).to_be_visible()
    expect(comment.locator(".advice")).to_contain_text("That keeps 44 points")
    advised = re.search(r"Better: Collect (.*?)\.", comment.inner_text())[1]
    better = " ".join(["collect", *re.findall(r"[a-e]\d", advised)])
    expect(page.locator(".space.hinted")).to_have_count(len(better.split()) - 1)
    player.check_accessibility()

    player.button("Try again").click()
    player.play("pass")
    expect(comment).to_contain_text("That is a blunder")
    player.button("Try again").click()
    player.play(better)
    expect(comment).to_contain_text("master's choice")

    player.button("Back to the game").click()
    expect(page).to_have_url(re.compile("/3$"))
    page.reload()
    player.button("Play on from here").click()
    player.dialog.get_by_label("Against").select_option("Novice bot")
    player.button("Start").click()
    expect(page.locator(".table-page")).to_be_visible()
    player.play(better)
    expect(player.log.filter(has_text="collected")).not_to_have_count(0)


def test_a_lapse_of_memory_on_a_phone_in_the_dark(visit):
    player = visit("/review", own_window=True, viewport=PHONE, has_touch=True, is_mobile=True, color_scheme="dark")
    page, comment, count = reviewing(player, missed_set())
    page.get_by_role("button", name=re.compile("b1 was shown .* 7 of Hearts")).click()
    expect(comment).to_contain_text("A lapse of memory")
    expect(page.locator(".recall")).to_contain_text("0%")
    expect(page.locator(".move-list")).not_to_contain_text("Lay the 7 of Hearts")
    expect(player.place("b1")).not_to_have_accessible_name(re.compile("7 of Hearts"))
    page.get_by_label("All cards").check()
    expect(page.locator(".move-list")).to_contain_text("Lay the 7 of Hearts")
    expect(player.place("b1")).to_have_accessible_name(re.compile("7 of Hearts"))

    screen = player.context.new_cdp_session(page)
    for kind, x in [("touchStart", 260), ("touchMove", 180), ("touchMove", 100), ("touchEnd", None)]:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 170}] if x else []})
    expect(count).to_have_text("15 / 15")
    page.get_by_label("Player", exact=True).select_option("South")
    expect(page.locator(".recall")).to_contain_text("50%")
    assert page.evaluate("document.querySelector('.review-page').scrollWidth") <= PHONE["width"]
    player.check_accessibility()


def test_a_sandman_turn_is_tried_again_in_two_halves(visit):
    player = visit("/review")
    page, comment, _ = reviewing(player, play(before_last_card(), SANDMAN_LOSS))
    for key in ("End", "p"):
        page.keyboard.press(key)
    expect(comment).to_contain_text("chance to win")
    page.keyboard.press("ArrowLeft")
    expect(comment).to_contain_text("Good move")
    player.button("Try again").click()
    player.play("play 9LK a2")
    expect(comment).to_contain_text("Good so far")
    player.check_accessibility()
    player.play(SANDMAN_WIN)
    expect(comment).to_contain_text(re.compile("good move|master's choice"))


def test_files_are_refused_with_the_cause_or_listed_and_deleted(visit):
    player = visit("/review")
    page = player.page

    def choose(text):
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode()}
        page.get_by_label("Choose a record").set_input_files(file)

    choose("game: memory\nmatch a1 b1")
    expect(page.locator(".error")).to_contain_text("Line 2", ignore_case=True)
    state = missed_run()
    state.names = ["<b>North</b>", "South"]
    choose(state.record())
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".upload-list")).to_contain_text("<b>North</b> and South")
    player.check_accessibility()
    page.get_by_role("button", name="Delete Emlékek").click()
    player.button("Delete").click()
    expect(page.get_by_text("Your records")).to_be_hidden()


def test_a_game_just_played_is_reviewed_but_not_before_it_ends(visit):
    player = visit()
    people = [{"kind": "person"}, {"kind": "person"}]
    table = player.open_table(record=play(before_long_run(), "pass").record(), seats=people)
    player.go(f"/review/{table['id']}")
    expect(player.page.locator("main")).to_contain_text("once the game is over")
    player.go(f"/table/{table['id']}")
    player.play("pass")
    player.page.get_by_role("link", name="Review this game").click()
    player.page.get_by_role("button", name=re.compile("Move 3 . Blunder")).click()
    expect(player.page.locator(".comment")).to_contain_text("Player 1 passed")


SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def test_a_lapse_is_tried_again_to_the_end_of_the_turn_on_a_small_phone(visit):
    player = visit("/review", own_window=True, **SMALL_PHONE)
    page, comment, _ = reviewing(player, recorded("sandman-lapse"))
    assert not re.search(r"\b(8YK|CY|AS)\b", page.locator(".review-side").inner_text())
    page.get_by_role("button", name="Crown of Wyrms was seen going under b2").click()
    expect(comment).to_contain_text("A lapse of memory")
    for step in ("Next move", "Better move", "Previous move", "Try again"):
        expect(player.button("Play on from here")).to_be_in_viewport(ratio=1)
        player.button(step).click()
    player.play("discard AS flip b2")
    expect(comment).to_contain_text("Now finish the turn")
    expect(player.button("Play on from here")).to_be_in_viewport(ratio=1)
    player.button("Play on from here").evaluate("button => [button.click(), button.click()]")
    expect(page.locator(".table-page")).to_be_visible()
    assert len(player.visitor.get("/api/tables").json()["tables"]) == 1
    player.play("collect b1 b2 c2")
    expect(player.dialog).to_contain_text("The Sandman is beaten")
