"""Several people at one phone. A watcher in the page fails a test if a hand is ever there without its owner's leave."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import TOUCH, UNTIL_DISMISSED, Line, invite, toast
from tests.browser.pages import case, seats

_WATCHER = """
let lifter = null;
addEventListener('click', ({target}) => {
    if (target.closest('.curtain button')) lifter = document.querySelector('.curtain bdi').textContent;
}, true);
new MutationObserver(changes => {
    const isDrawn = ({addedNodes}) => [...addedNodes].some(node => node.matches?.('.curtain'));
    if (changes.some(isDrawn)) lifter = null;
    const isCovered = document.querySelector('.cover:not([hidden])') !== null;
    const owner = document.querySelector('.own .plate-name, .near .plate-name')?.textContent;
    if (document.querySelector('.held[data-card]') && (isCovered || owner !== lifter))
        throw new Error(`${owner}'s hand is in the page, and ${lifter} lifted the curtain`);
}).observe(document, {childList: true, subtree: true, attributes: true});
"""


@pytest.fixture
def phone(visit):
    player = visit(**TOUCH, settings=UNTIL_DISMISSED)
    player.context.add_init_script(_WATCHER)
    player.page.reload()
    return player


def hand(player):
    return player.page.locator(".held[data-card]")


def expect_curtain(player, name):
    expect(player.page.locator(".curtain h2")).to_have_text(f"Pass the screen to {name}")
    expect(hand(player)).to_have_count(0)


def lift(player, name):
    expect_curtain(player, name)
    player.button("Show my cards").tap()
    expect(player.page.locator(".cover")).to_be_hidden()


def miss(player, mine, theirs):
    """Match two cards that differ, and give the names of the two that were shown."""
    player.play(f"match {mine} {theirs}")
    return shown_cards(player)


def shown_cards(player):
    expect(player.button("Got it")).to_be_visible()
    shown = player.page.locator(".slot:has(.card-face)").evaluate_all("all => all.map(each => each.ariaLabel)")
    player.button("Got it").click()
    assert len(shown) == 2
    return shown


def lay_rows(*players):
    """Rows whose first cards all differ in rank, so that matching those always misses."""
    ranks = set()
    for player in players:
        player.wait_for_turn()
        cards = sorted(player.offered("held"), key=lambda card: card[0] in ranks)
        ranks.add(cards[0][0])
        player.lay_row(cards[: player.page.locator(".near .slot").count()])
        expect(player.button("Lay face down")).to_have_count(0)


def test_each_of_three_is_shown_every_card_turned_up_since_their_own_turn_and_none_twice(phone):
    phone.open_table(game="memory", options={"players": 3}, seed=1, seats=seats("person", "person", "person"))
    lay_rows(phone, phone, phone)
    lift(phone, "Player 1")
    first = miss(phone, "a1", "b1")
    lift(phone, "Player 2")
    assert shown_cards(phone) == first
    second = miss(phone, "b1", "c1")
    expect_curtain(phone, "Player 3")
    phone.check_accessibility()
    phone.page.reload()
    lift(phone, "Player 3")
    assert [shown_cards(phone), shown_cards(phone)] == [first, second]
    third = miss(phone, "c1", "a1")
    lift(phone, "Player 1")
    assert [shown_cards(phone), shown_cards(phone)] == [second, third]
    expect(phone.prompt).to_contain_text("Your turn")


@pytest.mark.needs_server
def test_a_reload_a_lost_connection_and_a_locked_screen_each_lower_the_curtain(phone):
    line = Line(phone)
    phone.open_table(game="memory", seed=1, seats=seats("person", "person"))
    lift(phone, "Player 1")
    expect(hand(phone)).to_have_count(10)
    phone.page.reload()
    lift(phone, "Player 1")
    line.cut()
    expect(hand(phone)).to_have_count(0)
    line.is_up = True
    lift(phone, "Player 1")
    phone.hide()
    assert hand(phone).count() == 0
    phone.hide(False)
    lift(phone, "Player 1")
    expect(hand(phone)).to_have_count(10)


def test_a_timeout_lowers_the_curtain(phone):
    phone.open_case("emlekek-rulebook-examples", "person", "person", after=4, turn_seconds=5)
    first = phone.page.locator(".curtain bdi").inner_text()
    lift(phone, first)
    expect(hand(phone)).not_to_have_count(0)
    expect(toast(phone)).to_contain_text(f"{first} ran out of time")
    expect(phone.page.locator(".curtain bdi")).not_to_have_text(first)
    expect(hand(phone)).to_have_count(0)


@pytest.mark.needs_server
def test_undo_and_a_remote_move_open_no_hand(phone, visit):
    guest = visit(settings=UNTIL_DISMISSED)
    phone.open_table(game="memory", options={"players": 3}, seed=1, seats=seats("person", "friend", "person"))
    invite(phone, guest)
    lay_rows(phone, phone, guest)
    lift(phone, "Player 1")
    first = miss(phone, "a1", "b1")
    expect(phone.prompt).to_contain_text("Waiting for South")
    phone.button("Undo").tap(force=True)
    expect(toast(phone)).to_have_text("Undo is for the player who has lifted the curtain.")
    shown_cards(guest)
    second = miss(guest, "b1", "c1")
    expect_curtain(phone, "Player 3")
    phone.page.keyboard.press("u")
    lift(phone, "Player 3")
    assert [shown_cards(phone), shown_cards(phone)] == [first, second]


def test_the_scores_of_a_round_are_read_with_the_curtain_down(phone):
    header, [*earlier, last] = case("emlekek-rulebook-examples")
    record = header.replace("rounds: 1", "rounds: 2") + "\n".join(earlier)
    phone.open_table(record=record, seats=seats("person", "person"))
    phone.play(last)
    expect(phone.dialog).to_contain_text("End of the round")
    expect(hand(phone)).to_have_count(0)
    phone.button("Next round").tap()
    expect(phone.button("Show my cards")).to_be_visible()


@pytest.mark.parametrize("device", ["touchscreen", "mouse", "keyboard"])
def test_a_double_tap_on_the_curtain_makes_no_flip(phone, device):
    table = phone.open_table(game="emlekek", seed=1, seats=seats("person", "person"))
    lift(phone, "Player 2")
    box = phone.page.locator(".space.offered").first.bounding_box()
    across, down = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    phone.page.reload()
    button = phone.button("Show my cards")
    expect(button).to_be_focused()
    # Whatever the layout, the button is put where a pair will be.
    place = {"position": "fixed", "left": f"{across}px", "top": f"{down}px", "translate": "-50% -50%"}
    button.evaluate("(button, place) => Object.assign(button.style, place)", place)
    # The page's timers stand still, so that the second tap is as quick on a busy machine as a finger's would be.
    phone.page.clock.install()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    taps = {
        "touchscreen": lambda: phone.page.touchscreen.tap(across, down),
        "mouse": lambda: phone.page.mouse.click(across, down),
        "keyboard": lambda: phone.page.keyboard.press("Enter"),
    }
    taps[device]()
    expect(phone.prompt).to_contain_text("You may flip")
    under = "([x, y]) => document.elementsFromPoint(x, y).some(each => each.matches('.offered'))"
    assert phone.page.evaluate(under, [across, down]), "the test needs a pair under the button"
    taps[device]()
    phone.page.clock.resume()
    phone.play("end")
    expect(phone.page.locator(".curtain")).to_be_visible()
    assert phone.visitor.get(f"/api/tables/{table['id']}").json()["move_count"] == 2
