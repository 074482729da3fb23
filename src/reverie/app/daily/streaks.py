"""Runs of days on which the daily Sandman was won, and the line to share after one."""

from datetime import date, timedelta
from typing import NamedTuple

from reverie.app.daily.shapes import Streak
from reverie.app.history.results import level_name
from reverie.app.history.shapes import Par
from reverie.storage.daily import DailyAttempt
from reverie.text import Phrase, all_of, phrase, plural

DAY = timedelta(days=1)


class Counts(NamedTuple):
    """How an attempt went, in numbers."""

    saved: int
    total: int
    """How many cards of his own the Sandman had."""
    points: int
    hints: int
    undos: int


def run_up_to(day: date, won: set[date]) -> int:
    """Count the days in a row that were won, ending with this one."""
    length = 0
    while day - length * DAY in won:
        length += 1
    return length


def streak(today: date, won: set[date]) -> Streak:
    """Work out the present and the best streak. One lives until a whole day has gone by without a win."""
    best = max((run_up_to(day, won) for day in won if day + DAY not in won), default=0)
    return Streak(run_up_to(today, won) or run_up_to(today - DAY, won), best, len(won))


def share_parts(attempt: DailyAttempt, counts: Counts, run: int, par: Par | None = None) -> list[Phrase]:
    """Return the parts of the line to share, which go between dots. They name no card, no space and no move."""
    discs = "●" * counts.saved + "○" * (counts.total - counts.saved)
    if attempt.status == "won":
        outcome = plural(
            "{discs} won with {count} point", "{discs} won with {count} points", counts.points, discs=discs
        )
    else:
        outcome = plural(
            "{discs} lost with {count} point", "{discs} lost with {count} points", counts.points, discs=discs
        )
    parts = [phrase("Reverie Daily Sandman {date}", date=str(attempt.day)), level_name(attempt.level), outcome]
    if par:
        parts.append(
            phrase("par {points}", points=par.points) if par.won else phrase("par {points} (lost)", points=par.points)
        )
    aids = []
    if counts.hints:
        aids.append(plural("{count} hint", "{count} hints", counts.hints))
    if counts.undos:
        aids.append(plural("{count} undo", "{count} undos", counts.undos))
    parts.append(phrase("{items}", items=all_of(aids)) if aids else phrase("unaided"))
    if run > 1:
        parts.append(plural("{count}-day streak", "{count}-day streak", run))
    return parts
