"""Getting to a table."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import TOUCH, toast
from tests.browser.pages import seats


@pytest.mark.needs_server
def test_the_form_opens_the_table_that_it_describes_and_the_home_page_resumes_it(visit):
    player = visit()
    page = player.page
    player.open_options("Emlékek")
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
    expect(player.button("Play the casual bot")).to_have_count(1)
    page.locator(".unfinished").get_by_role("link").click()
    player.button("Seat a bot").click()
    assert player.wait_for_turn()


def test_a_bad_layout_is_explained_and_the_form_is_kept(visit):
    player = visit()
    player.open_options("Emlékek")
    player.page.get_by_role("radio", name="Your own").check()
    player.page.get_by_label("Your pattern").fill("ooo/ooo")
    player.button("Start the game").click()
    expect(player.dialog.locator(".dialog-actions .error")).to_have_text(
        "Your layout: Tap 12 more squares, to make 18 spaces."
    )
    player.page.get_by_label("Your pattern").fill("ooooooooo/ooooooooo")
    player.button("Start the game").click()
    expect(player.place("i2")).to_be_visible()


def test_sandman_has_levels_and_its_rules_open_beside_the_table(visit):
    player = visit()
    player.open_options("Sandman")
    player.page.get_by_role("radio", name="Expert").check()
    player.button("Start the game").click()
    expect(player.page.locator(".his-pairs button")).to_have_count(5)
    player.button("Rules").click()
    expect(player.page.locator(".rules > :first-child")).to_contain_text("Sandman is Emlékek for one player.")
    expect(player.page.locator(".rules")).not_to_contain_text("most points after")
    expect(player.place("c2")).to_be_in_viewport(ratio=1)


def test_the_tutorial_is_offered_until_declined_and_settings_are_kept(visit):
    player = visit()
    expect(player.page.get_by_role("link", name="Start the tutorial")).to_have_attribute("href", "#/learn")
    player.button("No thanks").click()
    player.button("Settings").click()
    player.page.get_by_role("radio", name="Twilight").check()
    player.page.reload()
    expect(player.page.locator(".offers")).to_be_visible()
    expect(player.page.get_by_role("link", name="Start the tutorial")).to_have_count(0)
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark only")


def test_a_link_for_spectators_is_offered_only_where_there_is_a_server(visit, edition):
    player = visit()
    player.open_table(game="memory", seats=seats("person", "random"))
    player.button("Table").click()
    expect(player.dialog.locator(".seat-list li")).to_have_count(2)
    expect(player.page.get_by_label("Link for spectators")).to_have_count(int(edition == "server"))


def test_links_that_lead_nowhere_say_so(visit, edition):
    missing = "This game is gone" if edition == "server" else "This game is not on this device"
    player = visit("/table/nothing")
    expect(player.page.locator("h1")).to_have_text(missing)
    player.go("/elsewhere")
    expect(player.page.locator("h1")).to_have_text("There is no such page")
    for path in ("/join/nothing/at-all", "/review/nothing"):
        expect(player.go(path).page.locator("h1")).to_have_text(missing)


def test_a_bad_value_that_is_folded_away_is_brought_out(visit):
    player = visit()
    player.open_options("Emlékek")
    for summary, label, fault in (
        ("Memory aid, hints", "Seed", "Seed: give a whole number from 0 to 9007199254740991."),
        ("House rules", "Second player", "Opening flips, Second player: give a whole number from 0 to 6."),
    ):
        fold, field = player.page.locator("summary", has_text=summary), player.page.get_by_label(label).first
        fold.click()
        field.fill("-1")
        fold.click()
        player.button("Start the game").click()
        expect(player.dialog.locator(".dialog-actions .error")).to_have_text(fault)
        expect(field).to_be_focused()
        field.fill("1")


def test_a_button_opens_one_table_however_often_it_is_tapped(visit):
    player = visit()
    thrice = "button => { button.click(); button.click(); setTimeout(() => button.click()) }"
    player.button("Play on easy").evaluate(thrice)
    expect(player.page.locator(".board")).to_be_visible()
    player.go("/").open_options("Sandman")
    player.button("Start the game").evaluate(thrice)
    expect(player.page.locator(".board")).to_be_visible()
    expect(player.go("/").page.locator(".unfinished li")).to_have_count(2)


def test_games_to_carry_on_differ_and_their_heading_goes_with_the_last(visit):
    player = visit()
    for _ in range(2):
        player.open_table(game="emlekek", options={"sandman": "easy"})
    rows = player.go("/").page.locator(".unfinished li")
    assert len(set(rows.all_inner_texts())) == 2
    for left in (1, 0):
        rows.first.get_by_role("button").click()
        player.button("Leave").click()
        expect(rows).to_have_count(left)
    expect(player.page.get_by_role("heading", name="Carry on")).to_have_count(0)


def test_a_disabled_undo_or_hint_says_why_when_touched(visit):
    player = visit(**TOUCH)
    player.open_table(game="emlekek", options={"sandman": "easy"})
    player.wait_for_turn()
    player.button("Undo").tap(force=True)
    expect(toast(player)).to_contain_text("Nothing to take back")
    player.open_table(game="emlekek", hints=True, seats=seats("person", "friend"))
    player.button("Hint").tap(force=True)
    expect(toast(player)).to_have_text("The game is waiting for its players.")


def test_the_prompt_says_that_a_move_is_being_played_only_if_one_was_sent(visit):
    player = visit(own_window=True)
    player.context.add_init_script(
        "new MutationObserver(() => window.said ||= document.body?.textContent.includes('Playing your move'))"
        ".observe(document, {childList: true, subtree: true})"
    )
    player.open_table(game="emlekek", options={"sandman": "easy"}, seed=1)
    player.page.reload()
    player.wait_for_turn()
    assert not player.page.evaluate("window.said")
    player.take_emlekek_turn()
    assert player.page.evaluate("window.said")
