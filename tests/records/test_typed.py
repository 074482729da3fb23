"""Records as people type and paste them: each reads like the clean one, or is refused with the cause."""

import re
import textwrap
from pathlib import Path

import pytest

import reverie
from reverie import RecordError
from reverie.records.typed import play_typed
from tests.records.test_reading import RESULTS, stored
from tests.support.games import finished

HERE = Path(__file__).parent
DEAL = (
    "deal CK CY CL CW CS 9LK 9WY 9MS 8YK 8WL 6LK 6SY 5YK 5SW 4YK 4WL 4MS "
    "3LY CM 8MS 3SK 3MW 6MW 2WL 2SY 2MK 7ML 5ML AK AY AL 7SK AM AW 7WY AS"
)
NAMES = "name: North\nname: South\n"
OPENED = f"game: emlekek\nrounds: 2\n{NAMES}{DEAL}\nend\n"
RUN = "collect c1 b2 a3 a4 b5"
DECK = [rank + suit for suit in "HSDC" for rank in "A23456789TJQK"]
MEMORY = f"game: memory\n{NAMES}deal {' '.join(DECK)}\n"
ROW = "lay AH\nlay 3H\nlay 5H\nlay 7H\nlay 9H"
SANDMAN = "\n".join(reverie.replay(stored("sandman")).at(1).record().splitlines()) + "\n"


def read(text):
    return reverie.replay(text, manual=True).record()


@pytest.mark.parametrize("name", ["typed-by-hand", "pasted-from-mail"])
def test_a_whole_game_as_it_was_sent(name):
    state = reverie.replay((HERE / f"{name}.txt").read_bytes())
    assert (state.game.options["rounds"], state.is_over, state.scores) == (1, True, [19, 21])


@pytest.mark.parametrize(
    ("start", "typed", "clean"),
    [
        *(
            (OPENED, typed, RUN)
            for typed in (
                *(
                    f"{mark}{RUN}"
                    for mark in ("2. ", "2) ", "(2) ", "2 ", "2: ", "Move 2: ", "- ", "* ", "•\t", "> > ")
                ),
                *(f"{name}{RUN}" for name in ("North: ", "NORTH - ", "north ", "[North] ", "North> ", "2. N: ")),
                *(f"{name}{RUN}" for name in ("Player 1: ", "Seat 0: ", "**North:** ", "2 North: ", "2: North: ")),
                *(f"{mark} {RUN}" for mark in ("b)", "ii.", "o", "●", "➢", "\uf0a7", "- [x]", "Turn 2:", "Move 2 -")),
                *(f"{name}{RUN}" for name in ("<North> ", "@North: ", "North—", "North's turn: ", "2,North,")),
                *(f"{time} North: {RUN}" for time in ("[12/03/2027, 20:10]", "3/12/27, 8:10 PM -")),
                *(
                    f"{heading}\n{RUN}"
                    for heading in ("First round", "1st round:", "[Round #1]", "Round I", "Round 1/2")
                ),
                f"Round 1 (North starts)\n{RUN}",
                f"| 2 | North | {RUN} |",
                f"„{RUN}“",
                "collect c1 to b2 to a3 to a4 to b5",
                f"`{RUN}`",
                f"“{RUN}.”",
                f"Round 1\n{RUN}",
                f"=== Round one of 2 ===\n{RUN}",
                f"Moves:\n{RUN}",
                "North collects c1-b2-a3-a4-b5!",
                "collect: c1 – b2 – a3 – a4 – b5",
                "collect c1 → b2 -> a3, a4 and b5",
                "collect CM 8MS 6MW 5ML AM",
                "collect the Huntress, Diplomat, a3, Forest and Ace of Moons",
            )
        ),
        (OPENED + RUN + "\npass\n", "play the Diplomat onto 3SK", "play 8MS c2"),
        (OPENED + RUN + "\npass\n", "discard 8MS and flip 3SK", "discard 8MS flip c2"),
        (MEMORY, "lay AH 3H 5H 7H 9H", ROW),
        (MEMORY, "North: lay A♥, 3 ♥, ♥5, 7H ♥ and nine of hearts", ROW),
        (MEMORY, "lay A♥3♡\nlay 5♥\ufe0f 7♥ 9♥", ROW),
        (MEMORY + ROW + "\n", "lay 10♥", "lay TH"),
        (MEMORY + ROW + "\nlay 2H 4H 6H 8H TH\n", "match a1 with b2", "match a1 b2"),
        (MEMORY + ROW + "\nlay 2H 4H 6H 8H TH\n", "Replace: a1", "replace a1"),
        ("game: emlekek\n", f"Round 1:\n1. Deal: {DEAL[5:]}", DEAL),
        ("game: emlekek\n", f"Round 1: {DEAL}", DEAL),
        ("game: emlekek\n", f"Deal:\n{DEAL[5:]}\nAl: end\nBo: pass", f"{DEAL}\nend\npass"),
        ("game: emlekek\n", f"{DEAL}\nAl - ends his turn\n<Bo> pass", f"{DEAL}\nend\npass"),
        ("game: emlekek\nname: 7\nname: @x\n", f"{DEAL}\n@x: end\n7: pass", f"{DEAL}\nend\npass"),
        (SANDMAN, "Player 1: pass", "pass"),
    ],
    ids=lambda text: ascii(text[-30:]),
)
def test_a_typed_move_means_the_clean_one(start, typed, clean):
    assert read(start + typed) == read(start + clean) != read(start)


