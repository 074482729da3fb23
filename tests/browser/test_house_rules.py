"""Choosing house rules, and everyone's seeing them."""

import pytest
from playwright.sync_api import expect

import reverie
from tests.browser.friends import TOUCH, invitation
from tests.browser.pages import PHONE, case, seats
from tests.browser.test_phone import sit_at, turns
from tests.support.games import legal

CHAINED = "House rules: Chained suits"


def open_house_rules(player, game):
    player.open_options(game)
    player.page.locator(".house-rules summary").click()


def options_of_the_table(player):
    expect(player.page.locator(".table-page")).to_be_visible()
    return player.visitor.get("/api/tables").json()["tables"][0]["options"]


@pytest.mark.needs_server
def test_house_rules_are_folded_away_and_everyone_at_the_table_sees_those_that_are_on(visit):
    host, guest = visit(viewport=PHONE), visit(viewport=PHONE)
    host.open_options("Emlékek")
    expect(host.page.get_by_role("radio", name="Chained")).to_be_hidden()
    host.page.get_by_label("Seat 2", exact=True).select_option("Invited friend")
    host.page.locator(".house-rules summary").click()
    expect(host.page.get_by_role("radio", name="Chained")).to_be_in_viewport()
    host.page.get_by_role("radio", name="Chained").check()
    host.page.get_by_role("group", name="Bonus").get_by_label("Second player").fill("5")
    host.check_accessibility()
    host.button("Start the game").click()
    assert options_of_the_table(host).items() >= {"suits": "chained", "bonus": "5-0-0", "flips": "1-2-3"}.items()

    line = f"{CHAINED} · Bonus for going later: 5"
    guest.page.goto(invitation(host))
    expect(guest.page.locator(".join-page")).to_contain_text(line)
    guest.button("Take a seat").click()
    expect(guest.page.locator(".badges")).to_contain_text(line)
    guest.page.locator(".badges .cluster .badge").first.click()
    expect(guest.dialog).to_contain_text(line)
    guest.button("Close").last.click()
    guest.button("Rules").click()
    expect(guest.page.locator(".rules")).to_contain_text("each card sharing a suit with the next")
    assert guest.overflow() == [0, 0]


def test_history_and_a_deals_link_name_the_house_rules(visit):
    player = visit()
    header, [*earlier, last] = case("emlekek-rulebook-examples")
    player.open_table(record=f"{header}suits: chained\n" + "\n".join(earlier), seats=seats("person", "person"))
    player.play(last)
    deal = player.page.get_by_label("Link to this deal").input_value().partition("#")[2]
    expect(player.go("/history").page.locator(".past-games")).to_contain_text(CHAINED)
    expect(player.go(deal).page.locator(".deal-page")).to_contain_text(CHAINED)


def test_a_preset_follows_the_number_of_players(visit):
    player = visit()
    open_house_rules(player, "Emlékek")
    expect(player.button("Standard")).to_have_attribute("aria-pressed", "true")
    player.button("Balanced for two").click()
    player.page.get_by_role("radio", name="4").check()
    expect(player.button("Balanced for four")).to_have_attribute("aria-pressed", "true")
    player.button("Start the game").click()
    assert options_of_the_table(player).items() >= {"players": 4, "flips": "0-1-1", "bonus": "0-5-9"}.items()


def test_a_saved_preset_is_offered_again_until_it_is_deleted(visit):
    player = visit()
    friday = player.dialog.get_by_role("button", name="Friday", exact=True)
    open_house_rules(player, "Competitive Memory")
    player.page.get_by_label("Patience").fill("4")
    player.page.get_by_role("radio", name="Another card").check()
    player.button("Save").click()
    expect(player.dialog).to_contain_text("Give the preset a name.")
    player.page.get_by_label("Save as a preset").fill("Friday")
    player.page.keyboard.press("Enter")
    expect(friday).to_have_attribute("aria-pressed", "true")

    player.page.reload()
    open_house_rules(player, "Competitive Memory")
    friday.click()
    expect(player.page.get_by_label("Patience")).to_have_value("4")
    player.button("Delete the preset Friday").click()
    player.button("Delete").click()
    expect(player.button("Friday")).to_have_count(0)
    player.button("Start the game").click()
    assert options_of_the_table(player).items() >= {"patience": 4, "replace": "other"}.items()


def test_a_long_list_of_house_rules_leaves_the_title_clear_on_a_phone_on_its_side(visit):
    player = visit(viewport={"width": 640, "height": 360})
    options = {"patience": 1, "replace": "other", "idle_turns": 5}
    player.open_table(game="memory", options=options, seats=seats("person", "random"))
    title, badges = (player.page.locator(each).bounding_box() for each in (".toolbar h1", ".badges"))
    assert title["x"] + title["width"] <= badges["x"] or title["y"] + title["height"] <= badges["y"]


def test_the_prompt_says_when_patience_forces_a_match(visit):
    states = turns(reverie.load("memory", patience=1), 1)
    forced = next(state for state in states if legal(state, "propose") and not legal(state, "replace"))
    expect(sit_at(visit(), forced).prompt).to_contain_text("You may not draw or replace this turn.")


def test_a_layout_is_drawn_by_tapping_a_grid(visit):
    player = visit(**TOUCH)
    player.open_options("Emlékek")
    player.page.get_by_role("radio", name="Your own").check()
    status = player.page.locator(".layout-foot")
    player.button("Row 1, column 1").tap()
    expect(status).to_contain_text("Tap 1 more square")
    player.button("Row 5, column 8").tap()
    player.button("Start the game").tap()
    expect(player.dialog.locator(".dialog-actions .error")).to_contain_text("Join the space marked × to the rest")
    player.check_accessibility()
    player.button("Row 5, column 8").tap()
    player.button("Row 4, column 7").tap()
    player.button("Start the game").tap()
    assert options_of_the_table(player)["layout"] == ".ooooo./oooooo./oooooo./......o"


def test_the_automatic_sandman_is_one_tap_from_the_home_page(visit):
    player = visit()
    player.button("Automatic Sandman").click()
    assert options_of_the_table(player).items() >= {"sandman": "easy", "sandman_turn": "automatic"}.items()
    player.button("Rules").click()
    expect(player.page.locator(".rules")).to_contain_text("he follows a fixed rule")
