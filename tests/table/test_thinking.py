"""A search that is kept waiting behind others says so."""

import asyncio

import pytest

from reverie.table import runner
from tests.table.harness import Room, eventually, in_loop


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(runner, "UNEXPLAINED_SECONDS", 0.01)


def delays(screen):
    return [notice["text"] for notice in screen.all("notice") if notice["code"] == "thinking"]


@pytest.mark.parametrize(("queued", "is_slow"), [(12, True), (0, True), (12, False)])
@in_loop
async def test_a_bot_says_that_it_is_thinking_only_if_a_queue_holds_it_up(queued, is_slow):
    room = Room("emlekek", "ann", "bot")
    room.brain.queued = queued
    if is_slow:
        room.brain.valve.clear()
    ann = await room.connect("ann")
    await asyncio.sleep(0.05)
    room.brain.valve.set()
    await eventually(lambda: ann.moves)
    told = "Still thinking: Reverie is busy, with 12 other positions in the queue."
    assert delays(ann) == [told] * (queued > 0 and is_slow)


@in_loop
async def test_only_the_asker_is_told_that_a_hint_is_held_up():
    room = Room("emlekek", "ann", "ben", hints=True)
    ann, ben = await room.connect("ann"), await room.connect("ben")
    room.brain.queued = 1
    room.brain.valve.clear()
    await room.live.hint(ben.connection, ben.position)
    await eventually(lambda: delays(ben))
    room.brain.valve.set()
    await eventually(lambda: ben.all("hint"))
    assert delays(ben) == ["Still thinking: Reverie is busy, with 1 other position in the queue."]
    assert delays(ann) == []
