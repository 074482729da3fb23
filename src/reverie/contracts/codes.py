"""What the two games of the first release supply to deal codes of format 1, in `codes.py`.

`reverie.records.codes` writes and reads the codes. Later games need nothing here, since format 2 spells out any game.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from reverie.contracts.parts import has_part, part_of
from reverie.core import Ruleset

_Choice = TypeVar("_Choice")


class Choices:
    """A series of choices as one number, in which each digit has the base of its own list. The first is the lowest."""

    def __init__(self, value: int = 0) -> None:
        self.value = value
        self._weight = 1

    def put(self, choice: _Choice, choices: Sequence[_Choice]) -> _Choice:
        """Add a choice as the next digit, and hand it back."""
        self.value += choices.index(choice) * self._weight
        self._weight *= len(choices)
        return choice

    def take(self, choices: Sequence[_Choice]) -> _Choice:
        """Remove the lowest digit, and return the choice that it stands for."""
        self.value, index = divmod(self.value, len(choices))
        return choices[index]

    def put_text(self, text: str, letters: str) -> None:
        """Add text letter by letter, with a mark for its end."""
        for letter in [*text, ""]:
            self.put(letter, ["", *letters])

    def take_text(self, letters: str) -> str:
        """Remove and return what `put_text` added."""
        return "".join(iter(lambda: self.take(["", *letters]), ""))


class Format1(NamedTuple):
    """How a game's options are written in format 1, which has room for two games and is closed to new options."""

    number: int
    put: Callable[[Choices, Mapping[str, Any]], None]
    take: Callable[[Choices], dict[str, Any]]


def format_1_of(game: Ruleset | type[Ruleset]) -> Format1 | None:
    """Find how the game's options are written in format 1, unless the game came after that format."""
    return cast("Format1", part_of(game, "codes").FORMAT_1) if has_part(game, "codes") else None
