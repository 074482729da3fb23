"""Resigning, and leaving a rated game, through the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import invitation, invite
from tests.browser.pages import PHONE, seats


def resign(player):
    player.button("Table").click()
    player.button("Resign").click()
    question = player.dialog.last
    expect(question).to_contain_text("Resign this game?")
    cost = question.inner_text()
    question.get_by_role("button", name="Resign").click()
    return cost


def test_resigning_against_a_bot_ends_the_game_and_the_result_says_who_resigned(visit):
    player = visit(viewport=PHONE)
    player.open_table(game="memory", seats=seats("person", "novice"))
    player.lay_row()
    assert player.wait_for_turn()
    assert "your rating counts it as a loss" in resign(player)
    expect(player.page.get_by_role("heading", name="Novice bot wins")).to_be_visible()
    expect(player.dialog.locator("tbody th")).to_contain_text(["Novice bot", "Player 1 resigned"])
    player.check_accessibility()


def test_leaving_a_rated_game_says_beforehand_that_it_is_a_loss(visit):
    player = visit()
    player.open_table(game="memory", seats=seats("person", "novice"))
    player.lay_row()
    assert player.wait_for_turn()
    player.play(f"draw deck for {player.offered('held')[0]}")
    expect(player.log.filter(has_text="Player 1 drew")).to_have_count(1)
    assert player.wait_for_turn()
    player.button("Table").click()
    player.button("Leave this game").click()
    expect(player.dialog.last).to_contain_text("leaving is resigning")
    player.button("Resign and leave").click()
    expect(player.page.locator(".offers")).to_be_visible()
    assert [game["outcome"] for game in player.visitor.get("/api/history").json()["games"]] == ["lost"]


@pytest.mark.needs_server
def test_the_others_play_on_after_one_of_three_resigns(visit):
    host, guest = visit(), visit()
    host.open_table(game="memory", options={"players": 3}, seats=seats("person", "friend", "random"))
    invite(host, guest)
    assert guest.wait_for_turn()
    assert "a bot plays your cards" in resign(guest)
    expect(guest.prompt).to_contain_text("You have resigned")
    expect(host.page.locator(".rivals .plate-note").first).to_have_text("resigned")
    host.lay_row()
    expect(host.prompt).to_contain_text("Your turn")


@pytest.mark.needs_server
def test_an_invitation_leads_to_the_rematch_where_a_seat_can_be_claimed(visit):
    host, guest, other_browser = visit(), visit(), visit()
    host.open_table(game="memory", seats=seats("person", "friend"))
    link = invitation(host)
    invite(host, guest)
    assert guest.wait_for_turn()
    resign(guest)
    expect(host.page.get_by_role("heading", name="You win")).to_be_visible()
    host.button("Rematch").click()
    guest.button("No thanks").click()
    expect(guest.dialog).to_contain_text("You declined the rematch.")
    guest.button("Rematch").click()
    expect(guest.prompt).to_contain_text("Lay your row")
    assert guest.page.url == host.page.url

    other_browser.page.goto(link)
    other_browser.button("I am South").click()
    host.button("Approve").click()
    expect(other_browser.prompt).to_contain_text("Lay your row")
    expect(guest.prompt).to_contain_text("You are only watching")
