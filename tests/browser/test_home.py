"""Getting to a table."""

import pytest
from playwright.sync_api import expect


def open_options(player, game):
    player.page.get_by_role("region", name=game).get_by_role("button", name="Options").click()


@pytest.mark.needs_server
def test_the_form_opens_the_table_that_it_describes_and_the_home_page_resumes_it(visit):
    player = visit()
    page = player.page
    open_options(player, "Emlékek")
    page.get_by_role("radio", name="3").check()
    page.get_by_role("radio", name="Castle").check()
    page.get_by_label("Burst", exact=True).check()
    page.get_by_label("Rounds").fill("2")
    page.get_by_label("Name for seat 1").fill("North")
    page.get_by_label("Seat 2", exact=True).select_option("Casual bot")
    page.get_by_label("Seat 3", exact=True).select_option("Invited friend")
    page.get_by_text("Memory aid, hints").click()
    page.get_by_label("Hints among people").check()
    page.get_by_label("Turn timer").select_option("1 minute")
    page.get_by_label("Seed").fill("7")
    player.button("Start the game").click()
    expect(page.get_by_role("heading", name="Waiting for friends")).to_be_visible()

    [table] = player.visitor.get("/api/tables").json()["tables"]
    assert table["options"].items() >= {"players": 3, "layout": "castle", "burst": True, "rounds": 2}.items()
    assert [(seat["kind"], seat["level"]) for seat in table["seats"]] == [
        ("person", None),
        ("bot", "casual"),
        ("open", None),
    ]
    assert (table["seats"][0]["name"], table["hints"], table["turn_seconds"], table["seed"]) == ("North", True, 60, 7)

    page.get_by_role("link", name="Back").click()
    expect(player.button("Play the casual bot")).to_have_count(2)
    page.locator(".unfinished").get_by_role("link").click()
    player.button("Seat a bot").click()
    assert player.wait_for_turn()


def test_a_bad_layout_is_explained_and_the_form_is_kept(visit):
    player = visit()
    open_options(player, "Emlékek")
    player.page.get_by_role("radio", name="Your own").check()
    player.page.get_by_label("Your pattern").fill("ooo/ooo")
    player.button("Start the game").click()
    expect(player.dialog.locator(".error")).to_contain_text("18")
    player.page.get_by_label("Your pattern").fill("ooooooooo/ooooooooo")
    player.button("Start the game").click()
    expect(player.place("i2")).to_be_visible()


def test_sandman_has_levels_and_its_rules_open_beside_the_table(visit):
    player = visit()
    open_options(player, "Sandman")
    player.page.get_by_role("radio", name="Expert").check()
    player.button("Start the game").click()
    expect(player.page.locator(".his-pairs button")).to_have_count(5)
    player.button("Rules").click()
    expect(player.page.locator(".rules")).to_contain_text("Sandman")
    expect(player.place("c2")).to_be_in_viewport(ratio=1)


def test_the_tutorial_is_offered_until_declined_and_settings_are_kept(visit):
    player = visit()
    expect(player.page.get_by_role("link", name="Start the tutorial")).to_have_attribute("href", "#/learn")
    player.button("No thanks").click()
    player.button("Settings").click()
    player.page.get_by_role("radio", name="Twilight").check()
    player.page.reload()
    expect(player.page.locator(".offers")).to_be_visible()
    expect(player.page.locator(".welcome")).to_have_count(0)
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")


def test_links_that_lead_nowhere_say_so(visit):
    player = visit("/table/nothing")
    expect(player.page.locator("h1")).to_have_text("This game is gone")
    player.go("/elsewhere")
    expect(player.page.locator("h1")).to_have_text("There is no such page")
    for path in ("/join/nothing/at-all", "/review/nothing"):
        expect(player.go(path).page.locator("h1")).to_have_text("This game is gone")
