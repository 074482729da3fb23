"""The lab's habits for a bot, as in `strong+stall`. Each takes a view, the bot's way to choose, and a seed."""

from collections.abc import Callable
from functools import partial

from reverie.contracts.ladder import Habit, RulesOfThumb
from reverie.core import Move, View, derive_seed
from reverie.core.bits import bit, count, members
from reverie.core.chance import RandomStream
from reverie.core.position import NONE
from reverie.games.memory.inference.knowledge import Knowledge
from reverie.games.memory.rules import moves
from reverie.games.memory.rules.cards import rank_of, same_rank
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.position import REPLACING, TURN, VOTING
from reverie.games.memory.tactics import tactics_for
from reverie.games.memory.tactics.recall import recalled

Choose = Callable[[View], Move]


def stall(view: View, choose: Choose, seed: int) -> Move:
    """While alone in the lead, hide shown cards and try no match, so as to run out the turn limit.

    When a house rule leaves no replace, play as the bot would.
    """
    own = view.scores[view.sight.to_move]
    if sum(score >= own for score in view.scores) > 1:
        return choose(view)
    if view.sight.phase == VOTING:
        return moves.AGREEMENT
    if view.sight.phase == REPLACING:
        return _lay_hardest_to_match(view)
    if view.sight.phase == TURN and _actions(view, moves.REPLACE):
        return _replace_most_exposed(view)
    return choose(view)


def stall_greedily(view: View, choose: Choose, seed: int) -> Move:
    """Stall, but take any set that is sure."""
    knowledge = _knowledge(view)
    for move in _actions(view, moves.MATCH):
        other = knowledge.card_in(move.other)
        if other != NONE and rank_of(other) == rank_of(knowledge.card_in(move.slot)):
            return move
    return stall(view, choose, seed)


def misplace(view: View, choose: Choose, seed: int, *, memory_of: RulesOfThumb) -> Move:
    """Plan as ever, but find a match's cards with a lower level's memory of where they lie.

    The bot reaches for a muddled card where it believes it to be, and for a forgotten one among the slots that it is
    unsure of.
    """
    move = choose(view)
    if not isinstance(move, Action) or move.verb != moves.MATCH:
        return move
    knowledge, sight = _knowledge(view), view.sight
    rows, believed = knowledge.rows, recalled(knowledge, memory_of.limits(seed), sight.filled)
    rng = RandomStream(derive_seed(seed, view.move_count))

    def reach_for(slot: int) -> int:
        seen = knowledge.slots[slot]
        if seen is None:
            return slot
        if seen.card in believed:
            return believed.index(seen.card)
        row = members(sight.filled & rows.slots_of(rows.owners[slot]))
        return rng.member(sum(1 << each for each in row if believed[each] == NONE))

    return rows.matches[reach_for(move.slot)][reach_for(move.other)]


def _knowledge(view: View) -> Knowledge:
    return tactics_for(view.game.variant).knowledge(view)


def _replace_most_exposed(view: View) -> Move:
    """Replace the slot shown last, or if all are hidden the one that has lain longest."""
    knowledge = _knowledge(view)
    own = {slot: seen for slot, seen in enumerate(knowledge.slots) if seen and knowledge.rows.owners[slot] == view.seat}
    return knowledge.rows.replaces[max(own, key=lambda slot: own[slot].number * (1 if own[slot].shown else -1))]


def _lay_hardest_to_match(view: View) -> Move:
    """Lay the rank with most copies out of the others' reach, and if possible not that of the card just taken up."""
    knowledge = _knowledge(view)
    taken = view.witnessed()[-1].cards[0]
    out_of_reach = (knowledge.held[knowledge.seat] | knowledge.in_sets) & ~bit(taken)
    return max(_actions(view, moves.LAY), key=lambda move: count(out_of_reach & same_rank(move.card)))


def _actions(view: View, verb: int) -> list[Action]:
    return [move for move in view.legal_moves if isinstance(move, Action) and move.verb == verb]


HABITS: dict[str, Habit] = {
    "stall": stall,
    "stall-greedy": stall_greedily,
    "hazy": partial(misplace, memory_of=RulesOfThumb(span=14.0, capacity=30.0, confusion=0.05)),
    "forgetful": partial(misplace, memory_of=RulesOfThumb(span=5.5, capacity=16.0, confusion=0.15)),
}
