"""Friends who are slow, absent, or on another device."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import TOUCH, UNTIL_DISMISSED, Line, invitation, invite, toast
from tests.browser.pages import INSTANT, PHONE, case, seats
from tests.review.planted import before_known_set, before_long_run

pytestmark = pytest.mark.needs_server

_RECORD_CALLS = """
window.calls = [];
window.Notification = class {
    static permission = 'default';
    static requestPermission = async () => (Notification.permission = 'granted');
    constructor(title, {body}) { calls.push(`${title}: ${body}`) }
    close() {}
};
navigator.vibrate = pattern => calls.push(`${pattern}`);
"""
_NOTIFY_AS_ANDROID_DOES = """() => {
    window.Notification = class { static permission = 'granted'; constructor() { throw new TypeError() } };
    ServiceWorkerRegistration.prototype.showNotification = async function (title, {body}) {
        if (this.active) document.documentElement.dataset.notified = `${title}: ${body}`;
    };
}"""


def heading(player):
    return player.page.locator("h1")


def finish_together(host, guest):
    """The last move of a reference game."""
    last = len(case("emlekek-rulebook-examples")[1]) - 1
    [move] = host.open_case("emlekek-rulebook-examples", "person", "friend", after=last)
    link = invitation(host)
    invite(host, guest)
    [seat] = host.visitor.get("/api/tables").json()["tables"][0]["waiting_for"]
    (host, guest)[seat].play(move)
    for each in (host, guest):
        expect(each.button("Rematch")).to_be_visible()
    return link


def test_a_seat_moves_to_another_browser_only_once_the_host_approves(visit):
    host, in_app, browser = visit(viewport=PHONE), visit(), visit(**TOUCH)
    host.open_table(game="memory", seats=seats("person", "friend"))
    link = invitation(host)
    invite(host, in_app)
    browser.page.goto(link)
    expect(heading(browser)).to_have_text("Every seat is taken")
    browser.check_accessibility()
    browser.button("I am South").tap()
    expect(heading(browser)).to_have_text("Waiting for approval")
    expect(host.page.locator(".claims")).to_contain_text("Move South's seat to another browser?")
    host.button("Refuse").click()
    expect(browser.page.locator(".error")).to_contain_text("was not approved")

    browser.button("I am South").tap()
    expect(heading(browser)).to_have_text("Waiting for approval")
    browser.page.reload()
    host.button("Approve").click()
    expect(browser.page.locator(".held[data-card]")).to_have_count(10)
    expect(in_app.page.locator(".held[data-card]")).to_have_count(0)
    for each in (host, in_app, browser):
        expect(each.log.filter(has_text="South's seat was moved")).to_have_count(1)


def test_giving_a_seated_name_does_not_take_a_third_friends_seat_unasked(visit):
    host, in_app, browser = visit(), visit(), visit()
    host.open_table(game="memory", options={"players": 3}, seats=seats("person", "friend", "friend"))
    for each in (in_app, browser):
        each.page.goto(invitation(host))
        each.page.get_by_label("Your name").fill("South")
        each.button("Take a seat").click()
        expect(host.page.locator(".seat-list")).to_contain_text("South")
    browser.button("Yes, move my seat").click()
    in_app.button("Approve").click()
    expect(browser.page.locator(".waiting-room")).to_contain_text("not here yet")


def test_a_reopened_seat_is_taken_from_a_new_invitation(visit):
    host, guest, another = visit(), visit(), visit()
    host.open_table(game="memory", seats=seats("person", "friend"))
    invite(host, guest)
    host.button("Table").click()
    host.button("Reopen South's seat").click()
    host.button("Reopen").click()
    expect(host.dialog.locator(".invitation")).to_be_visible()
    host.page.keyboard.press("Escape")
    expect(host.dialog).to_have_count(0)
    expect(guest.page.locator(".waiting-room")).to_contain_text("The host reopened South's seat.")
    expect(guest.page.locator(".held[data-card]")).to_have_count(0)
    invite(host, another, "East")
    assert another.wait_for_turn()


def test_leaving_a_waiting_room_promises_no_bot_and_its_invitation_then_says_closed(visit):
    host, guest = visit(), visit()
    host.open_table(game="memory", options={"players": 3}, seats=seats("person", "friend", "friend"))
    link = invitation(host)
    guest.page.goto(link)
    guest.button("Take a seat").click()
    for each, warning in ((guest, "It opens again"), (host, "The table is closed")):
        expect(each.page.locator(".seat-list [data-absent]")).to_have_count(1 if each is guest else 2)
        each.button("Leave this game").click()
        expect(each.dialog).to_contain_text(warning)
        each.button("Leave").click()
        expect(each.page.locator(".offers")).to_be_visible()
    guest.page.goto(link)
    expect(heading(guest)).to_have_text("This table is closed")


def test_a_rematch_stays_on_offer_waits_and_can_be_declined(visit):
    host, guest, late = visit(), visit(viewport=PHONE), visit()
    late.page.goto(finish_together(host, guest))
    expect(heading(late)).to_have_text("This game has finished")
    host.button("Rematch").click()
    expect(host.page.locator(".waiting-room")).to_contain_text("Waiting for South")
    expect(guest.dialog).to_contain_text("Player 1 offers a rematch.")
    guest.page.keyboard.press("Escape")
    expect(guest.prompt).to_contain_text("Player 1 offers a rematch.")
    guest.button("Answer").click()
    guest.button("No thanks").click()
    expect(host.page.locator(".waiting-room")).to_contain_text("South declined the rematch.")
    expect(guest.prompt).to_contain_text("You declined the rematch.")


def test_a_rematch_is_declined_from_the_home_page(visit):
    host, guest = visit(), visit()
    finish_together(host, guest)
    guest.go("/history")
    expect(guest.page.locator(".tally .friend")).to_have_text("Player 1")
    host.button("Rematch").click()
    expect(host.page.locator(".waiting-room")).to_contain_text("has not answered yet")
    guest.go("/")
    expect(guest.page.locator(".unfinished")).to_contain_text("Rematch offered")
    guest.button("Decline").click()
    expect(guest.page.get_by_role("heading", name="Carry on")).to_have_count(0)
    expect(host.page.locator(".waiting-room")).to_contain_text("South declined the rematch.")


def test_a_row_laid_early_looks_laid_to_everyone_after_a_reload(visit):
    host, guest = visit(), visit()
    host.open_table(game="memory", seats=seats("person", "friend"))
    invite(host, guest)
    guest.lay_row()
    for is_reloaded in (False, True):
        for each in (host, guest):
            if is_reloaded:
                each.page.reload()
            expect(each.place("b5")).to_have_accessible_name("b5, face down")
        expect(guest.page.locator(".held[data-card]")).to_have_count(5)
        expect(host.page.locator(".rivals .hand")).to_contain_text("5")


def test_a_hidden_page_calls_its_player_and_keeps_the_cards_that_it_received(visit):
    host, guest = visit(), visit(own_window=True, settings=UNTIL_DISMISSED)
    guest.context.add_init_script(_RECORD_CALLS)
    line = Line(guest)
    host.open_table(game="memory", seed=1, seats=seats("person", "friend"))
    invite(host, guest)
    host.wait_for_turn()
    guest.wait_for_turn()
    guest.lay_row([card for card in guest.offered("held") if card[0] != host.offered("held")[0][0]][:5])
    host.lay_row()
    expect(guest.place("a5")).to_have_accessible_name("a5, face down")
    guest.button("Table").click()
    guest.page.get_by_label("Notify me of my turn").check()
    guest.page.keyboard.press("Escape")
    expect(guest.page).to_have_title("Competitive Memory · Reverie")
    guest.page.evaluate("calls.length = 0")

    guest.hide()
    host.play("match a1 b1")
    expect(guest.page).to_have_title("Your turn · Competitive Memory · Reverie")
    assert guest.page.evaluate("calls") == ["25,70,25", "Your turn: Competitive Memory"]
    line.cut()
    expect(guest.page.get_by_text("Connection lost")).to_be_visible()
    line.is_up = True
    expect(guest.page.get_by_text("Connection lost")).to_be_hidden()
    guest.page.reload()
    expect(guest.page.locator(".slot .card-face")).to_have_count(2)


def test_a_phone_that_lets_no_page_notify_does_so_through_a_service_worker(visit):
    host, guest = visit(), visit(own_window=True, settings=INSTANT | {"notifications": True})
    guest.page.evaluate(_NOTIFY_AS_ANDROID_DOES)
    host.open_table(game="emlekek", options={"flips": "0"}, seed=1, seats=seats("person", "friend"))
    invite(host, guest)
    host.wait_for_turn()
    guest.hide()
    host.play("pass")
    expect(guest.page.locator("html")).to_have_attribute("data-notified", "Your turn: Emlékek")


def test_someone_who_was_away_finds_the_leaver_and_their_moves_in_the_log(visit):
    host, guest = visit(viewport=PHONE), visit()
    moves = host.open_case("emlekek-rulebook-examples", "person", "friend")
    address = host.page.url
    invite(host, guest)
    host.go("/")
    guest.play(moves[0])
    guest.button("Table").click()
    guest.button("Leave this game").click()
    expect(guest.dialog.last).to_contain_text("A bot takes your seat")
    guest.button("Leave").click()
    expect(guest.page.locator(".offers")).to_be_visible()
    host.page.goto(address)
    expect(toast(host)).to_contain_text("South left the game.")
    expect(host.button("Log")).to_have_attribute("data-news", "")
    host.wait_for_turn()
    lines = host.log.all_text_contents()
    assert lines[0] == "South sat down."
    assert lines[-2].startswith("South gave up")
    assert lines[-1].startswith("South left the game.")


def test_the_clock_stands_still_until_the_moves_have_been_shown(visit):
    host, guest = visit(), visit(settings=UNTIL_DISMISSED)
    host.open_table(game="memory", seed=1, turn_seconds=60, seats=seats("person", "friend"))
    invite(host, guest)
    host.wait_for_turn()
    guest.wait_for_turn()
    guest.lay_row([card for card in guest.offered("held") if card[0] != host.offered("held")[0][0]][:5])
    host.lay_row()
    host.play("match a1 b1")
    expect(guest.button("Got it")).to_be_visible()
    clock = guest.page.get_by_role("timer")
    expect(clock).to_have_attribute("data-paused", "")
    expect(clock).to_have_text("1:00")
    guest.button("Got it").click()
    expect(clock).to_have_text(re.compile(r"0:5\d"))


def test_the_home_page_puts_a_slow_game_that_waits_for_you_first(visit):
    host, guest = visit(), visit(viewport=PHONE)
    host.open_options("Emlékek")
    host.page.get_by_label("Seat 2", exact=True).select_option("Invited friend")
    host.page.get_by_text("Memory aid, hints").click()
    host.page.get_by_label("Turn timer").select_option("7 days")
    host.button("Start the game").click()
    expect(host.page.locator(".waiting-room")).to_contain_text("7 days a turn")
    invite(host, guest)
    expect(guest.page.get_by_role("timer")).to_have_text(re.compile("6d 23h|7d 0h"))
    guest.open_table(game="memory", seats=seats("person", "friend"))
    guest.open_table(game="emlekek", options={"sandman": "easy"})
    guest.go("/")
    rows = guest.page.locator(".unfinished li")
    expect(rows).to_contain_text([re.compile("Emlékek.*Your turn.*6 days left"), "Sandman", "Waiting for friends"])
    expect(guest.page).to_have_title(re.compile("^Your turn · "))
    assert guest.overflow()[0] == 0


def test_the_host_seats_a_bot_for_someone_idle_whose_page_is_open(visit):
    host, guest = visit(), visit()
    host.open_table(game="emlekek", seats=seats("person", "friend"))
    invite(host, guest)
    expect(host.prompt).to_contain_text("Waiting for South")
    expect(host.button("Seat a bot…")).to_have_count(0)
    expect(host.prompt).to_contain_text("South has not moved for a while.", timeout=90_000)
    host.button("Seat a bot…").click()
    host.button("Seat a bot").click()
    expect(guest.prompt).to_contain_text("A bot is playing for you")


def test_links_open_with_a_sentences_punctuation_stuck_on(visit):
    host, guest = visit(), visit()
    table = host.open_table(game="memory", seats=seats("person", "friend"))
    device_link = host.visitor.post("/api/profile/link").json()["url"]
    for stuck in (").", "%E2%80%9D,", "?", "_", "--see you", "'s"):
        guest.page.goto(table["watch_url"] + stuck)
        expect(guest.page.locator(".waiting-room")).to_be_visible()
        guest.page.goto(device_link + stuck)
        expect(heading(guest)).to_have_text("Join your other device?")
    guest.page.goto(table["invite"]["url"] + "_).")
    guest.button("Take a seat").click()
    assert guest.wait_for_turn()


def memory_for_two(visit, **options):
    """The host is to move, and the guest waits with these browser options."""
    host, guest = visit(), visit(**options)
    host.open_table(record=before_known_set().record(), seats=seats("person", "friend"))
    link = invitation(host)
    invite(host, guest)
    assert host.wait_for_turn()
    return host, guest, link


@pytest.mark.parametrize("cover", ["Rules", "Log", "Table"])
def test_cards_are_not_shown_behind_a_panel_or_dialog(visit, cover):
    host, guest, _ = memory_for_two(visit, viewport=PHONE, settings=UNTIL_DISMISSED)
    expect(guest.prompt).to_contain_text("Waiting for")
    guest.button(cover).click()
    host.play("match a2 b2")
    expect(toast(guest).filter(has_text="A move is waiting")).to_be_visible()
    expect(guest.page.locator(".slot .card-face")).to_have_count(0)
    guest.page.keyboard.press("Escape")
    expect(guest.button("Got it")).to_be_visible()
    expect(guest.page.locator(".slot .card-face")).to_have_count(2)


_WATCH_FOR_BUTTON = """label => new MutationObserver((_, watcher) => {
    const button = [...document.querySelectorAll('button')].find(each => each.textContent === label);
    if (!button) return;
    watcher.disconnect();
    const {x, y, width, height} = button.getBoundingClientRect();
    document.documentElement.dataset.hit = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).observe(document.body, {childList: true, subtree: true})"""


def test_a_button_that_appears_under_a_finger_takes_no_tap_at_first(visit):
    host, guest, link = memory_for_two(visit, **TOUCH, is_mobile=True, settings=UNTIL_DISMISSED)
    host.play("match a2 b2")
    guest.page.evaluate("() => { performance.now = () => 0 }")  # however slow the machine, no time passes in between
    guest.page.evaluate(_WATCH_FOR_BUTTON, "Propose to end")
    guest.button("Got it").tap()
    expect(guest.page.locator("html")).to_have_attribute("data-hit", "false")
    guest.button("Propose to end").tap()
    expect(host.button("Play on")).to_be_visible()

    host.page.evaluate(_WATCH_FOR_BUTTON, "Approve")
    other = visit()
    other.page.goto(link)
    other.button("I am South").click()
    expect(host.page.locator(".claims")).to_contain_text("Approve")
    assert host.page.evaluate("document.documentElement.dataset.hit") == "false"
    host.page.evaluate("delete document.documentElement.dataset.hit")


def test_whoever_was_away_is_told_at_home_that_they_lost_their_seat(visit):
    host, guest, _ = memory_for_two(visit)
    guest.go("/")
    host.button("Table").click()
    host.button("Reopen South's seat").click()
    host.button("Reopen").click()
    expect(host.dialog.locator(".invitation")).to_be_visible()
    guest.page.reload()
    guest.page.get_by_role("link", name="No longer your seat").click()
    expect(guest.page.locator(".waiting-room")).to_contain_text("The host reopened South's seat.")
    expect(guest.go("/").page.locator(".unfinished")).to_have_count(0)


def test_a_game_that_ended_while_one_was_away_stays_at_home_until_dismissed(visit):
    host, guest = visit(), visit()
    host.open_table(record=before_long_run().record(), seats=seats("person", "friend"))
    invite(host, guest)
    host.play("pass")
    assert guest.wait_for_turn()
    host.go("/")
    guest.play("pass")
    expect(guest.button("Rematch")).to_be_visible()
    host.page.reload()
    expect(host.page.locator(".unfinished")).to_contain_text("Ended while you were away")
    host.button("Dismiss this game of Emlékek").click()
    for each in (host, guest.go("/")):
        expect(each.page.locator(".unfinished")).to_have_count(0)
