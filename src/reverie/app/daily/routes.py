"""The routes of the daily Sandman. Until an attempt has ended, its cards are shown only through its table."""

import asyncio
import contextlib
import re
from datetime import UTC, date, datetime

from reverie.app.context import Context
from reverie.app.daily.shapes import DailyLevel, DailyOverview, DailySolution, NameRequest, PastDay, SolutionStep
from reverie.app.daily.streaks import DAY, Counts, run_up_to, share_parts, streak
from reverie.app.events import HistoryDeleted
from reverie.app.history.par import ParService
from reverie.app.jobs import Priority
from reverie.app.routing import route
from reverie.app.tables.lobby import Lobby
from reverie.contracts.commentary import commentary_of
from reverie.games.emlekek.daily import LEVELS, daily_deal, daily_game
from reverie.games.emlekek.rules.variant import PAIRS_BY_LEVEL
from reverie.records import replay
from reverie.records.codes import Deal, write_code
from reverie.records.shapes import frame_of
from reverie.storage import DailyStore, TableStore
from reverie.storage.daily import DailyAttempt, forgetting_given_up, origin_of, starting
from reverie.table import Refusal, Seat, Settings
from reverie.table.messages import TableInfo
from reverie.text import any_of, english, phrase

RECENT_DAYS = 14


class DailyService:
    """Answers the routes under /daily."""

    def __init__(self, context: Context, lobby: Lobby, pars: ParService) -> None:
        self._lobby = lobby
        self._pars = pars
        self._jobs = context.jobs
        self._tables = TableStore(context.database)
        self._store = DailyStore(context.database)
        self._starting = asyncio.Lock()  # two taps on Play must lead to one table
        context.events.store_with(HistoryDeleted, lambda event: [forgetting_given_up(event.person)])

    @route("GET /daily/{written_day}")
    def overview(self, person: str, written_day: str) -> DailyOverview:
        """Say how the person stands with that day's deals, and with those of the days before."""
        day, attempts = _read_day(written_day), self._store.attempts(person)
        won = {attempt.day for attempt in attempts.values() if attempt.status == "won"}
        for level in LEVELS:
            if _is_open(day) and not self._store.deal(day, level):
                self._search(day, level)  # so that the deal is ready by the time a level is chosen
        levels = [self._describe(person, day, level, attempts.get((day, level)), won) for level in LEVELS]
        recent = []
        for days_ago in reversed(range(RECENT_DAYS)):
            past = day - days_ago * DAY
            statuses = {level: attempts[past, level].status for level in LEVELS if (past, level) in attempts}
            recent.append(PastDay(str(past), statuses))
        return DailyOverview(str(day), _is_open(day), levels, streak(day, won), recent)

    @route("POST /daily/{written_day}/{level}")
    async def start(self, person: str, written_day: str, level: str, body: NameRequest) -> TableInfo:
        """Give the table of the person's one attempt, opened now or earlier."""
        day, game = _read_day(written_day), daily_game(_checked(level))
        origin = origin_of(day, level)
        if not _is_open(day) and not self._tables.with_origin(person, origin):
            why = phrase("Only today's deal can be started, and the date is {date} (UTC).", date=str(_today()))
            raise Refusal("unavailable", why)
        deal, *_ = await self._deal_and_line(day, level)
        async with self._starting:
            if earlier := self._tables.with_origin(person, origin):
                return await self._lobby.info(person, earlier[-1])
            if self._store.was_started(person, day, level):
                raise Refusal(
                    "unavailable", phrase("You have had your attempt at this deal. There is a new one tomorrow.")
                )
            seats = [Seat.person(person, body.name)]
            setup = self._lobby.new_setup(person, game, seats, Settings(origin=origin), [deal], start=0)
            info = await self._lobby.open_with(person, setup, [], starting(person, day, level, _today() - DAY))
        dealt = game.new(manual=True)
        dealt.play(deal)
        self._pars.prepare(info.id, dealt)  # to be ready for the line to share
        return info

    @route("GET /daily/{written_day}/{level}/solution")
    async def solution(self, person: str, written_day: str, level: str) -> DailySolution:
        """Show the winning line, move by move, to a person whose attempt has ended."""
        day, game = _read_day(written_day), daily_game(_checked(level))
        attempt = self._store.attempts(person).get((day, level))
        has_ended = attempt.status != "playing" if attempt else self._store.was_started(person, day, level)
        if not has_ended:
            raise Refusal(
                "forbidden", phrase("The winning line is shown once you have finished this deal, or given it up.")
            )
        moves, state, steps = await self._deal_and_line(day, level), game.new(manual=True), []
        for number, move in enumerate(moves):
            before = state.view(0, since=number)
            state.play(move)
            words = commentary_of(game).in_words(before, [state.history[-1]]) if number else phrase("The deal")
            frame = frame_of(state.view(0, since=number), ["You"], state.revealed())
            steps.append(SolutionStep(move=str(state.history[-1]), text_phrase=words, **frame))
        return DailySolution(write_code(Deal(game, (moves[0],))), steps)

    def _describe(self, person: str, day: date, level: str, attempt: DailyAttempt | None, won: set[date]) -> DailyLevel:
        """Describe one level of a day, with the counts and the line to share if it has been played out."""
        total = 2 * PAIRS_BY_LEVEL[level]
        if attempt is None:
            return DailyLevel(level, total, "deleted" if self._store.was_started(person, day, level) else "new")
        if attempt.table is None or attempt.status not in ("won", "lost"):
            return DailyLevel(level, total, attempt.status, attempt.table)
        setup, state = self._tables.setup(attempt.table), replay(self._tables.record(attempt.table), manual=True)
        counts = Counts(
            len(state.revealed()["sandman"]["saved"]), total, state.scores[0], setup.hints_used, setup.undos
        )
        if not (par := self._pars.known(attempt.table)):
            self._pars.prepare(attempt.table, state)
        share = share_parts(attempt, counts, run_up_to(day, won), par)
        return DailyLevel(
            level,
            status=attempt.status,
            table=attempt.table,
            share=" · ".join(map(english, share)),
            share_phrases=share,
            code=write_code(Deal(daily_game(level), (str(state.history[0]),))),
            par=par,
            **counts._asdict(),
        )

    async def _deal_and_line(self, day: date, level: str) -> list[str]:
        """Return a day's deal followed by its winning line, waiting for the search if need be."""
        while not (moves := self._store.deal(day, level)):
            await asyncio.shield(self._search(day, level))
        return moves

    def _search(self, day: date, level: str) -> asyncio.Task[None]:
        async def search() -> None:
            found = await self._jobs.run(Priority.ANSWER, daily_deal, day, level)
            await self._store.add_deal(day, level, found.deal, found.line)

        return self._jobs.start_once((day, level), search)


def _today() -> date:
    return datetime.now(UTC).date()


def _is_open(day: date) -> bool:
    """Tell whether a day's deal can be started. In any time zone, the date is within a day of the one in UTC."""
    return abs(day - _today()) <= DAY


def _read_day(written: str) -> date:
    if re.fullmatch(r"[12][0-9]{3}-[0-9]{2}-[0-9]{2}", written):
        with contextlib.suppress(ValueError):
            return date.fromisoformat(written)
    raise Refusal("invalid", phrase("That is not a date. Write one like 2027-01-31."))


def _checked(level: str) -> str:
    if level not in LEVELS:
        raise Refusal("invalid", phrase("The Sandman's level is {levels}.", levels=any_of(LEVELS)))
    return level
