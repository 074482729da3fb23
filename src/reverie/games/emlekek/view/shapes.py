"""The JSON of Emlékek's sights, previews and events."""

from typing import Literal, TypedDict

from reverie.core.shapes import EndingJson, GameEntry, GameEvent, HandJson, Preview

Phase = Literal["deal", "opening", "turn", "collect", "over"]


class EmlekekEntry(GameEntry):
    cards: dict[str, str]
    layouts: dict[str, str]


class FaceDown(TypedDict):
    face_down: bool
    hidden: str | None


class Space(FaceDown):
    space: str
    column: int
    row: int
    outside: bool
    cards: list[str]
    pair: bool


class ScoredHand(HandJson):
    points: int | None


class RoundResult(EndingJson):
    points: list[int]


class SandmanPair(FaceDown):
    top: str | None


class Sandman(TypedDict):
    pairs: list[SandmanPair]
    marked: list[str]
    saved: list[str]
    total: int
    automatic: bool


class EmlekekSight(TypedDict):
    round: int
    rounds: int
    starter: int
    phase: Phase
    side: int
    flips_left: int
    spaces: list[Space]
    hands: list[ScoredHand]
    discarded: int
    passes: int
    idle_turns: int
    idle_limit: int
    bonus: list[int]
    results: list[RoundResult]
    sandman: Sandman | None


class Collection(TypedDict):
    shape: Literal["run", "set"]
    kept: list[str]
    lost: list[str]
    saved: list[str]
    points: int


class CollectPreview(Preview, Collection):
    cards: list[str]
    drop: str | None


class CollectEvent(GameEvent, Collection):
    pass


class DealEvent(GameEvent):
    round: int


class PlayEvent(GameEvent):
    marked: bool


class BurstEvent(GameEvent):
    centre: str


class RoundEndEvent(GameEvent):
    points: list[int]
    reason: str
