"""Memory's `Tactics`: all that the bots ask of the game."""

from typing import Final

from reverie.contracts.tactics import HumanLimits, Plan, Problem, Tactics
from reverie.core.chance import RandomStream, derive_seed
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import NONE, Position
from reverie.core.view import View
from reverie.games.event_cache import EventCache
from reverie.games.memory.inference.clues import Clues
from reverie.games.memory.inference.knowledge import Knowledge, knowledge_of
from reverie.games.memory.inference.sampler import Sampler
from reverie.games.memory.rules import moves
from reverie.games.memory.rules import position as rules
from reverie.games.memory.rules.cards import ALL_CARDS, same_ranks
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.sight import position_in_sight
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.tactics.policy import Policy
from reverie.games.memory.tactics.problem import MemoryProblem
from reverie.games.memory.tactics.quick_play import QuickPlayer, is_polite_to_propose
from reverie.games.memory.tactics.recall import recalled_clues
from reverie.games.memory.tactics.shortlist import best_few, best_of_each_verb
from reverie.games.memory.tactics.style import Style
from reverie.games.memory.tactics.symmetry import equal_moves

_PLAYOUTS_A_PLAN: Final = 500
_MANY_PLANS: Final = 5
_FEW_PLANS: Final = 2
# With more than one rival, rounds without a set before a bot whose own cards are spent gives up on theirs.
_QUIET_ROUNDS: Final = 2


class MemoryTactics(Tactics):
    """Plays in one of three styles. `counting` only counts cards, and `reading` also infers from the rivals' moves.

    Between good players it pays to let the other turn cards up first, and two who both know it draw for ever. So master
    never starts the waiting, and answers a rival who does in the `patient` style.
    """

    def __init__(self, variant: Variant, counting: Style, reading: Style, patient: Style) -> None:
        super().__init__("sets")
        self.variant: Final = variant
        self.rows: Final = variant.rows
        self.counting: Final = counting
        self.reading: Final = reading
        self.patient: Final = patient
        self._cache: Final = EventCache()

    def knowledge(self, view: View) -> Knowledge:
        """Work out what the view's seat knows. The result is shared, so it must not be changed."""
        return knowledge_of(self.variant, view, self._cache)

    def quick_move(self, view: View, limits: HumanLimits, rng: RandomStream) -> Move:
        return QuickPlayer(view, self.knowledge(view), limits, rng).move()

    def counted_move(self, view: View, style: Style, limits: HumanLimits, looks_to_learn: int) -> Move:
        """Choose the policy's favourite move, as someone who counts cards but forgets where the rivals' lie."""
        sampler = self.sampler(view, style)
        return self._plans(view, sampler, style, recalled_clues(sampler.knowledge, limits, looks_to_learn))[0][0]

    def sample_position(self, view: View, rng: RandomStream) -> Position:
        return self.sampler(view, self.counting).sample_position(rng)

    def problem(self, view: View, including: Move | None = None) -> Problem:
        return self.problem_in(view, self.best_style(view), including)

    def problem_in(self, view: View, style: Style, including: Move | None = None) -> MemoryProblem:
        """Prepare the seat's decision for playouts in which it keeps to that style."""
        sampler = self.sampler(view, style)
        plans = self._plans(view, sampler, style, sampler.knowledge.clues)
        # A replace that the policy does not favour is a plan of one move: the playout chooses the card to lay.
        if including is not None and all(plan[0] != including for plan in plans):
            plans.append((including,))
        return MemoryProblem(plans, _PLAYOUTS_A_PLAN * len(plans), sampler, style, self.counting)

    def equal_moves(self, view: View, move: Move) -> list[Move]:
        assert isinstance(move, Action)
        return equal_moves(self.knowledge(view), view.legal_moves, move)

    def is_same_turn(self, start: View, now: View) -> bool:
        if start.sight.phase == rules.LAYING_ROW:
            return now.to_move == start.seat
        return bool(start.seat == start.sight.turn == now.sight.turn)

    def sampler(self, view: View, style: Style) -> Sampler:
        """Make the sampler of hidden cards for a seat that reads as much into moves as that style does."""
        in_sight = position_in_sight(view.sight, self.variant)
        in_sight.scores, in_sight.ending = list(view.scores), view.ending
        return Sampler(self.knowledge(view), in_sight, style.clue_weights)

    def best_style(self, view: View) -> Style:
        """Choose master's style: patient only while a rival is leaving it to others to turn cards up."""
        clues = self.knowledge(view).clues
        is_kept_waiting = any(clues.is_waiting(seat) for seat in range(self.rows.players) if seat != view.seat)
        return self.patient if is_kept_waiting else self.reading

    def _plans(self, view: View, sampler: Sampler, style: Style, clues: Clues) -> list[Plan]:
        """List the plans worth searching, the policy's favourite first.

        A vote follows what the bot believes, and is its only plan. If votes were searched, a bot would vote to keep its
        lead.
        """
        known = sampler.known
        if known.phase == rules.VOTING:
            return [(moves.AGREEMENT if self._believes_none_left(view, sampler) else moves.REFUSAL,)]
        may_propose = known.phase == rules.TURN and not known.has_proposed and self._believes_none_left(view, sampler)
        if may_propose and is_polite_to_propose(sampler.knowledge):
            return [(moves.PROPOSAL,)]
        rng = RandomStream(derive_seed(view.feed))
        policy, position, salt = Policy(self.rows, style), sampler.sample_position(rng), rng.below(1 << 20)
        if known.phase == rules.LAYING_ROW:
            row: list[Move] = []
            while position.phase == rules.LAYING_ROW and position.to_move == known.to_move:
                row.append(best_few(policy.choices(position, clues, salt), 1)[0].move)
                position.apply(row[-1])
            return [tuple(row)]
        choices = policy.choices(position, clues, salt)
        if style is self.counting or known.idle_turns >= style.pace.overdue_rounds * self.rows.players:
            kept = best_few(choices, _FEW_PLANS)
        else:
            kept = best_of_each_verb(choices, clues.targets(known.to_move), _MANY_PLANS)
        return [(choice.move,) if choice.card == NONE else (choice.move, moves.LAYS[choice.card]) for choice in kept]

    def _believes_none_left(self, view: View, sampler: Sampler) -> bool:
        """Say whether counting the cards leaves no set to make, or only one between rivals who have stopped finding
        any.
        """
        if view.sight.deck:
            return False
        known, clues = sampler.known, sampler.knowledge.clues
        mine = known.cards_of(known.to_move)
        rivals = [seat for seat in range(self.rows.players) if seat != known.to_move and known.row_of(seat)]
        held = [clues.could_hold(seat) & ~mine for seat in rivals]
        ranks = same_ranks(mine)
        for index, cards in enumerate(held):
            surely: i64 = ALL_CARDS & cards
            for other, possible in enumerate(held):
                surely &= ALL_CARDS if other == index else ~possible
            if cards & same_ranks(mine) or surely & ranks:
                return False
            ranks |= same_ranks(surely)
        return len(held) < 2 or known.idle_turns >= _QUIET_ROUNDS * self.rows.players
