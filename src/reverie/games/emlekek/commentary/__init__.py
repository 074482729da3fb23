"""Emlékek's moves in words, why they are good, and what they show of a player's memory."""

from collections.abc import Sequence

from reverie.contracts.commentary import Commentary, Recollection
from reverie.core import Move, View
from reverie.core.position import NONE
from reverie.games.emlekek.commentary.lapses import recollection_of
from reverie.games.emlekek.commentary.reasons import reason_for
from reverie.games.emlekek.rules.cards import CODES, SPOKEN_NAMES, named_card
from reverie.games.emlekek.rules.moves import DISCARD, FLIP, PASS, PLAY, Collect, SimpleMove
from reverie.games.emlekek.rules.position import OPENING
from reverie.games.emlekek.tactics import tactics_for
from reverie.text import Argument, Phrase, all_of, phrase, place_arg


class EmlekekCommentary(Commentary):
    def card(self, code: str) -> str:
        return f"the {SPOKEN_NAMES[CODES.index(code)]}"

    def in_words(self, view: View, plan: Sequence[Move], public: bool = False) -> Phrase:
        first, last = plan[0], plan[-1]
        if isinstance(first, Collect):
            return _collection(first)
        assert isinstance(first, SimpleMove)
        if isinstance(last, Collect):
            return _step_then_collection(first, last)
        if len(plan) > 1:
            card, place = named_card(first.card), place_arg(first.space_name)
            return phrase("Play {card:object} on {place}, then end the turn without collecting", card=card, place=place)
        return _step(first, view.sight.phase == OPENING, public)

    def reason(self, view: View, plan: Sequence[Move]) -> Phrase:
        return reason_for(tactics_for(view.game.variant).knowledge(view), plan)

    def recollection(self, view: View, move: Move, after: View) -> Recollection | None:
        return recollection_of(view, move)


def _step(move: SimpleMove, is_opening: bool, public: bool) -> Phrase:
    place = place_arg(move.space_name)
    if move.verb == FLIP:
        return phrase("Flip {place}", place=place)
    if move.verb == PLAY:
        return phrase("Play {card:object} on {place}", card=named_card(move.card), place=place)
    if move.verb == DISCARD and move.space == NONE:
        return phrase("Discard a card") if public else phrase("Discard {card:object}", card=named_card(move.card))
    if move.verb == DISCARD and public:
        return phrase("Discard a card and flip {place}", place=place)
    if move.verb == DISCARD:
        return phrase("Discard {card:object} and flip {place}", card=named_card(move.card), place=place)
    if move.verb == PASS:
        return phrase("Pass the turn")
    return phrase("Flip nothing more") if is_opening else phrase("End the turn without collecting")


def _collection(move: Collect) -> Phrase:
    if move.is_tied:
        dropped = place_arg(move.names[move.low])
        return phrase("Collect {places}, and drop the card on {dropped}", places=_places(move), dropped=dropped)
    return phrase("Collect {places}", places=_places(move))


def _step_then_collection(step: SimpleMove, move: Collect) -> Phrase:
    card, place, places = named_card(step.card), place_arg(step.space_name), _places(move)
    if step.verb == DISCARD and step.space == NONE:
        return phrase("Discard {card:object}, then collect {places}", card=card, places=places)
    if step.verb == DISCARD:
        return phrase(
            "Discard {card:object} and flip {place}, then collect {places}", card=card, place=place, places=places
        )
    if move.is_tied:
        return phrase(
            "Play {card:object} on {place}, then collect {places}, and drop the card on {dropped}",
            card=card,
            place=place,
            places=places,
            dropped=place_arg(move.names[move.low]),
        )
    return phrase("Play {card:object} on {place}, then collect {places}", card=card, place=place, places=places)


def _places(move: Collect) -> Argument:
    return all_of(place_arg(move.names[space]) for space in move.path())


COMMENTARY = EmlekekCommentary()
