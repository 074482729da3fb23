"""Games on their way to and from the workers, a few to a parcel.

A long history is many megabytes, and merely copying them at once would hold up the live tables. So the event loop
handles one batch of files at a time, and a whole history only compressed.
"""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple, NewType

import msgspec

# An import is many short jobs and writes, so that other people's get their turns in between.
_FILES_AT_A_TIME = 50
_BYTES_AT_A_TIME = 200_000

Parcel = NewType("Parcel", bytes)
"""One batch of files, compressed."""


class GameFile(NamedTuple):
    """A record, with its `GameFacts` as JSON. The facts are empty if nothing describes it."""

    name: str
    contents: bytes
    facts: bytes


def in_batches(files: Sequence[GameFile]) -> Iterator[list[GameFile]]:
    """Split files into the batches that each make one parcel."""
    batch: list[GameFile] = []
    size = 0
    for file in files:
        batch.append(file)
        size += len(file.contents) + len(file.facts)
        if len(batch) == _FILES_AT_A_TIME or size >= _BYTES_AT_A_TIME:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def wrap(batch: Sequence[GameFile]) -> Parcel:
    """Make a parcel. This is a job."""
    return Parcel(zlib.compress(msgspec.msgpack.encode(batch)))


def unwrap(parcel: Parcel) -> list[GameFile]:
    """Take the files out of a parcel."""
    return msgspec.msgpack.decode(zlib.decompress(parcel), type=list[GameFile])
