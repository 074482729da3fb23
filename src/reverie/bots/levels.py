"""The bots, from weakest to strongest."""

from dataclasses import dataclass
from functools import lru_cache
from math import isfinite
from numbers import Real
from zlib import crc32

from reverie.bots.ladder import read_level, rung_of
from reverie.bots.search import best_plan
from reverie.core import Move, View, derive_seed, new_seed
from reverie.core.build import warn_once_if_interpreted
from reverie.core.chance import Dice
from reverie.core.errors import quoted, whole_number
from reverie.core.ladder import QuickRung
from reverie.core.tactics import Plan

_SCATTER = 0x9E3779B97F4A7C15  # spreads a checksum over 64 bits
_seed_of_seat = lru_cache(maxsize=256)(derive_seed)


@dataclass(frozen=True)
class Bot:
    """Keeps nothing between moves: the same view always gets the same answer, so one bot can play any seats."""

    level: str
    seed: int
    effort: float

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        return self.plan(view)[0]

    def plan(self, view: View) -> Plan:
        """The move, and any that the bot now means to follow it with in the same turn."""
        check_view(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves
        number = rung_of(view.game.name, self.level)
        rung = None if number is None else view.game.LADDER.rungs[number - 1]
        if isinstance(rung, QuickRung):
            # Deriving a seed for each move would take a quarter of the move's time.
            seed = _seed_of_seat(self.seed, view.seat)
            return (rung.move(view, seed, Dice(seed + crc32(view.feed) * _SCATTER)),)
        dice = Dice(derive_seed(self.seed, view.seat, view.move_count, view.feed[-200:]))
        if rung is None:
            return (view.legal_moves[dice.below(len(view.legal_moves))],)
        warn_once_if_interpreted()
        problem = rung.problem(view)
        return problem.plans[best_plan(problem, self.effort * rung.share(view), dice)]


def bot(level: str | int, seed: int | None = None, effort: float = 1.0) -> Bot:
    """A bot by its rung or name. `effort` scales the playouts of those that search; it never looks at a clock."""
    name = read_level(level)
    if not isinstance(effort, Real) or not isfinite(effort) or effort <= 0:
        raise ValueError(f"effort must be a number above 0, not {quoted(effort)}")
    return Bot(name, new_seed() if seed is None else whole_number(seed, "a seed"), float(effort))


def check_view(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError("a bot is given only a view: bot.choose(state.view(state.to_move))")
    if not view.legal_moves:
        raise ValueError("the game is over" if view.is_over else "this view's seat is not the one to move")
    if view.since:
        raise ValueError("a bot needs the whole view, not one that starts part of the way through the game")
