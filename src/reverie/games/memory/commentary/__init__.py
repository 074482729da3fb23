"""Memory's moves in words, why they are good, and what they show of a player's memory."""

from collections.abc import Sequence

from reverie.contracts.commentary import Commentary, Recollection
from reverie.core import Move, View
from reverie.games.memory.commentary.lapses import recollection_of
from reverie.games.memory.commentary.reasons import Reasons
from reverie.games.memory.rules import moves
from reverie.games.memory.rules.cards import NAMES, named_card
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.tactics import tactics_for
from reverie.text import Phrase, all_of, phrase, place_arg

_WITHOUT_CARDS = {
    moves.PROPOSE: phrase("Propose that no more sets can be made"),
    moves.AGREE: phrase("Agree that no more sets can be made"),
    moves.REFUSE: phrase("Refuse to end the game"),
    moves.END: phrase("End the turn without another match"),
}


class MemoryCommentary(Commentary):
    def card(self, code: str) -> str:
        return f"the {NAMES[code]}"

    def in_words(self, view: View, plan: Sequence[Move], public: bool = False) -> Phrase:
        actions, names = _actions(plan), view.game.variant.rows.names
        move = actions[0]
        if move.verb == moves.LAY and len(plan) > 1:
            return phrase("Lay {cards:object} in your row", cards=all_of(named_card(each.card) for each in actions))
        if move.verb == moves.LAY:
            gap = place_arg(names[view.sight.gap])
            if public:
                return phrase("Lay a card on {place}", place=gap)
            return phrase("Lay {card:object} on {place}", card=named_card(move.card), place=gap)
        if move.verb == moves.MATCH:
            own, other = place_arg(names[move.slot]), place_arg(names[move.other])
            return phrase("Match {place} with {other}", place=own, other=other)
        if move.verb == moves.REPLACE:
            place = place_arg(names[move.slot])
            if len(plan) == 1:
                return phrase("Replace {place}", place=place)
            return phrase(
                "Replace {place}, then lay {card:object} there", place=place, card=named_card(actions[1].card)
            )
        if move.verb == moves.DRAW_DECK:
            return phrase("Discard {card:object} and draw from the deck", card=named_card(move.card))
        if move.verb == moves.DRAW_DISCARD:
            return phrase("Swap {card:object} for the top discard", card=named_card(move.card))
        return _WITHOUT_CARDS[move.verb]

    def reason(self, view: View, plan: Sequence[Move]) -> Phrase:
        tactics = tactics_for(view.game.variant)
        return Reasons(tactics.sampler(view, tactics.best_style(view))).for_plan(_actions(plan))

    def recollection(self, view: View, move: Move, after: View) -> Recollection | None:
        assert isinstance(move, Action)
        knowledge = tactics_for(view.game.variant).knowledge(view)
        return recollection_of(knowledge, view, move, made_set=after.scores != view.scores)


def _actions(plan: Sequence[Move]) -> list[Action]:
    return [move for move in plan if isinstance(move, Action)]


COMMENTARY = MemoryCommentary()
