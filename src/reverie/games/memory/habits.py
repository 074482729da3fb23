"""Habits that the lab can give a bot, as in `strong+stall`. Each takes a view, the bot's way to choose, and a seed."""

from collections import Counter
from collections.abc import Callable

from reverie.core import Move, View
from reverie.games.memory import events, moves
from reverie.games.memory.cards import rank_of
from reverie.games.memory.moves import Action
from reverie.games.memory.rules import REPLACING, TURN, VOTING

Choose = Callable[[View], Move]


def stall(view: View, choose: Choose, seed: int) -> Move:
    """While alone in the lead, makes no set and hides its shown cards, so as to run out the turn limit."""
    own, *others = sorted(range(len(view.scores)), key=lambda seat: seat != view.seat)
    if any(view.scores[seat] >= view.scores[own] for seat in others):
        return choose(view)
    if view.sight.phase == VOTING:
        return moves.AGREEMENT
    if view.sight.phase == TURN:
        return _replace_most_exposed(view)
    return _lay_hardest_to_match(view) if view.sight.phase == REPLACING else choose(view)


def _actions(view: View, verb: int) -> list[Action]:
    return [move for move in view.legal_moves if isinstance(move, Action) and move.verb == verb]


def _replace_most_exposed(view: View) -> Move:
    """The slot shown last, or if all are hidden the one that has lain longest."""
    exposure: dict[int, int] = {}
    for event in view.witnessed():
        if event.kind in (events.MATCHED, events.LAID):
            exposure |= dict.fromkeys(event.places, event.move if event.kind == events.MATCHED else -event.move)
    return max(_actions(view, moves.REPLACE), key=lambda move: exposure[move.slot])


def _lay_hardest_to_match(view: View) -> Move:
    """The rank with most copies out of the others' reach, and if possible not that of the card just taken up."""
    lays = _actions(view, moves.LAY)
    witnessed = view.witnessed()
    out_of_reach = Counter(rank_of(move.card) for move in lays)
    for event in witnessed:
        ranks = [rank_of(card) for card in event.cards]
        if event.kind == events.MATCHED and len(set(ranks)) == 1:
            out_of_reach.update(ranks)
    out_of_reach[rank_of(witnessed[-1].cards[0])] -= 1
    return max(lays, key=lambda move: out_of_reach[rank_of(move.card)])


HABITS = {"stall": stall}
