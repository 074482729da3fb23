"""Subscribing a device, and deciding when its person is called."""

import asyncio
import contextlib
import time
from functools import partial

from reverie.app.context import Context
from reverie.app.push.shapes import Call, Courier, PushInfo, SubscribeRequest
from reverie.app.requests import Request
from reverie.app.routing import route
from reverie.app.tables.events import RematchOffered, SeatTaken, TurnBegan
from reverie.app.tables.lobby import Lobby
from reverie.storage.database import Statement
from reverie.storage.push import PushStore, Subscription, reminding
from reverie.table import Refusal
from reverie.table.setup import Setup
from reverie.text import Phrase, all_of, phrase

REMINDERS_EVERY_SECONDS = 30
_LONGEST_WARNING_SECONDS = 6 * 3600


class PushService:
    """Calls people to a table that they do not have open. A call names players, and never a card."""

    def __init__(self, context: Context, lobby: Lobby, courier: Courier | None) -> None:
        self._jobs = context.jobs
        self._store = PushStore(context.database)
        self._lobby = lobby
        self._courier = courier
        if courier:
            context.events.subscribe(TurnBegan, self._call_to_turn)
            context.events.store_with(TurnBegan, _plan_reminder)
            context.events.subscribe(SeatTaken, self._tell_of_arrival)
            context.events.subscribe(RematchOffered, self._call_to_rematch)

    @route("GET /push")
    async def info(self, request: Request) -> PushInfo:
        if not self._courier:
            return PushInfo(None)
        key = self._courier.public_key(await self._secret(self._courier))
        known = self._store.of_device(request.device)
        return PushInfo(key, known.endpoint, known.language) if known else PushInfo(key)

    @route("POST /push", stores=True)
    async def subscribe(self, request: Request, body: SubscribeRequest) -> None:
        if not (self._courier and self._courier.accepts(body.endpoint)):
            raise Refusal("invalid", phrase("This server cannot send notifications to this browser."))
        subscription = Subscription(request.device, body.endpoint, body.keys.p256dh, body.keys.auth, body.language)
        await self._store.add(request.person, request.label_phrase, subscription)

    @route("DELETE /push")
    async def unsubscribe(self, request: Request) -> None:
        if known := self._store.of_device(request.device):
            await self._store.drop(known)

    def call(self, person: str, setup: Setup, title: Phrase) -> None:
        """Call a person to a table on each of their subscribed devices, unless they have it open. This never waits."""
        if not self._courier or self._lobby.is_connected(person, setup.id):
            return
        call = Call(title, phrase("At the table: {players}", players=all_of(setup.name_phrases())), setup.id)
        for subscription in self._store.of_person(person):
            key = ("push", subscription.endpoint, setup.id, title["id"])
            self._jobs.start_once(key, partial(self._deliver, self._courier, subscription, call))

    async def remind_forever(self) -> None:
        while self._courier:
            await asyncio.sleep(REMINDERS_EVERY_SECONDS)
            with contextlib.suppress(Refusal):  # the disk may be full, and the next round will do
                await self.remind()

    async def remind(self) -> None:
        """Warn those whose time is nearly up. A reminder whose turn has been taken meanwhile is dropped."""
        for table_id, seat in await self._store.take_due_reminders(time.time()):
            with contextlib.suppress(Refusal):  # the table may have been deleted just now
                setup, progress = await self._lobby.summary(table_id)
                player = setup.seats[seat]
                if seat in progress.waiting_for and player.owner and not player.stand_in:
                    self.call(player.owner, setup, phrase("Your time is nearly up"))

    def _call_to_turn(self, turn: TurnBegan) -> None:
        if turn.table.setup.settings.is_slow:
            self.call(turn.person, turn.table.setup, phrase("Your turn"))

    def _tell_of_arrival(self, taken: SeatTaken) -> None:
        setup = taken.table.setup
        for person in {*setup.owners()} - {taken.person}:
            self.call(person, setup, phrase("{name} has sat down", name=setup.name_phrases()[taken.seat]))

    def _call_to_rematch(self, offer: RematchOffered) -> None:
        self.call(offer.person, offer.table.setup, phrase("You are offered a rematch"))

    async def _deliver(self, courier: Courier, subscription: Subscription, call: Call) -> None:
        if not await courier.deliver(await self._secret(courier), subscription, call):
            await self._store.drop(subscription)

    async def _secret(self, courier: Courier) -> str:
        """Return the server's private key. It is kept in the database, so that subscriptions outlast a restore."""
        return self._store.secret() or await self._store.keep_secret(courier.new_secret())


def _plan_reminder(turn: TurnBegan) -> list[Statement]:
    """Have a player in a slow game warned when a quarter of their time is left, or six hours if that is less."""
    settings, deadline = turn.table.setup.settings, turn.table.deadline
    if not (settings.is_slow and settings.turn_seconds and deadline):
        return []
    return [
        reminding(turn.table.setup.id, turn.seat, deadline - min(settings.turn_seconds / 4, _LONGEST_WARNING_SECONDS))
    ]
