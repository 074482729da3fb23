"""What happened, and who saw it.

Everyone sees that an event took place, and where. Its audience says who also sees its cards. Events are packed into
bytes, because a long game has thousands and a server holds many games.
"""

from __future__ import annotations

from array import array
from typing import Final

from reverie.core.native import i64

EVERYONE: Final = 254
"""The audience of a public event. Any other audience is a single seat."""
NO_SEAT: Final = 253
"""The seat of an event that nobody caused, and of a spectator."""

_NEXT_MOVE: Final = 255
# Each event is a header (kind, seat, audience and three lengths), then its places, its numbers and its cards.
_HEADER: Final = 6


class Event:
    """One thing witnessed. Kinds, places and cards are numbers that the game gives a meaning."""

    def __init__(self, move: int, kind: int, seat: int, places: bytes, numbers: bytes, cards: bytes) -> None:
        self.move: Final = move
        self.kind: Final = kind
        self.seat: Final = seat
        self.places: Final = places
        self.numbers: Final = numbers
        self.cards: Final = cards


class Log:
    """Every event of one game, secrets included. Only `feed` lets any of it out."""

    def __init__(self) -> None:
        self._data = bytearray()
        self._move_starts = array("I")

    def copy(self) -> Log:
        twin = Log()
        twin._data.extend(self._data)
        twin._move_starts.extend(self._move_starts)
        return twin

    def begin_move(self) -> None:
        self._move_starts.append(len(self._data))
        self._data.append(_NEXT_MOVE)

    def add(self, kind: int, seat: int, audience: int, places: bytes, cards: bytes, numbers: bytes = b"") -> None:
        self._data.extend((kind, seat, audience, len(places), len(numbers), len(cards)))
        self._data.extend(places + numbers + cards)

    def feed(self, viewer: i64, since: int) -> bytes:
        """What `viewer` witnessed from move `since` on, in the form that `read_feed` takes."""
        if since >= len(self._move_starts):
            return b""
        data = bytes(self._data[self._move_starts[since] :])
        witnessed: list[bytes] = []
        copied: i64 = 0
        at: i64 = 0
        while at < len(data):
            if data[at] == _NEXT_MOVE:
                at += 1
                continue
            cards_at: i64 = at + _HEADER + data[at + 3] + data[at + 4]
            end: i64 = cards_at + data[at + 5]
            if data[at + 2] != EVERYONE and data[at + 2] != viewer:
                witnessed += [data[copied : at + 5], b"\0", data[at + _HEADER : cards_at]]
                copied = end
            at = end
        witnessed.append(data[copied:])
        return b"".join(witnessed)


def read_feed(feed: bytes, since: int) -> list[Event]:
    events: list[Event] = []
    move = since - 1
    at = 0
    while at < len(feed):
        if feed[at] == _NEXT_MOVE:
            move += 1
            at += 1
            continue
        places = at + _HEADER
        numbers = places + feed[at + 3]
        cards = numbers + feed[at + 4]
        end = cards + feed[at + 5]
        events.append(Event(move, feed[at], feed[at + 1], feed[places:numbers], feed[numbers:cards], feed[cards:end]))
        at = end
    return events
