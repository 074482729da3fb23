"""What every game's moves have in common."""

from typing import Any, Final, final

from reverie.core.bits import bit, lowest
from reverie.core.native import i64

SHUFFLE: Final = 0
"""The verb of every chance move. Games number their own verbs from 1."""


class Move:
    """An immutable move. `str(move)` is its notation, and moves with the same effect are equal."""

    def __init__(self, verb: i64) -> None:
        self.verb: Final = verb

    def key(self) -> str:
        """Return the one spelling that all the ways to write this move share."""
        return str(self)

    def __str__(self) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.key() == other.key()

    def __hash__(self) -> int:
        return hash(self.key())


@final
class Shuffle(Move):
    """The outcome of a deal or reshuffle, written out card by card."""

    def __init__(self, word: str, cards: bytes, codes: tuple[str, ...]) -> None:
        super().__init__(SHUFFLE)
        self.word: Final = word
        self.cards: Final = cards
        self.codes: Final = codes

    def __str__(self) -> str:
        return " ".join([self.word] + [self.codes[card] for card in self.cards])

    def __reduce__(self) -> tuple[object, ...]:
        return Shuffle, (self.word, self.cards, self.codes)


def add_each(moves: list[Any], choices: list[Any], chosen: i64) -> None:
    """Append the `choices` whose indexes are in the mask `chosen`. `Any` spares the compiled code a type check each."""
    if chosen == bit(len(choices)) - 1:
        moves += choices
        return
    while chosen:
        moves.append(choices[lowest(chosen)])
        chosen &= chosen - 1
