"""The routes that show a club to its members. None of them says anything about a card."""

import asyncio
import contextlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from reverie.app.clubs import shapes
from reverie.app.clubs.register import Register
from reverie.app.clubs.shapes import ClubInfo, ClubSeat, ClubTable, MemberInfo, Standing
from reverie.app.clubs.standings import as_csv, latest_evening, shares_of, standings_of
from reverie.app.context import Context
from reverie.app.requests import Answer, qr_code
from reverie.app.routing import route
from reverie.app.tables.lobby import Lobby
from reverie.storage.clubs import Club, ClubGame, Member
from reverie.table import Refusal
from reverie.table.messages import Invite
from reverie.text import phrase

LISTED_GAMES = 500
_SEASONS_KEPT = 32


class _Season(NamedTuple):
    """A season, with all that is worked out from it."""

    revision: int
    members: dict[str, Member]
    games: list[ClubGame]
    open_games: list[ClubGame]
    """The club's unfinished games, whichever season they began in."""
    shares: dict[str, list[float]]
    standings: list[Standing]
    evening: list[Standing]


class Overview:
    """Describes clubs, their games and their standings."""

    def __init__(self, context: Context, lobby: Lobby, register: Register) -> None:
        self._url = context.network.url
        self._lobby = lobby
        self._register = register
        self._store = register.store
        self._seasons: dict[tuple[str, int], _Season] = {}  # by club and number, the one worked out last at the end
        self._working_out = asyncio.Lock()

    @route("GET /clubs")
    def own(self, person: str) -> shapes.ClubList:
        entries = []
        for club_id, member in self._store.places_of(person).items():
            if not member.has_left:
                name = self._register.club(club_id).name
                entries.append(shapes.ClubEntry(club_id, name, member.is_organiser, self._table_of(person, club_id)))
        return shapes.ClubList(entries)

    @route("GET /clubs/{club_id}")
    async def info(self, person: str, club_id: str) -> ClubInfo:
        club, you = self._register.as_member(person, club_id)
        season = await self._season(club, club.season)
        claims = [claim for claim in self._store.claims(club_id) if you.is_organiser or claim.member == you.id]
        shown = [*season.open_games, *latest_evening(season.games)[-LISTED_GAMES:]]
        games = sorted({game.id: game for game in shown}.values(), key=_in_order_of_play)
        return ClubInfo(
            id=club.id,
            name=club.name,
            revision=club.revision,
            invite=self._invitation(club),
            you=you.id,
            is_organiser=you.is_organiser,
            your_table=self._table_of(person, club_id),
            members=describe_members(self._store.members(club_id)),
            claims=[shapes.PlaceClaim(claim.id, claim.member, claim.device) for claim in claims],
            rounds=club.rounds,
            season=club.season,
            evening=season.evening,
            standings=season.standings,
            tables=await self._tables(games, season.members, season.shares),
        )

    @route("GET /clubs/{club_id}/pulse")
    def pulse(self, person: str, club_id: str) -> shapes.ClubPulse:
        """Say whether anything has changed, and where the person should sit. Every phone asks this all evening."""
        club, _ = self._register.as_member(person, club_id)
        return shapes.ClubPulse(club.revision, self._table_of(person, club_id))

    @route("GET /clubs/{club_id}/invite.svg")
    def invitation_picture(self, person: str, club_id: str) -> Answer:
        club, _ = self._register.as_member(person, club_id)
        return qr_code(self._invitation(club).url)

    @route("GET /clubs/{club_id}/season")
    async def season(self, person: str, club_id: str, query: shapes.StandingsQuery) -> shapes.ClubSeason:
        number, season = await self._season_asked_for(person, club_id, query)
        tables = await self._tables(season.games[-LISTED_GAMES:], season.members, season.shares)
        return shapes.ClubSeason(number, season.standings, tables)

    @route("GET /clubs/{club_id}/standings.csv")
    async def export(self, person: str, club_id: str, query: shapes.StandingsQuery) -> Answer:
        number, season = await self._season_asked_for(person, club_id, query)
        if query.evening:
            return Answer(as_csv(season.evening), "text/csv", "reverie-club-evening.csv")
        return Answer(as_csv(season.standings), "text/csv", f"reverie-club-season-{number}.csv")

    @route("GET /clubs/{club_id}/daily/{day}")
    def daily(self, person: str, club_id: str, day: str) -> shapes.DailyResults:
        """List the members' results in the daily deals of a day that is still open, the best first."""
        self._register.as_member(person, club_id)
        members = self._register.present(club_id)
        results: dict[tuple[str, str], shapes.DailyResult] = {}
        for member, level, has_won, points in self._store.dailies(club_id, day):
            # Where a second device has brought a second attempt, the first counts.
            results.setdefault(
                (member, level), shapes.DailyResult(member, members[member].name, level, has_won, points)
            )
        return shapes.DailyResults(sorted(results.values(), key=lambda result: (not result.has_won, -result.points)))

    async def round(self, club_id: str, number: int) -> shapes.ClubRound:
        games = self._store.round(club_id, number)
        members = {member.id: member for member in self._store.members(club_id)}
        return shapes.ClubRound(number, await self._tables(games, members, shares_of(games)))

    def _invitation(self, club: Club) -> Invite:
        return Invite(
            club.invite, f"{self._url}/#/club/{club.id}/join/{club.invite}", f"/api/clubs/{club.id}/invite.svg"
        )

    def _table_of(self, person: str, club_id: str) -> str | None:
        return next(iter(self._store.open_tables_of(club_id, person)), None)

    async def _season_asked_for(self, person: str, club_id: str, query: shapes.StandingsQuery) -> tuple[int, _Season]:
        club, _ = self._register.as_member(person, club_id)
        number = club.season if query.season is None else query.season
        if not 1 <= number <= club.season:
            raise Refusal("gone", phrase("This club has no such season."))
        return number, await self._season(club, number)

    async def _season(self, club: Club, number: int) -> _Season:
        """Return a season as it stands. A room full of phones asks for it, so it is worked out once for each change."""
        async with self._working_out:
            season = self._seasons.pop((club.id, number), None)
            if season is None or season.revision < club.revision:
                season = await self._work_out(self._register.club(club.id), number)
            self._seasons[club.id, number] = season
            if len(self._seasons) > _SEASONS_KEPT:
                del self._seasons[next(iter(self._seasons))]
            return season

    async def _work_out(self, club: Club, number: int) -> _Season:
        """Read a season at one moment, and rank it. It may have thousands of games, so tables play on in between."""
        members = {member.id: member for member in self._store.members(club.id)}
        games, open_games = self._store.season(club.id, number), self._store.open_games(club.id)
        await asyncio.sleep(0)
        shares = shares_of(games)
        await asyncio.sleep(0)
        standings, evening = (standings_of(span, shares, members) for span in (games, latest_evening(games)))
        await asyncio.sleep(0)
        return _Season(club.revision, members, games, open_games, shares, standings, evening)

    async def _tables(
        self, games: Iterable[ClubGame], members: Mapping[str, Member], shares: Mapping[str, list[float]]
    ) -> list[ClubTable]:
        tables = [_describe_game(game, members, shares.get(game.id)) for game in games]
        for table in tables:
            if table.status == "playing":
                with contextlib.suppress(Refusal):  # one damaged game must not hide the club
                    await self._add_progress(table)
        return tables

    async def _add_progress(self, table: ClubTable) -> None:
        setup, progress = await self._lobby.summary(table.id)
        table.move_count = progress.move_count
        for number, (shown, seat) in enumerate(zip(table.seats, setup.seats, strict=True)):
            shown.score = progress.scores[number]
            shown.has_bot = seat.level is not None
            shown.is_connected = bool(seat.owner and self._lobby.is_connected(seat.owner, table.id))
            shown.is_awaited = number in progress.waiting_for


def describe_members(members: Iterable[Member]) -> list[MemberInfo]:
    """Describe those who have not left."""
    return [
        MemberInfo(member.id, member.name, member.plays, member.person is None, member.is_organiser)
        for member in members
        if not member.has_left
    ]


def _in_order_of_play(game: ClubGame) -> tuple[float, int]:
    return game.details.created, game.details.number or 0


def _describe_game(game: ClubGame, members: Mapping[str, Member], shares: list[float] | None) -> ClubTable:
    details, outcome = game.details, game.outcome
    seats = [ClubSeat(member_id, members[member_id].name) for member_id in game.members]
    if outcome:
        for number, seat in enumerate(seats):
            seat.score, seat.place = outcome.scores[number], outcome.places[number]
            seat.share = shares[number] if shares else None
            seat.has_bot = number in outcome.bot_moved_for
    return ClubTable(
        id=game.id,
        round=game.round,
        number=details.number,
        game=details.game,
        options=details.options,
        created=details.created,
        status="playing" if game.is_open else "over" if outcome else "abandoned",
        same_deals=details.same_deals,
        is_slow=details.is_slow,
        is_void=game.is_void,
        move_count=None,
        seats=seats,
        corrections=game.corrections,
    )