@pytest.mark.parametrize(
    ("line", "option", "value"),
    [
        *((line, "rounds", 10) for line in ("rounds 10", "ROUNDS\t10", "Rounds = 10", "Rounds - 10.", "10 rounds")),
        *((line, "players", 3) for line in ("Players 3", "players=3", "- Players: 3", "**Players:** 3", "3 Players")),
        *((line, "burst", True) for line in ("Burst yes", "Burst", "with burst", "BURST: 'On'")),
        *((line, "rounds", 1) for line in ("rounds, 1", "Rounds;1", "rounds is 1", "Single round")),
        *(
            (line, "bonus", "5")
            for line in ("Bonus, 5", "Bonus 5pts", "| bonus | 5 |", "[12:00] bonus: 5", "_bonus: 5_", "bonus,5,,")
        ),
        ("No redeal", "redeal", False),
        ("Layout Castle", "layout", "castle"),
        ("Layout oooooo../oooooo../oooooo..", "layout", "oooooo../oooooo../oooooo.."),
        ("Sandman Easy", "sandman", "easy"),
        ("Suits chained", "suits", "chained"),
        ("Chained suits", "suits", "chained"),
        *((line, "bonus", "3-8") for line in ("Bonus 3–8", "Bonus 3, 8 points", "Bonus for going later: 3-8.")),
        *((line, "flips", "0-2") for line in ("Opening flips: 0-2", "Opening flips 0 2")),
        *((line, "layout", "long-bridge") for line in ("Layout: long bridge", "Long bridge layout")),
        ("Three players", "players", 3),
        ("Expert Sandman", "sandman", "expert"),
    ],
)
@pytest.mark.parametrize("header", ["{}\ngame: emlekek", "{}\nOur match\ngame: emlekek", "Game Emlékek\n{}"])
def test_an_option_counts_wherever_and_however_it_is_written(header, line, option, value):
    assert reverie.replay(header.format(line)).game == reverie.load("emlekek", **{option: value})


@pytest.mark.parametrize(
    ("title", "cause"),
    [
        ("Friday, four players", "add players: 4"),
        *(
            (title, r"a line of its own \(bonus: …\)")
            for title in (
                *("House rules: a bonus of 5", "House rules — Bonus for going later: 5-0-0.", "Bonus points: 5"),
                *("Second player bonus: 5", "5 point bonus", "Friday, bonus 5"),
            )
        ),
        *((title, "bonus must be up to 3 whole numbers") for title in ("Bonus +5", "Bonus five")),
        ("One opening flip each", r"\(flips: …\)"),
        ("With chained suits", r"\(suits: …\)"),
        *((title, "give each house rule a line") for title in ("Preset: Balanced", "Balanced for two")),
    ],
)
def test_a_title_that_the_header_does_not_bear_out_is_refused(title, cause):
    with pytest.raises(RecordError, match=f"line 1: .*{cause}"):
        reverie.replay(f"{title}\ngame: emlekek")


