"""Hints at a table. However often a hint is asked for, its position is searched once."""

import logging
from dataclasses import replace

from reverie.contracts.commentary import commentary_of
from reverie.core import View
from reverie.table.messages import Hint, Notice, Refused
from reverie.table.refusal import Refusal
from reverie.table.runner import TableRunner
from reverie.table.services import Connection, own_seat
from reverie.text import Phrase, phrase, seat_arg

logger = logging.getLogger(__name__)


class Hints:
    """Counts the hints that are asked for at one table, and finds them in the background."""

    def __init__(self, runner: TableRunner) -> None:
        self._runner = runner
        self._last: Hint | None = None
        self._askers: dict[str, set[Connection]] = {}  # by position id, those who wait for its hint

    async def ask(self, connection: Connection, position_id: str) -> None:
        """Start the search for a hint. This returns before it is found, so that the player can still move."""
        runner, table = self._runner, self._runner.table

        def count_if_new() -> None:
            seat = own_seat(connection)
            if not table.hints_allowed:
                raise Refusal("forbidden", phrase("This table was opened without hints."))
            table.check_turn(seat, position_id)
            if not self._found(position_id) and position_id not in self._askers:
                runner.services.bots.check_hint()  # first, since a hint that is counted makes the game unrated
                table.setup = replace(table.setup, hints_used=table.setup.hints_used + 1)

        await runner.commit(count_if_new, bears_on_play=False)
        if found := self._found(position_id):
            connection.send(found)
        elif position_id in self._askers:
            self._askers[position_id].add(connection)
        else:
            seat = own_seat(connection)
            self._askers[position_id] = {connection}
            sentence = phrase("{who} asked for a hint.", who=seat_arg(seat))
            runner.connections.notify("hint", seat, sentence, but=connection)
            runner.spawn(self._search(table.state.view(seat), position_id))

    def _found(self, position_id: str) -> Hint | None:
        return self._last if self._last and self._last.position_id == position_id else None

    async def _search(self, view: View, position_id: str) -> None:
        def send(message: Hint | Notice | Refused) -> None:
            for connection in self._askers[position_id]:
                if connection.seat == view.seat:  # not if the screen has been passed on meanwhile
                    connection.send(message)

        def tell(sentence: Phrase) -> None:
            if self._runner.table.position_id == position_id:
                send(Notice.of("thinking", view.seat, sentence))

        try:
            with self._runner.explaining_delay(tell):
                hint = await self._runner.services.bots.hint(view)
        except Exception as error:
            logger.error("No hint was found at table %s: %s", self._runner.table.setup.id, error)
            send(Refused.of(Refusal("unavailable", phrase("No hint was found.")), "hint"))
        else:
            say = commentary_of(view.game).say
            self._last = Hint(
                position_id,
                hint.moves,
                say(hint.reason_phrase),
                hint.reason_phrase,
                say(hint.text_phrase),
                hint.text_phrase,
            )
            send(self._last)
        del self._askers[position_id]
