"""Two games that differ only in what a seat has not seen must look the same to that seat."""

import gc
import random
import re

import pytest

from reverie import CHANCE, State
from reverie.core.position import Position
from tests.engine.probes import probes, refusal
from tests.engine.tables import turn
from tests.support.games import PAWNS_AND_COURTS, every_variant, finished, memory, play, positions


def in_sight(table, seat):
    """The cards that a seat can see, worked out from the whole table and not from the view under test."""
    if "rows" in table:
        return {table["discard"]["top"], *(table["hands"][seat]["cards"] if seat is not None else ())}
    cards = {card for space in table["spaces"] for card in space["cards"]}
    if table["sandman"]:
        cards |= {pile["top"] for pile in table["sandman"]["pairs"]}
    return cards | set(table["hands"][seat]["cards"] if seat is not None else ())


def with_seen_cards(game, seat):
    """Each position of a game, with the cards that the seat has seen since the last deal."""
    seen, slots = set(), {}
    for state in positions(game, seed=11):
        verb, *words = str(state.history[-1]).split() if state.move_count else ["deal"]
        if verb == "deal":
            seen = set()
        if verb == "match":
            seen |= {slots[slot] for slot in words}
        table = state.revealed()
        slots = {slot["slot"]: slot["hidden"] for row in table.get("rows", ()) for slot in row}
        seen |= in_sight(table, seat)
        yield state, seen


def with_unseen_cards_moved(state, seen):
    """The same moves, with each unseen card of the last deal in the place of another."""
    lines = [str(move).split() for move in state.history]
    start = max(index for index, words in enumerate(lines) if words[0] == "deal")
    swaps = {}
    for is_extra in (True, False):
        cards = [card for card in lines[start][1:] if card not in seen and (card in PAWNS_AND_COURTS) == is_extra]
        swaps |= zip(cards, cards[1:] + cards[:1], strict=True)
    lines[start:] = [[swaps.get(word, word) for word in words] for words in lines[start:]]
    return play(state.game.new(manual=True), *map(" ".join, lines))


def assert_alike(state, twin, seat):
    view, other = state.view(seat), twin.view(seat)
    assert view == other
    assert (view.as_dict(), view.previews()) == (other.as_dict(), other.previews())
    if seat is not None and seat == state.to_move:
        for move in probes(state, random.Random(state.move_count), 15):
            assert refusal(state, move) == refusal(twin, move)


@every_variant
@pytest.mark.parametrize("viewer", ["last seat", "spectator"])
def test_changing_unseen_cards_changes_no_view_and_no_refusal(game, viewer):
    seat, differing = game.players - 1 if viewer == "last seat" else None, 0
    for state, seen in with_seen_cards(game, seat):
        # An ending may rightly tell of unseen cards: Sandman's score and auto_end both do.
        if state.to_move not in (CHANCE, None) and (state.move_count < 5 or state.move_count % 7 == 0):
            twin = with_unseen_cards_moved(state, seen)
            differing += twin.revealed() != state.revealed()
            assert_alike(state, twin, seat)
    assert differing >= 3


@pytest.mark.parametrize("seat", [1, None])
def test_others_cannot_tell_which_card_was_discarded(seat):
    state = play(turn("a1=7ML b1=7SK c1=7WY"), "collect a1 b1 c1", "pass")
    assert_alike(*(play(state.copy(), f"discard {card}", "end") for card in ("7ML", "7WY")), seat)


@pytest.mark.parametrize("seat", [1, None])
def test_others_cannot_tell_a_peek_from_a_replacement(seat):
    assert_alike(*(play(memory("7H / 3S", ""), "replace a1", f"lay {card}") for card in ("7H", "3S")), seat)


def test_a_card_flipped_face_down_is_hidden_again():
    state = play(turn("a1=7ML b1=7SK c1=7WY f3=CK"), "collect a1 b1 c1", "pass", "discard 7ML flip f3")
    assert "CK" not in str(state.view(0).table)


@every_variant
def test_a_view_holds_no_reference_to_the_state(game):
    state = finished(game, seed=2).at(4)
    reached, known = [state.view(state.to_move)], set()
    for item in reached:
        assert not isinstance(item, State | Position)
        if id(item) not in known and not isinstance(item, type):
            known.add(id(item))
            reached += gc.get_referents(item)
    assert id(game) in known


@every_variant
def test_log_sentences_name_no_card(game):
    names = game.catalogue()["cards"]
    card = re.compile(rf"\b({'|'.join([*names, *(name for name in names.values() if name != 'Excuse')])})\b")
    events = finished(game, seed=2).view(0).events
    assert any(card.search(event["text"]) for event in events)
    assert not [event["log"] for event in events if card.search(event["log"])]
