"""What the people at a table can ask of it."""

import contextlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from reverie.core import View
from reverie.table import seating
from reverie.table.ports import Message, Services, Watcher
from reverie.table.refusal import Refusal
from reverie.table.setup import Setup
from reverie.table.stage import Stage
from reverie.table.table import Table

logger = logging.getLogger(__name__)


class LiveTable:
    """A table in play. Each request either takes effect, stored and announced, or raises a `Refusal`."""

    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self._services = services
        self._stage = Stage(table, services)
        self._audience = self._stage.audience
        self._hint: Message | None = None
        self._hint_askers: dict[str, set[Watcher]] = {}

    @property
    def busy(self) -> bool:
        """Whether anyone is connected or anything is under way."""
        return self._stage.busy

    async def close(self) -> None:
        await self._stage.close()

    async def info(self, visitor: str) -> Message:
        async with self._stage.lock:
            return self._audience.info(visitor)

    async def connect(self, watcher: Watcher, since: str | None = None) -> None:
        async with self._stage.lock:
            self._audience.admit(watcher)
            if since:
                self._mark_seen(watcher, since)
            self._stage.resume()
            self._audience.send_sync(watcher, "connect")
            self._audience.send_info(but=watcher)

    async def disconnect(self, watcher: Watcher) -> None:
        async with self._stage.lock:
            self._audience.watchers.remove(watcher)
            self._stage.resume()
            self._audience.send_info()
            if watcher.visitor in self.table.seen:
                with contextlib.suppress(Refusal):  # at worst, the last turn is shown again after a restart
                    await self._services.storage.save_seen(self.table)

    async def seen(self, watcher: Watcher, position: str) -> None:
        async with self._stage.lock:
            self._mark_seen(watcher, position)

    async def look(self, watcher: Watcher, seat: int | None) -> None:
        async with self._stage.lock:
            if seat is not None and seat not in self.table.setup.seats_of(watcher.visitor):
                raise Refusal("forbidden", "That seat is not yours.")
            watcher.seat = seat
            self._audience.send_sync(watcher, "look")

    async def move(self, watcher: Watcher, position: str, move: str) -> None:
        await self._stage.commit(lambda: self.table.move(_seat(watcher), position, move))

    async def lay_row(self, watcher: Watcher, cards: Sequence[str]) -> None:
        await self._stage.commit(lambda: self.table.lay_row(_seat(watcher), cards))

    async def undo(self, watcher: Watcher, position: str) -> None:
        await self._stage.commit(lambda: self.table.undo(_seat(watcher), position))
        self._announce("undo", watcher.seat, "{} took back a move.", but=watcher)

    async def join(self, visitor: str, invite: str, name: str) -> None:
        def sit(setup: Setup) -> Setup:
            return setup if setup.seats_of(visitor) else seating.join(setup, visitor, invite, name)

        if await self._reseat(sit):
            self._announce("joined", self.table.setup.seats_of(visitor)[0], "{} sat down.")

    async def leave(self, visitor: str) -> None:
        seats, names = self.table.setup.seats_of(visitor), self.table.names
        if not seats:
            raise Refusal("forbidden", "You have no seat at this table.")
        if await self._reseat(lambda setup: setup if self.table.state.is_over else seating.leave(setup, visitor)):
            for seat in seats:
                self._audience.notify("left", seat, f"{names[seat]} left the game.")

    async def hand_over(self, watcher: Watcher, seat: int, level: str) -> None:
        def hand_over(setup: Setup) -> Setup:
            if self.table.status not in ("waiting", "playing"):
                raise Refusal("unavailable", "The game has ended.")
            return seating.hand_over(setup, watcher.visitor, seat, level, self._audience.present())

        await self._reseat(hand_over)
        lent = self.table.setup.seats[seat].stand_in
        self._announce("handed_over", seat, "A bot now plays for {}." if lent else "{} sat down.")

    async def reclaim(self, watcher: Watcher) -> None:
        await self._reseat(lambda setup: seating.reclaim(setup, watcher.visitor))
        self._announce("reclaimed", self.table.setup.seats_of(watcher.visitor)[0], "{} is back.")

    async def forget(self, visitor: str) -> None:
        await self._reseat(lambda setup: seating.without(setup, visitor))

    async def rematch(self, watcher: Watcher, open_table: Callable[[Table], Awaitable[object]]) -> None:
        """Both players may ask at the same moment, and must end up at the same table."""
        async with self._stage.lock:
            table, setup = self.table, self.table.setup
            if not (seats := setup.seats_of(watcher.visitor)):
                raise Refusal("forbidden", "Only a player can ask for a rematch.")
            if not table.state.is_over:
                raise Refusal("unavailable", "A rematch can start once this game is over.")
            if setup.rematch is None:
                settings = replace(setup.settings, seed=None, origin=None)
                following = Table.open(table.state.game.new(manual=True), seating.for_rematch(setup), settings)
                following.setup = replace(following.setup, host=watcher.visitor)
                await open_table(following)
                await self._store(replace(setup, rematch=following.setup.id))
                self._announce("rematch", seats[0], "{} offers a rematch.", but=watcher)
            self._audience.send_info()

    async def hint(self, watcher: Watcher, position: str) -> None:
        """Returns at once, so that the player can still move. However often asked, a position is searched once."""
        async with self._stage.lock:
            table, seat = self.table, _seat(watcher)
            if not table.hints_allowed:
                raise Refusal("forbidden", "This table was opened without hints.")
            table.check_turn(seat, position)
            if self._hint and self._hint["position"] == position:
                watcher.send(self._hint)
            elif position in self._hint_askers:
                self._hint_askers[position].add(watcher)
            else:
                await self._store(replace(table.setup, hints_used=table.setup.hints_used + 1))
                self._hint_askers[position] = {watcher}
                self._announce("hint", seat, "{} asked for a hint.", but=watcher)
                self._stage.spawn(self._find_hint(table.state.view(seat), position))

    async def _find_hint(self, view: View, position: str) -> None:
        answer: Message
        try:
            moves, reason = await self._services.thinker.hint(view)
            answer = self._hint = {"type": "hint", "position": position, "moves": moves, "reason": reason}
        except Exception as error:
            logger.error("No hint was found at table %s: %s", self.table.setup.id, error)
            answer = {"type": "error", "code": "unavailable", "message": "No hint was found.", "request": "hint"}
        for watcher in self._hint_askers.pop(position):
            if watcher.seat == view.seat:  # not if the screen has been passed on meanwhile
                watcher.send(answer)

    async def _store(self, setup: Setup) -> None:
        """Change a part of the setup that has no bearing on play. The caller holds the lock."""
        before = self.table.checkpoint()
        self.table.setup = setup
        try:
            await self._services.storage.save(self.table, before)
        except BaseException:
            self.table.restore(before)
            raise

    async def _reseat(self, change: Callable[[Setup], Setup]) -> bool:
        """Whether anything changed."""

        def apply() -> None:
            self.table.setup = change(self.table.setup)

        return await self._stage.commit(apply)

    def _mark_seen(self, watcher: Watcher, position: str) -> None:
        if self.table.setup.seats_of(watcher.visitor):
            self.table.mark_seen(watcher.visitor, position)

    def _announce(self, code: str, seat: int | None, text: str, *, but: Watcher | None = None) -> None:
        if seat is not None:
            self._audience.notify(code, seat, text.format(self.table.names[seat]), but=but)


def _seat(watcher: Watcher) -> int:
    if watcher.seat is None:
        raise Refusal("forbidden", "You are watching, not looking through a seat of yours.")
    return watcher.seat
