"""The lab's habits for a bot, as in `strong+stall`. Each takes a view, the bot's way to choose, and a seed."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from reverie.core import Move, View, derive_seed
from reverie.core.bits import members
from reverie.core.chance import Dice
from reverie.core.position import NONE
from reverie.games.memory.inference.sightings import Sightings
from reverie.games.memory.rules import events, moves
from reverie.games.memory.rules.cards import rank_of
from reverie.games.memory.rules.moves import ROWS, Action
from reverie.games.memory.rules.position import REPLACING, TURN, VOTING

Choose = Callable[[View], Move]


def stall(view: View, choose: Choose, seed: int) -> Move:
    """While alone in the lead, makes no set and hides its shown cards, so as to run out the turn limit."""
    own = view.scores[view.sight.to_move]
    if sum(score >= own for score in view.scores) > 1:
        return choose(view)
    if view.sight.phase == VOTING:
        return moves.AGREEMENT
    if view.sight.phase == TURN:
        return _replace_most_exposed(view)
    return _lay_hardest_to_match(view) if view.sight.phase == REPLACING else choose(view)


def misplace(view: View, choose: Choose, seed: int, *, memory_of: str) -> Move:
    """Plans as ever, but must find a match's cards with a lower level's memory of where they lie.

    It reaches for a muddled card where it believes it to be, and for a forgotten one among the slots it is unsure of.
    """
    move = choose(view)
    if not isinstance(move, Action) or move.verb != moves.MATCH:
        return move
    rows, sight = ROWS[view.game.players], view.sight
    sightings = Sightings(rows, view.witnessed())
    believed = sightings.recalled(view.game.tactics().mind(memory_of, seed), sight.to_move, sight.filled)
    dice = Dice(derive_seed(seed, view.move_count))

    def reach_for(slot: int) -> int:
        seen = sightings.slots[slot]
        if seen is None:
            return slot
        if seen.card in believed:
            return believed.index(seen.card)
        row = members(sight.filled & rows.slots_of(rows.owners[slot]))
        return dice.member(sum(1 << each for each in row if believed[each] == NONE))

    return rows.matches[reach_for(move.slot)][reach_for(move.other)]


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


HABITS = {
    "stall": stall,
    "hazy": partial(misplace, memory_of="casual"),
    "forgetful": partial(misplace, memory_of="novice"),
}
