"""Whatever is asked, in whatever order, and however often the disk fails: memory, disk and screens agree."""

import asyncio
import contextlib
import random

import pytest

from reverie.games import load
from reverie.storage import Database, TableStore
from reverie.table import LiveTable, Refusal, Seat, Services, Settings, Table, runner
from tests.table.harness import Brain, Screen, in_loop, refusal


class FlakyStore(TableStore):
    def __init__(self, database, chooser):
        super().__init__(database)
        self.fails = lambda: chooser.random() < 0.15

    async def save(self, table, before):
        if self.fails():
            raise Refusal("storage", "The disk is full.")
        await super().save(table, before)


async def do_something(screen, chooser):
    live, connection, prompt = screen.live, screen.connection, screen.last("prompt")
    moves = [move for move in screen.moves if move != "agree"] or ["pass"]
    requests = [
        *[lambda: live.move(connection, prompt["position"], chooser.choice(moves))] * 6,
        screen.undo,
        screen.lay_row if prompt["row"] else screen.undo,
        lambda: live.hint(connection, prompt["position"]),
        lambda: live.seen(connection, prompt["position"]),
        *[lambda: live.look(connection, chooser.choice(prompt["waiting_for"] or [None]))] * 2,
        lambda: live.hand_over(connection, chooser.randrange(4), "random"),
        lambda: live.reclaim(connection),
    ]
    await refusal(chooser.choice(requests)())


def check_unbroken(screen):
    """Each step follows the last, and the final one shows the table as it is."""
    for message in screen.messages:
        if "view" in message:
            view = message["view"]
        for step in message.get("steps", ()):
            assert step["move_count"] == view["move_count"] + 1
            view = step
    assert view["table"] == screen.live.table.state.view(screen.connection.seat).table


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["emlekek", "memory"])
@in_loop
async def test_memory_disk_and_screens_agree(tmp_path, monkeypatch, game, seed):
    monkeypatch.setattr(runner, "RETRY_SECONDS", 0)
    chooser = random.Random(seed)
    seats = [Seat.person("family"), Seat.person("south"), Seat.person("family"), Seat.bot("random")]
    table = Table.open(load(game, players=4).new(manual=True), seats, Settings(hints=True, seed=seed))
    with contextlib.closing(Database(tmp_path)) as database:
        store = FlakyStore(database, chooser)
        await store.add(table)
        live = LiveTable(table, Services(store, Brain(), ""))
        screens = []
        while len(table.played) < 60 and not table.state.is_over:
            screens.append(Screen(live, chooser.choice(["family", "south", "spectator"])))
            await live.connect(screens[-1].connection)
            if len(screens) > 4:
                await live.info("")  # waits for any change under way
                check_unbroken(screens[0])
                await screens.pop(0).close()
            await asyncio.gather(*(do_something(screen, chooser) for screen in screens * 4))
        await live.close()
        stored = store.load(table.setup.id)
    assert (stored.played, stored.setup) == (table.played, table.setup)
    for screen in screens:
        check_unbroken(screen)
