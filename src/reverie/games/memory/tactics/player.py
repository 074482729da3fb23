"""Where the bots meet Competitive Memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from reverie.core.chance import Dice, derive_seed
from reverie.core.moves import Move
from reverie.core.position import NONE, Position
from reverie.core.tactics import Mind, Plan, Problem, Recollection, Tactics
from reverie.games.memory.inference.odds import Reading
from reverie.games.memory.inference.ranks import ALL_CARDS, kin
from reverie.games.memory.inference.sampler import Worlds
from reverie.games.memory.inference.sightings import Sightings
from reverie.games.memory.inference.style import Style
from reverie.games.memory.rules import moves
from reverie.games.memory.rules import position as rules
from reverie.games.memory.rules.moves import Action, Rows
from reverie.games.memory.tactics.commentary import Commentary, recollection
from reverie.games.memory.tactics.policy import Policy
from reverie.games.memory.tactics.problem import MemoryProblem
from reverie.games.memory.tactics.quick_play import QuickPlayer
from reverie.games.memory.tactics.shortlist import best_few, best_of_each_sort

if TYPE_CHECKING:
    from mypy_extensions import i64

    from reverie.core.view import View

_PLAYOUTS_A_PLAN: Final = 500
_MANY_PLANS: Final = 5
_FEW_PLANS: Final = 2
# Rounds without a set after which master too searches only what its policy, by then impatient, likes best.
_OVERDUE_ROUNDS: Final = 7
# With more than one rival, rounds without a set before a bot whose own cards are spent gives up on theirs.
_QUIET_ROUNDS: Final = 2


class MemoryTactics(Tactics):
    """Master plays in the `tuned` style, which reads the rivals' moves. Strong's `plain` style only counts cards."""

    def __init__(self, rows: Rows, auto_end: bool, tuned: Style, plain: Style) -> None:
        super().__init__("sets", 0.4)
        self.rows: Final = rows
        self.auto_end: Final = auto_end
        self.tuned: Final = tuned
        self.plain: Final = plain

    def mind(self, level: str, seed: int) -> Mind:
        if level == "novice":
            return Mind(5.5, 16.0, 0.15, 0.6, seed)
        return Mind(14.0, 30.0, 0.05, 0.95, seed)

    def quick_move(self, view: View, mind: Mind, dice: Dice) -> Move:
        return QuickPlayer(self.rows, view.sight, Sightings(self.rows, view.witnessed()), mind, dice).move()

    def sample_position(self, view: View, dice: Dice) -> Position:
        return self._worlds(view, self.plain).sample_position(dice)

    def problem(self, view: View, including: Move | None = None) -> Problem:
        return self._decision(view, self.tuned, including)

    def plain_problem(self, view: View) -> Problem:
        return self._decision(view, self.plain, None)

    def reason(self, view: View, plan: Sequence[Move]) -> str:
        return Commentary(self._worlds(view, self.tuned), Sightings(self.rows, view.witnessed())).reason(plan)

    def recollection(self, view: View, move: Move) -> Recollection | None:
        assert isinstance(move, Action)
        return recollection(Sightings(self.rows, view.witnessed()), view.sight, move)

    def _worlds(self, view: View, style: Style) -> Worlds:
        return Worlds(self.rows, self.auto_end, view, view.witnessed(), Reading(style))

    def _decision(self, view: View, style: Style, including: Move | None) -> MemoryProblem:
        worlds = self._worlds(view, style)
        plans = self._plans(view, worlds, style)
        # A replace that the policy does not favour is a plan of one move: the playout chooses the card to lay.
        if including is not None and all(plan[0] != including for plan in plans):
            plans.append((including,))
        return MemoryProblem(plans, _PLAYOUTS_A_PLAN * len(plans), worlds, style, self.plain)

    def _plans(self, view: View, worlds: Worlds, style: Style) -> list[Plan]:
        """Ending the game is a matter of belief, never of search, or a bot would vote to keep its lead."""
        known = worlds.known
        if known.phase == rules.VOTING:
            return [(moves.AGREEMENT if self._believes_none_left(view, worlds) else moves.REFUSAL,)]
        may_propose = known.phase == rules.TURN and not known.has_proposed and self._believes_none_left(view, worlds)
        if may_propose and Sightings(self.rows, view.witnessed()).may_propose():
            return [(moves.PROPOSAL,)]
        dice = Dice(derive_seed(view.feed))
        choices = Policy(self.rows, style).choices(worlds.sample_position(dice), worlds.clues, dice.below(1 << 20))
        if known.phase == rules.LAYING_ROW:
            kept = best_few(choices, 1)
        elif style is self.plain or known.idle_turns >= _OVERDUE_ROUNDS * self.rows.players:
            kept = best_few(choices, _FEW_PLANS)
        else:
            kept = best_of_each_sort(choices, worlds.clues.targets(worlds.seat), _MANY_PLANS)
        return [(choice.move,) if choice.card == NONE else (choice.move, moves.LAYS[choice.card]) for choice in kept]

    def _believes_none_left(self, view: View, worlds: Worlds) -> bool:
        if view.sight.deck:
            return False
        known, clues = worlds.known, worlds.clues
        mine = known.cards_of(worlds.seat)
        rivals = [seat for seat in range(self.rows.players) if seat != worlds.seat and known.row_of(seat)]
        held = [clues.could_hold(seat) & ~mine for seat in rivals]
        ranks = kin(mine)
        for index, cards in enumerate(held):
            surely: i64 = ALL_CARDS & cards
            for other, possible in enumerate(held):
                surely &= ALL_CARDS if other == index else ~possible
            if cards & kin(mine) or surely & ranks:
                return False
            ranks |= kin(surely)
        return len(held) < 2 or known.idle_turns >= _QUIET_ROUNDS * self.rows.players
