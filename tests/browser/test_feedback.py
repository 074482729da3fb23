"""What the table shows, plays and ignores: scored hands, shown cards, sounds, double taps and keys."""

import re

import pytest
from playwright.sync_api import expect

import reverie
from tests.browser.pages import PHONE, seats
from tests.browser.test_phone import sit_at, turns
from tests.support.games import emlekek, play, scoring

RUN = "b2=7ML c2=4MS d2=2MK"
LISTEN = """() => {
    Object.assign(window, {notes: 0, vibrations: 0});
    const {start} = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...given) { notes += 1; return start.apply(this, given); };
    navigator.vibrate = () => (vibrations += 1);
}"""
TIME_FACES = """() => new MutationObserver(() => {
    if (document.querySelectorAll('.slot .card-face').length === 2) window.up ??= performance.now();
    else if (window.up) window.shownFor ??= performance.now() - up;
}).observe(document.querySelector('.board'), {childList: true, subtree: true})"""


def laying_a_row(player):
    player.open_table(game="memory", seed=1, seats=seats("person", "random"))
    player.wait_for_turn()
    return player.page.locator(".near .slot .card-face")


def test_hands_are_laid_out_where_a_round_and_the_game_are_scored(visit):
    state = play(emlekek(RUN, rounds=2), "end", "collect b2 c2 d2", "pass")
    player = visit()
    table = player.open_table(record=state.record(), seats=seats("person", "person"))
    hands = f"/api/tables/{table['id']}/hands?move_count="
    for count in (-1, 0, state.move_count, state.move_count + 1):
        assert player.visitor.get(f"{hands}{count}").json()["error"]["code"] == "unavailable"
    player.play("pass")
    expect(player.dialog.locator(".detail")).to_have_text([re.compile("4 of Moons and Suns"), "No cards"])
    assert player.visitor.get(f"{hands}{state.move_count + 1}").json()["hands"][0]["points"] == 4
    for move in ("end", "pass", "pass"):
        player.play(move)
    expect(player.page.locator(".result .detail")).to_have_text(["No cards", "No cards"])


@pytest.mark.needs_server
def test_a_spectator_sees_the_winners_hand_on_the_board_at_the_end(visit):
    state = play(emlekek(RUN), "end", "collect b2 c2 d2", "pass")
    player, spectator = visit(), visit()
    table = player.open_table(record=state.record(), seats=seats("person", "person"))
    spectator.go(f"/table/{table['id']}")
    expect(spectator.place("c2")).to_be_visible()
    expect(spectator.card("4MS")).to_have_count(0)
    player.play("pass")
    expect(spectator.card("4MS")).to_be_visible()


def test_at_instant_pace_a_set_stays_up_long_enough_to_read(visit):
    state = next(state for state in turns(reverie.load("memory"), 1) if scoring(state))
    player = sit_at(visit(own_window=True, settings={"pace": 0}), state)
    player.page.evaluate(TIME_FACES)
    player.play(scoring(state)[0])
    assert player.page.wait_for_function("() => window.shownFor").json_value() > 1000


def test_play_sounds_and_vibrates_until_that_is_switched_off(visit):
    player = sit_at(visit(own_window=True), play(emlekek(RUN), "end"))
    player.page.evaluate(LISTEN)
    while not player.page.evaluate("notes"):  # Audio wakes at the first tap, and may miss that one.
        player.place("b2").click()
    assert player.page.evaluate("vibrations") > 0
    player.page.keyboard.press("Escape")
    player.button("Settings").click()
    for switch in ("Sounds", "Vibration"):
        player.page.get_by_label(switch).uncheck()
    player.page.keyboard.press("Escape")
    before = player.page.evaluate("[notes, vibrations]")
    player.play("collect b2 c2 d2")
    expect(player.card("4MS")).to_be_visible()
    assert player.page.evaluate("[notes, vibrations]") == before


def test_a_double_click_or_tap_lays_one_card(visit):
    player = visit(own_window=True, viewport=PHONE, has_touch=True)
    drafted = laying_a_row(player)
    player.page.locator(".own .held").nth(4).dblclick(position={"x": 12, "y": 30})
    expect(drafted).to_have_count(1)

    box = player.page.locator(".own .held").first.bounding_box()
    screen, now = player.context.new_cdp_session(player.page), player.page.evaluate("Date.now() / 1000")

    def tap(seconds):
        point = [{"x": box["x"] + 12, "y": box["y"] + 30}]
        for kind, points in (("touchStart", point), ("touchEnd", [])):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now + seconds})

    for seconds in (0, 0.15, 1):
        tap(seconds)
    expect(drafted).to_have_count(3)


