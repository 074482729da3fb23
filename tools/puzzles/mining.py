"""Watching bots play until there are enough puzzles of each theme."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import reverie
from reverie.contracts.tactics import HumanLimits, tactics_of
from reverie.core import State
from reverie.core.chance import RandomStream
from reverie.games.emlekek.puzzles.collection import Puzzle, Theme
from reverie.games.emlekek.puzzles.turns import position_of
from reverie.games.emlekek.rules.position import TURN, EmlekekPosition
from reverie.games.emlekek.tactics.plans import plan_of
from reverie.games.emlekek.tactics.turns import Turn
from tools.puzzles import difficulty, proofs


def _master_agrees(puzzle: Puzzle) -> bool:
    """A proof looks two turns ahead, and master plays for the whole game."""
    return difficulty.solves("master", puzzle)


def _casual_misses(puzzle: Puzzle) -> bool:
    """Master is in no hurry to beat the Sandman, so the quick wins that it finds are mostly the obvious ones."""
    return not difficulty.solves("casual", puzzle)


def _best_lead_after_a_pass(position: EmlekekPosition, themes: set[Theme]) -> proofs.Proof | None:
    """Without these, the rival's having passed would give away that the answer is to pass."""
    return proofs.best_lead(position, themes) if position.passes else None


class Source(NamedTuple):
    options: dict[str, object]
    eyesight: float
    """Of the bots that play. Only one that overlooks things passes too soon."""
    prove: Callable[[EmlekekPosition, set[Theme]], proofs.Proof | None]
    is_kept: Callable[[Puzzle], bool]
    wanted: dict[Theme, int]


SOURCES = (
    Source({"rounds": 1}, 1.0, proofs.best_lead, _master_agrees, {"deny": 110, "run": 70}),
    Source({"rounds": 1}, 0.2, proofs.winning_pass, _master_agrees, {"pass": 30}),
    Source({"rounds": 1}, 0.2, _best_lead_after_a_pass, _master_agrees, {"deny": 20, "run": 10}),
    Source({"sandman": "easy"}, 0.7, proofs.win_in_two, _master_agrees, {"run": 30}),
    Source({"sandman": "normal"}, 0.4, proofs.win_in_two, _master_agrees, {"run": 15, "ace": 20}),
    Source({"sandman": "easy"}, 0.3, proofs.win_in_two, _casual_misses, {"run": 50, "ace": 35}),
)


def mine(share: float = 1.0, first_seed: int = 0) -> Iterator[Puzzle]:
    """At most one from each game, until there is that share of the wanted number of each theme."""
    seen = set()
    for source in SOURCES:
        game = reverie.load("emlekek", **source.options)
        missing = Counter({theme: round(number * share) for theme, number in source.wanted.items()})
        seeds = count(first_seed)
        while themes := set(+missing):
            seed = next(seeds)
            if (puzzle := _first_puzzle(game.new(seed), seed, source, themes)) and puzzle.id not in seen:
                seen.add(puzzle.id)
                missing[puzzle.theme] -= 1
                yield puzzle


def _first_puzzle(start: State, seed: int, source: Source, themes: set[Theme]) -> Puzzle | None:
    """The bots' quick policy plays on a bare position, which is several times faster than giving bots their views."""
    position, rng, played = position_of(start), RandomStream(seed), []
    policy = tactics_of(start.game).policy(position, HumanLimits(1.0, 1.0, 0.0, source.eyesight, seed))
    while not position.results:
        # Near the limit, it would matter which cards have been collected before, and the screen does not say.
        is_far_from_stalling = position.idle_turns + 2 < position.variant.idle_limit
        if position.phase == TURN and is_far_from_stalling and (proof := source.prove(position, themes)):
            kind = "sandman" if position.marked() else "emlekek"
            answers = [list(map(str, turn.moves)) for turn in proof.answers]
            puzzle = Puzzle(_record(start, played), kind, proof.theme, proof.lead, answers, [])
            return puzzle if source.is_kept(puzzle) else None
        played.append(turn := policy.choose(position, rng))
        turn.apply_to(position)
    return None


def _record(state: State, played: list[Turn]) -> str:
    position = position_of(state)
    for turn in played:
        for move in plan_of(position, turn):
            position.apply(move)
            state.play(str(move))
    return state.record()
