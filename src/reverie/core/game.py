"""A game with its options chosen: what each game's folder provides, and where new states come from."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from importlib.resources import files
from types import MappingProxyType
from typing import Any, ClassVar

from reverie.core.chance import shuffling_seed
from reverie.core.codes import Format1, Pack
from reverie.core.drawing import Drawing
from reverie.core.encoding import Encoding
from reverie.core.errors import IllegalMove
from reverie.core.events import Event
from reverie.core.figures import Figures, Habit
from reverie.core.ladder import UNMEASURED, Ladder
from reverie.core.moves import Move
from reverie.core.options import Option, Preset, Value, check_options
from reverie.core.position import CHANCE, Position
from reverie.core.print_kit import PrintKit
from reverie.core.rules_page import page_for
from reverie.core.shapes import Encode, GameEvent, Preview
from reverie.core.state import State
from reverie.core.tactics import Tactics
from reverie.core.view import Json
from reverie.core.words import words_of

__all__ = ["Game", "Json"]


class _RulesMethod:
    """A method that may also be called on the class, where it takes the default options."""

    def __get__(self, game: Game | None, kind: type[Game]) -> Callable[[], str]:
        return lambda: (game or kind({}))._rules_page()


class Game(ABC):
    """Immutable. Each game has its own type of position and of sight (what a seat sees of a position), hence `Any`."""

    name: ClassVar[str]
    title: ClassVar[str]
    OPTIONS: ClassVar[tuple[Option, ...]]
    PRESETS: ClassVar[tuple[Preset, ...]] = ()
    LADDER: ClassVar[Ladder] = UNMEASURED
    FORMAT_1: ClassVar[Format1 | None] = None
    variant: Any
    """The options in the form that the game's own rules use."""

    def __init__(self, given: Mapping[str, object]) -> None:
        self.options: Mapping[str, Any] = MappingProxyType(self._settle(given))
        self.players: int = self.options["players"]

    def new(self, seed: int | None = None, *, manual: bool = False) -> State:
        """A game at its start. A manual one waits for each `deal` and `shuffle`; any other shuffles for itself."""
        return State(self, shuffling_seed(seed, manual))

    rules = _RulesMethod()
    """`rules()` is the rules page in Markdown, as it reads with this game's options."""

    @classmethod
    def catalogue(cls) -> Json:
        """What a client needs to offer this game."""
        options, presets = [option.as_dict() for option in cls.OPTIONS], [asdict(preset) for preset in cls.PRESETS]
        return {"name": cls.name, "title": cls.title, "options": options, "presets": presets}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self.name, self.options) == (other.name, other.options)

    def __hash__(self) -> int:
        return hash((self.name, *self.options.values()))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (dict(self.options),)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.written_options().items())
        return f"reverie.load({self.name!r}{options})"

    # The rest is for the engine and the bots, and is no part of the public interface.

    def changed_options(self) -> dict[str, Any]:
        """The options that apply to this game and are not at their defaults."""
        defaults = {option.name: option.default for option in self.OPTIONS}
        return {name: value for name, value in self.options.items() if value not in (None, defaults[name])}

    def house_rules(self) -> dict[str, Any]:
        """The house rules that are on."""
        house = {option.name for option in self.OPTIONS if option.house}
        return {name: value for name, value in self.changed_options().items() if name in house}

    def written_options(self) -> dict[str, Any]:
        """What a record or a report states. Defaults are in it, so that it never depends on a later release's, but
        not house rules that are off, so that a release without them can read it."""
        off = {option.name for option in self.OPTIONS if option.house}.difference(self.house_rules())
        return {name: value for name, value in self.options.items() if value is not None and name not in off}

    def find_move(self, position: Position, text: str, legal: Sequence[Move]) -> Move:
        """The move that `text` names. A seat's move is legal only if it is in `legal`; the refusal merely explains."""
        words = words_of(text)
        if position.ending is not None:
            raise IllegalMove(f"the game is over. {position.ending.text}")
        if not words:
            raise IllegalMove("no move was given")
        if position.to_move == CHANCE:
            return self.read_shuffle(position, words)
        if words[0] in ("deal", "shuffle"):
            raise IllegalMove("no deal or shuffle is due: it is a player's move")
        key = self.read_move(words)
        for move in legal:
            if move.key() == key:
                return move
        raise IllegalMove(self.refusal(self.sight(position, [position.to_move]), words, legal))

    def spelled_out(self, sight: Any, words: list[str]) -> list[str]:
        """The moves, in notation, that a person's shorthand stands for. Like a refusal, it has only their sight."""
        return [" ".join(words)]

    def named_sides(self, sight: Any) -> dict[str, bool]:
        """Who besides the seats a record may mark a move with, in lower case, and whether each is to move."""
        return {}

    def open_rows(self, sight: Any) -> dict[int, int]:
        """How many cards each seat has still to lay, while the rules ask seat by seat for rows that do not depend on
        each other. A table takes those from everyone at once."""
        return {}

    def row_moves(self, sight: Any, seat: int) -> dict[str, str]:
        """The cards that the seat may lay in its open row, each with the move that lays it."""
        return {}

    def sight_to_send(self, sight: Any, encode: Encode) -> Mapping[str, Any]:
        """`sight_json`, in which any part that often recurs may be what `encode` once made of it."""
        return self.sight_json(sight)

    def previews_to_send(self, sight: Any, moves: Sequence[Any], encode: Encode) -> list[Preview]:
        """Each move's `preview`, on the same terms."""
        return [self.preview(sight, move) for move in moves]

    def _rules_page(self) -> str:
        return page_for(self._page_source(), self.changed_options(), self.OPTIONS, self._page_words())

    def _page_source(self) -> str:
        return files(self.__module__.rpartition(".")[0]).joinpath("rules/page.md").read_text(encoding="utf-8")

    def _page_words(self) -> Mapping[str, object]:
        """What the rules page writes for each name in braces."""
        return self.options

    def _settle(self, given: Mapping[str, object]) -> dict[str, Value]:
        """Every option's value, given those that were chosen."""
        return {option.name: option.default for option in self.OPTIONS} | check_options(self.OPTIONS, given, self.title)

    @abstractmethod
    def start(self) -> Position:
        """The position before the first deal."""

    @abstractmethod
    def deals(self) -> list[list[Pack]]:
        """For each `deal` move of a whole game, the packs that it draws on."""

    @abstractmethod
    def read_shuffle(self, position: Any, words: list[str]) -> Move:
        """The chance move that `words` spell out, if it lists the right cards."""

    @abstractmethod
    def read_move(self, words: list[str]) -> str:
        """The `Move.key` of what `words` ask for, legal or not."""

    @abstractmethod
    def refusal(self, sight: Any, words: list[str], legal: Sequence[Move]) -> str:
        """Which rule the move breaks. It has only the mover's sight, so it can give no card away."""

    @abstractmethod
    def sight(self, position: Any, seats: Sequence[int], face_down: bool = False) -> Any:
        """What can be seen, immutable: the face-up cards, the hands of `seats`, and if asked the face-down cards."""

    @abstractmethod
    def sight_json(self, sight: Any) -> Mapping[str, Any]:
        """The sight as the `table` of a view."""

    @abstractmethod
    def preview(self, sight: Any, move: Any) -> Preview:
        """What a legal move would touch, keep and lose, and any warning about it."""

    @abstractmethod
    def narrate(self, event: Event, names: Sequence[str]) -> GameEvent:
        """An event in words."""

    @abstractmethod
    def shows_card(self, event: Event, seat: int) -> bool:
        """Whether this event, as `seat` witnessed it, showed a card that had been hidden from that seat."""

    @abstractmethod
    def tactics(self) -> Tactics:
        """What bots need to know about playing this game well."""

    # Each of the rest serves one front end, and a game that leaves it out is still played in the others.

    def drawing(self) -> Drawing:
        """Import it only here, since it needs Rich and the engine does not."""
        raise ValueError(f"{self.title} cannot be drawn in a terminal")

    def print_kit(self) -> PrintKit:
        raise ValueError(f"{self.title} has no print kit")

    def encoding(self) -> Encoding:
        raise ValueError(f"{self.title} has no learning environment")

    def figures(self) -> Figures:
        raise ValueError(f"{self.title} has no figures for the lab")

    def habits(self) -> Mapping[str, Habit]:
        return {}
