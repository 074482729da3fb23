"""What a game supplies to deal codes. `reverie.records.codes` writes and reads them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

_Choice = TypeVar("_Choice")


class Pack(NamedTuple):
    """Cards that a deal draws on, and how many of them it lists. Codes depend on their order, so it never changes."""

    codes: Sequence[str]
    dealt: int


class Choices:
    """A series of choices as one number, in which each digit has the base of its own list. The first is the lowest."""

    def __init__(self, value: int = 0) -> None:
        self.value = value
        self._weight = 1

    def put(self, choice: _Choice, choices: Sequence[_Choice]) -> _Choice:
        self.value += choices.index(choice) * self._weight
        self._weight *= len(choices)
        return choice

    def take(self, choices: Sequence[_Choice]) -> _Choice:
        self.value, index = divmod(self.value, len(choices))
        return choices[index]

    def put_text(self, text: str, letters: str) -> None:
        for letter in [*text, ""]:
            self.put(letter, ["", *letters])

    def take_text(self, letters: str) -> str:
        return "".join(iter(lambda: self.take(["", *letters]), ""))


class Format1(NamedTuple):
    """How a game's options are written in format 1, which has room for two games and is closed to new options."""

    number: int
    put: Callable[[Choices, Mapping[str, Any]], None]
    take: Callable[[Choices], dict[str, Any]]
