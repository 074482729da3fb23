"""The tutorial, as a newcomer meets it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE
from tests.tutorial.lessons import LESSONS


def coach(player, step=None):
    return player.page.locator(".coach" if step is None else f'.coach[data-step="{step}"]')


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def marked(player):
    return player.page.locator(".board .hinted")


def follow(player, name, start=0, stop=-1, at_each=lambda step: None):
    """Do what the coach asks, up to the beginning of the step `stop`."""
    steps = LESSONS[name]["steps"]
    for index in range(start, stop % len(steps)):
        expect(coach(player, index)).to_be_visible()
        at_each(steps[index])
        for move in steps[index].get("you", []):
            player.play(move)
        if "you" not in steps[index]:
            player.button("Next").click()
    expect(coach(player, stop % len(steps))).to_be_visible()


def check_layout(player):
    panel, board = coach(player).bounding_box(), player.page.locator(".board").bounding_box()
    assert panel["y"] + panel["height"] <= board["y"] + 1 or panel["x"] >= board["x"] + board["width"] - 1
    assert player.overflow() == [0, 0]


@pytest.mark.parametrize(
    ("name", "viewport", "scheme", "verdict", "onward"),
    [
        ("emlekek", PHONE, "light", "You win, 65 to 50!", "Next: Burst"),
        ("burst", DESKTOP, "dark", "You win, 28 to 21!", "Next: Sandman"),
        ("sandman", PHONE, "dark", "All 6 are safe!", "Next: Memory"),
        ("memory", DESKTOP, "light", "You win, 2 sets to 1!", "All lessons"),
    ],
    ids=["emlekek", "burst", "sandman", "memory"],
)
def test_a_lesson_from_start_to_finish_and_on_to_a_real_game(visit, name, viewport, scheme, verdict, onward):
    player = visit(f"/learn/{name}", viewport=viewport, color_scheme=scheme)
    follow(player, name, at_each=lambda _: check_layout(player))
    expect(coach(player).get_by_role("heading")).to_have_text(verdict)
    expect(link(player, onward)).to_be_visible()
    player.check_accessibility()

    player.button("Play on easy" if name == "sandman" else "Play the novice").click()
    expect(player.page).to_have_url(re.compile("#/table/"))
    (table,) = player.visitor.get("/api/tables").json()["tables"]
    assert table["game"] == LESSONS[name]["game"]
    assert table["options"].items() >= LESSONS[name]["options"].items()
    assert [seat["level"] for seat in table["seats"][1:]] == ([] if name == "sandman" else ["novice"])

    player.go("/learn")
    expect(player.page.locator(".lesson", has_text="Finished").locator("h2")).to_have_text([LESSONS[name]["title"]])


def test_it_is_offered_once_and_can_be_skipped(visit):
    player = visit("/")
    link(player, "Start the tutorial").click()
    expect(player.page.locator(".lesson")).to_have_count(len(LESSONS))
    player.check_accessibility()
    link(player, "Start: Emlékek").click()
    link(player, "Skip this lesson").click()
    expect(link(player, "Start: Emlékek")).to_be_visible()
    link(player, "Skip to the games").click()
    expect(player.page.locator(".offer").first).to_be_visible()
    expect(link(player, "Start the tutorial")).to_have_count(0)
    expect(player.page.locator(".unfinished")).to_have_count(0)

    player.go("/learn/nothing")
    expect(player.page.locator("h1")).to_have_text("There is no such lesson")


def test_wrong_taps_bring_help_and_a_reload_keeps_the_place(visit):
    player = visit("/learn/emlekek")
    follow(player, "emlekek", stop=3)
    player.wait_for_turn()
    player.place("c6").click()
    expect(coach(player)).to_contain_text("Tap the marked cards, d2, d3, d4 and c3")
    expect(coach(player).get_by_role("heading")).to_have_text("Not that one")
    player.place("d2").click()
    expect(coach(player).get_by_role("heading")).to_have_text("Collect a run")
    player.button("Cancel").click()
    follow(player, "emlekek", start=3, stop=5)

    player.page.reload()
    expect(coach(player, 5)).to_contain_text("Now find a set")
    player.wait_for_turn()
    expect(player.card("7ML")).to_be_visible()
    ring = player.place("c2").locator(".piece").evaluate("piece => getComputedStyle(piece, '::after').content")
    assert ring == "none"
    player.place("c6").click()
    expect(coach(player)).to_contain_text("Look for three 8s")
    expect(marked(player)).to_have_count(0)
    player.check_accessibility()
    player.place("c6").click()
    player.place("c1").click()
    expect(marked(player)).to_have_count(3)
    follow(player, "emlekek", start=5, stop=6)

    link(player, "Skip this lesson").click()
    expect(link(player, "Carry on: Emlékek")).to_be_visible()
    player.button("Start over").click()
    expect(coach(player, 0)).to_be_visible()


def test_the_keyboard_is_led_to_each_thing_to_do(visit):
    player = visit("/learn/sandman", own_window=True)
    keys = player.page.keyboard
    expect(player.button("Next")).to_be_focused()
    keys.press("Enter")
    player.wait_for_turn()
    expect(player.page.locator("#announcer")).to_contain_text("You move for him: On his turn")
    keys.press("Tab")
    expect(player.button("Show me")).to_be_focused()
    keys.press("Enter")
    expect(coach(player)).to_contain_text("Tap the 6 of Suns and Wyrms, then the space a2.")
    expect(player.card("6SY")).to_be_focused()
    keys.press("Enter")
    player.button("Show me").press("Enter")
    expect(player.place("a2")).to_be_focused()
    keys.press("Enter")
    expect(coach(player, 2)).to_be_visible()
