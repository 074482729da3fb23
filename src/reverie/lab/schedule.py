"""Which games a run consists of. Every one follows from the seed and its number alone."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from reverie.core import Game, derive_seed
from reverie.lab.entrants import Entrant


@dataclass(frozen=True)
class Setting:
    """A game with its options, and who plays it."""

    game: Game
    entrants: tuple[Entrant, ...]
    label: str = ""


class ScheduledGame(NamedTuple):
    """One game to be played: its cards, and who sits where."""

    number: int
    deal: int
    seed: int
    seating: tuple[int, ...]
    """For each seat, the index of its entrant."""
    bot_seeds: tuple[int, ...]


@dataclass(frozen=True)
class Schedule:
    """All the games of a run. Every setting plays the same deals."""

    settings: tuple[Setting, ...]
    games: int
    """For each setting."""
    seed: int
    effort: float

    @property
    def games_in_all(self) -> int:
        return self.games * len(self.settings)

    @property
    def deals(self) -> int:
        return max(ceil(self.games / len(setting.entrants)) for setting in self.settings)

    def games_on(self, setting: Setting, deal: int) -> list[ScheduledGame]:
        """List the games on a deal: one for each entrant, everyone moving on a seat each time, until games run out."""
        size = len(setting.entrants)
        seats = range(setting.game.players)
        seed = derive_seed("lab deal", self.seed, deal)
        return [
            ScheduledGame(
                number,
                deal,
                seed,
                tuple((seat + number) % size for seat in seats),
                # Any library's generator takes 32 bits, and a bot cannot work out the cards from them.
                tuple(derive_seed("lab bot", self.seed, number, seat) % 2**32 for seat in seats),
            )
            for number in range(deal * size, min((deal + 1) * size, self.games))
        ]
