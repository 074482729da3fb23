"""Where the bots meet Competitive Memory."""

from collections.abc import Sequence
from typing import Final

from reverie.core.chance import Dice, derive_seed
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import NONE, Position
from reverie.core.tactics import Mind, Plan, Problem, Recollection, Tactics
from reverie.core.view import View
from reverie.games.memory.inference.clues import Clues
from reverie.games.memory.inference.knowledge import knowledge_of
from reverie.games.memory.inference.sampler import Sampler
from reverie.games.memory.rules import moves
from reverie.games.memory.rules import position as rules
from reverie.games.memory.rules.cards import ALL_CARDS, same_ranks
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.sight import position_in_sight
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.tactics.commentary import Commentary, in_words, recollection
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
    """Master plays in the `tuned` style, which infers from the rivals' moves. Strong's `plain` only counts cards.

    Between good players it pays to let the other turn cards up first, and two who both know it draw for ever. So master
    never starts the waiting, and answers a rival who does in the `patient` style.
    """

    def __init__(self, variant: Variant, plain: Style, tuned: Style, patient: Style) -> None:
        super().__init__("sets")
        self.variant: Final = variant
        self.rows: Final = variant.rows
        self.plain: Final = plain
        self.tuned: Final = tuned
        self.patient: Final = patient

    def quick_move(self, view: View, mind: Mind, dice: Dice) -> Move:
        return QuickPlayer(view, knowledge_of(self.variant, view), mind, dice).move()

    def counted_move(self, view: View, style: Style, mind: Mind, looks_to_learn: int) -> Move:
        """The policy's favourite, for someone who counts cards but forgets where the rivals' lie."""
        sampler = self._sampler(view, style)
        return self._plans(view, sampler, style, recalled_clues(sampler.knowledge, mind, looks_to_learn))[0][0]

    def sample_position(self, view: View, dice: Dice) -> Position:
        return self._sampler(view, self.plain).sample_position(dice)

    def problem(self, view: View, including: Move | None = None) -> Problem:
        return self.problem_in(view, self._masters_style(view), including)

    def plain_problem(self, view: View) -> Problem:
        return self.problem_in(view, self.plain)

    def problem_in(self, view: View, style: Style, including: Move | None = None) -> MemoryProblem:
        sampler = self._sampler(view, style)
        plans = self._plans(view, sampler, style, sampler.knowledge.clues)
        # A replace that the policy does not favour is a plan of one move: the playout chooses the card to lay.
        if including is not None and all(plan[0] != including for plan in plans):
            plans.append((including,))
        return MemoryProblem(plans, _PLAYOUTS_A_PLAN * len(plans), sampler, style, self.plain)

    def reason(self, view: View, plan: Sequence[Move]) -> str:
        return Commentary(self._sampler(view, self._masters_style(view))).reason(plan)

    def in_words(self, view: View, plan: Sequence[Move], public: bool = False) -> str:
        return in_words(self.rows, view.sight, [move for move in plan if isinstance(move, Action)], public)

    def equal_moves(self, view: View, move: Move) -> list[Move]:
        assert isinstance(move, Action)
        return equal_moves(knowledge_of(self.variant, view), view.legal_moves, move)

    def is_same_turn(self, start: View, now: View) -> bool:
        if start.sight.phase == rules.LAYING_ROW:
            return now.to_move == start.seat
        return bool(start.seat == start.sight.turn == now.sight.turn)

    def recollection(self, view: View, move: Move, after: View) -> Recollection | None:
        assert isinstance(move, Action)
        return recollection(knowledge_of(self.variant, view), view, move, after.scores != view.scores)

    def _sampler(self, view: View, style: Style) -> Sampler:
        in_sight = position_in_sight(view.sight, self.variant)
        in_sight.scores, in_sight.ending = list(view.scores), view.ending
        return Sampler(knowledge_of(self.variant, view), in_sight, style.clue_weights)

    def _masters_style(self, view: View) -> Style:
        clues = knowledge_of(self.variant, view).clues
        is_kept_waiting = any(clues.is_waiting(seat) for seat in range(self.rows.players) if seat != view.seat)
        return self.patient if is_kept_waiting else self.tuned

    def _plans(self, view: View, sampler: Sampler, style: Style, clues: Clues) -> list[Plan]:
        """Votes follow what the bot believes. If they were searched, a bot would vote to keep its lead."""
        known = sampler.known
        if known.phase == rules.VOTING:
            return [(moves.AGREEMENT if self._believes_none_left(view, sampler) else moves.REFUSAL,)]
        may_propose = known.phase == rules.TURN and not known.has_proposed and self._believes_none_left(view, sampler)
        if may_propose and is_polite_to_propose(sampler.knowledge):
            return [(moves.PROPOSAL,)]
        dice = Dice(derive_seed(view.feed))
        policy, position, salt = Policy(self.rows, style), sampler.sample_position(dice), dice.below(1 << 20)
        if known.phase == rules.LAYING_ROW:
            row: list[Move] = []
            while position.phase == rules.LAYING_ROW and position.to_move == known.to_move:
                row.append(best_few(policy.choices(position, clues, salt), 1)[0].move)
                position.apply(row[-1])
            return [tuple(row)]
        choices = policy.choices(position, clues, salt)
        if style is self.plain or known.idle_turns >= style.pace.overdue_rounds * self.rows.players:
            kept = best_few(choices, _FEW_PLANS)
        else:
            kept = best_of_each_verb(choices, clues.targets(known.to_move), _MANY_PLANS)
        return [(choice.move,) if choice.card == NONE else (choice.move, moves.LAYS[choice.card]) for choice in kept]

    def _believes_none_left(self, view: View, sampler: Sampler) -> bool:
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