def test_a_house_rule_in_the_header_does_not_excuse_another_in_the_title():
    title = "House rules: a bonus of 5, chained suits\ngame: emlekek\nsuits: chained\n"
    with pytest.raises(RecordError, match=r"line 1: .*bonus: …"):
        reverie.replay(title)
    assert reverie.replay(f"{title}bonus: 5").game == reverie.load("emlekek", suits="chained", bonus="5")
    with pytest.raises(RecordError, match="line 1: patience must be a whole number"):
        reverie.replay("patience one\ngame: memory")


@pytest.mark.parametrize("row", ["| {} | {} |", "{},{},,", "[12:00] {}: {}", "[29/12/2026, 9:05 PM] {}: {}"])
def test_a_header_is_read_from_a_table_or_a_chat(row):
    fields = [("game", "emlekek"), ("rounds", 1), ("name", "North")]
    state = reverie.replay("\n".join(row.format(*field) for field in fields))
    assert (state.game, state.names[0]) == (reverie.load("emlekek", rounds=1), "North")


@pytest.mark.parametrize("heading", ["", "Round 2\n"])
def test_a_round_too_many_does_not_vanish_under_a_divider(heading):
    record = finished(reverie.load("emlekek", rounds=1), 1).record()
    deal = next(line for line in record.splitlines() if line.startswith("deal"))
    assert read(f"{record}---\nA good deal for me, as it was") == record
    with pytest.raises(RecordError, match=f"line {len(record.splitlines()) + 2}: "):
        reverie.replay(f"{record}---\n{heading}{deal}\nend")


@pytest.mark.parametrize(
    "title",
    [
        *("Game night", "Games 12", "Sandman night", "Sandman easy", "Name that card", "Players of the club"),
        *("Lost 2 rounds today", "Format wars", "Deal 4", "Big deal", "The real deal: me vs my dad on a wet day"),
        *("Venue: home", "House rules: none", "Best of three"),
    ],
)
def test_a_title_that_changes_nothing_is_still_a_title(title):
    assert read(f"{title}\n{stored('sandman')}") == stored("sandman")


@pytest.mark.parametrize("title", ["Place: home", "Bonus round", "Patience", "Layout"])
def test_a_title_that_looks_like_any_option_is_refused_until_it_is_a_comment(title):
    with pytest.raises(RecordError, match="line 1"):
        read(f"{title}\n{stored('sandman')}")
    assert read(f"# {title}\n{stored('sandman')}") == stored("sandman")


def wrapped(text):
    return "\n".join(textwrap.fill(line, 60) for line in text.split("\n"))


PASTED = {
    **{
        f"U+{ord(end):04X}": lambda text, end=end: text.replace("\n", end) for end in "\v\f\x1c\x1d\x1e\x85\u2028\u2029"
    },
    "soft breaks after comments": lambda text: "# ours\v" + text.replace("\n\n", "\n# moves\u2028"),
    "wrapped": wrapped,
    "quoted twice and wrapped": lambda text: "On Friday, North wrote:\n" + textwrap.indent(wrapped(text), "> > ", bool),
    "fenced": lambda text: f"Here it is:\n```text\n{text}```\nWhat do you think?",
    "signed": lambda text: f"From: North\nSubject: our game\n\n{text}-- \nNorth",
    "all bulleted": lambda text: textwrap.indent(text, "• "),
    "all numbered": lambda text: "\n".join(f"{n}. {line}" for n, line in enumerate(text.split("\n"), 1)),
}


@pytest.mark.parametrize("name", RESULTS)
@pytest.mark.parametrize("form", PASTED)
def test_a_pasted_record_reads_like_the_clean_one(name, form):
    assert read(PASTED[form](stored(name)).encode()) == stored(name)


