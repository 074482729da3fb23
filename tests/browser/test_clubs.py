"""A club's evening: a laptop, the room's screen and some phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE

AT_A_TABLE = re.compile(r"#/table/")


def start_club(laptop, name):
    laptop.page.get_by_role("link", name="Clubs").click()
    laptop.page.get_by_label("Name of the club").fill(name)
    laptop.button("Start the club").click()
    return laptop.page.get_by_label("The club's link").input_value().partition("#")[2]


def join(phone, name):
    phone.page.get_by_label("Your name").fill(name)
    phone.button("Join the club").click()
    expect(phone.page.get_by_role("heading", name="Waiting for the next round")).to_be_visible()
    return phone


def standings(player):
    return player.page.locator(".standings tbody tr")


@pytest.mark.needs_server
def test_an_evening_of_two_rounds(visit):
    laptop = visit(own_window=True)
    link = start_club(laptop, "Tuesday cards")
    names = ["Ann", "Ben", "<b>Cy</b>", "Dee"]
    phones = {name: join(visit(link, own_window=True, viewport=PHONE), name) for name in names}
    wall = laptop.new_tab().go(link.partition("/join")[0] + "/screen")
    expect(wall.page.locator(".club-members li")).to_have_text(names)
    assert wall.page.get_by_role("img").evaluate("picture => picture.decode().then(() => picture.naturalWidth)")

    expect(laptop.page.get_by_role("heading", name="4 players have joined")).to_be_visible()
    laptop.button("Seat a round").click()
    laptop.page.get_by_label("The same cards for all").check()
    laptop.page.get_by_label("Rounds").fill("1")
    laptop.check_accessibility()
    laptop.button("Seat 4 players").click()
    for phone in phones.values():
        expect(phone.page).to_have_url(AT_A_TABLE)
    expect(wall.page.locator(".club-table")).to_have_count(2)
    expect(wall.page.locator(".card-face")).to_have_count(0)

    # One table plays its game out, and the organiser ends the other and corrects it.
    first, second = (phones[name] for name in wall.page.locator(".club-table").first.locator("bdi").all_inner_texts())
    for phone, move in ((second, "end"), (first, "pass"), (second, "pass")):
        phone.play(move)
    first.page.get_by_role("link", name="Back to the club").click()
    expect(standings(first)).to_have_count(2)
    laptop.button("Manage Table 2").click()
    laptop.button("End the game now").click()
    expect(laptop.dialog).to_have_count(0)
    laptop.button("Manage Table 2").click()
    laptop.dialog.get_by_role("spinbutton").first.fill("12")
    laptop.button("Correct the scores").click()
    first.page.get_by_text("The evening's other games").click()
    expect(first.page.get_by_text("Corrected by Organiser, from 0–0.")).to_be_visible()
    expect(standings(wall)).to_contain_text(["66.7%", "66.7%", "33.3%", "33.3%"])
    assert first.overflow()[0] == 0
    for player in (first, laptop, wall):
        player.check_accessibility()

    # Every phone moves on by itself, whether from the club's page or from its last table.
    earlier = {name: phone.page.url for name, phone in phones.items()}
    laptop.button("Seat a round").click()
    laptop.button("Seat 4 players").click()
    for name, phone in phones.items():
        expect(phone.page).not_to_have_url(earlier[name])
        expect(phone.page).to_have_url(AT_A_TABLE)
    assert first.page.url != second.page.url
    with laptop.page.expect_download() as saved:
        laptop.button("Export as CSV").click()
    assert saved.value.path().read_text(encoding="utf-8-sig").count("66.7") == 2


@pytest.mark.needs_server
def test_a_member_in_a_new_browser_gets_their_place_back(visit):
    laptop = visit(own_window=True)
    link = start_club(laptop, "Tuesday cards")
    old_phone = join(visit(link, own_window=True, viewport=PHONE), "Ann")
    new_phone = visit(link, own_window=True, viewport=PHONE)
    new_phone.page.get_by_text("I am a member already").click()
    new_phone.page.get_by_label("Who are you?").select_option("Ann")
    new_phone.button("Ask for my place").click()
    laptop.button("Give them the place").click()
    expect(new_phone.page.get_by_role("heading", name="Waiting for the next round")).to_be_visible()
    expect(old_phone.page.get_by_text("Only its members can see a club.")).to_be_visible()


def test_clubs_can_be_started_or_are_said_to_need_a_server(visit, edition):
    expected = "Start a club" if edition == "server" else "needs a server"
    expect(visit("/clubs").page.locator("main")).to_contain_text(expected)
