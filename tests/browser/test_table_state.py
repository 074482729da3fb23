"""The table page shows the game as it stands, whatever happened on another device, in a reload or to the screen."""

import json
import re

import pytest
from playwright.sync_api import expect

import reverie
from tests.browser.friends import invite, toast
from tests.browser.pages import PHONE, case, seats
from tests.review.planted import before_known_set, before_long_run

COUNT_WAKE_LOCKS = """window.locks = 0;
Object.defineProperty(navigator, 'wakeLock', {value: {request: async () => (locks++, {release() { locks-- }})}})"""
# Chained suits and a burst give the next player 9,819 moves.
MANY_MOVES = """game: emlekek
burst: true
suits: chained
deal 8MS 4MS AW 7ML 9WY 7WY 2SY 8WL X AL CW 2MK AY 9MS AM 5YK 3LY 3MW 6MW 9LK 5SW 6LK 4WL {}
flip d4
collect c3 c4 c5 d4
collect d4 e3 d2 d3
play 4YK a3
""".format("CL CS 2WL 8YK AK 3SK 7SK CY AS CM 4YK CK 6SY QMWK QSLK PSWK PMSL QSWY QMLY PWLY PMYK")


class Relay:
    """A player's WebSocket, on which a test can hold the player's messages back and send the page its own."""

    def __init__(self, player, held):
        self.held, self.caught = held, []
        player.context.route_web_socket(re.compile("/socket"), self._connect)
        self._page = player.page

    def _connect(self, socket):
        self.to_page, self.to_server = socket, socket.connect_to_server()
        socket.on_message(self._pass_on)

    def _pass_on(self, text):
        if json.loads(text)["type"] == self.held:
            self.caught.append(text)
        else:
            self.to_server.send(text)

    def catch(self):
        while not self.caught:
            self._page.wait_for_timeout(20)
        return self.caught.pop()

    def answer_hint(self, *moves):
        """Answer the page's request for a hint, so that the test chooses the moves and no bot has to think."""
        position = json.loads(self.catch())["position"]
        hint = {"type": "hint", "position": position, "moves": moves, "text_phrase": {"id": "Do as marked."}}
        self.to_page.send(json.dumps(hint))


def second_device(visit, player, **options):
    other = visit(**options)
    code = player.visitor.post("/api/profile/link", json={}).json()["code"]
    assert other.visitor.post("/api/profile/link/use", json={"code": code}).is_success
    return other


@pytest.mark.needs_server
@pytest.mark.parametrize("kinds", [("person", "friend"), ("friend", "person")])
def test_a_row_laid_on_another_device_is_no_longer_asked_for(visit, kinds):
    laptop = visit()
    phone = second_device(visit, laptop)
    table = laptop.open_table(game="memory", seats=seats(*kinds))
    invite(laptop, visit())
    assert laptop.wait_for_turn()
    dealt = laptop.offered("held")
    laptop.tap_card(dealt[0])
    phone.go(f"/table/{table['id']}").lay_row(dealt[5:])

    expect(laptop.prompt).to_contain_text("Waiting for South")
    expect(laptop.page.locator(".near .slot .card-back")).to_have_count(5)
    assert laptop.page.locator(".own .held").evaluate_all("all => all.map(each => each.dataset.card)") == dealt[:5]


@pytest.mark.needs_server
def test_a_curtain_that_is_lifted_before_its_lowering_is_answered_stays_up(visit):
    player = visit(own_window=True)
    relay = Relay(player, held="look")
    player.page.reload()
    player.open_table(game="memory", seats=seats("person", "person"))
    player.button("Show my cards").click()
    lifting = relay.catch()
    relay.to_server.send(json.dumps({"type": "look", "seat": None}))  # as if still on its way from the turn before
    relay.to_server.send(lifting)
    expect(player.page.locator(".own .held")).to_have_count(10)


@pytest.mark.needs_server
def test_a_row_that_comes_too_late_is_refused_in_words_and_not_shown_as_laid(visit):
    laptop = visit(own_window=True)
    relay = Relay(laptop, held="row")
    laptop.page.reload()
    phone = second_device(visit, laptop)
    table = laptop.open_table(game="memory", seats=seats("person", "friend"))
    invite(laptop, visit())
    assert laptop.wait_for_turn()
    dealt = laptop.offered("held")
    laptop.lay_row(dealt[:5])
    late_row = relay.catch()
    phone.go(f"/table/{table['id']}").lay_row(dealt[5:])
    expect(phone.prompt).to_contain_text("Waiting for South")
    relay.to_server.send(late_row)

    expect(toast(laptop)).to_contain_text("row")
    expect(laptop.page.locator(".own .held")).to_have_count(5)
    for card in dealt[:5]:
        expect(laptop.card(card)).to_be_visible()


@pytest.mark.needs_server
def test_a_hint_has_its_words_while_a_card_is_selected(visit):
    player = visit(own_window=True)
    relay = Relay(player, held="hint")
    player.page.reload()
    for state, place, hinted in [(before_known_set(), "a2", "match a1 b1"), (before_long_run(), "c1", "pass")]:
        player.open_table(record=state.record(), seats=seats("person", "random"))
        player.wait_for_turn()
        player.place(place).click()
        player.button("Hint").click()
        relay.answer_hint(hinted)
        expect(player.prompt).to_contain_text("Hint: Do as marked.")


