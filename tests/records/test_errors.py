"""A wrong record gets its line number and the cause, and nothing but a RecordError."""

import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import reverie
from reverie import RecordError
from reverie.records import MAX_RECORD_BYTES, read_file
from tests.records.test_reading import RESULTS, SAVED, stored
from tests.support.games import DECKTET

DEALT = f"game: emlekek\nrounds: 1\n\ndeal {' '.join(DECKTET)}\n"
fuzzing = settings(
    max_examples=100, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


@pytest.mark.parametrize(
    ("record", "line", "cause"),
    [
        ("", 1, "starts by naming its game"),
        ("\n\nDear diary", 3, "starts by naming its game"),
        ("players: 2", 1, "starts by naming its game"),
        (DEALT.removeprefix("game: emlekek\nrounds: 1\n") + "game: emlekek", 2, "starts by naming its game"),
        ("# mine\ngame: chess", 2, "there is no game 'chess'"),
        ("gmae: memory", 1, "did you mean game?"),
        ("game: memory\nplayer: 3", 2, "did you mean players?"),
        ("game: memory\nplayers: 9", 2, "players must be a whole number from 2 to 4"),
        ("game: memory\nplayers: 3\nplayers: 4", 3, "already given on line 2"),
        ("game: memory\nburst: true", 2, "has no option 'burst'"),
        ("game: emlekek\nburst: maybe", 2, "true or false"),
        ("game: emlekek\nlayout: ooo", 2, "exactly 18 spaces"),
        ("game: emlekek\nplayers: 2\nsandman: easy", 2, "Sandman is for one player"),
        ("game: memory\nformat: 2\ncolour: red", 2, "needs a newer Reverie"),
        ("game: memory\nformat: one", 2, "format is a number"),
        ("game: memory\nname: A\nname: B\nname: C", 4, "more names"),
        ("game: memory\n\npropose", 3, "must be dealt first"),
        (DEALT.replace(" CK", ""), 4, "CK missing"),
        (DEALT + "end\n# thinking\nplay 7SK c3", 7, "7SK is not in your hand"),
        (DEALT + "end\nburst: true", 6, "come before the first move"),
        (DEALT + "end\npass\npass\npass", 8, "the game is over"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 99)), 1, "not a text file"),
    ],
    ids=lambda value: repr(value)[-24:],
)
def test_the_error_gives_the_line_and_the_cause(record, line, cause):
    with pytest.raises(RecordError, match=f"^line {line}: ") as error:
        reverie.replay(record)
    assert cause in str(error.value)
    assert error.value.line == line


@pytest.mark.parametrize("encoding", SAVED)
@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_lines_are_numbered_as_an_editor_shows_them(encoding, line_break):
    with pytest.raises(ValueError, match=r"^line 7: "):
        reverie.replay(SAVED[encoding](f"Emlékek\n\n{DEALT}jump".replace("\n", line_break)))


@pytest.mark.parametrize("record", [None, 7, ["game: memory"]])
def test_a_record_is_text_or_bytes(record):
    with pytest.raises(RecordError, match="text or bytes"):
        reverie.replay(record)


@pytest.mark.parametrize("form", [str, str.encode])
def test_the_size_limit_is_exact(form):
    largest = "game: memory\n".ljust(MAX_RECORD_BYTES, "#")
    assert reverie.replay(form(largest)).game.name == "memory"
    with pytest.raises(RecordError, match="the limit is 1,000,000 bytes") as error:
        reverie.replay(form(largest + "#"))
    assert error.value.line is None


def test_the_size_limit_counts_bytes_and_not_letters():
    with pytest.raises(RecordError, match="too large"):
        reverie.replay("game: memory\n#" + "é" * (MAX_RECORD_BYTES // 2))


def test_an_oversized_file_is_refused_without_being_read_whole(tmp_path):
    path = tmp_path / "film.txt"
    path.write_bytes(b"#" * 3 * MAX_RECORD_BYTES)
    assert len(read_file(path)) == MAX_RECORD_BYTES + 1
    with pytest.raises(RecordError, match="too large"):
        reverie.replay(read_file(path))


@pytest.mark.parametrize(
    ("start", "filler"),
    [
        ("", "\r"),
        ("", " "),
        ("", ":"),
        ("game: memory\n", "name: Player 1\n"),
        ("game: emlekek\nlayout: ", "o/"),
        (DEALT + "end\ncollect", " c3"),
        (DEALT + "end\ndiscard", " the"),
        (DEALT + "end\n", "a - "),
        (DEALT + "end\n", "deal "),
        ("game: emlekek\ndeal", "\nAS AS"),
        ("game: emlekek\nrounds", " ="),
    ],
    ids=lambda text: repr(text[-8:]),
)
def test_nothing_within_the_limit_hangs_the_reader(start, filler):
    """Work that grew with the square of the size would take many minutes. Only another process can be stopped."""
    record = start + filler * ((MAX_RECORD_BYTES - len(start)) // len(filler))
    command = [sys.executable, "-c", "import reverie, sys; reverie.replay(sys.stdin.buffer.read())"]
    error = subprocess.run(command, input=record.encode(), capture_output=True, timeout=60).stderr.splitlines()[-1]
    assert b"RecordError: line" in error
    assert len(error) < 300


def read_or_refuse(record):
    try:
        written = reverie.replay(record, manual=True).record()
    except RecordError as error:
        assert str(error).isprintable()  # noqa: PT017
    else:
        assert reverie.replay(written, manual=True).record() == written


@fuzzing
@given(st.text() | st.binary(), st.sampled_from(["", "game: ", "game: emlekek\n", "game: emlekek\nlayout:", DEALT]))
def test_any_text_or_bytes_is_read_or_refused(noise, start):
    read_or_refuse((start if isinstance(noise, str) else start.encode()) + noise)


@fuzzing
@given(st.sampled_from(list(RESULTS)), st.data())
def test_a_damaged_record_is_read_or_refused(name, data):
    text = stored(name)
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.sampled_from([*text.split(), *"\n:# "]) | st.text(max_size=4))
    damaged = text[:start] + patch + text[start + data.draw(st.integers(0, 12)) :]
    saved = damaged.encode(data.draw(st.sampled_from(["utf-8", "utf-16", "cp1252"])), errors="replace")
    read_or_refuse(saved[: data.draw(st.none() | st.integers(0, len(saved)))])
