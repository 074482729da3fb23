"""Emlékek's moves."""

from typing import Final, final

from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import CODES

FLIP: Final = 1
PLAY: Final = 2
DISCARD: Final = 3
COLLECT: Final = 4
END: Final = 5
PASS: Final = 6
VERBS: Final[tuple[str, ...]] = ("deal", "flip", "play", "discard", "collect", "end", "pass")


@final
class SimpleMove(Move):
    """Any move but a collection: it involves at most one card and one space. Each is built once."""

    def __init__(self, verb: i64, card: i64 = NONE, space: i64 = NONE, space_name: str = "") -> None:
        super().__init__(verb)
        self.card: Final = card
        self.space: Final = space
        self.space_name: Final = space_name

    def __str__(self) -> str:
        text = VERBS[self.verb] if self.card == NONE else f"{VERBS[self.verb]} {CODES[self.card]}"
        if self.space == NONE:
            return text
        return f"{text} flip {self.space_name}" if self.verb == DISCARD else f"{text} {self.space_name}"

    def __reduce__(self) -> tuple[object, ...]:
        return SimpleMove, (self.verb, self.card, self.space, self.space_name)


END_TURN: Final = SimpleMove(END)
PASS_TURN: Final = SimpleMove(PASS)


def extended(path: int, space: i64) -> int:
    """Return a path with one more space. Paths are packed five bits to a space, since most are never looked at."""
    return path << 5 | int(space + 1)


@final
class Collect(Move):
    """A run or a set. A run loses the cards on `high` and `low`, which for a set are NONE."""

    def __init__(self, spaces: i64, path: int, high: i64, low: i64, is_tied: bool, names: tuple[str, ...]) -> None:
        super().__init__(COLLECT)
        self.spaces: Final = spaces
        self.packed_path: Final = path
        self.high: Final = high
        self.low: Final = low
        self.is_tied: Final = is_tied
        self.names: Final = names
        self.order: i64 = 2 * high
        """Its place among the legal moves: by first space, with runs before sets, and sets of Pawns and Courts last.

        The list is mended as cards change, and this keeps its order the same however the position was reached.
        """

    def path(self) -> list[int]:
        """Unpack its spaces, from first to last."""
        spaces: list[int] = []
        rest = self.packed_path
        while rest:
            spaces.append(rest % 32 - 1)
            rest //= 32
        return spaces[::-1]

    def key(self) -> str:
        return self._spelled(sorted([self.names[space] for space in self.path()]))

    def __str__(self) -> str:
        return self._spelled([self.names[space] for space in self.path()])

    def __reduce__(self) -> tuple[object, ...]:
        return Collect, (self.spaces, self.packed_path, self.high, self.low, self.is_tied, self.names)

    def _spelled(self, names: list[str]) -> str:
        drop = f" drop {self.names[self.low]}" if self.is_tied else ""
        return f"collect {' '.join(names)}{drop}"
