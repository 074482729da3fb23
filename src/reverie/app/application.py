"""The application: its features put together, behind the two calls that a host makes."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import replace

from reverie.app.askers import ASKER, Asker, Identities
from reverie.app.budgets import ROW_BYTES, Budgets
from reverie.app.catalogue import print_kit, rules
from reverie.app.catalogue.routes import CatalogueService
from reverie.app.clubs.feature import club_services
from reverie.app.context import Context, NetworkInfo
from reverie.app.daily.routes import DailyService
from reverie.app.deals.routes import DealService
from reverie.app.events import Events
from reverie.app.history.par import ParService
from reverie.app.history.routes import HistoryService
from reverie.app.history.scratch import Scratch
from reverie.app.housekeeping import Housekeeping
from reverie.app.jobs import JobRunner, Jobs
from reverie.app.limits import Limits
from reverie.app.pad import routes as score_pad
from reverie.app.people.devices import DeviceService
from reverie.app.people.merging import Merger
from reverie.app.people.profile import ProfileService
from reverie.app.push.routes import PushService
from reverie.app.push.shapes import Courier
from reverie.app.puzzles.routes import PuzzleService
from reverie.app.ratings.routes import RatingService
from reverie.app.requests import Answer, Request, refused
from reverie.app.reviews.routes import ReviewService
from reverie.app.routing import Route, routes_of
from reverie.app.tables.lobby import Lobby
from reverie.app.tables.routes import TableService
from reverie.app.tables.socket import TableSocket
from reverie.app.transfer.routes import ExportService, ImportService
from reverie.bots.own import NamedBot
from reverie.storage import Database, PeopleStore
from reverie.table import Connection, Refusal
from reverie.table.messages import ServerMessage
from reverie.text import phrase, verbatim


class Application:
    """Answers requests and accepts connections to tables.

    Use it with `async with` for as long as it serves. All of it belongs to one event loop.
    """

    def __init__(
        self,
        database: Database,
        runner: JobRunner,
        network: NetworkInfo,
        limits: Limits,
        own_bots: Mapping[str, NamedBot] | None = None,
        courier: Courier | None = None,
        may_end_unwarned: bool = False,
    ) -> None:
        self._budgets = Budgets(limits, database)
        self._jobs = Jobs(runner, self._budgets)
        self._identities = Identities(PeopleStore(database))
        self.context = context = Context(
            database=database,
            jobs=self._jobs,
            identities=self._identities,
            budgets=self._budgets,
            limits=limits,
            network=network,
            own_bots=own_bots or {},
            events=Events(),
            may_end_unwarned=may_end_unwarned,
        )
        self.lobby = lobby = Lobby(context)
        self._tables = TableService(context, lobby)
        scratch = Scratch(context, lobby)
        merger = Merger(context, lobby, scratch)
        profiles = ProfileService(context)
        self.devices = DeviceService(context, profiles, merger)
        self.housekeeping = Housekeeping(context, lobby, scratch)
        pars = ParService(context)
        reviews = ReviewService(context, lobby)
        self.push = PushService(context, lobby, courier)
        features = [
            CatalogueService(context),
            rules,
            print_kit,
            score_pad,
            self._tables,
            profiles,
            self.devices,
            DealService(context, lobby),
            pars,
            HistoryService(context, lobby, pars, scratch),
            ExportService(context, lobby.access),
            ImportService(context, scratch, merger, reviews),
            DailyService(context, lobby, pars),
            RatingService(context),
            reviews,
            PuzzleService(context),
            self.push,
            *club_services(context, lobby, self.push),
        ]
        self.routes = routes_of(features)

    async def __aenter__(self) -> "Application":
        self._jobs.start_once("sweep", self.lobby.sweep_forever)
        self._jobs.start_once("housekeeping", self.housekeeping.run_forever)
        self._jobs.start_once("reminders", self.push.remind_forever)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._jobs.close()
        await self.lobby.close()

    async def answer(self, request: Request) -> Answer:
        """Answer a request, with an error's JSON if it is refused."""
        has_path = False
        for route in self.routes:
            if (named_parts := route.match(request.path)) is None:
                continue
            has_path = True
            if route.method == request.method:
                try:
                    return await self._call(route, request, named_parts)
                except Refusal as refusal:
                    return refused(refusal)
        if has_path:
            return refused(Refusal("malformed", verbatim(f"This address does not take {request.method}.")), 405)
        return refused(Refusal("gone", phrase("There is nothing at this address.")))

    async def connect(
        self,
        device: str,
        table_id: str,
        send: Callable[[ServerMessage], None],
        since: str = "",
        hang_up: Callable[[], None] = lambda: None,
        address: str = "",
    ) -> TableSocket:
        """Connect a client to a table, or raise a `Refusal`. Neither `send` nor `hang_up` may wait.

        Call it in the task that will pass on the client's messages, so that what they cost is put down to them.
        """
        async with self._identities.acting(device) as person:
            ASKER.set(Asker(person, address))
            socket = await self._tables.connect(table_id, Connection(person, send), since, device, hang_up)
            self.devices.sockets.add(socket)
        return socket

    async def _call(self, route: Route, request: Request, named_parts: dict[str, str]) -> Answer:
        """Call a route for the device's person, who stays the same throughout if the route holds them."""
        identities, device = self._identities, request.device
        holding = identities.acting(device) if route.holds_person else nullcontext(identities.person_of(device))
        async with holding as person:
            earlier_asker = ASKER.set(Asker(person, request.address))
            try:
                if route.stores:
                    self._budgets.spend_on_storing(ROW_BYTES + len(request.body))
                return await route.call(replace(request, person=person), named_parts)
            finally:
                ASKER.reset(earlier_asker)
