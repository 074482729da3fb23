"""The application put together, and its routes. docs/researcher/protocol.md is their reference."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import msgspec

from reverie.app import catalogue, print_kit, rating
from reverie.app import protocol as p
from reverie.app.bots import BotService
from reverie.app.daily import DailyService
from reverie.app.deals import DealService
from reverie.app.history import HistoryService
from reverie.app.jobs import JobRunner, Jobs
from reverie.app.limits import Limits
from reverie.app.lobby import Lobby
from reverie.app.par import ParService
from reverie.app.people import PeopleService
from reverie.app.puzzles import PuzzleService
from reverie.app.requests import Answer, Request, refused
from reverie.app.reviews import ReviewService
from reverie.app.scoring import shown_hands
from reverie.app.session import Session
from reverie.app.transfer import TransferService
from reverie.bots.own import NamedBot
from reverie.storage import (
    DailyStore,
    Database,
    HistoryStore,
    ParStore,
    PeopleStore,
    PuzzleStore,
    ReviewStore,
    TableStore,
)
from reverie.table import Connection, Refusal, Services
from reverie.table.messages import ServerMessage

Route = Callable[[Request, list[str]], Any]
"""Given the request and what stands for each `*` in the path, the answer or its JSON value, which may need awaiting."""


class Application:
    """`async with` it for as long as it serves. All of it belongs to one event loop."""

    def __init__(
        self,
        database: Database,
        runner: JobRunner,
        network: p.NetworkInfo,
        limits: Limits,
        own_bots: Mapping[str, NamedBot] | None = None,
    ) -> None:
        own_levels = list(own_bots or ())
        self._jobs = jobs = Jobs(runner)
        tables, uploads = TableStore(database), ReviewStore(database)
        self.lobby = lobby = Lobby(
            tables, Services(tables, BotService(jobs, own_bots), network.url), limits, own_levels
        )
        deals = DealService(lobby, tables, network.url)
        games, profiles, tries = HistoryStore(database), PeopleStore(database), PuzzleStore(database)
        pars = ParService(tables, games, ParStore(database), jobs)
        daily = DailyService(lobby, tables, DailyStore(database), pars, jobs)
        history = HistoryService(lobby, tables, games, uploads, tries, pars, jobs)
        transfer = TransferService(tables, games, ParStore(database), profiles, jobs, limits)
        self.people = people = PeopleService(lobby, profiles, network.url)
        reviews = ReviewService(lobby, tables, uploads, jobs)
        puzzles = PuzzleService(tries, tables, jobs)
        routes: dict[str, Route] = {
            "GET /catalogue": lambda r, at: catalogue.describe(limits, network, own_levels),
            "GET /games/*/rules": lambda r, at: catalogue.rules(at[0], r.query.get("options", "{}")),
            "POST /games/*/check": lambda r, at: catalogue.check(at[0], r.json(p.OptionsRequest)),
            "POST /games/*/print": lambda r, at: print_kit.requested(at[0], r.json(p.OptionsRequest)),
            "GET /profile": lambda r, at: people.profile(r),
            "POST /profile": lambda r, at: people.rename(r, r.json(p.NameRequest).name),
            "POST /profile/presets": lambda r, at: people.save_preset(r, r.json(p.PresetRequest)),
            "DELETE /profile/presets/*": lambda r, at: people.delete_preset(r, at[0]),
            "POST /profile/link 201": lambda r, at: people.offer_link(r),
            "GET /profile/link.svg": lambda r, at: people.link_picture(r),
            "POST /profile/link/check": lambda r, at: people.check_link(r, r.json(p.CodeRequest).code),
            "POST /profile/link/use": lambda r, at: people.use_link(r, r.json(p.CodeRequest).code),
            "DELETE /profile/devices/*": lambda r, at: people.sign_out(r, at[0]),
            "POST /tables 201": lambda r, at: lobby.open_requested(r.person, r.json(p.TableRequest)),
            "POST /tables/check": lambda r, at: lobby.check_requested(r.person, r.json(p.TableRequest)),
            "GET /tables": lambda r, at: lobby.unfinished(r.person),
            "GET /tables/*": lambda r, at: lobby.get(at[0]).info(r.person),
            "POST /tables/*/join": lambda r, at: lobby.join(r.person, at[0], r.json(p.JoinRequest)),
            "POST /tables/*/leave": lambda r, at: lobby.leave(r.person, at[0]),
            "POST /tables/*/claim": lambda r, at: lobby.claim(r.person, r.label, at[0], r.json(p.ClaimRequest)),
            "GET /tables/*/invite.svg": lambda r, at: lobby.invitation(r.person, at[0]),
            "GET /tables/*/record": lambda r, at: history.record(at[0]),
            "GET /tables/*/hands": lambda r, at: shown_hands(lobby.get(at[0]).table, r.parameters(p.HandsQuery)),
            "GET /tables/*/deal": lambda r, at: deals.of_table(r.person, at[0]),
            "GET /tables/*/par": lambda r, at: pars.of_table(r.person, at[0]),
            "POST /deals/check": lambda r, at: deals.check(r.json(p.DealRequest)),
            "POST /deals/open 201": lambda r, at: deals.open(r.person, r.json(p.DealRequest)),
            "GET /daily/*": lambda r, at: daily.overview(r.person, at[0]),
            "POST /daily/*/*": lambda r, at: daily.start(r.person, at[0], at[1], r.json(p.NameRequest).name),
            "GET /daily/*/*/solution": lambda r, at: daily.solution(r.person, at[0], at[1]),
            "GET /ratings": lambda r, at: rating.of_person(games, r.person),
            "GET /history": lambda r, at: history.page(r.person, r.parameters(p.HistoryQuery)),
            "GET /history/recall": lambda r, at: history.recall(r.person),
            "GET /history/records.zip": lambda r, at: transfer.export(r.person),
            "POST /history/import": lambda r, at: transfer.import_games(r.person, r.body),
            "DELETE /history": lambda r, at: history.delete(r.person),
            "DELETE /history/*": lambda r, at: history.delete(r.person, at[0]),
            "GET /puzzles": lambda r, at: puzzles.overview(r.person),
            "GET /puzzles/*": lambda r, at: puzzles.page(r.person, at[0]),
            "POST /puzzles/*/attempt": lambda r, at: puzzles.attempt(r.person, at[0], r.json(p.PuzzleRequest).moves),
            "POST /puzzles/*/answer": lambda r, at: puzzles.attempt(r.person, at[0], None),
            "POST /reviews 201": lambda r, at: reviews.upload(r.person, r.body),
            "GET /reviews": lambda r, at: reviews.uploads(r.person),
            "DELETE /reviews": lambda r, at: uploads.delete_uploads(r.person),
            "GET /reviews/*": lambda r, at: reviews.report(r.person, at[0]),
            "DELETE /reviews/*": lambda r, at: reviews.delete(r.person, at[0]),
            "GET /reviews/*/frames": lambda r, at: reviews.frames(r.person, at[0], r.parameters(p.FramesQuery)),
            "POST /reviews/*/attempt": lambda r, at: reviews.attempt(r.person, at[0], r.json(p.AttemptRequest)),
            "POST /reviews/*/table 201": lambda r, at: reviews.play_on(r.person, at[0], r.json(p.PlayOnRequest)),
        }
        self._routes = [(f"{line} 200".split(), route) for line, route in routes.items()]

    async def __aenter__(self) -> "Application":
        self._jobs.start_once("sweep", self.lobby.sweep_forever)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._jobs.close()
        await self.lobby.close()

    async def answer(self, request: Request) -> Answer:
        has_path = False
        for (method, pattern, status, *_), route in self._routes:
            if (at := _wildcards(pattern, request.path)) is not None:
                if method == request.method:
                    return await self._call(route, request, at, int(status))
                has_path = True
        if has_path:
            return refused(Refusal("malformed", f"This address does not take {request.method}."), 405)
        return refused(Refusal("gone", "There is nothing at this address."))

    async def connect(
        self,
        device: str,
        table_id: str,
        send: Callable[[ServerMessage], None],
        since: str = "",
        hang_up: Callable[[], None] = lambda: None,
    ) -> Session:
        """A client's connection to a table, or a `Refusal`. Neither `send` nor `hang_up` may wait."""
        table, connection = self.lobby.get(table_id), Connection(self.people.person_of(device), send)
        await table.connect(connection, since[:24])
        self.people.sessions.add(session := Session(self.lobby, table, connection, device, hang_up))
        return session

    async def _call(self, route: Route, request: Request, at: list[str], status: int) -> Answer:
        try:
            value = route(replace(request, person=self.people.person_of(request.device)), at)
            if inspect.isawaitable(value):
                value = await value
        except Refusal as refusal:
            return refused(refusal)
        if value is None:
            return Answer(b"", None, status=204)
        return value if isinstance(value, Answer) else Answer(msgspec.json.encode(value), status=status)


def _wildcards(pattern: str, path: str) -> list[str] | None:
    wanted, given = pattern.split("/"), path.removesuffix("/").split("/")
    if len(wanted) != len(given) or any(want not in ("*", part) for want, part in zip(wanted, given, strict=True)):
        return None
    return [part for want, part in zip(wanted, given, strict=True) if want == "*"]
