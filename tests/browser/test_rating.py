"""Choosing a rung, and being rated."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, seats


def lose_a_round(player):
    while player.wait_for_turn():
        player.prompt.get_by_role("button").click()


def test_any_rung_is_chosen_and_the_result_offers_your_own(visit):
    player = visit(viewport=PHONE)
    page = player.page
    player.open_options("Emlékek")
    opponent, note = page.get_by_label("Seat 2", exact=True), page.locator(".rated-note")
    assert len([name for name in opponent.locator("option").all_inner_texts() if name.endswith(" bot")]) == 11
    opponent.select_option("Random bot")
    expect(note).to_have_text("Unrated: this game has a bot that has no rating.")
    opponent.select_option(index=opponent.locator("option").all_inner_texts().index("Random bot") + 4)
    expect(note).to_contain_text("Rated, unless")
    page.get_by_label("Rounds").fill("1")
    player.button("Start the game").click()
    expect(page.locator(".badges")).to_have_text("Rated")
    lose_a_round(player)
    expect(player.dialog).to_contain_text(re.compile(r"You are on rung \d\.Provisional rating: \d+ \(-\d+\)"))

    [own] = [each for each in player.visitor.get("/api/ratings").json()["ratings"] if each["played"]]
    expect(player.go("/history").page.get_by_role("region", name="Emlékek rating")).to_contain_text(
        f"Rung {own['rung']}Provisional rating: {own['rating']}"
    )
    player.check_accessibility()
    player.go("/").button(f"Play rung {own['rung']}").click()
    expect(page.locator(".badges")).to_have_text("Rated")
    [table] = player.visitor.get("/api/tables").json()["tables"]
    rung = player.visitor.get("/api/catalogue").json()["ladders"]["emlekek"][own["rung"] - 1]
    assert [seat["level"] for seat in table["seats"]] == [rung["name"] or rung["level"], None]


def test_a_hint_in_a_rated_game_asks_first(visit):
    player = visit()
    player.open_table(game="emlekek", seats=seats("novice", "person"))
    badges = player.page.locator(".badges")
    for answer, badge in (("Cancel", "Rated"), ("Take a hint", "Unrated")):
        player.wait_for_turn()
        player.button("Hint").click()
        player.button(answer).click()
        expect(player.dialog).to_have_count(0)
        expect(badges).to_have_text(badge)
    expect(player.prompt).to_contain_text("Hint: ")


def test_each_game_remembers_its_own_opponent(visit):
    player = visit()
    player.open_options("Emlékek")
    player.dialog.get_by_label("Seat 2", exact=True).select_option("Rung 3 bot")
    player.button("Start the game").click()
    expect(player.page.locator(".board")).to_be_visible()
    page = player.go("/").page
    expect(page.get_by_role("region", name="Emlékek")).to_contain_text("Play the rung 3 bot")
    expect(page.get_by_role("region", name="Memory")).to_contain_text("Play the novice bot")


def test_the_one_click_game_alternates_the_first_seat(visit):
    player, taken = visit(), []
    for _ in range(3):
        player.page.get_by_role("region", name="Emlékek").get_by_role("button", name="Play the").click()
        expect(player.page.locator(".board")).to_be_visible()
        table = player.page.url.rpartition("/")[2]
        taken += player.visitor.get(f"/api/tables/{table}").json()["yours"]
        player.visitor.post(f"/api/tables/{table}/resign", json={}).raise_for_status()
        player.go("/")
    assert taken == [0, 1, 0]


def test_leaving_a_rated_game_from_the_home_page_says_first_that_it_counts_as_a_loss(visit):
    player = visit()
    player.open_table(game="emlekek", seats=seats("person", "novice"))
    player.play("pass")
    expect(player.log.filter(has_text="pass")).not_to_have_count(0)
    player.wait_for_turn()  # a rated game has a fresh deal, on which the bot may pass too and end the round
    player.go("/").button("Leave this game of Emlékek").click()
    expect(player.dialog).to_contain_text("your rating counts it as a loss")
    player.dialog.locator(".danger").click()
    expect(player.page.locator(".unfinished")).to_have_count(0)
    expect(player.page.get_by_role("region", name="Today")).to_contain_text("Emlékek: rung")
    expect(player.go("/history").page.locator(".past-games .badge")).to_have_text("Resigned")
