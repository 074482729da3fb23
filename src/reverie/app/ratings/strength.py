"""What a person's results say about their strength: a Bayesian posterior, kept on a grid of ratings.

The bots' ratings are fixed, so there is only one unknown and nothing needs approximating. A finish follows the
Plackett-Luce model: the winner is drawn from all the players in proportion to 10 ** (rating / 400), the second from
the rest, and so on. The chance to finish ahead of any one rival is then the Elo formula's, by which the bots were
measured. A person has one rating, on the scale of two players, and each table size has a `Scale` that converts it.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from operator import mul
from typing import NamedTuple

DRIFT = 8.0
"""The standard deviation by which a person's strength may change between two games, so that old results fade."""

_STEP = 25  # between the ratings of the grid, and well below the narrowest posterior's deviation
_DEVIATIONS_ON_GRID = 4


class Finish(NamedTuple):
    """How a person came out of one game: the bots that ended ahead of, level with and behind them.

    Each is given as its rating at a table of that size.
    """

    ahead: tuple[float, ...]
    level: tuple[float, ...]
    behind: tuple[float, ...]


class Scale(NamedTuple):
    """What a rating is worth at one table size. Whoever is a rung's equal among two is taken to be its equal there."""

    for_two: tuple[float, ...]
    """The rungs' ratings for two players, in rising order."""
    here: tuple[float, ...]

    def convert(self, rating: float) -> float:
        """Interpolate between the two nearest rungs, or beyond the ladder go by its whole length."""
        above = bisect(self.for_two, rating)
        low, high = (above - 1, above) if 0 < above < len(self.for_two) else (0, -1)
        share = (rating - self.for_two[low]) / (self.for_two[high] - self.for_two[low])
        return self.here[low] + share * (self.here[high] - self.here[low])


class Strength:
    """A probability for each rating that the person might truly have. It is immutable."""

    def __init__(self, ratings: range, weights: Sequence[float]) -> None:
        total = sum(weights)
        self._ratings = ratings
        self._chances = [weight / total for weight in weights]
        self.mean: float = sum(map(mul, self._chances, ratings))
        mean_square = sum(map(mul, self._chances, _squares(ratings)))
        self.deviation = math.sqrt(mean_square - self.mean**2)

    @classmethod
    def before_any_game(cls, mean: float, deviation: float) -> "Strength":
        """Start from a normal distribution."""
        reach = _STEP * math.ceil(_DEVIATIONS_ON_GRID * deviation / _STEP)
        ratings = range(round(mean) - reach, round(mean) + reach + 1, _STEP)
        return cls(ratings, [math.exp(-(((rating - mean) / deviation) ** 2) / 2) for rating in ratings])

    def after(self, finish: Finish, scale: Scale) -> "Strength":
        """Return what is known after one more game."""
        likelihoods = _likelihoods(self._ratings, finish, scale)
        return Strength(self._ratings, list(map(mul, self._drifted(), likelihoods)))

    def _drifted(self) -> list[float]:
        """Move a share of each rating's chance to each of its neighbours, which adds DRIFT squared to the variance."""
        share, chances = (DRIFT / _STEP) ** 2 / 2, self._chances
        below, above = [chances[0], *chances[:-1]], [*chances[1:], chances[-1]]
        return [own + share * (low + high - 2 * own) for low, own, high in zip(below, chances, above, strict=True)]


@lru_cache(maxsize=8)
def _squares(ratings: range) -> list[int]:
    return [rating**2 for rating in ratings]


@lru_cache(maxsize=256)
def _likelihoods(ratings: range, finish: Finish, scale: Scale) -> list[float]:
    """Return the chance of a finish for a person of each rating.

    A tie counts as equal parts of every order in which it might have been broken: between two players, as half a win
    and half a loss.
    """
    ahead, level, behind = ([_weight(rating) for rating in group] for group in finish)
    tie_breaks = [
        ([*ahead, *order[:place]], sum(behind) + sum(order[place:]))
        for order in permutations(level)
        for place in range(len(level) + 1)
    ]
    return [
        math.prod(_chance_of_place(own, *tie_break) ** (1 / len(tie_breaks)) for tie_break in tie_breaks)
        for own in map(_weight, map(scale.convert, ratings))
    ]


def _chance_of_place(own: float, ahead: list[float], behind: float) -> float:
    """Return the chance that those `ahead` finish first, in any order, and the person next.

    All three are weights, and `behind` is the sum for the remaining players.
    """
    total = own + sum(ahead) + behind
    if not ahead:
        return own / total
    return sum(
        winner / total * _chance_of_place(own, ahead[:index] + ahead[index + 1 :], behind)
        for index, winner in enumerate(ahead)
    )


def _weight(rating: float) -> float:
    return math.pow(10, rating / 400)