@pytest.mark.parametrize("name", RESULTS)
def test_every_move_may_have_its_players_name_and_every_round_a_heading(name):
    game = reverie.replay(stored(name))
    state, lines, rounds = game.at(0), [game.at(0).record()], 0
    for move in game.history:
        if str(move).startswith("deal"):
            lines.append(f"Round {(rounds := rounds + 1)}")
        lines.append(f"{game.names[state.to_move]}: {move}" if state.to_move >= 0 else str(move))
        state.play(move)
    assert read("\n".join(lines)) == stored(name)


@pytest.mark.parametrize(
    ("record", "line", "cause"),
    [
        ("Rounds ten\ngame: emlekek", 1, "rounds must be a whole number"),
        ("Players 9\ngame: emlekek", 1, "players must be a whole number"),
        ("Sandman\ngame: emlekek", 1, "sandman must be one of"),
        ("Flips 9-9\ngame: emlekek", 1, "flips must be"),
        ("Suit: chained\ngame: emlekek", 1, "did you mean suits?"),
        ("Rouns 10\ngame: emlekek", 1, "did you mean rounds?"),
        ("Rounds 10\ngame: emlekek\nrounds: 3", 3, "already given on line 1"),
        ("Friday, 10 rounds\ngame: emlekek", 1, "add rounds: 10"),
        ("A 3-player match\ngame: emlekek", 1, "add players: 3"),
        ("No. of rounds - 1\ngame: emlekek", 1, "add rounds: 1"),
        ("game: emlekek\nrounds -1", 2, "rounds must be a whole number"),
        (OPENED + f"[20:10] <South> {RUN}", 7, "'north' is to move"),
        (OPENED + "Second round", 7, "says round 2"),
        ("Number of players: 3\ngame: memory", 1, "add players: 3"),
        (OPENED + f"South: {RUN}", 7, "marked 'south', but 'north' is to move"),
        (OPENED + "South passes", 7, "marked 'south', but 'north' is to move"),
        (OPENED + "Player 2: pass", 7, "'north' is to move"),
        (OPENED + "East: pass", 7, "'east' is not a player"),
        (f"game: emlekek\n{DEAL}\nBo: end\nBo: pass", 4, "marked 'bo', but Player 1 is to move"),
        (SANDMAN + "Sandman: pass", SANDMAN.count("\n") + 1, "not that side's move"),
        (OPENED + "Round 2", 7, "says round 2, but by the moves above it this is round 1"),
        (OPENED + "pass\npass\nRound 1", 9, "this is round 2"),
        (OPENED + "Round 1 of 3", 7, "last round is round 2"),
        (OPENED + "collect 7 7 7", 7, "7ML on e3"),
        (OPENED + "collect CK 8MS 6MW", 7, "CK is not on top"),
        (OPENED + f"{RUN} end", 7, "the card or the move"),
        (OPENED + "collect c1 b2 a3\na4 b5", 8, "not a move"),
        (OPENED + "end: pass", 7, "not a player"),
        (MEMORY + "lay AH 3H 5H 7H 9H 2H", 5, "there is room for 5"),
        (MEMORY + "lay AH AH", 5, "AH is not in your hand"),
        (stored("sandman") + "---\n" + stored("memory"), stored("sandman").count("\n") + 2, "a second game"),
    ],
    ids=lambda value: ascii(value)[-24:],
)
def test_what_contradicts_the_game_or_is_ambiguous_is_refused(record, line, cause):
    with pytest.raises(RecordError, match=f"^line {line}: .*{re.escape(cause)}"):
        reverie.replay(record)


def test_a_turn_is_typed_as_a_hint_gives_it_but_never_runs_on_into_the_next():
    state = reverie.replay(start := f"{OPENED}{RUN}\npass\n", manual=True)
    play_typed(state, "discard 8MS then flip c3, then end")
    assert state.record() == read(f"{start}discard 8MS flip c3\nend")
    with pytest.raises(reverie.IllegalMove, match="the turn is over after 'pass'"):
        play_typed(state, "pass, then pass")
