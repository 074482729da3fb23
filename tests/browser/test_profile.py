"""One person on several devices, and their history."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import TOUCH, toast
from tests.browser.pages import INSTANT, PHONE, case, seats


def finish_a_game(player):
    last = len(case("emlekek-rulebook-examples")[1]) - 1
    [move] = player.open_case("emlekek-rulebook-examples", "person", "person", after=last)
    player.play(move)
    assert not player.wait_for_turn()


def test_the_name_is_asked_for_once_and_never_before_a_first_game(visit):
    player = visit(viewport=PHONE)
    question = player.page.get_by_label("What should other players call you?")
    expect(question).to_have_count(0)
    player.button("No thanks").click()
    player.page.reload()
    question.fill("North")
    player.check_accessibility()
    assert player.overflow()[0] == 0
    player.button("Save").click()
    expect(question).to_have_count(0)
    player.page.reload()
    expect(player.page.locator(".offers")).to_be_visible()
    expect(question).to_have_count(0)
    player.button("Play the novice bot").first.click()
    expect(player.page.locator(".own .plate-name")).to_have_attribute("title", "North")


@pytest.mark.needs_server
def test_the_name_and_level_in_a_released_browsers_settings_are_taken_over_once(visit):
    player = visit(own_window=True, settings=INSTANT | {"name": "North", "level": "casual"})
    expect(player.button("Play the casual bot")).to_have_count(2)
    assert not {"name", "level"} & set(player.page.evaluate("JSON.parse(localStorage['reverie.settings'])"))
    expect(player.go("/profile").page.get_by_label("Your name")).to_have_value("North")
    player.page.evaluate("localStorage['reverie.settings'] = '{}'")
    player.page.reload()
    expect(player.page.get_by_label("Your name")).to_have_value("North")


@pytest.mark.needs_server
def test_a_typed_code_joins_a_phone_to_a_person_until_it_is_signed_out(visit):
    computer, phone = visit(settings=INSTANT | {"name": "North"}), visit(**TOUCH)
    computer.open_table(game="memory", seats=seats("person", "random"))
    phone.open_table(game="emlekek", seats=seats("person", "random"))
    computer.go("/profile").button("Use on another device").click()
    expect(computer.page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    computer.check_accessibility()
    link = computer.page.get_by_label("Device link").input_value()

    phone.go("/profile").page.get_by_role("link", name="Enter a code").tap()
    phone.page.get_by_label("Code").fill("wrong")
    phone.button("Continue").tap()
    expect(phone.page.locator(".error")).not_to_be_empty()
    phone.page.get_by_label("Code").fill(computer.page.locator(".link-code").inner_text().lower())
    phone.button("Continue").tap()
    expect(phone.page.locator("h1")).to_have_text("Continue as North?")
    phone.button("Yes, that is me").tap()
    expect(phone.page.locator(".unfinished li")).to_have_count(2)
    expect(toast(computer)).to_contain_text("has joined you")

    stranger = visit()
    stranger.page.goto(link)
    expect(stranger.page.locator(".error")).not_to_be_empty()

    computer.page.locator(".devices li").filter(has_not_text="This device").get_by_role("button").click()
    computer.dialog.get_by_role("button", name="Sign out").click()
    expect(computer.page.locator(".devices li")).to_have_count(1)
    phone.page.reload()
    expect(phone.page.locator(".offers")).to_be_visible()
    expect(phone.page.locator(".unfinished li")).to_have_count(0)


@pytest.mark.needs_server
def test_an_export_is_imported_once_from_the_history_or_the_review_page(visit, tmp_path):
    first, second = visit(), visit("/history")
    finish_a_game(first)
    first.visitor.post("/api/profile", json={"name": "North"})
    first.visitor.post("/api/profile/presets", json={"game": "memory", "name": "Friday", "options": {"goal": 3}})
    with first.go("/history").page.expect_download() as saving:
        first.button("Export all as records").click()
    saving.value.save_as(export := tmp_path / "records.zip")

    second.page.locator("input[type=file]").set_input_files(export)
    expect(second.dialog.locator(".import-report p")).to_have_text(
        ["1 game added to your history.", "Your name is now North.", "1 preset added."]
    )
    expect(second.page.locator(".past-games li")).to_have_count(1)
    second.go("/review").page.locator("input[type=file]").set_input_files(export)
    expect(second.dialog).to_contain_text("You had 1 game already.")
    expect(second.page.locator(".past-games li")).to_have_count(1)


def test_a_page_that_replaces_its_address_late_does_not_undo_a_move_to_another(visit):
    player = visit().go("/puzzles")
    player.page.evaluate("""async () => {
        const { replaceAddress } = await clientModule("ui/navigation.js");
        location.hash = "/history";
        replaceAddress("/puzzles");
    }""")
    expect(player.page.locator("h1")).to_have_text("Your history")


def test_links_to_a_deal_and_a_review_open_with_punctuation_stuck_on(visit):
    player = visit()
    finish_a_game(player)
    review = player.page.get_by_role("link", name="Review this game").get_attribute("href")[1:]
    deal = player.page.get_by_label("Link to this deal").input_value().partition("#")[2]
    for stuck in (").", "%22", "_"):
        expect(player.go(deal + stuck).page.locator("h1")).to_contain_text("A deal of")
        expect(player.go(review + stuck).page.locator(".board")).to_be_visible()


@pytest.mark.needs_server
def test_a_saved_recovery_link_gets_the_games_back_until_it_is_replaced(visit):
    player = visit(own_window=True, viewport=PHONE)
    page = player.page
    player.open_table(game="memory", seats=seats("person", "random"))
    player.go("/profile").button("Make a recovery link").click()
    link = page.get_by_role("textbox", name="Your recovery link").input_value()
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save as a file").click()
    assert saving.value.path().read_text(encoding="utf-8") == f"{link}\n"
    player.check_accessibility()

    player.context.clear_cookies()
    page.reload()
    player.go(link.partition("#")[2]).button("Yes, that is me").click()
    expect(page.locator(".unfinished li")).to_have_count(1)

    player.go("/profile").button("Replace the link").click()
    player.button("Replace it").click()
    new_link = page.get_by_role("textbox", name="Your recovery link").input_value()
    other = visit(link.partition("#")[2])
    expect(other.page.locator(".error")).not_to_be_empty()
    other.page.get_by_label("Code").fill(new_link)
    other.button("Continue").click()
    other.button("Yes, that is me").click()
    expect(other.page.locator(".unfinished li")).to_have_count(1)
