"""Joining, presence, stand-ins, the timer, leaving and rematches."""

import pytest

from reverie.table import Refusal, Seat, connections
from tests.table.harness import Room, eventually, in_loop, memory_after_rows, refusal


@in_loop
async def test_cards_are_dealt_when_the_last_friend_sits_down():
    room = Room("memory", "north", "friend")
    north = await room.connect("north")
    invite = north.last("info")["invite"]["code"]
    assert (north.last("info")["status"], north.events) == ("waiting", [])
    assert (await room.live.info("stranger")).invite is None
    assert await refusal(room.live.join("stranger", "a guess", "")) == "forbidden"
    await room.live.join("south", invite, "South")
    await room.live.join("south", invite, "Again")
    assert north.last("info")["status"] == "playing"
    assert [notice["text"] for notice in north.all("notice")] == ["South sat down."]
    assert north.events[0]["kind"] == "deal"
    assert await refusal(room.live.join("late", invite, "")) == "unavailable"


@in_loop
async def test_everyone_sees_who_is_connected():
    room, north, south = await memory_after_rows()
    await room.connect("spectator")
    await south.close()
    info = north.last("info")
    assert ([seat["connected"] for seat in info["seats"]], info["spectators"]) == ([True, False], 1)


@in_loop
async def test_spectators_cannot_keep_a_player_out(monkeypatch):
    monkeypatch.setattr(connections, "SPECTATORS", 1)
    monkeypatch.setattr(connections, "CONNECTIONS_PER_PLAYER", 1)
    room = Room("memory", "north", "south")
    codes = [await refusal(room.connect(person)) for person in ("first", "second", "north", "north")]
    assert codes == [None, "too_many", None, "too_many"]


@in_loop
async def test_the_host_hands_an_absent_seat_to_a_bot_until_its_owner_is_back():
    room, north, south = await memory_after_rows()
    assert await refusal(room.live.hand_over(north.connection, 1, "casual")) == "unavailable"
    assert await refusal(room.live.hand_over(south.connection, 0, "casual")) == "forbidden"
    await north.move("propose")
    await south.close()
    await room.live.hand_over(north.connection, 1, "casual")
    await eventually(lambda: north.moves)
    back = await room.connect("south")
    assert back.last("info")["seats"][1]["stand_in"]
    await room.live.reclaim(back.connection)
    await north.move("draw deck")
    assert back.moves


@in_loop
async def test_an_absent_host_does_not_leave_the_others_stuck():
    room, north, south = await memory_after_rows()
    spectator = await room.connect("spectator")
    await north.close()
    assert await refusal(room.live.hand_over(spectator.connection, 0, "casual")) == "forbidden"
    await room.live.hand_over(south.connection, 0, "casual")
    await eventually(lambda: south.moves)


@in_loop
async def test_a_bot_can_take_the_seat_of_a_friend_who_never_came():
    room = Room("emlekek", "north", "friend")
    north = await room.connect("north")
    assert await refusal(room.live.hand_over(north.connection, 1, "genius")) == "invalid"
    assert await refusal(room.live.hand_over(north.connection, -1, "casual")) == "invalid"
    await room.live.hand_over(north.connection, 1, "casual")
    await eventually(lambda: north.moves)


@in_loop
async def test_a_bot_replaces_someone_who_leaves_and_the_last_to_leave_ends_the_table():
    room, north, south = await memory_after_rows()
    assert await refusal(room.live.leave("spectator")) == "forbidden"
    await room.live.leave("north")
    await eventually(lambda: south.moves)
    assert (south.last("info")["host"], south.last("info")["seats"][0]["kind"]) == (True, "bot")
    assert north.last("steps")[-1]["table"]["hands"][0]["cards"] is None
    await room.live.leave("south")
    assert (south.last("info")["status"], south.moves) == ("abandoned", [])


@in_loop
async def test_leaving_before_the_deal_opens_the_seat_again():
    room = Room("memory", "north", "south", "friend")
    await room.live.leave("south")
    assert [seat.kind for seat in (await room.live.info("north")).seats] == ["person", "open", "open"]


def test_a_name_is_one_line_of_limited_length():
    assert Seat.person("north", " A\nB\x1b\u202e\ud800 <i> ").name == "A B <i>"
    with pytest.raises(Refusal, match="32"):
        Seat.person("north", "n" * 33)


@in_loop
async def test_seats_that_would_share_a_name_are_numbered():
    assert Room("memory", "north", "bot", "bot").table.names == ("Player 1", "Casual bot 1", "Casual bot 2")
