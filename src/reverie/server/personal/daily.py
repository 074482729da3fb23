"""Routes of the daily Sandman. Until an attempt has ended, its cards leave the server only through its table."""

import contextlib
import re
from datetime import UTC, date, datetime

from fastapi import APIRouter
from pydantic import BaseModel

from reverie.games.emlekek.daily import LEVELS, daily_game
from reverie.games.emlekek.rules.sandman import PAIRS_BY_LEVEL
from reverie.records.codes import Deal, write_code
from reverie.server.context import CurrentSite, Site, Visitor
from reverie.server.personal.attempts import DAY, attempts_of, days_won, origin_of, outcome, streak
from reverie.server.personal.background import CurrentBackground
from reverie.table import Message, Refusal, Seat, Settings

RECENT_DAYS = 14

router = APIRouter(prefix="/api/daily")


class StartRequest(BaseModel):
    name: str = ""


@router.get("/{written}")
async def overview(written: str, site: CurrentSite, visitor: Visitor, background: CurrentBackground) -> Message:
    day = _day(written)
    attempts = attempts_of(site, visitor)
    won = days_won(attempts.values())
    if _is_open(day):
        background.prepare(day)

    def entry(level: str) -> Message:
        known = {"level": level, "total": 2 * PAIRS_BY_LEVEL[level], "table": None}
        if not (attempt := attempts.get((day, level))):
            return known | {"status": "deleted" if _was_started(site, visitor, day, level) else "new"}
        played_out = outcome(site, visitor, attempt, won) if attempt.status in ("won", "lost") else {}
        return known | {"status": attempt.status, "table": attempt.table} | played_out

    def statuses(past: date) -> Message:
        return {level: attempts[past, level].status for level in LEVELS if (past, level) in attempts}

    recent = [day - ago * DAY for ago in reversed(range(RECENT_DAYS))]
    return {
        "date": day.isoformat(),
        "open": _is_open(day),
        "levels": [entry(level) for level in LEVELS],
        "streak": streak(day, won),
        "recent": [{"date": past.isoformat(), "levels": statuses(past)} for past in recent],
    }


@router.post("/{written}/{level}")
async def start(
    written: str, level: str, request: StartRequest, site: CurrentSite, visitor: Visitor, background: CurrentBackground
) -> Message:
    """The table of the visitor's one attempt, opened now or earlier."""
    day, game = _day(written), daily_game(_level(level))
    origin = origin_of(day, level)
    if not _is_open(day) and not site.store.with_origin(visitor, origin):
        raise Refusal("unavailable", f"Only today's deal can be started, and the server's date is {_today()} (UTC).")
    deal, _ = await background.daily(day, level)
    async with background.starting:
        if earlier := site.store.with_origin(visitor, origin):
            return await site.lobby.get(earlier[0][0]).info(visitor)
        if _was_started(site, visitor, day, level):
            raise Refusal("unavailable", "You have had your attempt at this deal. There is a new one tomorrow.")
        seats = [Seat.person(visitor, request.name)]
        info = await site.lobby.open(visitor, game.new(manual=True), seats, Settings(origin=origin), [deal])
        # This outlives the table for as long as the day is open, so that deleting a loss buys no second attempt.
        await site.database.write(
            ("INSERT INTO daily_starts VALUES (?, ?, ?)", (visitor, day.isoformat(), level)),
            ("DELETE FROM daily_starts WHERE day < ?", ((_today() - DAY).isoformat(),)),
        )
        return info


@router.get("/{written}/{level}/solution")
async def solution(
    written: str, level: str, site: CurrentSite, visitor: Visitor, background: CurrentBackground
) -> Message:
    day, game = _day(written), daily_game(_level(level))
    attempt = attempts_of(site, visitor).get((day, level))
    has_ended = attempt.status != "playing" if attempt else _was_started(site, visitor, day, level)
    if not has_ended:
        raise Refusal("forbidden", "The winning line is shown once you have finished this deal, or given it up.")
    deal, line = await background.daily(day, level)
    state = game.new(manual=True)
    steps = []
    for number, move in enumerate((deal, *line)):
        state.play(move)
        events = state.view(0, since=number).as_dict(["You"])["events"]
        steps.append({"move": move, "events": events, "table": state.revealed(), "scores": state.scores})
    return {"code": write_code(Deal(game, (deal,))), "steps": steps}


def _today() -> date:
    return datetime.now(UTC).date()


def _is_open(day: date) -> bool:
    """Whatever the player's time zone, their date is within a day of the one in UTC."""
    return abs(day - _today()) <= DAY


def _was_started(site: Site, visitor: str, day: date, level: str) -> bool:
    query = "SELECT 1 FROM daily_starts WHERE visitor = ? AND day = ? AND level = ?"
    return bool(site.database.read(query, (visitor, day.isoformat(), level)))


def _day(written: str) -> date:
    if re.fullmatch(r"[12][0-9]{3}-[0-9]{2}-[0-9]{2}", written):
        with contextlib.suppress(ValueError):
            return date.fromisoformat(written)
    raise Refusal("invalid", "That is not a date. Write one like 2027-01-31.")


def _level(level: str) -> str:
    if level not in LEVELS:
        raise Refusal("invalid", f"The Sandman's level is one of {', '.join(LEVELS)}.")
    return level
