"""A record as people really save or type it reads like the clean one."""

import codecs
from pathlib import Path

import pytest

import reverie
from reverie import CHANCE
from tests.support.games import play

# Written by the first release, and never to be regenerated: every later one must read them.
FORMAT_1 = Path(__file__).parent / "format1"
RESULTS = {
    "emlekek": ([15, 18, 17], [1], ("North", "Éast #2", "West: 3")),
    "sandman": ([18], [0], ("Player 1",)),
    "memory": ([19, 3], [0], ("North", "South")),
}


def stored(name):
    return (FORMAT_1 / f"{name}.txt").read_text(encoding="utf-8")


def but_names(change):
    return lambda text: "\n".join(line if line.startswith("name") else change(line) for line in text.split("\n"))


TYPED = {
    "as written": str,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR alone": lambda text: text.replace("\n", "\r"),
    "CRLF converted twice": lambda text: text.replace("\n", "\r\r\n"),
    "no final line break": str.rstrip,
    "byte-order mark": lambda text: "\ufeff" + text,
    "upper case": but_names(str.upper),
    "lower case": but_names(str.lower),
    "title case": but_names(str.title),
    "the game's title": lambda text: text.replace("emlekek", "Emlékek").replace("memory", "Competitive Memory"),
    "a combining accent": lambda text: text.replace("emlekek", "Emle\u0301kek"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n\t\n"),
    "no blank line": lambda text: text.replace("\n\n", "\n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "indented and padded": but_names(lambda line: f"  {line.replace(' ', '  ')} "),
    "no space after a colon": but_names(lambda line: line.replace(": ", ":")),
    "commas": but_names(lambda line: line if ":" in line else line.replace(" ", ", ")),
    "comments": lambda text: "# note: first\n" + but_names(lambda line: f"{line} # note: why")(text),
    "a title": lambda text: "Friday's game of Emlékek\n" + text,
    "a title with a colon": lambda text: "Round 2: the rematch\n==========\n\n" + text,
    "a title that starts like the header": lambda text: "Game: Friday night\n" + text,
    "no colons": but_names(lambda line: line.replace(": ", " ")),
    "equals signs": but_names(lambda line: line.replace(": ", " = ")),
    "no format": lambda text: text.replace("format: 1\n", ""),
    "header in another order": lambda text: "format: 1\n" + text.replace("format: 1\n", ""),
    "yes and no": lambda text: text.replace("true", "Yes").replace("false", "no"),
}
SAVED = {
    "UTF-8": lambda text: text.encode(),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE with a mark": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE with a mark": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 LE": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_format_1_record_is_read_and_written_as_it_always_was(name):
    state = reverie.replay((FORMAT_1 / f"{name}.txt").read_bytes())
    assert (state.scores, state.winners, state.names) == RESULTS[name]
    assert state.record() == stored(name)


@pytest.mark.parametrize("name", RESULTS)
@pytest.mark.parametrize("form", TYPED)
def test_a_typed_record_reads_like_the_clean_one(name, form):
    assert reverie.replay(TYPED[form](stored(name))).record() == stored(name)


@pytest.mark.parametrize("encoding", SAVED)
def test_a_saved_record_reads_like_the_clean_one(encoding):
    text = stored("emlekek")
    for form in ("a title", "the game's title", "no-break spaces", "CRLF"):
        text = TYPED[form](text)
    assert reverie.replay(SAVED[encoding](text)).record() == stored("emlekek")


def test_only_the_game_is_required():
    state = reverie.replay("game: memory")
    assert (state.game, state.to_move, state.names) == (reverie.load("memory"), CHANCE, ())


def test_option_keys_may_be_spelled_with_a_space_or_a_hyphen():
    assert all(reverie.replay(f"game: memory\n{key}: on").game.options["auto_end"] for key in ("Auto end", "auto-end"))


def test_sandman_may_follow_the_option_that_only_it_allows():
    assert reverie.replay("game: emlekek\nplayers: 1\nsandman: easy").game.players == 1


class TestPlayingOn:
    ROUND = ("end", "pass", "pass")

    @pytest.fixture
    def begun(self):
        return reverie.load("emlekek").new(seed=1)

    def test_an_unfinished_game_shuffles_for_itself_and_unpredictably(self, begun):
        first, second = (play(reverie.replay(begun.record()), *self.ROUND) for _ in range(2))
        assert first.to_move == 0
        assert first.record() != second.record()

    def test_with_its_seed_it_goes_on_as_it_would_have(self, begun):
        resumed = reverie.replay(begun.record(), seed=1)
        assert play(resumed, *self.ROUND).record() == play(begun, *self.ROUND).record()

    def test_a_manual_one_waits_for_the_next_deal(self, begun):
        assert play(reverie.replay(begun.record(), manual=True), *self.ROUND).to_move == CHANCE

    def test_a_record_that_stops_where_a_deal_is_due_waits_unless_given_a_seed(self, begun):
        text = play(begun.at(1), *self.ROUND).record()
        assert (reverie.replay(text).to_move, reverie.replay(text, seed=1).to_move) == (CHANCE, 0)
