"""The worlds that Memory bots imagine."""

from itertools import islice

import pytest

import reverie
from reverie.core.bits import members
from reverie.core.chance import Dice, derive_seed
from reverie.games.memory.inference.clues import Clues
from reverie.games.memory.rules.cards import CODES
from tests.support.games import STYLES, legal, memory, play, positions

NORTH = "AS 2S 3S 4S 5S / 6S 7S 8S 9S TS"
SOUTH = "JH QH KH 7H 9H / JD QD KD 2D 3D"


def worlds(state, seat, number=200):
    view, dice = state.view(seat), Dice(derive_seed("worlds"))
    return [state.game.tactics().sample_position(view, dice) for _ in range(number)]


def place_of(world, code):
    card = CODES.index(code)
    if card in world.slots:
        return world.rows.names[world.slots.index(card)]
    holders = [f"hand {seat}" for seat, hand in enumerate(world.hands) if card in members(hand)]
    return holders[0] if holders else "deck" if card in world.deck else "discards"


def places_of(state, seat, code):
    return {place_of(world, code) for world in worlds(state, seat)}


def cards_in(world):
    in_hands = [card for hand in world.hands for card in members(hand)]
    return sorted([card for card in world.slots if card >= 0] + in_hands + world.deck + world.discards)


def moments(players, style):
    game = reverie.load("memory", players=players)
    return islice(positions(game, players, style), 1, 400, 1 if style == "eager" else 7)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_worlds_conserve_the_cards_and_reproduce_the_view(players, style):
    dice = Dice(derive_seed(players, style))
    for state in moments(players, style):
        seat = [*range(players), None][state.move_count % (players + 1)]
        view = state.view(seat)
        world = state.game.tactics().sample_position(view, dice)
        gone = {card for event in view.events if event.get("hit") for card in event["cards"]}
        assert [CODES[card] for card in cards_in(world)] == [code for code in CODES if code not in gone]
        assert state.game.sight(world, [] if seat is None else [seat]) == view.sight
        assert (tuple(world.scores), world.ending) == (view.scores, view.ending)
        assert [card >= 0 for card in world.slots] == [slot["filled"] for row in view.table["rows"] for slot in row]
        if seat is not None and seat == state.to_move:
            assert tuple(world.legal_moves()) == view.legal_moves


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_world_real_or_imagined_has_a_card_where_the_public_clues_rule_it_out(players, style):
    """The clues and the sampler reason in different ways, so each checks the other, and the real cards check both."""
    for state in islice(moments(players, style), 0, None, 3):
        clues = Clues(state.game.rows)
        for event in state.view(None).witnessed():
            clues.note(event.kind, event.seat, event.places, event.cards)
        for world in [state._position, *worlds(state, state.move_count % players, 3)]:
            assert all(clues.in_slot[slot] >> card & 1 for slot, card in enumerate(world.slots) if card >= 0)
            assert all(hand & ~clues.in_hand[seat] == 0 for seat, hand in enumerate(world.hands))
            assert all(clues.in_deck >> card & 1 for card in world.deck)


def test_an_unseen_card_turns_up_everywhere_that_it_could_be():
    state = memory(NORTH, SOUTH)
    assert places_of(state, 0, "4C") <= {"b1", "b2", "b3", "b4", "b5", "hand 1", "deck"}
    assert len({tuple(world.slots) for world in worlds(state, 0)}) > 190
    assert 130 < sum(place_of(world, "4C") == "deck" for world in worlds(state, 0)) < 175  # 32 of 42 places


def test_laid_and_shown_cards_stay_where_they_are():
    state = play(memory(NORTH, SOUTH), "match a1 b2")
    assert places_of(state, 0, "3S") == {"a3"}
    assert places_of(state, 0, "QH") == {"b2"}
    assert places_of(state, 1, "AS") == places_of(state, None, "AS") == {"a1"}


def test_a_shown_card_is_followed_into_the_hand_and_out_again():
    state = play(memory(NORTH, SOUTH), "match a1 b2", "replace b2")
    assert places_of(state, 0, "QH") == {"hand 1"}
    play(state, "lay 2D")
    assert places_of(state, 0, "QH") == {"hand 1", "b2"}
    play(state, "draw deck for 6S", "replace b5", "lay 3D")
    assert places_of(state, 0, "QH") == {"hand 1", "b2", "b5"}
    play(state, "match a1 b2")
    assert places_of(state, 0, "QH") == {"hand 1", "b5"}


def test_a_card_taken_from_the_discard_pile_is_followed():
    state = play(memory(NORTH, SOUTH), "draw deck for 6S", "draw discard for JD")
    assert places_of(state, 0, "6S") == {"hand 1"}
    play(state, "match a1 b1", "replace b4", "lay KD")
    assert places_of(state, 0, "6S") == {"hand 1", "b4"}


def test_a_reshuffled_deck_holds_only_what_was_discarded():
    state, discarded = memory(NORTH, SOUTH), set()
    for _ in range(32):
        move = legal(state, "draw deck")[0]
        discarded.add(move.split()[-1])
        state.play(move)
    state.play(state.shuffled(1))
    assert all({CODES[card] for card in world.deck} == discarded for world in worlds(state, 0, 20))
    state.play("match a1 b1")
    state.play(legal(state, "draw deck")[0])
    assert set().union(*(places_of(state, 0, code) for code in sorted(discarded)[:8])) == {"deck", "hand 1"}


def test_the_deal_is_still_to_come_before_it_is_made():
    (world,) = worlds(reverie.load("memory").new(manual=True), 0, 1)
    assert world.to_move == reverie.CHANCE
    assert cards_in(world) == []
