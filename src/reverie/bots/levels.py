"""The bot that plays any level, by its rung's search and effort."""

from dataclasses import dataclass
from functools import lru_cache
from math import isfinite
from numbers import Real
from zlib import crc32

from reverie.bots.ladder import read_level, rung_playing
from reverie.bots.search import best_plan
from reverie.contracts.tactics import Plan
from reverie.core import Move, View, derive_seed, new_seed
from reverie.core.build import warn_once_if_interpreted
from reverie.core.chance import RandomStream
from reverie.core.errors import quoted, whole_number

_SCATTER = 0x9E3779B97F4A7C15  # spreads a checksum over 64 bits
_seed_of_seat = lru_cache(maxsize=256)(derive_seed)  # hashing on every move would take a quarter of a quick move


@dataclass(frozen=True)
class Bot:
    """Chooses moves at one level. It keeps nothing between moves, so one bot can play any seats of any games.

    Its luck comes from its seed, the seat and all that the seat has witnessed: the same view always gets the same
    answer.
    """

    level: str
    seed: int
    effort: float

    def choose(self, view: View) -> Move:
        """Choose one of the view's legal moves."""
        return self.plan(view)[0]

    def plan(self, view: View) -> Plan:
        """Choose a move, and any that the bot now means to follow it with in the same turn."""
        check_view(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves
        seed = _seed_of_seat(self.seed, view.seat)
        rng = RandomStream(seed + crc32(view.feed) * _SCATTER)
        rung = rung_playing(view.game, self.level)
        if rung is None:
            return (view.legal_moves[rng.below(len(view.legal_moves))],)
        problem = rung.search.problem(view, seed, rng)
        if not rung.effort:
            return problem.plans[0]
        warn_once_if_interpreted()
        return problem.plans[best_plan(problem, self.effort * rung.effort, rng)]


def bot(level: str | int, seed: int | None = None, effort: float = 1.0) -> Bot:
    """Make a bot by its rung or name. `effort` scales the playouts of those that search; it never looks at a clock."""
    name = read_level(level)
    if not isinstance(effort, Real) or not isfinite(effort) or effort <= 0:
        raise ValueError(f"effort must be a number above 0, not {quoted(effort)}")
    return Bot(name, new_seed() if seed is None else whole_number(seed, "a seed"), float(effort))


def check_view(view: View) -> None:
    """Refuse anything but the whole view of the seat that is to move."""
    if not isinstance(view, View):
        raise TypeError("a bot is given only a view: bot.choose(state.view(state.to_move))")
    if not view.legal_moves:
        raise ValueError("the game is over" if view.is_over else "this view's seat is not the one to move")
    if view.since:
        raise ValueError("a bot needs the whole view, not one that starts part of the way through the game")
