"""The form that opens a table: what it remembers, what it forgets, and the address that opens it."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect


def fill_in(player):
    player.open_options("Emlékek")
    player.page.get_by_role("radio", name="3").check()
    player.page.get_by_role("radio", name="Castle").check()
    player.page.get_by_label("Seat 3", exact=True).select_option("At this screen")
    player.page.get_by_label("Name for seat 3").fill("South")


def open_table_settings(player):
    player.page.get_by_text("Memory aid, hints").click()


def only_table(player):
    expect(player.page.locator(".table-page")).to_be_visible()
    [table] = player.visitor.get("/api/tables").json()["tables"]
    return table


@pytest.mark.parametrize("way_out", ["print", "start"])
def test_the_form_comes_back_as_it_was_left_for_the_print_kit_or_a_game(visit, way_out):
    player = visit()
    page = player.page
    fill_in(player)
    open_table_settings(player)
    page.get_by_label("Seed").fill("7")
    (page.get_by_role("link", name="Print") if way_out == "print" else player.button("Start the game")).click()
    expect(page.locator(".offers")).to_have_count(0)
    page.go_back()
    player.open_options("Emlékek")
    expect(page.get_by_role("radio", name="Castle")).to_be_checked()
    expect(page.get_by_label("Name for seat 3")).to_have_value("South")
    expect(page.get_by_label("Seed")).to_have_value("7" if way_out == "print" else "")


def test_an_error_goes_when_it_is_put_right_by_typing_or_by_a_preset(visit):
    player = visit()
    page, error = player.page, player.dialog.locator(".dialog-actions .error")
    player.open_options("Competitive Memory")
    page.locator(".house-rules summary").click()
    for put_right in (lambda: page.get_by_label("Patience").fill("2"), player.button("Standard").click):
        page.get_by_label("Patience").fill("99")
        player.button("Start the game").click()
        expect(error).to_contain_text("Patience: give a whole number")
        put_right()
        expect(error).to_be_empty()


def test_a_saved_preset_holds_the_timer_and_the_aid_and_is_on_the_home_page(visit):
    player = visit()
    page = player.page
    player.open_options("Competitive Memory")
    open_table_settings(player)
    page.get_by_label("Memory aid", exact=True).check()
    page.get_by_label("Turn timer").select_option("10 minutes")
    player.dialog.get_by_role("button", name="Balanced").click()
    page.get_by_label("Save as a preset").fill("Friday")
    player.button("Save").click()
    expect(player.dialog.get_by_role("button", name="Friday", exact=True)).to_have_attribute("aria-pressed", "true")
    page.reload()
    page.get_by_role("group", name="Your presets").get_by_role("button", name="Friday").click()
    player.button("Start the game").click()
    table = only_table(player)
    assert (table["options"]["patience"], table["memory_aid"], table["turn_seconds"]) == (1, True, 600)


def test_saving_over_a_preset_asks_first(visit):
    player = visit()
    player.visitor.post("/api/profile/presets", json={"game": "emlekek", "name": "Friday", "options": {"rounds": 5}})
    player.page.reload()
    player.open_options("Emlékek")
    player.page.get_by_label("Save as a preset").fill("Friday")
    for answer, rounds, left_typed in (("Cancel", 5, "Friday"), ("Replace it", 3, "")):
        player.button("Save").click()
        player.button(answer).click()
        expect(player.dialog).to_have_count(1)
        expect(player.page.get_by_label("Save as a preset")).to_have_value(left_typed)
        [preset] = player.visitor.get("/api/profile").json()["presets"]
        assert preset["options"]["rounds"] == rounds


def test_a_bonus_for_a_seat_that_has_gone_leaves_no_house_rule_behind(visit):
    player = visit()
    fill_in(player)
    player.page.locator(".house-rules summary").click()
    player.page.get_by_role("group", name="Bonus").get_by_label("Third player").fill("4")
    player.page.get_by_role("radio", name="2").check()
    player.button("Start the game").click()
    assert only_table(player)["unrated"] == []


@pytest.mark.needs_server
def test_an_address_opens_the_form_with_a_game_its_options_and_seats_for_friends(visit):
    player = visit(f"/new/memory?options={quote(json.dumps({'players': 3, 'goal': 4}))}&friend=1")
    player.button("Start the game").click()
    table = only_table(player)
    assert table["options"]["goal"] == 4
    assert [seat["kind"] for seat in table["seats"]] == ["person", "open", "open"]
    player.page.go_back()
    expect(player.page.locator(".offers")).to_be_visible()
    expect(player.dialog).to_have_count(0)


@pytest.mark.parametrize(
    ("options", "fault"), [('{"players":9}', "from 2 to 4"), ('{"players', "cannot be read"), ('{"wild":1}', "wild")]
)
def test_an_address_with_bad_options_says_what_is_wrong(visit, options, fault):
    expect(visit(f"/new/memory?options={quote(options)}").page.locator("main")).to_contain_text(fault)
