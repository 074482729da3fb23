"""The score pad, used by touch on a phone."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

import reverie
from reverie.core.bits import members
from reverie.games.emlekek.rules.cards import RANK
from tests.browser.pages import PHONE, Player, case
from tests.support.static_host import StaticHost, built_site

NAMES = ["Ann", "Bob", "Cleo", "Dan"]


@pytest.fixture
def scorer(visit):
    return visit("/pad", own_window=True, viewport=PHONE, has_touch=True)


def press(player, name):
    """By key, since a quick second tap on the same spot is taken for a slip."""
    player.page.get_by_role("button", name=name).press("Enter")


def start(player, game, players, **numbers):
    page = player.page
    page.get_by_role("radio", name=game).check()
    page.get_by_role("radio", name=str(players), exact=True).check()
    for seat in range(players):
        page.get_by_label(f"Player {seat + 1}").fill(NAMES[seat])
    for label, value in numbers.items():
        page.get_by_label(label, exact=True).fill(str(value))


def tap_ranks(player, *ranks):
    for rank in ranks:
        player.page.locator(".pad-keys button").nth(rank - 1).tap()


def expect_totals(player, totals):
    expect(player.page.locator(".pad-sheet .total")).to_have_text([str(total) for total in totals])


def played(name):
    """A reference game's last state, and the ranks in each hand at the end of each round."""
    header, moves = case(name)
    state, rounds = reverie.replay(header), []
    for move in moves:
        state.play(move)
        if len(state.position.results) > len(rounds):
            rounds.append([[RANK[card] for card in members(hand)] for hand in state.position.hands])
    return state, rounds


@pytest.mark.parametrize("name", ["house-seats", "emlekek-four-players"])
def test_the_totals_and_the_winners_are_the_engines_with_no_connection(scorer, name):
    state, rounds = played(name)
    options, page = state.game.options, scorer.page
    start(scorer, "Emlékek", options["players"], Rounds=options["rounds"])
    for option, legend in [("flips", "Opening flips"), ("bonus", "Bonus for going later")]:
        boxes = page.get_by_role("group", name=legend).get_by_role("spinbutton").all()
        for box, value in zip(boxes, options[option].split("-"), strict=False):
            box.fill(value)
    press(scorer, "Start scoring")
    expect(page.locator(".pad-entry")).to_be_visible()
    scorer.context.set_offline(True)
    for number, hands in enumerate(rounds):
        expect(page.locator(".pad-opening li").last).to_have_text(f"{NAMES[number % len(hands)]} starts.")
        for hand in hands:
            tap_ranks(scorer, *hand)
            page.locator(".pad-actions .primary").press("Enter")
    expect_totals(scorer, state.scores)
    [winner] = state.winners
    expect(page.locator(".pad-result h2")).to_have_text(f"{NAMES[winner]} wins")


def test_a_pad_refuses_an_impossible_hand_survives_a_reload_and_can_be_corrected(scorer):
    page = scorer.page
    start(scorer, "Emlékek", 2, Rounds=2)
    press(scorer, "Balanced for two")
    press(scorer, "Start scoring")
    tap_ranks(scorer, 7, 7)
    press(scorer, "Next: Bob")
    tap_ranks(scorer, 7, 7)
    expect(page.locator(".pad-entry .error")).to_contain_text("The deck has only 3 cards of that rank.")
    expect_totals(scorer, [14, 12])
    press(scorer, "Finish the round")
    tap_ranks(scorer, 10)
    page.reload()
    expect_totals(scorer, [29, 12])
    scorer.check_accessibility()
    press(scorer, "Next: Bob")
    tap_ranks(scorer, 10)
    press(scorer, "Finish the game")
    expect(page.locator(".pad-result h2")).to_have_text("Ann wins")

    press(scorer, "Ann, round 1: 14")
    page.get_by_role("button", name="Take back: 7").first.tap()
    press(scorer, "Done")
    expect(page.locator(".pad-result h2")).to_have_text("Ann and Bob share the win")

    press(scorer, "Change names or rules")
    page.get_by_label("Player 2").fill("Bea")
    press(scorer, "Standard")
    press(scorer, "Save")
    expect_totals(scorer, [17, 17])
    expect(page.locator(".pad-result h2")).to_have_text("Ann and Bea share the win")


def test_only_one_player_reaches_the_goal_and_an_unfinished_game_is_not_cleared_unasked(scorer):
    page = scorer.page
    start(scorer, "Competitive Memory", 2, **{"Sets to win": 2})
    press(scorer, "Start scoring")
    for name in ["Bob", "Bob", "Bob", "Ann", "Ann"]:
        scorer.button(f"One more for {name}").tap()
    expect(page.locator(".pad-entry .error")).to_have_text("The game ends as soon as one player has 2.")
    press(scorer, "New game")
    press(scorer, "Start scoring")
    scorer.dialog.get_by_role("button", name="Cancel").press("Enter")
    expect(scorer.dialog).to_have_count(0)
    press(scorer, "Cancel")
    press(scorer, "Finish the game")
    expect_totals(scorer, [1, 2])


def test_the_static_edition_sets_up_and_reloads_a_pad_offline(browser):
    with StaticHost(built_site()) as host:
        player = Player(browser, host.url, viewport=PHONE, has_touch=True).go("/pad")
        player.page.wait_for_function("navigator.serviceWorker.controller")
    with closing(player.context):
        player.page.reload()
        start(player, "Emlékek", 2)
        press(player, "Start scoring")
        tap_ranks(player, 9, 1)
        player.page.reload()
        expect_totals(player, [10, 0])
    assert player.errors == []


@pytest.mark.needs_server
def test_a_club_counts_the_result_once_even_if_the_answer_was_lost(scorer):
    page, visitor = scorer.page, scorer.visitor
    club = visitor.post("/api/clubs", json={"name": "Tuesday"}).json()["id"]
    for name in NAMES[:2]:
        assert visitor.post(f"/api/clubs/{club}/guests", json={"name": name}).is_success

    def standings():
        rows = visitor.get(f"/api/clubs/{club}").json()["standings"]
        return {row["name"]: (row["games"], row["wins"]) for row in rows if row["games"]}

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    scorer.go(f"/pad?club={club}")
    page.get_by_role("radio", name="Competitive Memory").check()
    for seat in (1, 2):
        page.get_by_label(f"Player {seat}").select_option(label="Ann")
    press(scorer, "Start scoring")
    expect(page.locator("form .error")).to_have_text("Choose a different member for each seat.")
    page.get_by_label("Player 2").select_option(label="Bob")
    press(scorer, "Start scoring")
    press(scorer, "One more for Bob")
    press(scorer, "Finish the game")
    page.route("**/results", lose_the_answer, times=1)
    press(scorer, "Send the result")
    expect(page.locator("form .error")).to_contain_text("cannot be reached")
    page.reload()
    press(scorer, "Send the result")
    expect(page.locator(".pad-result")).to_contain_text("The result is in the club's standings.")
    assert standings() == {"Ann": (1, 0), "Bob": (1, 1)}

    # The second correction goes back to the first scores, and must not be taken for a late copy of them.
    for winner, loser in [("Ann", "Bob"), ("Bob", "Ann")]:
        for name in [f"{winner}, round 1: 0", f"One more for {winner}", f"One fewer for {loser}", "Done"]:
            press(scorer, name)
        press(scorer, "Send the correction")
        expect(page.locator(".pad-result")).to_contain_text("The result is in the club's standings.")
        assert standings() == {winner: (1, 1), loser: (1, 0)}
