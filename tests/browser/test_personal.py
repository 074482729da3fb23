"""The daily Sandman, deal codes and the history page, as a person uses them."""

import re
import zipfile
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

import reverie
from reverie.app.history.routes import PAGE_SIZE
from tests.browser.pages import PHONE
from tests.personal.playing import answer, day, duel, known_daily, memory_game, play_out, start_daily


def is_tidy(player):
    player.check_accessibility()
    return player.overflow()[0] <= 0


def test_a_daily_is_started_resumed_won_shared_and_explained(visit):
    today = day()
    player = visit("/daily", own_window=True, viewport=PHONE, timezone_id="UTC")
    page, owner, line = player.page, player.visitor, known_daily(today).line
    player.button("Play easy").click()
    expect(page.locator(".toolbar h1")).to_have_text("Daily Sandman")
    page.get_by_role("link", name="Back").click()
    connection = owner.connect(start_daily(owner, today))
    for move in line[:-1]:
        connection.move(move)
    page.get_by_role("link", name="Carry on").click()
    player.play(line[-1])
    expect(player.dialog.locator(".par")).to_contain_text(re.compile(r"Par \d+\. Master .* This is your best game"))
    expect(player.dialog.get_by_label("Share your result")).to_have_value(re.compile(r" · par \d+"))
    share = player.dialog.get_by_label("Share your result").input_value()
    assert f"{today} · Easy · ●●●●●● won" in share

    page.evaluate("delete Navigator.prototype.clipboard")  # as on plain http
    page.evaluate("addEventListener('copy', () => (window.copied = getSelection().toString()))")
    player.dialog.get_by_role("button", name="Copy").first.click()
    assert page.evaluate("window.copied") == share

    player.dialog.get_by_role("link", name="See a winning line").click()
    expect(player.prompt).to_contain_text("Your move: ")
    player.button("Next move").click()
    expect(player.prompt).not_to_contain_text("This line was found")
    page.keyboard.press("End")
    expect(player.prompt).to_contain_text("The Sandman is beaten")
    assert is_tidy(player)

    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("region", name="Easy")).to_contain_text("6 of 6 saved")
    expect(page.locator(".figures dd")).to_have_text(["1", "1", "1"])
    assert is_tidy(player)
    player.button("Share").click()
    expect(player.dialog.get_by_label("Share your result")).to_have_value(share)
    player.go("/history")
    expect(page.get_by_role("region", name="Personal bests")).to_contain_text(re.compile(r"Easy\d+ points"))
    expect(page.locator(".past-games")).to_contain_text(re.compile(r"par \d+"))
    assert is_tidy(player)


def test_the_date_is_the_players_own_and_giving_up_unlocks_the_line(visit):
    # One of these two places has another date than Greenwich, at any hour.
    zone, local = ("Pacific/Kiritimati", day(1)) if datetime.now(UTC).hour >= 10 else ("Etc/GMT+12", day(-1))
    player = visit(own_window=True, timezone_id=zone)
    start_daily(player.visitor, local)
    player.go(f"/daily/{local}/easy")
    expect(player.page.locator("main")).to_contain_text("once you have finished")
    player.go("/").button("Leave this game of Daily Sandman").click()
    expect(player.dialog).to_contain_text("your one attempt")
    player.go("/daily").button("Give up").click()
    player.dialog.get_by_role("button", name="Give up").click()
    expect(player.page.get_by_role("link", name="Winning line")).to_be_focused()
    player.page.keyboard.press("Enter")
    player.button("Try again").click()
    expect(player.page.locator(".table-page").get_by_text("Prepared deal")).to_be_visible()


def test_a_deal_goes_from_the_end_of_a_game_to_a_friend_who_mistypes_it(visit):
    state, player = duel(0), visit()
    owner = player.visitor
    table = play_out(owner, state, "person", "novice")
    player.go(f"/table/{table['id']}")
    player.dialog.get_by_text("Send this deal to a friend").click()
    code = player.dialog.get_by_label("Deal code").input_value()
    assert player.dialog.get_by_label("Link to this deal").input_value().endswith(f"/#/deal/{code}")

    friend = player.go(f"/deal/{code[:-1]}")
    expect(friend.page.locator(".error")).to_contain_text("has a mistake")
    assert is_tidy(friend)
    friend.page.get_by_label("Deal code").fill(code.lower().replace("-", " "))
    friend.page.keyboard.press("Enter")
    friend.page.get_by_label("Seat 2", exact=True).select_option("At this screen")
    friend.button("Play this deal").click()
    expect(friend.page.locator(".table-page").get_by_text("Prepared deal")).to_be_visible()
    (opened,) = answer(owner.get("/api/tables"))["tables"]
    assert owner.connect(opened).view["table"] == state.at(1).view(None).table


