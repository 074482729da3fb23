"""How the learning examples report a match."""

from math import sqrt

_Z = 1.96


def win_rate(wins: float, games: int) -> str:
    """The share of games won, with its 95% Wilson interval."""
    weight = games + _Z**2
    centre = (wins + _Z**2 / 2) / weight
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / weight
    return f"{wins / games:.1%} ({max(0, centre - reach):.1%} to {centre + reach:.1%})"
