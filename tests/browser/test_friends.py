"""Several browsers at one table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import Line, invite
from tests.browser.pages import PHONE, case, seats
from tests.support.server import Server

pytestmark = pytest.mark.needs_server

MARKUP = "<img src=x onerror=alert(1)>"


def test_two_browsers_finish_a_game_through_a_dropped_connection(visit):
    host, guest = visit(), visit(own_window=True, viewport=PHONE)
    line = Line(guest)
    moves = host.open_case("emlekek-rulebook-examples", "person", "friend")
    expect(host.page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    expect(host.page.locator(".invitation")).to_contain_text("--host 0.0.0.0")
    invite(host, guest)
    guest.play(moves[0])

    host.wait_for_turn()
    line.cut()
    expect(guest.page.get_by_text("Connection lost")).to_be_visible()
    expect(host.page.locator(".rivals")).to_contain_text("not connected")
    host.play(moves[1])
    expect(host.prompt).to_contain_text("Waiting for South")
    line.is_up = True
    expect(guest.page.locator("#announcer")).to_contain_text("Player 1 collected")
    expect(guest.page.get_by_text("Connection lost")).to_be_hidden()

    mover, other = guest, host
    for move in moves[2:]:
        mover.play(move)
        if not move.startswith(("play", "discard")):
            mover, other = other, mover
    expect(guest.dialog.get_by_role("heading").first).to_have_text("You win")
    expect(host.dialog.get_by_role("heading").first).to_have_text("South wins")
    assert host.log.count() == guest.log.count()

    host.button("Rematch").click()
    expect(host.dialog).to_have_count(0)
    guest.dialog.get_by_role("button", name="Join the rematch").click()
    expect(guest.page).to_have_url(host.page.url)


def test_rows_are_laid_at_once_and_cards_shown_meanwhile_are_shown_on_return(visit):
    host, guest = visit(), visit(own_window=True, settings={"pace": 0, "showSeconds": -1})
    line = Line(guest)
    host.open_table(game="memory", seed=1, seats=seats("person", "friend"))
    invite(host, guest)
    host.wait_for_turn()
    guest.wait_for_turn()
    ranks = {card[0] for card in host.offered("held")[:1]}
    guest.lay_row([card for card in guest.offered("held") if card[0] not in ranks][:5])
    expect(guest.prompt).to_contain_text("Waiting for Player 1")
    host.lay_row()
    expect(guest.place("a5")).to_have_accessible_name("a5, face down")

    line.cut()
    host.play("match a1 b1")
    expect(host.prompt).to_contain_text("Waiting for South")
    line.is_up = True
    expect(guest.page.locator(".slot .card-face")).to_have_count(2)
    guest.button("Got it").click()
    assert guest.wait_for_turn()

    guest.page.reload()
    assert guest.wait_for_turn()
    expect(guest.page.locator(".slot .card-face")).to_have_count(0)


def test_a_spectator_sees_no_hand_and_names_stay_text(visit):
    host, guest, spectator = visit(), visit(), visit()
    table = host.open_table(game="memory", seats=seats("person", "friend"))
    invite(host, guest, MARKUP)
    spectator.page.goto(table["invite"]["url"])
    spectator.page.get_by_role("link", name="Just watch").click()
    expect(host.page.locator(".badges")).to_contain_text("1 watching")
    expect(spectator.page.locator(".hand")).to_contain_text(["10", "10"])
    expect(spectator.page.locator(".card-face, .offered")).to_have_count(0)
    for each, part in [(host, ".board"), (guest, ".sheet"), (spectator, ".board")]:
        expect(each.page.locator(part)).to_contain_text(MARKUP)
        expect(each.page.locator("main img")).to_have_count(0)


def test_the_host_seats_a_bot_for_an_absent_friend_who_comes_back_and_then_leaves(visit):
    host, guest = visit(), visit()
    host.open_table(game="emlekek", seats=seats("person", "friend"))
    invite(host, guest)
    guest.go("/")
    host.button("Seat a bot…").click()
    host.button("Seat a bot").click()
    expect(host.dialog).to_contain_text("a bot is standing in")
    host.page.keyboard.press("Escape")
    assert host.wait_for_turn()

    guest.page.locator(".unfinished").get_by_role("link", name="Emlékek").click()
    guest.button("Take my seat back").click()
    expect(host.page.locator(".rivals .plate-note")).to_have_text("connected")
    guest.button("Table").click()
    guest.button("Leave this game").click()
    guest.button("Leave").click()
    expect(guest.page.locator(".offers")).to_be_visible()
    expect(guest.page.locator(".unfinished")).to_have_count(0)
    expect(host.page.locator(".rivals .plate-name")).to_have_text("Casual bot")


def test_a_spectator_who_falls_far_behind_can_skip_ahead(visit, server):
    host = server.visitor()
    table = host.open("memory", "person", "casual", seed=1)
    spectator = visit(f"/table/{table['id']}", settings={"pace": 0, "showSeconds": -1})
    expect(spectator.page.locator(".board")).to_be_visible()
    seat = host.connect(table)
    for _ in range(25):
        seat.move()
    spectator.button("Skip ahead").click()
    expect(spectator.button("Skip ahead")).to_be_hidden()
    seat.until(lambda: seat.prompt["moves"])
    expect(spectator.page.locator(".table-page")).to_have_attribute("data-position", seat.prompt["position"])


def test_the_page_carries_on_by_itself_after_the_server_is_killed(visit, tmp_path):
    header, moves = case("emlekek-burst-drop")
    with Server(tmp_path) as server:
        player = visit(own_window=True, url=server.url)
        player.open_table(record=header + "\n".join(moves[:6]), seats=seats("person", "random"), turn_seconds=600)
        player.play(moves[6])
        player.wait_for_turn()
        expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"(10|9):\d\d"))
        server.kill()
        expect(player.page.get_by_text("Connection lost")).to_be_visible()
        expect(player.page.locator(".offered")).to_have_count(0)
        server.start()
        player.play(moves[7])
        expect(player.log.filter(has_text="Player 1 collected a set")).to_have_count(1)
