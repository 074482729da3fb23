"""Hints at a table. However often it is asked for, a position is searched once."""

import logging
from dataclasses import replace

from reverie.core import View
from reverie.table.messages import Hint, Notice, Refused
from reverie.table.refusal import Refusal
from reverie.table.runner import TableRunner
from reverie.table.services import Connection

logger = logging.getLogger(__name__)


class Hints:
    def __init__(self, runner: TableRunner) -> None:
        self._runner = runner
        self._last: Hint | None = None
        self._askers: dict[str, set[Connection]] = {}

    async def ask(self, connection: Connection, seat: int, position_id: str) -> None:
        """Returns at once, so that the player can still move."""
        runner, table = self._runner, self._runner.table

        def count() -> None:
            table.setup = replace(table.setup, hints_used=table.setup.hints_used + 1)

        async with runner.lock:
            if not table.hints_allowed:
                raise Refusal("forbidden", "This table was opened without hints.")
            table.check_turn(seat, position_id)
            if self._last and self._last.position_id == position_id:
                connection.send(self._last)
            elif position_id in self._askers:
                self._askers[position_id].add(connection)
            else:
                await runner.commit_locked(count, bears_on_play=False)
                self._askers[position_id] = {connection}
                runner.connections.notify("hint", seat, f"{table.names[seat]} asked for a hint.", but=connection)
                runner.spawn(self._find(table.state.view(seat), position_id))

    async def _find(self, view: View, position_id: str) -> None:
        def send(message: Hint | Notice | Refused) -> None:
            for connection in self._askers[position_id]:
                if connection.seat == view.seat:  # not if the screen has been passed on meanwhile
                    connection.send(message)

        def tell(text: str) -> None:
            if self._runner.table.position_id == position_id:
                send(Notice("thinking", view.seat, text))

        answer: Hint | Refused
        try:
            with self._runner.explaining_delay(tell):
                answer = self._last = Hint(position_id, *await self._runner.services.bots.hint(view))
        except Exception as error:
            logger.error("No hint was found at table %s: %s", self._runner.table.setup.id, error)
            answer = Refused("unavailable", "No hint was found.", "hint")
        send(answer)
        del self._askers[position_id]
