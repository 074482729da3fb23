"""The daily Sandman: one winnable deal for each date and level, the same everywhere and in every release."""

from collections.abc import Iterator
from datetime import date
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from reverie.games.emlekek.game import Emlekek
from reverie.games.emlekek.rules.cards import BASIC_DECK, CODES
from reverie.games.emlekek.rules.paths import has_collection
from reverie.games.emlekek.rules.sandman import SandmanPosition
from reverie.games.emlekek.rules.variant import PAIRS_BY_LEVEL
from reverie.games.emlekek.solver import winning_line

LEVELS = tuple(PAIRS_BY_LEVEL)


class Daily(NamedTuple):
    """A deal and a way to win it, in notation. `passed_over` counts earlier candidates that the search did not win."""

    deal: str
    line: tuple[str, ...]
    passed_over: int


def daily_game(level: str) -> Emlekek:
    return Emlekek({"sandman": level})


def daily_deal(day: date, level: str) -> Daily:
    """The first candidate that has something to collect at the start, and that the solver wins."""
    game = daily_game(level)
    passed_over = 0
    for deal in candidates(day, level):
        position = game.start()
        assert isinstance(position, SandmanPosition)
        position.apply(game.find_move(position, deal, ()))
        if not has_collection(position.tableau):
            continue
        if line := winning_line(position):
            return _proven(game, Daily(deal, tuple(map(str, line)), passed_over))
        passed_over += 1
    raise AssertionError("the candidates never run out")


def candidates(day: date, level: str) -> Iterator[str]:
    """The deck sorted by a hash of each card's code, which depends on nothing else in Reverie."""
    codes = [CODES[card] for card in BASIC_DECK]
    for number in count():
        hashes = {code: sha256(f"daily/{day.isoformat()}/{level}/{number}/{code}".encode()).digest() for code in codes}
        yield " ".join(["deal", *sorted(codes, key=hashes.__getitem__)])


def _proven(game: Emlekek, daily: Daily) -> Daily:
    """The search makes its moves unchecked, so they are played once more as a person would play them."""
    state = game.new(manual=True)
    for move in (daily.deal, *daily.line):
        state.play(move)
    if not state.winners:
        raise AssertionError(f"the line found for {daily.deal} does not win")
    return daily
