"""What a table's messages hold: phrases for every sentence, and never more than a client can take."""

from pathlib import Path

import msgspec

from reverie.records import replay
from reverie.table import updates
from reverie.text import english
from tests.table.harness import Room, eventually, in_loop, memory_after_rows, refusal

MANY_MOVES = Path(__file__).with_name("many-moves.txt").read_text(encoding="utf-8")


def largest(screen):
    return max(len(msgspec.json.encode(message)) for message in screen.messages)


@in_loop
async def test_thousands_of_moves_come_in_pages_with_the_rare_kinds_first():
    start = replay(MANY_MOVES, manual=True)
    room = Room("emlekek", "north", "south", start=start)
    names = ["north", "south"]
    mover, other = await room.connect(names.pop(start.to_move)), await room.connect(names[0])
    moves, more = mover.moves, mover.last("prompt")["more"]
    assert "end" in moves
    while more:
        await room.live.more_moves(mover.connection, mover.position, len(moves))
        moves, more = moves + [preview["move"] for preview in mover.last("moves")], mover.last("more")
    assert sorted(moves) == sorted(map(str, start.legal_moves()))
    assert len(moves) > 9000
    assert largest(mover) < 2**20 - updates.STORY_BYTES
    assert await refusal(room.live.more_moves(other.connection, other.position, 0)) == "forbidden"
    await room.live.move(mover.connection, mover.position, moves[-1])


@in_loop
async def test_a_story_that_is_too_long_starts_later(monkeypatch):
    room, north, south = await memory_after_rows()
    await south.close()
    await room.live.hand_over(north.connection, 1, "random")
    while len(room.table.played) < 50:
        await eventually(lambda: north.moves)
        await north.move(next(move for move in north.moves if move not in ("propose", "agree")))
    await eventually(lambda: north.moves)
    whole = (await room.connect("south")).last("steps")
    monkeypatch.setattr(updates, "STORY_BYTES", updates.size_of(whole))
    back = await room.connect("south")
    steps = back.last("steps")
    assert steps == whole[-len(steps) :] != whole
    assert updates.size_of([back.last("view"), back.last("log"), steps]) <= updates.STORY_BYTES


@in_loop
async def test_a_reload_says_which_card_was_picked_up_to_its_player_alone():
    room, north, _ = await memory_after_rows()
    await north.move("replace")
    (card,) = north.events[-1]["cards"]
    await north.show_all()
    assert (await room.connect("north")).last("prompt")["picked_up"] == card
    assert (await room.connect("south")).last("prompt")["picked_up"] is None
    await north.move("lay")
    assert (await room.connect("north")).last("prompt")["picked_up"] is None


@in_loop
async def test_the_log_is_phrases_that_name_whoever_sat_there_and_keep_names_as_text():
    room = Room("memory", "north", "friend")
    await room.live.join("south", room.table.setup.invite, "{who} bot")
    north, south = await room.connect("north"), await room.connect("south")
    await north.lay_row()
    await south.lay_row()
    await room.live.leave("south")
    back = await room.connect("north", north.position)
    log = back.last("log")
    assert [english(line["text_phrase"]) for line in log] == [line["text"] for line in log]
    assert log[0]["text_phrase"] == {"id": "{who} sat down.", "args": {"who": "{who} bot"}}
    assert [seat["name_phrase"]["id"] for seat in back.last("info")["seats"]] == ["Player {number}", "Casual bot"]
