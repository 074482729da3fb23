"""All that one seat may know."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from reverie.core.ending import Ending
from reverie.core.events import Event, read_feed
from reverie.core.moves import Move
from reverie.core.ruleset import Ruleset
from reverie.core.shapes import GameEvent

Json = dict[str, Any]


def seat_names(names: Sequence[str], players: int) -> tuple[str, ...]:
    """Return a name for every seat, whether or not it was given one."""
    given = [*names, *[""] * players]
    return tuple(given[seat] or f"Player {seat + 1}" for seat in range(players))


@dataclass(frozen=True, repr=False)
class View:
    """A snapshot built only from what the seat may see. It holds no reference to the state that it came from."""

    game: Ruleset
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
        """Say, for each legal move, what it would touch, keep and lose."""
        return cast("list[Json]", self.game.previews(self.sight, self.legal_moves) if self.legal_moves else [])

    def as_dict(self, names: Sequence[str] | None = None) -> Json:
        """Return the view, ready for JSON. `names` are what the events' sentences call the seats."""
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
        """Return the events as the game's own numbers. Like `sight` and `feed`, this is internal."""
        return read_feed(self.feed, self.since)

    def narrated(self, names: Sequence[str]) -> list[GameEvent]:
        """Return the events as JSON, with English sentences that call the seats by these names."""
        named = seat_names(names, self.game.players)
        return [self.game.narrate(event, named) for event in self.witnessed()]

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View of {self.game.title} for {who} after {self.move_count} moves>"
