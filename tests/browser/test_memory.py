"""Competitive Memory through the page."""

import re

from playwright.sync_api import expect

import reverie
from tests.browser.pages import PHONE, case, seats
from tests.support.games import legal, memory, positions

A_CARD = re.compile(r"Spades|Hearts|Diamonds|Clubs|\b[2-9TJQKA][SHDC]\b")
WAIT_FOR_ME = {"pace": 0, "showSeconds": -1}


def open_at_a_miss(player, **request):
    """Open a game at a match by seat 0 that fails, and return the match."""
    header, moves = case("memory-vote")
    state = reverie.replay(header, manual=True)
    for index, move in enumerate(moves):
        seat, scores = state.to_move, list(state.scores)
        state.play(move)
        if seat == 0 and move.startswith("match") and list(state.scores) == scores:
            player.open_case("memory-vote", *["person"] + ["random"] * (len(scores) - 1), after=index, **request)
            return move
    raise AssertionError("the reference game has no such match")


def test_a_whole_game_against_a_bot(visit):
    player = visit(viewport=PHONE)
    # Both hands hold the same five ranks, so a set is found whatever row the bot lays.
    deal = "deal " + " ".join(rank + suit for rank in "A23456789TJQK" for suit in "SHDC")
    player.open_table(game="memory", options={"auto_end": True}, seed=2, script=[deal], seats=seats("person", "casual"))
    player.lay_row([f"{rank}S" for rank in "A2345"])
    turns = 0
    while player.wait_for_turn():
        turns += 1
        slots, cards = player.offered("slot"), player.offered("held")
        mine, theirs = ([slot for slot in slots if slot[0] == row] for row in "ab")
        asked = player.prompt.inner_text()
        if "End the game?" in asked:
            player.play("agree")
        elif "Fill the gap" in asked:
            player.tap_card(cards[0])
        else:
            player.place(mine[turns % len(mine)]).click()
            player.place(theirs[turns // len(mine) % len(theirs)]).click()
    with player.page.expect_download() as download:
        player.button("Download the record").click()
    state = reverie.replay(download.value.path().read_bytes())
    assert state.is_over
    assert sum(state.scores) > 0
    expect(player.dialog.locator(".total")).to_have_text([str(sets) for sets in state.scores])


def test_replacing_drawing_and_voting_on_a_shared_screen(visit):
    player = visit()
    player.open_table(game="memory", seed=1, seats=seats("person", "person"))
    player.lay_row()
    expect(player.page.get_by_role("heading", name="Pass the screen to Player 2")).to_be_visible()
    expect(player.page.locator(".card-face:visible")).to_have_count(0)
    player.lay_row()

    player.play("replace a2")
    expect(player.page.locator(".held .tag")).to_have_text("new")
    taken = player.page.locator(".held:has(.tag)").get_attribute("data-card")
    player.play(f"lay {taken}")
    player.wait_for_turn()
    given_up = player.offered("held")[0]
    player.play(f"draw deck for {given_up}")
    player.wait_for_turn()
    player.play(f"draw discard for {player.offered('held')[0]}")
    player.play("propose")
    player.wait_for_turn()
    expect(player.card(given_up)).to_have_count(1)

    for move in ("refuse", "replace b1"):
        player.play(move)
    player.wait_for_turn()
    for move in (f"lay {player.offered('held')[0]}", "propose", "agree"):
        player.play(move)
    expect(player.dialog.get_by_role("heading").first).to_have_text("Player 1 and Player 2 share the win")


def test_a_row_can_be_rearranged_before_it_is_laid(visit):
    player = visit()
    player.open_table(game="memory", seats=seats("person", "random"))
    player.wait_for_turn()
    first, *others = player.offered("held")
    player.tap_card(first)
    expect(player.card(first)).to_have_count(0)
    player.place("a1").click()
    player.lay_row(others[:5])
    expect(player.prompt).to_contain_text("Your turn")
    assert sorted(player.offered("held")) == sorted([first, *others[5:]])


def test_shown_cards_stay_up_until_dismissed_and_then_nothing_names_them(visit):
    player = visit(settings=WAIT_FOR_ME)
    match = open_at_a_miss(player)
    player.play(match)
    for slot in match.split()[1:]:
        expect(player.place(slot)).to_have_accessible_name(A_CARD)
    expect(player.page.locator("#announcer")).to_contain_text(A_CARD)
    line = player.log.last.inner_text()
    assert match.split()[1] in line
    assert not A_CARD.search(line)

    player.page.evaluate("clientModule('lib/settings.js').then(({changeSettings}) => changeSettings({showSeconds: 0}))")
    player.button("Got it").click()
    player.wait_for_turn()
    expect(player.page.locator(".slot .card-face")).to_have_count(0)
    expect(player.prompt).not_to_contain_text(A_CARD)
    expect(player.page.locator("#announcer")).not_to_contain_text(A_CARD)


def test_a_long_log_opens_at_its_end_and_follows_the_game(visit):
    player = visit(settings=WAIT_FOR_ME)
    move = player.open_case("memory-vote", "person", "random", after=40)[0]
    expect(player.log.last).to_be_in_viewport()
    player.play(move)
    expect(player.button("Got it")).to_be_visible()
    expect(player.log.last).to_be_in_viewport()


def test_with_the_memory_aid_the_log_names_cards_and_the_table_says_so(visit):
    player = visit(settings=WAIT_FOR_ME)
    player.play(open_at_a_miss(player, memory_aid=True))
    expect(player.button("Got it")).to_be_visible()
    expect(player.log.last).to_contain_text(A_CARD)
    expect(player.page.locator(".badges")).to_contain_text("Memory aid")


def test_a_hint_points_at_the_cards_of_its_move(visit):
    player = visit()
    open_at_a_miss(player)
    player.wait_for_turn()
    player.page.keyboard.press("h")
    expect(player.prompt).to_contain_text(re.compile(r"Hint: \w+.*\. \w+"))
    expect(player.page.locator(".hinted").first).to_be_visible()


def test_a_hint_while_laying_a_row_names_and_marks_the_whole_row(visit):
    player = visit()
    player.open_table(game="memory", seats=seats("person", "novice"))
    player.wait_for_turn()
    player.button("Hint").click()
    player.button("Take a hint").click()
    expect(player.prompt).to_contain_text(re.compile(r"Hint: Lay .* in your row\. \w+"))
    expect(player.page.locator(".held.hinted")).to_have_count(5)


def test_a_quick_game_shows_each_players_way_to_the_goal(visit):
    player = visit(viewport=PHONE)
    state = memory("7S 2S 3S 4S 5S", "7H 6H 6D KC KD", goal=5, patience=1)
    player.open_table(record=state.record(), seats=seats("person", "random"))
    expect(player.page.locator(".round")).to_have_text("The first to make 5 sets wins")
    player.play("match a1 b1")
    expect(player.page.locator(".plate-score")).to_have_text(["0 of 5", "1 of 5"])
    expect(player.page.locator(".pips [data-won]")).to_have_count(1)
    expect(player.page.locator(".near .plate-name")).to_have_text("You")


def test_the_turn_limit_is_counted_down_once_it_is_near(visit):
    player = visit()
    state = memory("7S 2S 3S 4S 5S", "7H 6H 6D KC KD", idle_turns=6)
    player.open_table(record=state.record(), seats=seats("person", "person"))
    for move in ("match a2 b2", "match b2 a2"):
        player.wait_for_turn()
        expect(player.page.locator(".round")).to_be_empty()
        player.play(move)
    player.wait_for_turn()
    expect(player.page.locator(".round")).to_have_text("Ends in 10 turns without a set")


def test_empty_piles_point_to_the_vote_and_a_refusal_stays_in_sight(visit):
    states = (state for seed in range(20) for state in positions(reverie.load("memory"), seed))
    state = next(each for each in states if legal(each, "propose") and legal(each, "match") and not legal(each, "draw"))
    player = visit()
    player.open_table(record=state.record(), seats=seats("person", "person"))
    player.wait_for_turn()
    expect(player.prompt).to_contain_text("Both piles are empty. If no set is left, propose to end.")
    player.play("propose")
    player.play("refuse")
    player.wait_for_turn()
    expect(player.prompt).to_contain_text(re.compile(r"Your turn\s*Player \d refused"))
