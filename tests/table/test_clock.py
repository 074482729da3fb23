"""The turn timer, and what a table does about people who are idle or away."""

import pytest

from reverie.table.clock import IDLE_SECONDS, LONGEST_SHOWING
from tests.table.harness import Room, eventually, in_loop, memory_after_rows, refusal, settled


def timeouts(screen):
    return [notice["seat"] for notice in screen.all("notice") if notice["code"] == "timeout"]


async def after_three_bots():
    room = Room("emlekek", "north", "bot", "bot", "bot", turn_seconds=15)
    north = await room.connect("north")
    await eventually(lambda: north.moves)
    return room, north


@in_loop
async def test_the_time_runs_from_when_the_player_has_been_shown_everything(calendar):
    room, north = await after_three_bots()
    assert (north.last("prompt")["seconds_left"], north.last("prompt")["starts_in"] > 14) == (15, True)
    await calendar.wait(14, room.live)
    await north.show_all()
    assert north.messages[-1] == {"type": "clock", "position": north.position, "seconds_left": 15, "starts_in": 0}
    await calendar.wait(14.9, room.live)
    await north.show_all()
    assert timeouts(north) == []
    await calendar.wait(0.2, room.live)
    assert timeouts(north) == [0]


@in_loop
async def test_neither_silence_nor_reconnecting_stretches_the_time(calendar):
    room = Room("emlekek", "north", "south", turn_seconds=15)
    north, south = await room.connect("north"), await room.connect("south")
    for _ in range(6):  # one deal to be shown takes 15 seconds at most
        assert timeouts(north) == []
        await south.close()
        south = await room.connect("south")
        await calendar.wait(5.01, room.live)
    assert timeouts(north) == [1]
    await eventually(lambda: north.moves)
    assert not any(seat["stand_in"] for seat in north.last("info")["seats"])
    assert any(event["text"].startswith("Bot for Player 2 ") for event in north.events)


@in_loop
async def test_undoing_does_not_stretch_the_time(calendar):
    room, north, south = await memory_after_rows(turn_seconds=15)
    began = calendar.now
    while not timeouts(south):
        assert calendar.now - began < 2 * 15 + LONGEST_SHOWING + 10
        await north.move("propose")
        await north.undo()
        await calendar.wait(10, room.live)
    assert timeouts(south) == [0]


@in_loop
async def test_the_timer_waits_while_no_player_is_connected():
    room = Room("emlekek", "north", "south", turn_seconds=600)
    assert (await room.connect("spectator")).last("prompt")["seconds_left"] is None
    north = await room.connect("north")
    assert north.last("prompt")["seconds_left"] > 500
    await north.close()
    assert (await room.connect("spectator")).last("prompt")["seconds_left"] is None


@in_loop
async def test_a_bot_can_be_seated_for_someone_idle_whose_page_is_open(calendar):
    room, north, south = await memory_after_rows()
    await north.move("draw deck")
    await calendar.wait(IDLE_SECONDS - 0.001, room.live)
    assert await refusal(room.live.hand_over(north.connection, 1, "casual")) == "unavailable"
    calendar.now += 1
    await eventually(lambda: north.last("info")["seats"][1]["idle"])
    assert await refusal(room.live.hand_over(north.connection, 0, "casual")) == "unavailable"
    await room.live.hand_over(north.connection, 1, "casual")
    await eventually(lambda: north.moves)
    assert south.last("info")["seats"][1]["stand_in"]


@in_loop
async def test_a_stand_in_waits_once_nobody_else_is_playing():
    room, north, south = await memory_after_rows()
    await south.close()
    await room.live.hand_over(north.connection, 1, "random")
    await room.live.leave("north")
    back = await room.connect("south")
    await settled(room)
    assert room.table.state.to_move == 1
    assert not any(played.seat == 1 and played.by_stand_in for played in room.table.played)
    await room.live.reclaim(back.connection)
    assert back.moves


@in_loop
async def test_a_slow_turn_has_one_deadline_and_the_game_waits_once_all_have_missed_one(calendar):
    week = 7 * 24 * 3600
    room, north, south = await memory_after_rows(turn_seconds=week)
    deadline = calendar.now + week
    await calendar.wait(1000, room.live)
    await north.move("replace")
    assert north.last("info")["deadline"] == room.table.deadline == deadline
    await north.close()
    await south.close()
    for _ in range(4):
        await calendar.wait(week, room.live)
        await settled(room)
    assert [note.seat for note in room.table.setup.notes] == [0, 1]
    assert (await room.connect("north")).last("info")["deadline"] == calendar.now + week


@in_loop
async def test_in_a_slow_game_a_bot_may_stand_in_only_after_a_missed_deadline(calendar):
    week = 7 * 24 * 3600
    room, north, south = await memory_after_rows(turn_seconds=week)
    await north.close()
    await calendar.wait(week - 1, room.live)
    assert await refusal(room.live.hand_over(south.connection, 0, "random")) == "unavailable"
    assert not south.last("info")["seats"][0]["idle"]
    await calendar.wait(2, room.live)
    await eventually(lambda: south.moves and south.last("info")["seats"][0]["idle"])
    await room.live.hand_over(south.connection, 0, "random")
    assert south.last("info")["seats"][0]["stand_in"]


@pytest.mark.parametrize("jump", [-3600, 3600])
@in_loop
async def test_setting_the_system_clock_neither_ends_nor_stretches_a_turn(calendar, jump):
    room, north, south = await memory_after_rows(turn_seconds=60)
    await north.show_all()
    calendar.jump = jump
    await calendar.wait(1, room.live)
    assert (timeouts(south), (await room.live.info("south")).seats[0].idle) == ([], False)
    assert (await room.connect("spectator")).last("prompt")["seconds_left"] == 59
    await calendar.wait(60, room.live)
    assert timeouts(south) == [0]


@in_loop
async def test_a_row_that_runs_out_of_time_does_not_cost_the_first_turn(calendar):
    room = Room("memory", "north", "south", turn_seconds=15)
    north, south = await room.connect("north"), await room.connect("south")
    await south.lay_row()
    await north.show_all()
    await calendar.wait(16, room.live)
    await settled(room)
    assert {played.move.split()[0] for played in room.table.played} == {"deal", "lay"}
    assert (timeouts(south), north.last("prompt")["seconds_left"], "propose" in north.moves) == ([0], 15, True)


@in_loop
async def test_a_slow_first_turn_has_its_own_time_after_the_row(calendar):
    day = 24 * 3600
    room = Room("memory", "north", "south", turn_seconds=day)
    north, south = await room.connect("north"), await room.connect("south")
    await south.lay_row()
    await calendar.wait(day - 60, room.live)
    await north.lay_row()
    assert (north.last("info")["deadline"], north.last("info")["seconds_left"]) == (calendar.now + day, day)
