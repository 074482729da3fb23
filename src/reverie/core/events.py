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
# Each event is a header of these six bytes, then its places, its numbers and its cards.
_KIND: Final = 0
_SEAT: Final = 1
_AUDIENCE: Final = 2
_PLACE_COUNT: Final = 3
_NUMBER_COUNT: Final = 4
_CARD_COUNT: Final = 5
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
        self._kept_feeds: dict[int, tuple[int, bytes]] | None = None  # per viewer, a number of moves and their feed

    def keep_feeds(self) -> None:
        """Spend memory on making whole feeds quick, for a game in which one is asked for at every move."""
        self._kept_feeds = {}

    def copy(self) -> Log:
        twin = Log()
        twin._data.extend(self._data)
        twin._move_starts.extend(self._move_starts)
        return twin

    def begin_move(self) -> None:
        """Mark that the events from here on belong to the next move."""
        self._move_starts.append(len(self._data))
        self._data.append(_NEXT_MOVE)

    def add(self, kind: int, seat: int, audience: int, places: bytes, cards: bytes, numbers: bytes = b"") -> None:
        """Log an event. Only its `audience` will be shown its cards."""
        self._data.extend((kind, seat, audience, len(places), len(numbers), len(cards)))
        self._data.extend(places + numbers + cards)

    def feed(self, viewer: i64, since: int) -> bytes:
        """Return what `viewer` witnessed from move `since` on, in the form that `read_feed` takes."""
        if since or self._kept_feeds is None:
            return self._without_secrets(viewer, since)
        moves, earlier = self._kept_feeds.get(viewer, (0, b""))
        whole = earlier + self._without_secrets(viewer, moves)
        self._kept_feeds[viewer] = len(self._move_starts), whole
        return whole

    def _without_secrets(self, viewer: i64, since: int) -> bytes:
        """Copy the log from that move on, cutting the cards out of each event whose audience is someone else."""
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
            cards_at: i64 = at + _HEADER + data[at + _PLACE_COUNT] + data[at + _NUMBER_COUNT]
            end: i64 = cards_at + data[at + _CARD_COUNT]
            if data[at + _AUDIENCE] != EVERYONE and data[at + _AUDIENCE] != viewer:
                witnessed += [data[copied : at + _CARD_COUNT], b"\0", data[at + _HEADER : cards_at]]
                copied = end
            at = end
        witnessed.append(data[copied:])
        return b"".join(witnessed)


def read_feed(feed: bytes, since: int) -> list[Event]:
    """Unpack a feed that starts at move number `since`."""
    events: list[Event] = []
    move = since - 1
    at = 0
    while at < len(feed):
        if feed[at] == _NEXT_MOVE:
            move += 1
            at += 1
            continue
        places = at + _HEADER
        numbers = places + feed[at + _PLACE_COUNT]
        cards = numbers + feed[at + _NUMBER_COUNT]
        end = cards + feed[at + _CARD_COUNT]
        kind, seat = feed[at + _KIND], feed[at + _SEAT]
        events.append(Event(move, kind, seat, feed[places:numbers], feed[numbers:cards], feed[cards:end]))
        at = end
    return events
