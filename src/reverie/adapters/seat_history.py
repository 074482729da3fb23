"""What one seat has seen of an episode, as numbers and as text. Both are made from its own feed of events."""

from __future__ import annotations

from array import array
from functools import lru_cache

from reverie.adapters.codec import Codec
from reverie.core.events import Event, Log, read_feed
from reverie.core.position import Position
from reverie.core.view import seat_names

_WORDING = ("move", "text", "log")
_UNLABELLED = ("kind", "seat", "places", "cards")


class SeatHistory:
    """Catches up only when asked, since a search that never looks should not pay for it."""

    def __init__(self, codec: Codec, seat: int) -> None:
        self._codec = codec
        self._seat = seat
        self._tensor = codec.blank[:]
        whole = memoryview(self._tensor)
        self._observer = codec.encoding.observer(seat, {name: whole[part] for name, part in codec.slices.items()})
        self._moves_in_tensor = 0
        self._text = f"seat {seat}"
        self._moves_in_text = 0

    def tensor(self, log: Log, moves: int, position: Position) -> array[float]:
        """The observation, with nothing picked. It is overwritten by the next call."""
        if self._moves_in_tensor != moves:
            self._observer.observe(self._events(log, self._moves_in_tensor), position)
            self._moves_in_tensor = moves
        return self._tensor

    def start_from(self, witnessed: list[Event], position: Position) -> None:
        """Take in what happened before the log began."""
        self._observer.observe(witnessed, position)

    def text(self, log: Log, moves: int) -> str:
        """Everything witnessed, a line to an event."""
        events = self._events(log, self._moves_in_text)
        self._text += "".join([_line(self._codec, e.kind, e.seat, e.places, e.numbers, e.cards) for e in events])
        self._moves_in_text = moves
        return self._text

    def copy(self) -> SeatHistory:
        twin = SeatHistory(self._codec, self._seat)
        twin._tensor[:] = self._tensor
        twin._observer.adopt(self._observer)
        twin._moves_in_tensor = self._moves_in_tensor
        twin._text = self._text
        twin._moves_in_text = self._moves_in_text
        return twin

    def _events(self, log: Log, since: int) -> list[Event]:
        return read_feed(log.feed(self._seat, since), since)


@lru_cache(maxsize=16384)
def _line(codec: Codec, kind: int, seat: int, places: bytes, numbers: bytes, cards: bytes) -> str:
    """An event, with every fact that a view gives about it."""
    told = codec.game.narrate(Event(0, kind, seat, places, numbers, cards), seat_names((), codec.game.players))
    words = []
    for key, value in told.items():
        if key not in _WORDING and value not in (None, []):
            text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
            words.append(text if key in _UNLABELLED else f"{key}={text}")
    return "\n" + " ".join(words)
