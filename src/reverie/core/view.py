"""All that one seat may know."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from reverie.core.ending import Ending
from reverie.core.events import Event, read_feed
from reverie.core.moves import Move
from reverie.core.shapes import GameEvent

if TYPE_CHECKING:
    from reverie.core.game import Game

Json = dict[str, Any]


def seat_names(names: Sequence[str], players: int) -> tuple[str, ...]:
    """A name for every seat, whether or not it was given one."""
    return tuple(names[seat] if seat < len(names) and names[seat] else f"Seat {seat}" for seat in range(players))


@dataclass(frozen=True, repr=False)
class View:
    """A snapshot built only from what the seat may see. It holds no reference to the state that it came from."""

    game: Game
    seat: int | None
    move_count: int
    to_move: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    ending: Ending | None
    legal_moves: tuple[Move, ...]
    # The packed forms behind `table` and `events`. They serve our own bots and may change in any release.
    sight: Any
    feed: bytes
    since: int

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def table(self) -> Json:
        return dict(self.game.sight_json(self.sight))

    @property
    def events(self) -> list[Json]:
        return cast("list[Json]", self.narrated(()))

    def previews(self) -> list[Json]:
        """For each legal move, what it would touch, keep and lose."""
        return cast("list[Json]", [self.game.preview(self.sight, move) for move in self.legal_moves])

    def as_dict(self, names: Sequence[str] | None = None) -> Json:
        """The view, ready for JSON. `names` are what the events' sentences call the seats."""
        return {
            "game": self.game.name,
            "options": dict(self.game.options),
            "seat": self.seat,
            "move_count": self.move_count,
            "to_move": self.to_move,
            "is_over": self.is_over,
            "scores": list(self.scores),
            "winners": list(self.winners),
            "ending": self.ending and self.ending._asdict(),
            "table": self.table,
            "legal_moves": [str(move) for move in self.legal_moves],
            "events": self.narrated(names or ()),
        }

    def witnessed(self) -> list[Event]:
        """The events in their packed form, which like `sight` and `feed` is internal."""
        return read_feed(self.feed, self.since)

    def narrated(self, names: Sequence[str]) -> list[GameEvent]:
        named = seat_names(names, self.game.players)
        return [self.game.narrate(event, named) for event in self.witnessed()]

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View of {self.game.title} for {who} after {self.move_count} moves>"
