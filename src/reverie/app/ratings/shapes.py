"""What this feature's routes take and give."""

from typing import Literal

from msgspec import Struct

WhyWithheld = Literal["stand_in", "turn_limit"]


class RatedGame(Struct):
    table: str
    finished: float
    rating: int
    margin: int
    change: int


class WithheldGame(Struct):
    """A rated game that would have raised the rating, and was not counted."""

    table: str
    reason: WhyWithheld


class GameRating(Struct):
    game: str
    played: int
    rating: int
    margin: int
    provisional: bool
    rung: int
    next_at: int | None
    must_beat: bool
    has_earned: bool
    games: list[RatedGame]
    withheld: list[WithheldGame]


class Ratings(Struct):
    ratings: list[GameRating]
