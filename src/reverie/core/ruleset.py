"""What the engine needs of a game: its options, its notation, and what a seat may see of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple

from reverie.core.errors import IllegalMove
from reverie.core.events import Event
from reverie.core.moves import Move
from reverie.core.options import Option, Value, check_options
from reverie.core.position import CHANCE, Position
from reverie.core.shapes import GameEvent, Preview
from reverie.core.words import words_of
from reverie.text import Phrase, phrase


class Pack(NamedTuple):
    """Cards that a deal draws on, and how many of them it lists. Deal codes depend on their order."""

    codes: Sequence[str]
    dealt: int


class Ruleset(ABC):
    """A game's rules with its options chosen. It never changes, and states and views run on it.

    Every ruleset is a `Game`, which adds the way to start a state. They are two classes so that states need not
    import what makes them. Each game has its own type of position, and of sight (what a seat sees of a position),
    which is why those are `Any` here.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    OPTIONS: ClassVar[tuple[Option, ...]]
    variant: Any
    """The options in the form that the game's own rules use."""

    def __init__(self, given: Mapping[str, object]) -> None:
        self.options: Mapping[str, Any] = MappingProxyType(self._settle(given))
        self.players: int = self.options["players"]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and (self.name, self.options) == (other.name, other.options)

    def __hash__(self) -> int:
        return hash((self.name, *self.options.values()))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (dict(self.options),)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.written_options().items())
        return f"reverie.load({self.name!r}{options})"

    def changed_options(self) -> dict[str, Any]:
        """Return the options that apply to this game and are not at their defaults."""
        defaults = {option.name: option.default for option in self.OPTIONS}
        return {name: value for name, value in self.options.items() if value not in (None, defaults[name])}

    def house_rules(self) -> dict[str, Any]:
        """Return the house rules that are on."""
        house = {option.name for option in self.OPTIONS if option.house}
        return {name: value for name, value in self.changed_options().items() if name in house}

    def written_options(self) -> dict[str, Any]:
        """Return the options that a record or a report states.

        Defaults are stated, so that it never depends on those of a later release. House rules that are off are not,
        so that a release without them can read it.
        """
        off = {option.name for option in self.OPTIONS if option.house}.difference(self.house_rules())
        return {name: value for name, value in self.options.items() if value is not None and name not in off}

    def readings(self) -> dict[str, Phrase]:
        """Say how each option that is not at its default reads by itself, such as "First to 5 sets"."""
        changed = self.changed_options()
        options = [option for option in self.OPTIONS if option.name in changed]
        return {option.name: option.reading(changed[option.name], self.players) for option in options}

    def find_move(self, position: Position, text: str, legal: Sequence[Move]) -> Move:
        """Return the move that `text` names, or raise IllegalMove.

        A seat's move is legal only if it is in `legal`. The refusal merely explains why it is not there.
        """
        words = words_of(text)
        if position.ending is not None:
            raise IllegalMove(phrase("the game is over. {why}", why=position.ending.text_phrase))
        if not words:
            raise IllegalMove(phrase("no move was given"))
        if position.to_move == CHANCE:
            return self.read_shuffle(position, words)
        if words[0] in ("deal", "shuffle"):
            raise IllegalMove(phrase("no deal or shuffle is due: it is a player's move"))
        key = self.read_move(words)
        for move in legal:
            if move.key() == key:
                return move
        raise IllegalMove(self.refusal(self.sight(position, [position.to_move]), words, legal))

    def _settle(self, given: Mapping[str, object]) -> dict[str, Value]:
        """Return every option's value. A game whose options must go together checks that here."""
        return check_options(self.OPTIONS, given, self.title)

    # Each game supplies the rest.

    @abstractmethod
    def rules(self) -> str:
        """Return the rules page in Markdown, as it reads with this game's options."""

    @abstractmethod
    def start(self) -> Position:
        """Return the position before the first deal."""

    @abstractmethod
    def deals(self) -> list[list[Pack]]:
        """List, for each `deal` move of a whole game, the packs that it draws on."""

    @abstractmethod
    def read_shuffle(self, position: Any, words: list[str]) -> Move:
        """Read the chance move that `words` spell out, which must list the right cards."""

    @abstractmethod
    def read_move(self, words: list[str]) -> str:
        """Return the `Move.key` of what `words` ask for, legal or not."""

    @abstractmethod
    def refusal(self, sight: Any, words: list[str], legal: Sequence[Move]) -> Phrase:
        """Say which rule a move breaks. It has only the mover's sight, so it can give no card away."""

    @abstractmethod
    def sight(self, position: Any, seats: Sequence[int], face_down: bool = False) -> Any:
        """List what can be seen: the face-up cards, the hands of `seats`, and if asked the face-down cards."""

    @abstractmethod
    def sight_json(self, sight: Any) -> Mapping[str, Any]:
        """Write a sight out as the `table` of a view."""

    @abstractmethod
    def previews(self, sight: Any, legal: Sequence[Any]) -> list[Preview]:
        """Say what each legal move would touch, keep and lose, with any warning about it."""

    @abstractmethod
    def narrate(self, event: Event, names: Sequence[str]) -> GameEvent:
        """Give an event's facts and sentences as JSON. `names` are what the English sentences call the seats."""

    @abstractmethod
    def shows_card(self, event: Event, seat: int) -> bool:
        """Tell whether this event, as `seat` witnessed it, showed a card that had been hidden from that seat."""