def test_the_history_is_read_filtered_paged_exported_and_deleted(visit):
    player = visit(viewport=PHONE, color_scheme="dark")
    owner = player.visitor
    for _ in range(PAGE_SIZE):
        play_out(owner, duel(0), "person", "strong", start=-3)
    for level in ("novice", "casual"):
        last = play_out(owner, memory_game(), level, "person")
    page, rows = player.go("/history").page, player.page.locator(".past-games li")
    expect(page.get_by_role("row", name="Strong bot")).to_contain_text("100%")
    expect(page.get_by_role("img", name="Average recall")).to_be_visible()
    expect(rows.first).to_contain_text("recall")
    expect(rows.first.get_by_role("link", name="Review")).to_have_attribute("href", f"#/review/{last['id']}")
    assert is_tidy(player)

    player.button("Older").click()
    expect(rows).to_have_count(2)
    page.reload()
    expect(page.locator(".pager")).to_contain_text("Page 2 of 2")
    page.get_by_role("radio", name="Memory").check()
    expect(rows).to_contain_text(["Memory", "Memory"])
    with page.expect_download() as one:
        rows.first.get_by_role("button", name="Download the record").click()
    assert reverie.replay(one.value.path().read_bytes()).history == memory_game().history

    for choice, left in (("Cancel", 2), ("Delete", 1)):
        rows.first.get_by_role("button", name="Delete").click()
        player.dialog.get_by_role("button", name=choice).click()
        expect(rows).to_have_count(left)
    with page.expect_download() as everything:
        page.get_by_role("button", name="Export all").click()
    with zipfile.ZipFile(everything.value.path()) as archive:
        assert sum(name.endswith(".txt") for name in archive.namelist()) == PAGE_SIZE + 1
    player.button("Delete all").click()
    player.dialog.get_by_role("button", name="Delete all").click()
    expect(page.locator("main")).to_contain_text("Nothing here yet")
    assert is_tidy(player)


@pytest.mark.parametrize("sent", ["url", "code"])
def test_a_deals_link_and_its_typed_code_both_offer_the_senders_seat(visit, sent):
    friend = visit()
    table = play_out(friend.visitor, duel(0), "novice", "person")
    deal = answer(friend.visitor.get(f"/api/tables/{table['id']}/deal"))
    if sent == "url":
        friend.go(deal["url"].partition("/#")[2])
    else:
        friend.go("/deal").page.get_by_label("Deal code").fill(deal["code"])
        friend.button("Open the deal").click()
    friend.button("Play this deal").click()
    expect(friend.page.locator(".table-page")).to_be_visible()
    assert [each["yours"] for each in friend.visitor.get("/api/tables").json()["tables"]] == [[1]]


def test_the_history_says_who_resigned_and_that_unfinished_games_stay_out_of_an_export(visit):
    player = visit()
    resigned, _ = (player.visitor.open("emlekek", "person", "novice") for _ in range(2))
    player.visitor.post(f"/api/tables/{resigned['id']}/resign", json={}).raise_for_status()
    page = player.go("/history").page
    expect(page.locator(".past-games .badge")).to_have_text("Resigned")
    expect(page.get_by_role("region", name="Export and import")).to_contain_text("Your 1 unfinished game stays behind")


def test_a_game_played_on_from_a_review_is_not_listed_as_a_loss(visit):
    player, state = visit(), duel(1)
    table = play_out(player.visitor, state, "person", "novice")
    last_turn = max(number for number in range(state.move_count) if state.at(number).to_move == 0)
    second_try = player.visitor.post(f"/api/reviews/{table['id']}/table", json={"index": last_turn, "level": "random"})
    player.visitor.post(f"/api/tables/{second_try.json()['id']}/resign", json={}).raise_for_status()
    expect(player.go("/history").page.locator(".past-games .badge")).to_have_text(["Played on", "Lost"])
