"""Which of the policy's choices are worth searching."""

from __future__ import annotations

from typing import Final

from reverie.core.bits import bit
from reverie.core.position import NONE
from reverie.games.memory.rules.moves import LAY, REPLACE, Action
from reverie.games.memory.tactics.policy import SURE_SET, Choice

# In the policy's scores: how far below its favourite a runner-up may be, and how close two must be to count as one.
_MARGIN: Final = 0.5
_ALIKE: Final = 0.005


def best_few(choices: list[Choice], most: int) -> list[Choice]:
    """Keep the favourite, and those close behind it that are not just like it."""
    ranked = _ranked(choices)
    return _with_runners_up(ranked[:1], ranked, most)


def best_of_each_verb(choices: list[Choice], targets: int, most: int) -> list[Choice]:
    """Keep the best move of each kind, since the policy compares two matches better than a match with a replace."""
    ranked = _ranked(choices)
    leaders: dict[tuple[int, bool], Choice] = {}
    for choice in ranked:
        move = choice.move
        assert isinstance(move, Action)
        card = move.card if choice.card == NONE else choice.card
        sets_up = move.verb in (LAY, REPLACE) and targets & bit(card) != 0
        leaders.setdefault((move.verb, sets_up), choice)
    return _with_runners_up(list(leaders.values())[:most], ranked, most)


def _ranked(choices: list[Choice]) -> list[Choice]:
    """Sort the choices, the best first. A sure set has no rivals."""
    ranked = sorted(choices, key=lambda choice: -choice.score - choice.tiebreak)
    return ranked[:1] if ranked[0].score > SURE_SET / 2 else ranked


def _with_runners_up(kept: list[Choice], ranked: list[Choice], most: int) -> list[Choice]:
    for choice in ranked:
        if len(kept) == most or choice.score < ranked[0].score - _MARGIN:
            break
        # Moves of one verb with the same score are alike, such as tries at two slots that nobody has seen.
        if all(other.move.verb != choice.move.verb or abs(other.score - choice.score) > _ALIKE for other in kept):
            kept.append(choice)
    return [choice for choice in ranked if choice in kept]
