"""Two games that differ only in what a seat has not seen must look the same to that seat."""

import gc
import re

import pytest

from reverie import CHANCE, State
from reverie.core.position import Position
from tests.conformance.facts import facts_of, last_deal
from tests.engine.probes import assert_alike
from tests.support.games import every_variant, finished, play, positions


def with_seen_cards(game, seat):
    """Each position of a game, with the cards that the seat has seen since the last deal."""
    seen = set()
    for state in positions(game, seed=11):
        if str(state.last_move).startswith("deal"):
            seen = set()
        seen |= facts_of(game).seen_cards(state, seat)
        yield state, seen


def with_unseen_cards_moved(state, seen):
    """The same moves, with each unseen card of the last deal in the place of another."""
    lines = [str(move).split() for move in state.history]
    start, swaps = last_deal(state), {}
    for pack in state.game.deals()[0]:
        cards = [card for card in lines[start][1:] if card not in seen and card in pack.codes]
        swaps |= zip(cards, cards[1:] + cards[:1], strict=True)
    lines[start:] = [[swaps.get(word, word) for word in words] for words in lines[start:]]
    return play(state.game.new(manual=True), *map(" ".join, lines))


@every_variant
@pytest.mark.parametrize("viewer", ["last seat", "spectator"])
def test_changing_unseen_cards_changes_no_view_and_no_refusal(game, viewer):
    seat, differing = game.players - 1 if viewer == "last seat" else None, 0
    for state, seen in with_seen_cards(game, seat):
        # An ending may rightly tell of unseen cards, as a score does.
        if state.to_move not in (CHANCE, None) and (state.move_count < 5 or state.move_count % 7 == 0):
            twin = with_unseen_cards_moved(state, seen)
            differing += twin.revealed() != state.revealed()
            assert_alike(state, twin, seat)
    assert differing >= 3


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
    named = [name for code, name in names.items() if code not in getattr(facts_of(game), "NAMED_IN_LOGS", ())]
    card = re.compile(rf"\b({'|'.join([*names, *named])})\b")
    events = finished(game, seed=2).view(0).events
    assert any(card.search(event["text"]) for event in events)
    assert not [event["log"] for event in events if card.search(event["log"])]
