"""The routes that seat a round, and that help one of its tables along."""

import asyncio
import time
from collections.abc import Sequence
from random import Random

import msgspec

from reverie.app.clubs.overview import Overview
from reverie.app.clubs.register import Register, no_such_member, origin_of
from reverie.app.clubs.seating import SMALLEST_TABLE, seat_round, table_sizes
from reverie.app.clubs.shapes import BotRequest, ClubInfo, ClubRound, RoundRequest
from reverie.app.push.routes import PushService
from reverie.app.requests import checking
from reverie.app.routing import route
from reverie.app.tables.lobby import Lobby
from reverie.core import new_seed
from reverie.games import load
from reverie.storage.clubs import Club, ClubGame, Details, Member, adding_game, changing_club
from reverie.table import Refusal, Seat, Settings, Table, seating
from reverie.table.setup import STAND_IN
from reverie.text import all_of, phrase

REMEMBERED_GAMES = 3000
"""How many of a club's latest games the seating goes by."""
_NAMED_IN_A_REFUSAL = 8


class Rounds:
    """Opens a table for everyone who is here, all in one transaction."""

    def __init__(self, lobby: Lobby, register: Register, overview: Overview, push: PushService) -> None:
        self._lobby = lobby
        self._register = register
        self._store = register.store
        self._overview = overview
        self._push = push

    @route("POST /clubs/{club_id}/rounds", status=201)
    async def seat(self, person: str, club_id: str, body: RoundRequest) -> ClubRound:
        """Seat a round. A request that has been granted already is answered with the round that it made."""
        async with self._register.organising(person, club_id) as (club, _):
            number = self._round_made_by(club, body) or await self._open_round(person, club, body)
            return await self._overview.round(club_id, number)

    @route("POST /clubs/{club_id}/games/{game_id}/bot")
    async def seat_bot(self, person: str, club_id: str, game_id: str, body: BotRequest) -> ClubInfo:
        """Have a bot play for somebody, until they take their seat back."""
        self._lobby.check_offered(body.level)
        async with self._register.organising(person, club_id):
            if not self._register.game(club_id, game_id).is_open:
                raise Refusal("unavailable", phrase("This game is over."))
            live = await self._lobby.get(game_id)
            await live.change(lambda table: seating.lend_to_bot(table, body.seat, body.level or STAND_IN))
        return await self._overview.info(person, club_id)

    @route("POST /clubs/{club_id}/games/{game_id}/end")
    async def end(self, person: str, club_id: str, game_id: str) -> ClubInfo:
        """End a game with the scores as they stand."""
        async with self._register.organising(person, club_id):
            if self._register.game(club_id, game_id).is_open:
                await (await self._lobby.get(game_id)).change(seating.stop)
        return await self._overview.info(person, club_id)

    def _round_made_by(self, club: Club, request: RoundRequest) -> int | None:
        """Return the number of the round that this request has made before, if it is a second tap."""
        if request.after is not None:
            return request.after + 1 if request.after < club.rounds else None
        is_under_way = any(game.is_open for game in self._store.round(club.id, club.rounds))
        if is_under_way and _written(request) != club.last_request:
            raise Refusal("unavailable", phrase("A round is still being played. Wait for it, or end its tables."))
        return club.rounds if is_under_way else None

    async def _open_round(self, organiser: str, club: Club, request: RoundRequest) -> int:
        players = self._players(club, request)
        with checking():
            rulesets = {
                size: load(request.game, **{**request.options, "players": size})
                for size in set(table_sizes(len(players), request.table_size))
            }
        guests = [member.id for member in players.values() if member.person is None]
        earlier = self._store.companies(club.id, REMEMBERED_GAMES)
        companies = await seat_round(list(players), request.table_size, earlier, guests, Random(new_seed()))

        number, created = club.rounds + 1, time.time()
        settings = Settings(request.memory_aid, turn_seconds=request.turn_seconds, origin=origin_of(club.id))
        entropy = new_seed() if request.same_deals else None
        tables, statements = [], [changing_club(club.id, rounds=number, last_request=_written(request))]
        for table_number, company in enumerate(companies, 1):
            rules, seats = rulesets[len(company)], _seats([players[each] for each in company], organiser)
            table = Table.open(rules.new(manual=True), seats, settings, host=organiser, entropy=entropy)
            details = Details(
                rules.name, dict(rules.options), created, table_number, request.same_deals, settings.is_slow
            )
            game = ClubGame(table.setup.id, club.season, number, company, details, is_open=True)
            tables.append(table)
            statements.append(adding_game(club.id, game))
            await asyncio.sleep(0)
        if request.same_deals and sum(organiser in table.setup.owners() for table in tables) > 1:
            why = phrase("With the same cards for all, every table needs a phone of its own. Choose larger tables.")
            raise Refusal("unavailable", why)

        await self._lobby.add(tables, statements)
        for table in tables:
            await asyncio.sleep(0)
            for person in table.setup.owners():
                self._push.call(person, table.setup, phrase("Your table at {club} is ready", club=club.name))
        return number

    def _players(self, club: Club, request: RoundRequest) -> dict[str, Member]:
        """Return the members who are to be seated, by id, or refuse if they cannot be."""
        players = {member.id: member for member in self._register.present(club.id).values() if member.plays}
        if request.members is not None:
            if not players.keys() >= set(request.members):
                raise no_such_member()
            players = {member_id: players[member_id] for member_id in request.members}
        if len(players) < SMALLEST_TABLE:
            raise Refusal("unavailable", phrase("A round needs at least two players."))
        # A slow game keeps nobody from another table, so a league's weeks may overlap.
        quick_games = [game for game in self._store.open_games(club.id) if not game.details.is_slow]
        if busy := [players[each].name for game in quick_games for each in game.members if each in players]:
            names = all_of(busy[:_NAMED_IN_A_REFUSAL])
            why = phrase("Still playing: {names}. Wait, end the game, or leave them out of this round.", names=names)
            raise Refusal("unavailable", why)
        return players


def _seats(company: Sequence[Member], organiser: str) -> list[Seat]:
    """Make a table's seats. A guest shares a neighbour's phone, and a table of guests has the organiser's."""
    phone = next((member.person for member in company if member.person), organiser)
    return [Seat.person(member.person or phone, member.name) for member in company]


def _written(request: RoundRequest) -> str:
    return msgspec.json.encode(msgspec.structs.replace(request, after=None), order="sorted").decode()
