"""From a file's bytes to numbered lines of text."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from reverie.records.errors import RecordError

MAX_RECORD_BYTES = 1_000_000

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_BREAK = re.compile(r"\r{0,2}\n|\r")
# Byte-order marks, zero-width spaces, and the end-of-file mark of old Windows tools.
_PADDING = "\ufeff\u200b\u2060\x1a"


class Line(NamedTuple):
    number: int
    text: str


def read_file(path: Path) -> bytes:
    """A record's bytes, without reading more of an oversized file than it takes to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_RECORD_BYTES + 1)


def lines_of(record: str | bytes) -> list[Line]:
    """The lines that are neither blank nor comments, trimmed."""
    if not isinstance(record, str | bytes | bytearray):
        raise RecordError(f"a record is text or bytes, not {type(record).__name__}")
    if len(record) > MAX_RECORD_BYTES or len(_encoded(record)) > MAX_RECORD_BYTES:
        raise RecordError(f"this is too large to be a record: the limit is {MAX_RECORD_BYTES:,} bytes")
    text = record if isinstance(record, str) else _decoded(bytes(record))
    trimmed = (line.strip().strip(_PADDING).strip() for line in _LINE_BREAK.split(text))
    return [Line(number, line) for number, line in enumerate(trimmed, 1) if line and not line.startswith("#")]


def _encoded(record: str | bytes) -> bytes:
    return record.encode(errors="replace") if isinstance(record, str) else record


def _decoded(data: bytes) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if "\0" in text:
        raise RecordError("this is not a text file, or it was cut short", text[: text.index("\0")].count("\n") + 1)
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Records are mostly ASCII, so in UTF-16 without a mark nearly every other byte is zero.
    if data[1::2].count(0) > len(data) / 4:
        return "utf-16-le"
    return "utf-16-be" if data[::2].count(0) > len(data) / 4 else "utf-8"
