"""A move is judged, stored, and only then told; and it applies once."""

import asyncio

import pytest

from reverie.table import Refusal, runner
from tests.table.harness import Room, eventually, in_loop, memory_after_rows, miss, refusal


@in_loop
async def test_a_second_tap_applies_once():
    room = Room("emlekek", "north", "south", "west")
    west = await room.connect("west")
    tap = (west.connection, west.position, "flip c3")  # West has two flips, so the same move would be legal again
    assert await asyncio.gather(refusal(room.live.move(*tap)), refusal(room.live.move(*tap))) == [None, "stale"]
    assert [event["kind"] for event in west.events].count("flip") == 1


@in_loop
async def test_nobody_learns_of_a_move_before_it_is_stored():
    room, north, south = await memory_after_rows()
    told = len(north.messages), len(south.messages)
    room.disk.valve.clear()
    requests = [asyncio.create_task(r) for r in (north.move("match"), room.connect("east"), room.live.info("east"))]
    for _ in range(10):
        await asyncio.sleep(0)
    assert (len(north.messages), len(south.messages)) == told
    assert not any(request.done() for request in requests)
    room.disk.valve.set()
    await asyncio.gather(*requests)
    assert south.events[-1]["kind"] == "match"


@in_loop
async def test_a_move_that_cannot_be_stored_is_not_made():
    room, north, south = await memory_after_rows()
    record, told = room.table.state.record(), len(south.messages)
    room.disk.full = True
    assert await refusal(north.move("match")) == "storage"
    assert (room.table.state.record(), len(south.messages)) == (record, told)
    room.disk.full = False
    await north.move("match")
    assert south.events[-1]["kind"] == "match"


@in_loop
async def test_a_bot_whose_move_cannot_be_stored_says_so_once_and_tries_again(monkeypatch):
    monkeypatch.setattr(runner, "RETRY_SECONDS", 0.001)
    room = Room("emlekek", "north", "bot")
    room.disk.full = True
    north = await room.connect("north")
    await eventually(lambda: len(room.brain.views) > 3)
    assert [notice["code"] for notice in north.all("notice")] == ["trouble"]
    room.disk.full = False
    await eventually(lambda: north.moves)


@in_loop
async def test_only_the_seat_to_move_can_move():
    room, north, south = await memory_after_rows()
    spectator = await room.connect("east")
    for screen in (south, spectator):
        assert screen.moves == []
        assert await refusal(room.live.move(screen.connection, north.position, north.moves[0])) == "forbidden"


@in_loop
async def test_an_illegal_move_is_explained():
    room = Room("emlekek", "north", "south")
    south = await room.connect("south")
    await south.move("end")
    north = await room.connect("north")
    with pytest.raises(Refusal, match="no suit") as refused:
        await room.live.move(north.connection, north.position, "collect c1 a4 e4")
    assert refused.value.code == "illegal"


@in_loop
async def test_the_end_of_a_round_is_a_step_before_the_next_deal():
    room = Room("emlekek", "north", "south")
    north, south = await room.connect("north"), await room.connect("south")
    await south.move("end")
    await north.move("pass")
    await south.move("pass")
    ending, deal = north.last("steps")
    assert (ending["events"][-1]["kind"], ending["table"]["round"]) == ("round_end", 1)
    assert (deal["events"][0]["kind"], deal["table"]["round"]) == ("deal", 2)


@in_loop
async def test_rows_are_laid_by_all_at_once():
    room = Room("memory", "north", "south", "west")
    north, south, west = [await room.connect(name) for name in ("north", "south", "west")]
    assert north.last("prompt")["waiting_for"] == [0, 1, 2]
    row = west.last("prompt")["row"]["cards"][::-1][:4]
    await room.live.lay_row(west.connection, row)
    assert (west.last("prompt")["row"], north.last("prompt")["waiting_for"]) == (None, [0, 1])
    assert await refusal(room.live.lay_row(west.connection, row)) == "stale"
    await north.move("lay")
    assert north.last("prompt")["row"]["slots"] == 3
    await south.lay_row()
    await north.lay_row()
    assert [slot["hidden"] for slot in room.table.state.revealed()["rows"][2]] == row
    assert west.last("prompt")["waiting_for"] == [0]


@in_loop
async def test_a_row_is_so_many_different_cards_of_ones_own():
    room = Room("memory", "north", "south")
    north, south = await room.connect("north"), await room.connect("south")
    own, other = (screen.last("prompt")["row"]["cards"] for screen in (south, north))
    for row in (own[:4], own[:6], own[:4] + own[:1], own[:4] + other[:1]):
        assert await refusal(room.live.lay_row(south.connection, row)) == "illegal"


@in_loop
async def test_undo_goes_back_to_the_last_newly_seen_card():
    room = Room("memory", "north", "bot")
    north = await room.connect("north")
    hand = north.last("prompt")["row"]["cards"]
    await north.move("lay")
    await north.move("lay")
    await north.undo()
    await north.undo()
    assert (north.last("reason"), north.last("prompt")["row"]["cards"]) == ("undo", hand)
    assert not north.last("prompt")["can_undo"]
    await north.lay_row()
    await eventually(lambda: "propose" in north.moves)
    room.brain.valve.clear()
    await miss(room, north)
    assert not north.last("prompt")["can_undo"]
    assert await refusal(north.undo()) == "unavailable"


@in_loop
async def test_undo_stops_at_another_persons_move():
    _, north, south = await memory_after_rows()
    await north.move("propose")
    assert north.last("prompt")["can_undo"]
    await south.move("refuse")
    assert await refusal(north.undo()) == "unavailable"
    await south.undo()
    assert north.last("code") == "undo"
    assert "agree" in south.moves


@in_loop
async def test_a_delayed_move_does_not_apply_after_an_undo():
    room, north, _ = await memory_after_rows()
    tap = (north.connection, north.position, "propose")
    await room.live.move(*tap)
    await north.undo()
    assert await refusal(room.live.move(*tap)) == "stale"


@in_loop
async def test_a_bots_answer_to_a_move_taken_back_is_dropped():
    room = Room("memory", "north", "bot")
    north = await room.connect("north")
    await north.lay_row()
    await eventually(lambda: "propose" in north.moves)
    count, thoughts = len(room.table.played), len(room.brain.views)
    room.brain.valve.clear()
    await north.move("propose")
    await eventually(lambda: len(room.brain.views) > thoughts)
    await north.undo()
    await north.close()
    room.brain.valve.set()
    await eventually(lambda: not room.live.busy)
    assert len(room.table.played) == count


@in_loop
async def test_every_earlier_position_is_the_same_from_a_snapshot_as_from_the_start(monkeypatch):
    monkeypatch.setattr("reverie.table.table.MOVES_BETWEEN_SNAPSHOTS", 3)
    room, north, south = await memory_after_rows()
    table = room.table
    for _ in range(3):  # so that a snapshot is taken of a move that is then taken back
        mover = north if north.moves else south
        await mover.move("replace")
        await mover.move("lay")
        taken_back = table.played[-1].move
        await mover.undo()
        await mover.move(next(move for move in mover.moves if move != taken_back))
        for move_count in range(len(table.played) + 1):
            quickly, slowly = table.state_at(move_count), table.state.at(move_count)
            assert quickly.revealed() == slowly.revealed()
            assert quickly.view(0).as_dict() == slowly.view(0).as_dict()
