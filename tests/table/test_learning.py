"""Hints, and the prepared tables that lessons use."""

from reverie.games import load
from tests.table.harness import Room, eventually, in_loop, memory_after_rows, refusal

DEAL = str(load("emlekek").new(seed=5).history[0])


@in_loop
async def test_alone_with_bots_a_hint_can_always_be_had_and_is_searched_once():
    room = Room("memory", "north", "bot")
    north = await room.connect("north")
    assert north.last("prompt")["can_hint"]
    for _ in range(3):
        await room.live.hint(north.connection, north.position)
    await eventually(lambda: north.all("hint"))
    await room.live.hint(north.connection, north.position)
    first, again = north.all("hint")
    assert first == again
    assert first["moves"][0] in north.moves
    assert (room.brain.hints, room.table.setup.hints_used, room.brain.views[0].seat) == (1, 1, 0)


@in_loop
async def test_with_other_people_hints_need_the_tables_consent():
    room, north, _ = await memory_after_rows()
    assert (north.last("info")["hints"], north.last("prompt")["can_hint"]) == (False, False)
    assert await refusal(room.live.hint(north.connection, north.position)) == "forbidden"


@in_loop
async def test_the_others_learn_of_a_hint_but_not_what_it_was():
    room, north, south = await memory_after_rows(hints=True)
    assert south.last("info")["hints"]
    assert await refusal(room.live.hint(south.connection, south.position)) == "forbidden"
    await room.live.hint(north.connection, north.position)
    await eventually(lambda: north.all("hint"))
    assert (south.last("code"), south.all("hint")) == ("hint", [])


@in_loop
async def test_a_script_deals_and_moves_for_the_bot_until_it_runs_out():
    room = Room("emlekek", "north", "bot", script=[DEAL, "flip c1", "pass"])
    north = await room.connect("north")
    assert north.last("info")["prepared"]
    assert [event["kind"] for event in north.events] == ["deal", "flip"]
    await north.move("collect")
    assert ([played.move for played in room.table.played][::3], room.brain.views) == ([DEAL, "pass"], [])
    await north.move("discard" if any(move.startswith("discard") for move in north.moves) else "pass")
    await north.move("end")
    await eventually(lambda: room.brain.views)


@in_loop
async def test_the_bot_takes_over_for_good_where_the_script_does_not_fit():
    room = Room("emlekek", "north", "bot", script=[DEAL, "collect c1 a4 e4", "pass"])
    north = await room.connect("north")
    await eventually(lambda: north.moves)
    assert room.brain.views
    assert room.table.setup.script == (DEAL,)


@in_loop
async def test_a_script_of_deals_alone_fixes_every_round_and_leaves_the_bot_free():
    deals = [DEAL, str(load("emlekek").new(seed=6).history[0])]
    room = Room("emlekek", "north", "bot", script=deals)
    north = await room.connect("north")
    while room.table.state.view(0).table["round"] == 1:
        await north.move("pass")
        await eventually(lambda: north.moves)
    assert [played.move for played in room.table.played if played.move.startswith("deal")] == deals


@in_loop
async def test_a_table_plays_on_from_a_record_which_is_neither_shown_again_nor_undone():
    start = load("emlekek").new(seed=5)
    start.play("end")
    room = Room("emlekek", "north", "bot", start=start)
    north = await room.connect("north")
    assert (north.last("info")["prepared"], north.last("view")["move_count"], north.events) == (True, 2, [])
    assert north.moves == [str(move) for move in start.legal_moves()]
    assert not north.last("prompt")["can_undo"]
