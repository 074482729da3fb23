"""Runs of days on which the daily Sandman was won, and the line to share after one."""

from datetime import date, timedelta

from reverie.app.protocol import Par, Streak
from reverie.core.words import counted
from reverie.storage.daily import DailyAttempt

DAY = timedelta(days=1)


def run_up_to(day: date, won: set[date]) -> int:
    """How many days in a row were won, ending with this one."""
    length = 0
    while day - length * DAY in won:
        length += 1
    return length


def streak(today: date, won: set[date]) -> Streak:
    """A streak lives until a whole day has gone by without a win."""
    best = max((run_up_to(day, won) for day in won if day + DAY not in won), default=0)
    return Streak(run_up_to(today, won) or run_up_to(today - DAY, won), best, len(won))


def share_line(
    attempt: DailyAttempt,
    run: int,
    par: Par | None = None,
    *,
    saved: int,
    total: int,
    points: int,
    hints: int,
    undos: int,
) -> str:
    """Counts only: no card, no space and no move."""
    aids = " and ".join(counted(count, noun) for count, noun in ((hints, "hint"), (undos, "undo")) if count)
    parts = [
        f"Reverie Daily Sandman {attempt.day}",
        attempt.level.capitalize(),
        f"{'●' * saved}{'○' * (total - saved)} {attempt.status} with {counted(points, 'point')}",
        f"par {par.points}{'' if par.won else ' (lost)'}" if par else "",
        aids or "unaided",
        f"{run}-day streak" if run > 1 else "",
    ]
    return " · ".join(filter(None, parts))
