"""What one seat has seen of an episode, as numbers and as text. Both are made from its own feed of events."""

from __future__ import annotations

from array import array
from functools import lru_cache

from reverie.adapters.codec import Codec
from reverie.core.events import Event
from reverie.core.position import Position
from reverie.core.state import State

_WORDING = ("move", "text", "log", "text_phrase", "log_phrase")
_UNLABELLED = ("kind", "seat", "places", "cards")


class SeatHistory:
    """One seat's observation and information state.

    Each is brought up to date only when asked for, since a search that never looks should not pay for it.
    """

    def __init__(self, codec: Codec, seat: int) -> None:
        self._codec = codec
        self._seat = seat
        self._tensor = codec.blank[:]
        whole = memoryview(self._tensor)
        self._observer = codec.encoding.observer(seat, {name: whole[part] for name, part in codec.slices.items()})
        self._moves_in_tensor = 0
        self._text = f"seat {seat}"
        self._moves_in_text = 0

    def tensor(self, state: State) -> array[float]:
        """Return the observation, with nothing picked. The next call overwrites it."""
        if self._moves_in_tensor != state.move_count:
            self._observer.observe(state.witnessed(self._seat, self._moves_in_tensor), state.position)
            self._moves_in_tensor = state.move_count
        return self._tensor

    def start_from(self, witnessed: list[Event], position: Position) -> None:
        """Take in what happened before the state's own history began."""
        self._observer.observe(witnessed, position)

    def text(self, state: State) -> str:
        """Return everything witnessed, a line to an event."""
        events = state.witnessed(self._seat, self._moves_in_text)
        lines = [_line(self._codec, each.kind, each.seat, each.places, each.numbers, each.cards) for each in events]
        self._text += "".join(lines)
        self._moves_in_text = state.move_count
        return self._text

    def copy(self) -> SeatHistory:
        twin = SeatHistory(self._codec, self._seat)
        twin._tensor[:] = self._tensor
        twin._observer.adopt(self._observer)
        twin._moves_in_tensor = self._moves_in_tensor
        twin._text = self._text
        twin._moves_in_text = self._moves_in_text
        return twin


@lru_cache(maxsize=16384)
def _line(codec: Codec, kind: int, seat: int, places: bytes, numbers: bytes, cards: bytes) -> str:
    """Write an event with every fact that a view gives about it. Its parts are the key of the cache."""
    told = codec.game.narrate(Event(0, kind, seat, places, numbers, cards), ())
    words = []
    for key, value in told.items():
        if key not in _WORDING and value not in (None, []):
            text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
            words.append(text if key in _UNLABELLED else f"{key}={text}")
    return "\n" + " ".join(words)
