"""Sharing a screen, moving a seat to another browser, and a log that says what became of people."""

import json

import pytest

from reverie.records import replay
from reverie.table import Refusal
from reverie.text import verbatim
from tests.table.harness import Room, eventually, in_loop, memory_after_rows, miss, refusal


async def shared_memory(*others, **settings):
    room = Room("memory", "family", "family", *others, **settings)
    screen = await room.connect("family")
    for seat in (0, 1):
        await screen.lift_curtain(seat)
        await screen.lay_row()
        await screen.show_all(seat)
    return room, screen


@in_loop
async def test_each_person_at_a_shared_screen_is_shown_what_the_last_one_turned_up_once():
    room, screen = await shared_memory()
    await screen.lift_curtain(0)
    shown = await miss(room, screen)
    assert (screen.last("reason"), screen.last("seat"), screen.last("prompt")["can_undo"]) == ("curtain", None, False)
    await screen.show_all(0)
    await screen.show_all()
    for seat, expected in ((1, [shown]), (0, []), (1, [])):
        await screen.lift_curtain(seat)
        assert [event["cards"] for step in screen.last("steps") for event in step["events"]] == expected
        await screen.show_all()


@in_loop
async def test_the_curtain_falls_when_time_runs_out(calendar):
    room, screen = await shared_memory(turn_seconds=15)
    await screen.lift_curtain(0)
    await screen.show_all()
    told = len(screen.messages)
    await calendar.wait(16, room.live)
    await eventually(lambda: screen.last("prompt")["waiting_for"] == [1])
    tables = [step["table"] for message in screen.messages[told:] for step in message.get("steps", ())]
    assert tables
    assert {hand["cards"] is None for table in tables for hand in table["hands"]} == {True}


@in_loop
async def test_a_row_laid_early_is_known_to_all_and_its_cards_to_its_owner_but_not_their_order():
    room = Room("memory", "north", "south")
    south = await room.connect("south")
    row = south.last("prompt")["row"]["cards"][:5]
    await room.live.lay_row(south.connection, row[::-1])
    assert (await room.connect("south")).last("prompt")["laid"] == [{"seat": 1, "cards": row}]
    assert (await room.connect("north")).last("prompt")["laid"] == [{"seat": 1, "cards": None}]


@in_loop
async def test_someone_who_was_away_learns_who_left_and_who_made_each_move():
    room = Room("memory", "north", "friend")
    await room.live.join("south", room.table.setup.invite + ").", "South")
    north, south = await room.connect("north"), await room.connect("south")
    await north.lay_row()
    await south.lay_row()
    await north.move("draw deck")
    await north.close()
    await south.move("propose")
    await room.live.leave("south")
    back = await room.connect("north")
    notes = [line["text"] for line in back.last("log") if line["kind"] in ("joined", "left")]
    assert notes == ["South sat down.", "South left the game. A bot takes the seat."]
    assert back.events[-1]["text"].startswith("South ")
    await back.move("refuse")
    await eventually(lambda: back.events[-1]["seat"] == 1 and back.moves)
    assert back.events[-1]["text"].startswith("Casual bot ")
    while "propose" not in map(str, room.table.state.legal_moves()):
        room.table.state.play(room.table.state.legal_moves()[-1])
    room.table.state.play("propose")
    room.table.state.play("agree")
    assert replay(room.table.record()).names == ("Player 1", "South, then Casual bot")


@in_loop
async def test_a_seat_moves_to_another_browser_only_when_the_host_approves():
    room, north, south = await memory_after_rows()
    invite, hand = room.table.setup.invite, room.table.state.revealed()["hands"][1]["cards"]
    other = await room.connect("other")
    assert await refusal(room.live.claim("other", "a guess", 1, verbatim("Safari"))) == "forbidden"
    for approve in (False, True):
        await room.live.claim("other", invite, 1, verbatim("Safari"))
        (claim,) = north.last("info")["claims"]
        assert (other.last("info")["claimed"], other.last("info")["claims"], claim["device"]) == (1, [], "Safari")
        assert await refusal(room.live.answer_claim(other.connection, claim["id"], True)) == "forbidden"
        assert not any(f'"{card}"' in json.dumps(other.messages) for card in hand)
        await room.live.answer_claim(north.connection, claim["id"], approve)
        assert (other.last("info")["claimed"], north.last("info")["claims"]) == (None, [])
    assert (other.last("reason"), other.connection.seat, south.connection.seat) == ("seat", 1, None)
    assert north.all("notice")[-1]["code"] == south.all("notice")[-1]["code"] == "moved"


@in_loop
async def test_an_invitation_does_not_open_the_hand_of_a_host_who_is_away():
    room, north, south = await memory_after_rows()
    await north.close()
    await room.live.claim("other", room.table.setup.invite, 0, verbatim("Safari"))
    assert (south.last("info")["host"], south.last("info")["claims"]) == (True, [])
    back = await room.connect("north")
    (claim,) = back.last("info")["claims"]
    await back.close()
    assert await refusal(room.live.answer_claim(south.connection, claim["id"], True)) == "forbidden"
    assert await refusal(room.live.reopen(south.connection, 0)) == "forbidden"


@in_loop
async def test_a_reopened_seat_with_a_hand_takes_a_new_invitation():
    room, north, south = await memory_after_rows()
    await room.live.reopen(north.connection, 1)
    assert (north.last("info")["status"], north.moves, south.connection.seat) == ("waiting", [], None)
    assert south.all("notice")[-1]["text"] == "The host reopened Player 2's seat."
    assert await refusal(room.live.join("other", room.table.setup.invite, "")) == "forbidden"
    await room.live.join("other", north.last("info")["invite"]["code"], "")
    assert north.moves


@in_loop
async def test_an_invitation_says_when_its_table_is_finished_or_closed():
    finished, north, south = await memory_after_rows()
    await north.move("propose")
    await south.move("agree")
    closed = Room("memory", "north", "friend")
    await closed.live.leave("north")
    for room, words in ((finished, "is over"), (closed, "Everyone has left")):
        with pytest.raises(Refusal, match=words):
            await room.live.join("late", room.table.setup.invite, "")