def test_the_focus_stays_in_the_hand_and_a_held_enter_lays_one_card(visit):
    player = visit()
    drafted, cards = laying_a_row(player), player.offered("held")
    player.card(cards[2]).focus()
    for _ in range(3):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    expect(drafted).to_have_count(1)
    expect(player.card(cards[3])).to_be_focused()


def test_the_focus_is_marked_on_a_chosen_card(visit):
    state = play(emlekek(RUN), "end", "collect b2 c2 d2", "pass")
    player = sit_at(visit(), state)
    player.card("4MS").press("Enter")
    expect(player.card("4MS")).to_have_attribute("aria-pressed", "true")
    pointer = "piece => getComputedStyle(piece, '::before').content"
    assert player.card("4MS").locator(".piece").evaluate(pointer) == '""'
    player.page.keyboard.press("Tab")
    assert player.card("4MS").locator(".piece").evaluate(pointer) == "none"


@pytest.mark.parametrize(
    ("key", "code", "letter"),
    [
        ("H", "KeyH", "h"),  # Caps Lock
        ("\N{CYRILLIC SMALL LETTER ER}", "KeyH", "h"),
        ("h", "KeyJ", "h"),  # Dvorak
        (".", "KeyE", ""),
        ("\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}", "Quote", "i"),
        ("Home", "Home", ""),
    ],
)
def test_a_key_stands_for_its_letter_on_any_keyboard(visit, key, code, letter):
    ask = "event => clientModule('ui/input.js').then(({letterOf}) => letterOf(event))"
    assert visit("/elsewhere").page.evaluate(ask, {"key": key, "code": code}) == letter


def test_the_tables_shortcuts_work_on_a_cyrillic_keyboard(visit):
    player = sit_at(visit(), play(emlekek(RUN), "end"))
    for space in ("b2", "c2", "d2"):
        player.place(space).click()
    player.place("d2").dispatch_event("keydown", {"key": "\N{CYRILLIC CAPITAL LETTER ES}", "code": "KeyC"})
    expect(player.card("4MS")).to_be_visible()
    player.place("d2").dispatch_event("keydown", {"key": "\N{CYRILLIC SMALL LETTER KA}", "code": "KeyR"})
    expect(player.page.locator(".rules")).to_be_visible()


def test_the_automatic_sandman_is_seen_to_take_his_turn(visit):
    state = reverie.load("emlekek", sandman="easy", sandman_turn="automatic").new(seed=1)
    move = scoring(state)[0]
    his = next(event for event in play(state.copy(), move).view(0).events if event["kind"] == "play")
    player = sit_at(visit(own_window=True, settings={"pace": 0.1}, reduced_motion="no-preference"), state)
    expect(player.card(his["cards"][0])).to_have_accessible_name(re.compile("next"))
    expect(player.page.locator(".rivals .hand")).to_be_hidden()
    player.page.evaluate("""() => new MutationObserver(() => {
        const isHisTurn = document.querySelector('.prompt-title').textContent === 'The Sandman plays';
        window.flew ||= isHisTurn && document.querySelector('.loose-card .card-name')?.textContent;
    }).observe(document.body, {childList: true, subtree: true})""")
    player.play(move)
    expect(player.place(his["places"][0])).to_have_accessible_name(re.compile("the Sandman's"))
    assert player.page.evaluate("window.flew") in player.place(his["places"][0]).inner_text()


def test_a_browser_that_is_too_old_is_told_so(visit):
    player = visit(own_window=True)
    player.context.add_init_script("delete Array.prototype.toSorted")
    player.page.reload()
    expect(player.page.locator("h1")).to_have_text("This browser is too old for Reverie")
    expect(player.page.locator("body")).to_contain_text("Safari 16.4")


@pytest.mark.parametrize(
    ("scheme", "theme", "ground"),
    [
        ("light", "system", "rgb(239, 231, 216)"),
        ("dark", "system", "rgb(25, 26, 51)"),
        ("dark", "light", "rgb(239, 231, 216)"),
        ("light", "dark", "rgb(25, 26, 51)"),
    ],
)
def test_the_theme_follows_the_system_unless_one_is_chosen(visit, scheme, theme, ground):
    player = visit("/elsewhere", color_scheme=scheme, settings={"theme": theme})
    expect(player.page.locator("body")).to_have_css("background-color", ground)