@pytest.mark.needs_server
def test_a_hint_for_the_sandmans_side_lasts_through_both_its_moves(visit):
    player = visit(own_window=True)
    relay = Relay(player, held="hint")
    player.page.reload()
    his_play = player.open_case("sandman-won", "person", after=2)[0]
    expect(player.prompt).to_contain_text("Move for the Sandman")
    player.button("Hint").click()
    relay.answer_hint(his_play, "end")
    expect(player.prompt).to_contain_text("Do as marked.")
    player.play(his_play)
    expect(player.prompt.locator(".hinted")).to_have_text("End turn")
    expect(player.prompt).to_contain_text("Do as marked.")
    player.play("end")
    expect(player.prompt).to_contain_text("Your turn")
    expect(player.prompt).not_to_contain_text("Hint")


def test_a_reload_during_a_replace_still_marks_the_card_that_was_picked_up(visit):
    player = visit()
    player.open_table(record=before_known_set().record(), seats=seats("person", "random"))
    player.play("replace a3")
    expect(player.prompt).to_contain_text("the same one will do")
    player.page.reload()
    expect(player.prompt).to_contain_text("the same one will do")
    expect(player.page.locator(".held:has(.tag)")).to_have_attribute("data-card", "3S")


def test_a_reload_brings_back_a_score_sheet_until_it_has_been_closed(visit):
    header, moves = case("emlekek-match")
    second_deal = [index for index, move in enumerate(moves) if move.startswith("deal")][1]
    mover = reverie.replay(header + "\n".join(moves[: second_deal - 1])).to_move
    player = visit()
    kinds = ["person" if seat == mover else "random" for seat in range(2)]
    player.play(player.open_case("emlekek-match", *kinds, after=second_deal - 1)[0])
    table = player.page.url.rpartition("/")[2]
    expect(player.dialog).to_contain_text("End of the round")
    player.page.reload()
    expect(player.dialog).to_contain_text("End of the round")
    assert player.wait_for_turn()
    assert player.visitor.get(f"/api/tables/{table}").is_success  # answered once what was seen has been stored
    player.page.reload()
    expect(player.prompt).to_have_attribute("data-active", "")
    expect(player.dialog).to_have_count(0)


def test_the_prompt_is_fitted_again_when_the_screen_changes(visit):
    player = visit()
    player.open_table(record=before_known_set().record(), seats=seats("person", "random"))
    player.wait_for_turn()
    player.place("a1").click()
    text = player.page.locator(".prompt-text")
    expect(text).not_to_have_attribute("data-fit", re.compile(""))
    player.page.set_viewport_size({"width": 320, "height": 640})
    expect(text).to_have_attribute("data-fit", re.compile("small|run-on|stacked"))
    player.page.set_viewport_size({"width": 1280, "height": 800})
    expect(text).not_to_have_attribute("data-fit", re.compile(""))


@pytest.mark.needs_server
def test_a_device_that_is_signed_out_at_the_table_is_told_so(visit):
    laptop = visit()
    phone = second_device(visit, laptop, own_window=True)
    phone.open_table(game="memory", seats=seats("person", "random"))
    assert phone.wait_for_turn()
    [other] = [each for each in laptop.visitor.get("/api/profile").json()["devices"] if not each["this"]]
    assert laptop.visitor.delete(f"/api/profile/devices/{other['id']}").is_success
    expect(phone.page.locator("h1")).to_have_text("You are signed out")
    expect(phone.page.locator(".card-face")).to_have_count(0)


@pytest.mark.needs_server
def test_a_device_that_lost_its_seat_while_it_was_away_is_told_that_it_only_watches(visit):
    host = visit(own_window=True)
    host.open_table(game="memory", seats=seats("person", "friend"))
    invite(host, visit())
    assert host.wait_for_turn()
    host.context.clear_cookies()
    host.page.reload()
    expect(host.prompt).to_contain_text("You are only watching")


def test_back_closes_a_sheet_and_stays_at_the_table(visit):
    player = visit(viewport=PHONE)
    player.open_table(game="memory", seats=seats("person", "random"))
    for name in ("Log", "Rules"):
        player.button(name).click()
        expect(player.page.locator(".aside")).to_be_visible()
        player.page.evaluate("history.back()")
        expect(player.page.locator(".aside")).to_be_hidden()
        expect(player.prompt).to_contain_text("Lay your row")


@pytest.mark.needs_server
def test_the_screen_is_kept_awake_during_a_live_game_and_only_then(visit):
    player = visit(own_window=True)
    player.page.evaluate(COUNT_WAKE_LOCKS)

    def expect_locks(count):
        player.page.wait_for_function(f"() => window.locks === {count}")

    player.open_table(game="memory", seats=seats("person", "friend"))
    expect_locks(0)
    invite(player, visit())
    expect_locks(1)
    player.hide()
    expect_locks(0)
    player.hide(False)
    expect_locks(1)
    player.go("/history")
    expect_locks(0)
    player.open_table(game="memory", seats=seats("person", "random"), turn_seconds=86_400)
    assert player.wait_for_turn()
    expect_locks(0)
    [last_move] = player.open_case("sandman-stuck", "person", after=len(case("sandman-stuck")[1]) - 1)
    expect_locks(1)
    player.play(last_move)
    player.button("Pass and lose").click()
    expect_locks(0)


def test_a_prompt_that_comes_in_parts_offers_its_last_move_too(visit):
    state = reverie.replay(MANY_MOVES)
    collections = [each for each in state.view(state.to_move).previews() if each["verb"] == "collect"]
    assert len(collections) > 9000
    last = next(each for each in reversed(collections) if each["kept"])
    player = visit()
    kinds = ["person" if seat == state.to_move else "random" for seat in range(2)]
    player.open_table(record=MANY_MOVES, seats=seats(*kinds))
    player.play(last["move"])
    for card in last["kept"]:
        expect(player.card(card)).to_be_visible()
