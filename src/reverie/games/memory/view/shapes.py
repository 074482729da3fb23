"""The JSON of Competitive Memory's sights, previews and events."""

from typing import Literal, NotRequired, TypedDict

from reverie.core.shapes import GameEvent, HandJson, Preview

Phase = Literal["deal", "row", "turn", "vote", "replace", "refill", "again", "shuffle", "over"]


class Slot(TypedDict):
    slot: str
    filled: bool
    hidden: str | None


class DiscardPile(TypedDict):
    count: int
    top: str | None


class MemorySight(TypedDict):
    phase: Phase
    turn: int
    rows: list[list[Slot]]
    gap: str | None
    hands: list[HandJson]
    deck: int
    discard: DiscardPile
    idle_turns: int
    idle_limit: int
    patience_left: NotRequired[list[int]]
    """With `patience`, how many more turns each seat may take before it must match."""
    goal: int
    """How many sets win the game, or 0."""


class MemoryPreview(Preview):
    source: NotRequired[str]
    """The pile of a draw."""


class MatchEvent(GameEvent):
    hit: bool


class GameEndEvent(GameEvent):
    reason: str
