"""A connection is told what its seat may know, misses none of it, and cannot read it twice."""

import json

import pytest

from reverie.games import load
from reverie.table import Refusal, Seat, Settings, Table
from tests.table.harness import Room, eventually, in_loop, memory_after_rows, miss, refusal


def deal_and_twin(game, first, second):
    """Two deals that differ in where two cards lie."""
    words = str(load(game).new(seed=3).history[0]).split()
    twin = words.copy()
    twin[first], twin[second] = words[second], words[first]
    return " ".join(words), " ".join(twin)


async def transcript(game, deal, person):
    room = Room(game, "north", "south", script=[deal], hints=True)
    for changing in ("id", "invite", "created"):
        object.__setattr__(room.table.setup, changing, "")
    screen = await room.connect(person)
    north, south = await room.connect("north"), await room.connect("south")
    if game == "memory":
        await south.lay_row()
        await north.lay_row()
        await north.move("replace")
    else:
        await south.move("end")
    await room.live.hint(north.connection, north.position)
    await eventually(lambda: north.all("hint"))
    again = await room.connect(person)
    messages = screen.messages + again.messages + (north.all("hint") if person == "north" else [])
    return [{**message, "info": {**message.get("info", {}), "updated": 0}} for message in messages]


@pytest.mark.parametrize("person", ["north", "spectator"])
@pytest.mark.parametrize(("game", "unseen"), [("emlekek", (1, 18)), ("memory", (2, 52))])
@in_loop
async def test_games_that_differ_only_in_unseen_cards_send_the_same(game, unseen, person):
    deal, twin = deal_and_twin(game, *unseen)
    assert await transcript(game, deal, person) == await transcript(game, twin, person)


@in_loop
async def test_the_owner_of_those_cards_is_sent_something_else():
    deal, twin = deal_and_twin("memory", 2, 52)
    assert await transcript("memory", deal, "south") != await transcript("memory", twin, "south")


def test_deals_come_from_entropy_not_from_the_clock():
    start = load("memory").new(manual=True)
    tables = [Table.open(start, [Seat.person("north"), Seat.bot()], Settings()) for _ in range(20)]
    assert len({table.played[0].move for table in tables}) == 20
    assert max(table.setup.seed for table in tables).bit_length() > 120


@in_loop
async def test_the_seed_stays_on_the_server():
    room = Room("emlekek", "north", "bot", seed=None)
    north = await room.connect("north")
    await eventually(lambda: north.moves)
    assert north.last("info")["seed"] is None
    assert str(room.table.setup.seed) not in json.dumps(north.messages)
    assert {view.seat for view in room.brain.views} == {1}


@in_loop
async def test_a_chosen_seed_is_shown_to_all_and_deals_as_the_library_does():
    room = Room("emlekek", "north", "south", seed=7)
    assert (await room.connect("spectator")).last("info")["seed"] == 7
    assert room.table.played[0].move == str(load("emlekek").new(seed=7).history[0])


@in_loop
async def test_a_short_disconnect_hides_nothing():
    room, north, south = await memory_after_rows()
    await south.close()
    shown = await miss(room, north)
    back = await room.connect("south", since=south.position)
    assert back.last("view")["position"] == south.position
    assert [event["cards"] for event in back.events] == [shown]


@pytest.mark.parametrize("acknowledged", ["by seen", "by since", "by moving"])
@in_loop
async def test_reloading_shows_no_card_again(acknowledged):
    room, north, south = await memory_after_rows()
    earlier = south.position
    shown = await miss(room, north)
    if acknowledged == "by seen":
        await room.live.seen(south.connection, south.position)
    elif acknowledged == "by since":
        await room.connect("south", since=south.position)
    else:
        await south.move("propose")
    for person, since in (("south", None), ("south", earlier), ("south", "0.0"), ("spectator", earlier)):
        sync = (await room.connect(person, since)).messages[0]
        assert "match" in [line["kind"] for line in sync["log"]]
        assert not any(card in json.dumps([sync["log"], sync["steps"], sync["view"]]) for card in shown)


@in_loop
async def test_the_log_names_cards_only_with_the_memory_aid():
    lines = {}
    for aid in (False, True):
        room, north, _ = await memory_after_rows(memory_aid=aid)
        await miss(room, north)
        spectator = await room.connect("spectator")
        assert spectator.last("info")["memory_aid"] is aid
        lines[aid] = spectator.last("log")[-1]["text"]
    match = north.events[-1]
    assert lines == {False: match["log"], True: match["text"]}


@pytest.mark.parametrize("since", ["999.0", "-1.0", "².0", "nonsense", "11.7"])
@in_loop
async def test_a_position_that_never_was_is_ignored(since):
    room, *_ = await memory_after_rows()
    assert (await room.connect("south", since)).last("view")["move_count"] == 0


@in_loop
async def test_a_shared_screen_shows_one_hand_at_a_time():
    room = Room("memory", "family", "family", "south")
    screen = await room.connect("family")

    def open_hands():
        table = (screen.last("steps") or [screen.last("view")])[-1]["table"]
        return [hand["cards"] is not None for hand in table["hands"]]

    assert open_hands() == [False, False, False]
    await room.live.look(screen.connection, 1)
    assert open_hands() == [False, True, False]
    assert await refusal(room.live.look(screen.connection, 2)) == "forbidden"


@in_loop
async def test_the_record_is_withheld_until_the_end():
    room, north, south = await memory_after_rows()
    with pytest.raises(Refusal, match="once the game is over"):
        room.table.record()
    await north.move("propose")
    await south.move("agree")
    assert room.table.record().endswith("propose\nagree\n")
