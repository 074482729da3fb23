"""Whoever joins, leaves, times out, undoes or reconnects, in whatever order, and however often the disk fails, the
table keeps its promises."""

import asyncio
import contextlib
import itertools
import random

import pytest

from reverie.games import load
from reverie.storage import Database, TableStore
from reverie.table import LiveTable, Refusal, Seat, Services, Settings, Table, runner
from reverie.text import english, phrase
from tests.table.harness import Brain, Screen, in_loop, refusal

PEOPLE = ["family", "family", "south", "south", "west", "east"]
EXPLAINING = {"timeout", "handed_over", "resigned"}


class FlakyStore(TableStore):
    def __init__(self, database, chooser):
        super().__init__(database)
        self.fails = lambda: chooser.random() < 0.1

    async def save(self, table, before, rematch):
        if self.fails():
            raise Refusal("storage", phrase("The disk is full."))
        await super().save(table, before)
        check_stand_ins(table, before, self.screens)


class StrictScreen(Screen):
    """Checks each message as it is sent."""

    def __init__(self, live, person):
        super().__init__(live, person)
        self.faults, self.lifted, self.seat, self.shown = [], None, None, None
        record = self.connection.send
        self.connection.send = lambda message: (record(message), self.check(self.messages[-1]))

    async def lift_curtain(self, seat):
        self.lifted = seat
        await super().lift_curtain(seat)

    def check(self, message):
        table, person = self.live.table, self.connection.person
        own = table.setup.seats_of(person)
        if message["type"] == "sync":
            self.seat, self.shown = message["seat"], message["view"]
            if self.seat is not None and self.shown["move_count"] > table.first_unseen(self.seat):
                self.faults.append(("moves were skipped", message))
            if self.seat is not None and len(own) > 1 and not self.connection.for_turn:
                self.faults.append(("a curtain rose by itself", message))
        for step in message.get("steps", ()):
            if step["move_count"] != self.shown["move_count"] + 1:
                self.faults.append(("a step is missing", message))
            self.shown = step
        if "steps" in message:
            open_hands = [
                number for number, hand in enumerate(self.shown["table"]["hands"]) if hand["cards"] is not None
            ]
            if not self.shown["is_over"] and (
                open_hands != [self.seat] * (self.seat is not None) or set(open_hands) - set(own)
            ):
                self.faults.append(("a hand is open to the wrong person", message))


def check_stand_ins(table, before, screens):
    """No bot plays for a person unless the log says why."""
    for played in table.played[before.progress.move_count :]:
        if played.by_stand_in:
            why = [note.code for note in table.setup.notes if note.seat == played.seat]
            screens[0].faults += [] if EXPLAINING & set(why) else [("an unexplained stand-in", played)]


async def do_something(screen, chooser, calendar):
    live, connection, prompt, info = screen.live, screen.connection, screen.last("prompt"), screen.last("info")
    moves = [move for move in screen.moves if move != "agree"] or ["pass"]
    setup, seat = live.table.setup, chooser.randrange(4)
    awaited = [each for each in prompt["waiting_for"] if each in info["yours"]]
    rare = [
        lambda: live.leave(connection.person) if len(live.table.setup.owners()) > 2 else live.info(""),
        lambda: live.reopen(connection, seat),
        lambda: live.resign(connection.person, seat) if not setup.resigned else live.info(""),
        lambda: live.claim(connection.person, setup.invite, seat, phrase("a phone")),
        lambda: live.hand_over(connection, seat, "random"),
        lambda: calendar.wait(chooser.choice([20, 100, 5000]), live),
    ]
    requests = [
        *[lambda: live.move(connection, prompt["position"], chooser.choice(moves))] * 6,
        screen.undo,
        screen.lay_row if prompt["row"] else screen.undo,
        screen.show_all,
        lambda: live.hint(connection, prompt["position"]),
        *[lambda: screen.lift_curtain(awaited[0]) if awaited and info["yours"][1:] else live.info("")] * 2,
        lambda: live.reclaim(connection),
        lambda: live.join(connection.person, setup.reinvite or setup.invite, ""),
        lambda: live.answer_claim(connection, info["claims"][0]["id"] if info["claims"] else "", seat > 0),
        chooser.choice(rare),
    ]
    await refusal(chooser.choice(requests)())


def check(screen):
    table, seat = screen.live.table, screen.connection.seat
    assert screen.faults == []
    assert (screen.seat, screen.shown["table"]) == (seat, table.state.view(seat).table)
    assert screen.last("prompt")["waiting_for"] == table.waiting_for()
    assert [each["name"] for each in screen.last("info")["seats"]] == list(table.names)
    heard = [(line["kind"], line["text"]) for line in screen.messages[0]["log"] if line["kind"] in NOTED]
    heard += [(notice["code"], notice["text"]) for notice in screen.all("notice") if notice["move"] is not None]
    assert heard == [(note.code, english(note.text_phrase)) for note in table.setup.notes]


NOTED = {"joined", "left", "moved", "reopened", "handed_over", "reclaimed", "timeout", "resigned"}


@pytest.mark.parametrize(("seed", "turn_seconds"), list(enumerate([None, 15, 15, 4000])))
@pytest.mark.parametrize("game", ["emlekek", "memory"])
@in_loop
async def test_memory_disk_and_screens_agree(tmp_path, monkeypatch, calendar, game, seed, turn_seconds):
    monkeypatch.setattr(runner, "RETRY_SECONDS", 0)
    chooser = random.Random(seed)
    seats = [Seat.person("family"), Seat.person("south"), Seat.person("family"), Seat.friend()]
    settings = Settings(hints=True, seed=seed, turn_seconds=turn_seconds)
    table = Table.open(load(game, players=4).new(manual=True), seats, settings)
    with contextlib.closing(Database(tmp_path)) as database:
        store = FlakyStore(database, chooser)
        await store.add(table)
        live = LiveTable(table, Services(store, Brain(), ""))
        screens = store.screens = []
        for rounds in itertools.count():
            if table.status in ("over", "abandoned") or (rounds >= 80 and len(table.played) >= 40):
                break
            screen = StrictScreen(live, chooser.choice(PEOPLE))
            if await refusal(live.connect(screen.connection)) is None:
                screens.append(screen)
            if len(screens) > 4:
                await live.info("")  # waits for any change under way
                check(screens[0])
                await screens.pop(0).close()
            await asyncio.gather(*(do_something(screen, chooser, calendar) for screen in screens * 2))
        await live.close()
        stored = store.load(table.setup.id)
    played = Table(stored.setup, stored.moves).played
    assert (played, stored.setup, stored.progress) == (table.played, table.setup, table.progress())
    for screen in screens:
        check(screen)
