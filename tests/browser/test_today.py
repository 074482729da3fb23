"""The home page of someone who has played: what waits for them, and the quick ways to a game."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.personal.playing import day, win_daily

DAY = 24 * 3600


def offer(player, game):
    return player.page.get_by_role("region", name=game, exact=True)


def test_a_first_game_ends_the_welcome_and_puts_the_turn_and_the_daily_first(visit):
    player = visit(own_window=True, viewport=PHONE, timezone_id="UTC")
    page = player.page
    expect(page.get_by_text("New to these games?")).to_be_visible()
    expect(page.get_by_role("region", name="Today")).to_have_count(0)
    player.button("Play on easy").click()
    player.wait_for_turn()
    player.go("/")
    expect(page.get_by_text("New to these games?")).to_have_count(0)
    expect(page.locator(".unfinished").get_by_text("Your turn")).to_be_in_viewport()
    daily = page.get_by_role("link", name="Daily Sandman")
    expect(daily).to_contain_text("Today's deals are waiting.")

    win_daily(player.visitor, day())
    page.reload()
    expect(daily).to_contain_text("1 of 3 won today.1 day in a row")
    expect(daily).to_be_in_viewport(ratio=1)
    player.check_accessibility()


def test_quick_memory_is_beside_the_rulebooks_game(visit):
    player = visit()
    offer(player, "Competitive Memory").get_by_role("button", name="Quick").click()
    expect(player.page.locator(".board")).to_be_visible()
    [table] = player.visitor.get("/api/tables").json()["tables"]
    assert (table["options"]["goal"], table["options"]["patience"], table["unrated"]) == (5, 1, [])


@pytest.mark.parametrize("game", ["Emlékek", "Competitive Memory"])
def test_playing_with_a_friend_is_a_button_on_each_game(visit, edition, game):
    player = visit()
    offer(player, game).get_by_role("button", name="Play with a friend").click()
    if edition == "static":
        player.button("Share this screen").click()
    player.button("Start the game").click()
    expect(player.page.locator(".table-page")).to_be_visible()
    [table] = player.visitor.get("/api/tables").json()["tables"]
    assert [seat["kind"] for seat in table["seats"]] == ["person", "open" if edition == "server" else "person"]


def table_with_a_friend(host, guest, **request):
    table = host.visitor.open("emlekek", "person", "friend", **request)
    guest.visitor.join(table)
    return table


@pytest.mark.needs_server
@pytest.mark.parametrize("days_wrong", [-30, 30])
def test_a_deadline_is_right_on_a_phone_whose_clock_is_wrong(visit, days_wrong):
    host, guest = visit(own_window=True), visit()
    table_with_a_friend(host, guest, turn_seconds=DAY)
    host.page.clock.set_system_time(datetime.now(UTC) + timedelta(days=days_wrong))
    host.page.reload()
    expect(host.page.locator(".unfinished")).to_contain_text("· now")
    expect(host.page.locator(".unfinished")).to_contain_text("23 hours left")


@pytest.mark.needs_server
def test_the_home_page_says_when_a_stand_in_has_your_seat(visit):
    host, guest = visit(), visit()
    connection = host.visitor.connect(table_with_a_friend(host, guest))
    connection.send("hand_over", seat=1)
    connection.until(lambda: connection.info["seats"][1]["stand_in"])
    guest.page.reload()
    expect(guest.page.locator(".unfinished .badge")).to_have_text("A bot is standing in for you")


@pytest.mark.needs_server
def test_puzzles_that_are_due_are_one_tap_away(visit):
    player = visit(own_window=True)
    player.visitor.open("memory", "person", "random")
    player.page.route("**/api/puzzles/due", lambda route: route.fulfill(json={"due": 3}))
    player.page.reload()
    player.page.get_by_role("link", name="3 puzzles are due").click()
    expect(player.page.locator("h1")).to_contain_text("Puzzles")
