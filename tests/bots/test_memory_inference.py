"""What a seat works out in Memory, and the hidden cards that are sampled from it."""

from itertools import islice

import pytest

import reverie
from reverie.contracts.tactics import tactics_of
from reverie.core.bits import members
from reverie.core.chance import RandomStream, derive_seed
from reverie.games.memory.inference.clues import Clues
from reverie.games.memory.inference.knowledge import Knowledge, knowledge_of
from reverie.games.memory.inference.odds import ClueWeights
from reverie.games.memory.inference.sampler import Sampler
from reverie.games.memory.rules.cards import CODES
from reverie.games.memory.rules.position import first_position
from tests.support.games import STYLES, legal, memory, play, positions

NORTH = "AS 2S 3S 4S 5S / 6S 7S 8S 9S TS"
SOUTH = "JH QH KH 7H 9H / JD QD KD 2D 3D"


def samples(state, seat, number=200):
    view, rng = state.view(seat), RandomStream(derive_seed("worlds"))
    return [tactics_of(state.game).sample_position(view, rng) for _ in range(number)]


def place_of(sample, code):
    card = CODES.index(code)
    if card in sample.slots:
        return sample.rows.names[sample.slots.index(card)]
    holders = [f"hand {seat}" for seat, hand in enumerate(sample.hands) if card in members(hand)]
    return holders[0] if holders else "deck" if card in sample.deck else "discards"


def places_of(state, seat, code):
    return {place_of(sample, code) for sample in samples(state, seat)}


def cards_in(sample):
    in_hands = [card for hand in sample.hands for card in members(hand)]
    return sorted([card for card in sample.slots if card >= 0] + in_hands + sample.deck + sample.discards)


def moments(players, style, replace="any"):
    game = reverie.load("memory", players=players, replace=replace)
    return islice(positions(game, players, style), 1, 400, 1 if style == "eager" else 7)


@pytest.mark.parametrize("replace", ["any", "other"])
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_samples_conserve_the_cards_and_reproduce_the_view(players, style, replace):
    rng = RandomStream(derive_seed(players, style))
    for state in moments(players, style, replace):
        seat = [*range(players), None][state.move_count % (players + 1)]
        view = state.view(seat)
        sample = tactics_of(state.game).sample_position(view, rng)
        gone = {card for event in view.events if event.get("hit") for card in event["cards"]}
        assert [CODES[card] for card in cards_in(sample)] == [code for code in CODES if code not in gone]
        assert state.game.sight(sample, [] if seat is None else [seat]) == view.sight
        assert (tuple(sample.scores), sample.ending) == (view.scores, view.ending)
        assert [card >= 0 for card in sample.slots] == [slot["filled"] for row in view.table["rows"] for slot in row]
        if seat is not None and seat == state.to_move:
            assert tuple(sample.legal_moves()) == view.legal_moves


@pytest.mark.parametrize("replace", ["any", "other"])
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_position_real_or_sampled_has_a_card_where_the_public_clues_rule_it_out(players, style, replace):
    """The clues and the sampler reason in different ways, so each checks the other, and the real cards check both."""
    for state in islice(moments(players, style, replace), 0, None, 3):
        clues = Clues(state.game.variant)
        for event in state.view(None).witnessed():
            clues.note(event.kind, event.seat, event.places, event.cards)
        for sample in [state._position, *samples(state, state.move_count % players, 3)]:
            assert all(clues.in_slot[slot] >> card & 1 for slot, card in enumerate(sample.slots) if card >= 0)
            assert all(hand & ~clues.in_hand[seat] == 0 for seat, hand in enumerate(sample.hands))
            assert all(clues.in_deck >> card & 1 for card in sample.deck)


def with_hidden_moves(state, hidden):
    twin = state.game.new(manual=True)
    for number, move in enumerate(map(str, state.history)):
        twin.play(" ".join([move.split()[0], *(CODES[card] for card in hidden[number])]) if number in hidden else move)
    return twin


@pytest.mark.parametrize("replace", ["any", "other"])
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_sample_of_the_hidden_moves_is_a_legal_game_that_looks_the_same(players, style, replace):
    rng, differing = RandomStream(derive_seed(players, style)), 0
    for state in islice(moments(players, style, replace), 0, None, 5):
        seat, variant = state.move_count % players, state.game.variant
        sampler = Sampler(knowledge_of(variant, state.view(seat)), first_position(variant), ClueWeights(None))
        twin = with_hidden_moves(state, sampler.sample_hidden_moves(rng))
        assert twin.view(seat) == state.view(seat)
        differing += twin.revealed() != state.revealed()
    assert differing


def test_knowledge_cached_from_an_earlier_view_or_game_is_what_a_fresh_start_gives():
    def told(knowledge):
        sampler = Sampler(knowledge, first_position(knowledge.variant), ClueWeights(None))
        seen = [seen and (seen.card, seen.turn, seen.number) for seen in knowledge.slots]
        return seen, knowledge.held, knowledge.refused_on, sampler.sample_hidden_moves(RandomStream(1))

    earlier = []
    for state in (state for style in STYLES for state in islice(moments(3, style), 0, None, 4)):
        view, variant = state.view(1), state.game.variant
        earlier.append((tactics_of(state.game).knowledge(view), told(Knowledge(variant, 1).follow(view.witnessed()))))
    assert all(told(cached) == fresh for cached, fresh in earlier)


def test_an_unseen_card_turns_up_everywhere_that_it_could_be():
    state = memory(NORTH, SOUTH)
    assert places_of(state, 0, "4C") <= {"b1", "b2", "b3", "b4", "b5", "hand 1", "deck"}
    assert len({tuple(sample.slots) for sample in samples(state, 0)}) > 190
    assert 130 < sum(place_of(sample, "4C") == "deck" for sample in samples(state, 0)) < 175  # 32 of 42 places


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
    assert all({CODES[card] for card in sample.deck} == discarded for sample in samples(state, 0, 20))
    state.play("match a1 b1")
    state.play(legal(state, "draw deck")[0])
    assert set().union(*(places_of(state, 0, code) for code in sorted(discarded)[:8])) == {"deck", "hand 1"}


def test_the_deal_is_still_to_come_before_it_is_made():
    (sample,) = samples(reverie.load("memory").new(manual=True), 0, 1)
    assert sample.to_move == reverie.CHANCE
    assert cards_in(sample) == []
