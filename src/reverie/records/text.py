"""From a file's bytes to numbered lines of text."""

import re
from pathlib import Path
from typing import NamedTuple

from reverie.records.errors import RecordError

MAX_RECORD_BYTES = 1_000_000

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# All that Unicode counts as a line break, a word processor's soft one included.
_LINE_BREAK = re.compile(r"\r{0,2}\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]")
# Arrows, shapes, stars, ticks, and the private characters that a word processor's bullets are pasted as.
_BULLET = r"[•‣⁃∙·\u2190-\u21ff\u25a0-\u2612\u2700-\u27bf\uf000-\uf0ff]\ufe0f?|[-–—*+o]\s|\[[ xX]\]\s"
_LIST_NUMBER = r"\(?(?:\d{1,5}[.)]+|(?:[a-z]|[ivxl]{2,7})[.)]\s)"
_TIME_STAMP = r"\[[\d./, -]{0,14}\d:\d\d[^\]]{0,16}\]"
_LIST_OR_QUOTE_MARKS = re.compile(rf"(?:[>|\s]|{_BULLET}|{_LIST_NUMBER}|{_TIME_STAMP}|```(?!\w*$)|[-=]{{2,}})*+")
_CLOSING_MARKS = {"**": "**", "*": "*", "__": "__", "_": "_", "`": "`", '"': '"', "'": "'", "“": "”", "‘": "’"}
_DIVIDER = re.compile(r"(```|~~~)\w*|[-=_*~`–—\s]{2,}")
# Byte-order marks, zero-width spaces, and the end-of-file mark of old Windows tools.
_PADDING = "\ufeff\u200b\u2060\x1a"


class Line(NamedTuple):
    number: int
    text: str
    follows_divider: bool = False
    """Whether a code fence or a row of dashes stands just above it."""


def read_file(path: Path) -> bytes:
    """A record's bytes, without reading more of an oversized file than it takes to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_RECORD_BYTES + 1)


def lines_of(record: str | bytes) -> list[Line]:
    """The lines that are neither blank, comments nor dividers, without their marks."""
    if not isinstance(record, str | bytes | bytearray):
        raise RecordError(f"a record is text or bytes, not {type(record).__name__}")
    if len(record) > MAX_RECORD_BYTES or len(_encoded(record)) > MAX_RECORD_BYTES:
        raise RecordError(f"this is too large to be a record: the limit is {MAX_RECORD_BYTES:,} bytes")
    text = record if isinstance(record, str) else _decoded(bytes(record))
    lines, follows_divider = [], False
    for number, line in enumerate(_LINE_BREAK.split(text), 1):
        line = line.strip().strip(_PADDING).strip()
        if _DIVIDER.fullmatch(line.lstrip("> ")):
            follows_divider = True
        elif (line := unmarked(line)) and not line.startswith("#"):
            lines.append(Line(number, line, follows_divider))
            follows_divider = False
    return lines


def unmarked(line: str) -> str:
    """Without a mail's quoting, a list's or table's marks, a time stamp, and any quotation marks or emphasis."""
    line = line.rstrip("| \t") if line.startswith("|") else line
    line = _LIST_OR_QUOTE_MARKS.sub("", line, count=1)
    for opening, closing in _CLOSING_MARKS.items():
        if line.startswith(opening):
            inside, _, after = line.removeprefix(opening).rpartition(closing)
            return (inside + after).strip()
    return line


def _encoded(record: str | bytes) -> bytes:
    return record.encode(errors="replace") if isinstance(record, str) else record


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # here, since it would slow every `import reverie`

    # Card codes look like noise to the library. Only the far worse noise of zero bytes may rule an encoding out.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=2.0, preemptive_behaviour=False)
    # They come best first, but a rare name must not turn the UTF-8 that we write into something else.
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None or "\0" in str(match):
        raise RecordError("this is not a text file, or it was cut short; save it as UTF-8 text", 1)
    return str(match)
