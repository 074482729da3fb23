"""The daily Sandman. Until an attempt has ended, its cards are shown only through its table."""

import asyncio
import contextlib
import re
from dataclasses import dataclass, field
from datetime import UTC, date, datetime

from reverie.app.jobs import Jobs, Priority
from reverie.app.lobby import Lobby
from reverie.app.par import ParService
from reverie.app.protocol import DailyLevel, DailyOverview, DailySolution, PastDay, SolutionStep
from reverie.app.streaks import DAY, run_up_to, share_line, streak
from reverie.games.emlekek.daily import LEVELS, daily_deal, daily_game
from reverie.games.emlekek.rules.variant import PAIRS_BY_LEVEL
from reverie.records import replay
from reverie.records.codes import deal_of, write_code
from reverie.records.frames import frames
from reverie.storage import DailyStore, TableStore
from reverie.storage.daily import DailyAttempt, origin_of
from reverie.table import Refusal, Seat, Settings
from reverie.table.messages import TableInfo

RECENT_DAYS = 14


@dataclass(frozen=True)
class DailyService:
    lobby: Lobby
    tables: TableStore
    store: DailyStore
    pars: ParService
    jobs: Jobs
    _starting: asyncio.Lock = field(default_factory=asyncio.Lock)  # two taps on Play must lead to one table

    def overview(self, person: str, written: str) -> DailyOverview:
        day, attempts = _day(written), self.store.attempts(person)
        won = {attempt.day for attempt in attempts.values() if attempt.status == "won"}
        for level in LEVELS:
            if _is_open(day) and not self.store.deal(day, level):
                self._search(day, level)  # so that the deal is ready by the time a level is chosen
        levels = [self._level(person, day, level, attempts.get((day, level)), won) for level in LEVELS]
        recent = [
            PastDay(str(past), {level: attempts[past, level].status for level in LEVELS if (past, level) in attempts})
            for past in (day - ago * DAY for ago in reversed(range(RECENT_DAYS)))
        ]
        return DailyOverview(str(day), _is_open(day), levels, streak(day, won), recent)

    async def start(self, person: str, written: str, level: str, name: str) -> TableInfo:
        """The table of the person's one attempt, opened now or earlier."""
        day, game = _day(written), daily_game(_checked(level))
        origin = origin_of(day, level)
        if not _is_open(day) and not self.tables.with_origin(person, origin):
            raise Refusal("unavailable", f"Only today's deal can be started, and the date is {_today()} (UTC).")
        deal, *_ = await self._deal_and_line(day, level)
        async with self._starting:
            if earlier := self.tables.with_origin(person, origin):
                return await self.lobby.get(earlier[-1]).info(person)
            if self.store.was_started(person, day, level):
                raise Refusal("unavailable", "You have had your attempt at this deal. There is a new one tomorrow.")
            seats = [Seat.person(person, name)]
            info = await self.lobby.open(person, game.new(manual=True), seats, Settings(origin=origin), [deal])
            # This outlives the table for as long as the day is open, so that deleting a loss buys no second attempt.
            await self.store.add_start(person, day, level, keep_from=_today() - DAY)
            self.pars.prepare(info.id, self.lobby.get(info.id).table.state)  # to be ready for the line to share
            return info

    async def solution(self, person: str, written: str, level: str) -> DailySolution:
        day, state = _day(written), daily_game(_checked(level)).new(manual=True)
        attempt = self.store.attempts(person).get((day, level))
        if not (attempt.status != "playing" if attempt else self.store.was_started(person, day, level)):
            raise Refusal("forbidden", "The winning line is shown once you have finished this deal, or given it up.")
        for move in await self._deal_and_line(day, level):
            state.play(move)
        steps = [
            SolutionStep(str(move), view.narrated(["You"]), table, view.scores)
            for move, view, table in frames(state, 1, 0, revealed=True)
        ]
        return DailySolution(write_code(deal_of(state)), steps)

    def _level(self, person: str, day: date, level: str, attempt: DailyAttempt | None, won: set[date]) -> DailyLevel:
        total = 2 * PAIRS_BY_LEVEL[level]
        if attempt is None:
            return DailyLevel(level, total, "deleted" if self.store.was_started(person, day, level) else "new")
        if attempt.status not in ("won", "lost"):
            return DailyLevel(level, total, attempt.status, attempt.table)
        setup, state = self.tables.setup(attempt.table), replay(self.tables.record(attempt.table))
        saved = len(state.revealed()["sandman"]["saved"])
        counts = {"saved": saved, "points": state.scores[0], "hints": setup.hints_used, "undos": setup.undos}
        if not (par := self.pars.known(attempt.table)):
            self.pars.prepare(attempt.table, state)
        share, code = share_line(attempt, run_up_to(day, won), par, total=total, **counts), write_code(deal_of(state))
        return DailyLevel(level, total, attempt.status, attempt.table, share=share, code=code, par=par, **counts)

    async def _deal_and_line(self, day: date, level: str) -> list[str]:
        while not (moves := self.store.deal(day, level)):
            await asyncio.shield(self._search(day, level))
        return moves

    def _search(self, day: date, level: str) -> asyncio.Task[None]:
        async def search() -> None:
            found = await self.jobs.run(Priority.ANSWER, daily_deal, day, level)
            await self.store.add_deal(day, level, found.deal, found.line)

        return self.jobs.start_once((day, level), search)


def _today() -> date:
    return datetime.now(UTC).date()


def _is_open(day: date) -> bool:
    """Whatever the player's time zone, their date is within a day of the one in UTC."""
    return abs(day - _today()) <= DAY


def _day(written: str) -> date:
    if re.fullmatch(r"[12][0-9]{3}-[0-9]{2}-[0-9]{2}", written):
        with contextlib.suppress(ValueError):
            return date.fromisoformat(written)
    raise Refusal("invalid", "That is not a date. Write one like 2027-01-31.")


def _checked(level: str) -> str:
    if level not in LEVELS:
        raise Refusal("invalid", f"The Sandman's level is one of {', '.join(LEVELS)}.")
    return level
