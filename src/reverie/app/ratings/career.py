"""One person's rated results in one game: their rating after each, and the rung that they have reached."""

import math
from functools import cache

from reverie.app.ratings.shapes import GameRating, RatedGame, WhyWithheld, WithheldGame
from reverie.app.ratings.strength import Finish, Scale, Strength
from reverie.bots import ratings, rung_of
from reverie.storage.history import FinishedGame
from reverie.table.results import places_of

LISTED_GAMES = 100
PROVISIONAL_MARGIN = 200  # about one rung; a dozen close games bring the range down to this

_FIRST_OPPONENT = "novice"
_DEVIATIONS_IN_MARGIN = 1.96  # for a 95% range
_LOWEST_SHOWN = 100  # a run of losses to rung 1 would otherwise go below zero


class Career:
    """Add a person's rated games in the order in which they ended, and then ask for the `summary`."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._rungs = {rung: measured.rating for rung, measured in ratings(game).items()}
        self._first_rung = self._rung_of(_FIRST_OPPONENT)
        # A newcomer is taken for a novice, but the first range must reach nearly to master, or strong players would
        # lie outside it. Any wider, and it would hold almost everyone and say nothing.
        start, lowest, highest = self._rungs[self._first_rung], min(self._rungs.values()), max(self._rungs.values())
        deviation = max((highest - lowest) / 3, 0.9 * (highest - start) / _DEVIATIONS_IN_MARGIN)
        self._strength = Strength.before_any_game(start, deviation)
        self._counted: list[RatedGame] = []
        self._withheld: list[WithheldGame] = []
        self._highest_played = 0
        self._highest_beaten = 0
        self._has_earned = False

    def add(self, game: FinishedGame) -> None:
        seat, places = game.yours[0], places_of(game.setup, game.scores)
        bots = [
            (self._rung_of(bot.level), places[number])
            for number, bot in enumerate(game.setup.seats)
            if bot.level and number != seat
        ]
        here = ratings(self._game, len(places))
        finish = Finish(
            ahead=tuple(sorted(here[rung].rating for rung, place in bots if place < places[seat])),
            level=tuple(sorted(here[rung].rating for rung, place in bots if place == places[seat])),
            behind=tuple(sorted(here[rung].rating for rung, place in bots if place > places[seat])),
        )
        strength = self._strength.after(finish, scale_of(self._game, len(places)))
        # Such a game still counts if it went badly, or running out the timer would be a way to dodge a loss.
        if strength.mean > self._strength.mean and (reason := _why_no_gain(game)):
            self._withheld.append(WithheldGame(game.setup.id, reason))
            self._has_earned = False
            return

        strongest = max(rung for rung, _ in bots)
        self._highest_played = max(self._highest_played, strongest)
        rating_before, rung_before = self._rating(), self._rung()
        self._strength = strength
        has_won = not finish.ahead and not finish.level
        if has_won:
            self._highest_beaten = max(self._highest_beaten, strongest)
        self._has_earned = has_won and rung_before < self._rung() <= self._highest_beaten + 1
        change = self._rating() - rating_before
        self._counted.append(RatedGame(game.setup.id, game.finished, self._rating(), self._margin(), change))

    def summary(self) -> GameRating:
        rung = self._rung()
        has_next = rung + 1 in self._rungs
        return GameRating(
            game=self._game,
            played=len(self._counted),
            rating=self._rating(),
            margin=self._margin(),
            provisional=self._margin() > PROVISIONAL_MARGIN,
            rung=rung,
            next_at=math.floor((self._rungs[rung] + self._rungs[rung + 1]) / 2) + 1 if has_next else None,
            must_beat=has_next and self._highest_open() == rung,
            has_earned=self._has_earned,
            games=self._counted[-LISTED_GAMES:],
            withheld=self._withheld[-LISTED_GAMES:],
        )

    def _rating(self) -> int:
        return max(round(self._strength.mean), _LOWEST_SHOWN)

    def _margin(self) -> int:
        return round(self._strength.deviation * _DEVIATIONS_IN_MARGIN)

    def _rung(self) -> int:
        """Return the rung that is nearest to the rating, among those that are open to the person."""
        rating = self._rating()
        nearest = min(self._rungs, key=lambda rung: abs(self._rungs[rung] - rating))
        return min(nearest, self._highest_open())

    def _highest_open(self) -> int:
        """Return the rung above the highest beaten. Up to the novice's, a rung is also opened by playing it."""
        highest_played = self._highest_played or self._first_rung
        return max(self._highest_beaten + 1, min(highest_played, self._first_rung))

    def _rung_of(self, level: str) -> int:
        rung = rung_of(self._game, level)
        assert rung is not None, "a game against the random bot is unrated"
        return rung


@cache
def scale_of(game: str, players: int) -> Scale:
    """Give the scale of a table of that size, by how the rungs were measured there."""
    for_two, here = ratings(game), ratings(game, players)
    return Scale(tuple(for_two[rung].rating for rung in for_two), tuple(here[rung].rating for rung in for_two))


def _why_no_gain(game: FinishedGame) -> WhyWithheld | None:
    """Say why a good result in this game would not show the person's strength, if there is a reason."""
    if game.yours[0] in game.setup.bot_moved_for:
        return "stand_in"
    # In Memory a leader can sit out the turn limit, unless `patience` makes them try a match every other turn.
    if game.ending == "no_sets" and game.setup.options.get("patience") != 1:
        return "turn_limit"
    return None
