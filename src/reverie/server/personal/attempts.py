"""A visitor's attempts at the daily Sandman. Each is an ordinary table, whose origin names its day and level."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from reverie.records import replay
from reverie.records.codes import deal_of, write_code
from reverie.server.context import Site
from reverie.table import Message

DAY = timedelta(days=1)

Status = Literal["playing", "won", "lost", "given_up"]


@dataclass(frozen=True, slots=True)
class Attempt:
    day: date
    level: str
    table: str
    status: Status


def origin_of(day: date, level: str) -> str:
    return f"daily:{day.isoformat()}:{level}"


def attempts_of(site: Site, visitor: str) -> dict[tuple[date, str], Attempt]:
    rows = site.database.read(
        "SELECT id, origin, status, result FROM players JOIN tables ON id = table_id"
        " WHERE visitor = ? AND origin LIKE 'daily:%'",
        (visitor,),
    )
    attempts = {}
    for table, origin, status, result in rows:
        _, written, level = origin.split(":")
        day = date.fromisoformat(written)
        attempts[day, level] = Attempt(day, level, table, _status(status, result))
    return attempts


def _status(of_table: str, result: str) -> Status:
    if of_table == "over":
        return "won" if json.loads(result)["winners"] else "lost"
    return "given_up" if of_table == "abandoned" else "playing"


def days_won(attempts: Collection[Attempt]) -> set[date]:
    return {attempt.day for attempt in attempts if attempt.status == "won"}


def run_up_to(day: date, won: set[date]) -> int:
    """How many days in a row were won, ending with this one."""
    length = 0
    while day - length * DAY in won:
        length += 1
    return length


def streak(today: date, won: set[date]) -> Message:
    """A streak lives until a whole day has gone by without a win."""
    ends = (day for day in won if day + DAY not in won)
    return {
        "current": run_up_to(today, won) or run_up_to(today - DAY, won),
        "best": max((run_up_to(day, won) for day in ends), default=0),
        "days_won": len(won),
    }


def outcome(site: Site, visitor: str, attempt: Attempt, won: set[date]) -> Message:
    """How a game that was played to its end went."""
    setup = site.store.finished_game(attempt.table, visitor).setup
    state = replay(site.store.record(attempt.table))
    sandman = state.revealed()["sandman"]
    figures = {
        "saved": len(sandman["saved"]),
        "total": sandman["total"],
        "points": state.scores[0],
        "hints": setup.hints_used,
        "undos": setup.undos,
    }
    share = share_line(attempt, run_up_to(attempt.day, won), **figures)
    return {**figures, "share": share, "code": write_code(deal_of(state))}


def share_line(attempt: Attempt, run: int, *, saved: int, total: int, points: int, hints: int, undos: int) -> str:
    """Counts only: no card, no space and no move."""
    aids = " and ".join(_counted(count, noun) for count, noun in ((hints, "hint"), (undos, "undo")) if count)
    parts = [
        f"Reverie Daily Sandman {attempt.day.isoformat()}",
        attempt.level.capitalize(),
        f"{'●' * saved}{'○' * (total - saved)} {attempt.status} with {_counted(points, 'point')}",
        aids or "unaided",
        f"{run}-day streak" if run > 1 else "",
    ]
    return " · ".join(filter(None, parts))


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
