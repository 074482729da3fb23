"""What the catalogue's routes take and give."""

from typing import Any

from msgspec import Struct

from reverie.app.context import NetworkInfo
from reverie.core.shapes import GameEntry
from reverie.table.messages import Options
from reverie.text import Phrase


def title_phrase(title: str) -> Phrase:
    """Make a game's title a phrase. The game's folder in the client is what puts that title in the catalogues."""
    return {"id": title}


class RungEntry(Struct):
    level: str
    name: str | None
    rating: float | None
    low: float | None
    high: float | None


class Catalogue(Struct):
    games: list[GameEntry]
    levels: tuple[str, ...]
    limits: dict[str, float]
    network: NetworkInfo
    ladders: dict[str, list[RungEntry]]
    own_bots: list[str]


class OptionsRequest(Struct):
    options: dict[str, Any] = {}


class CheckedOptions(Struct):
    options: Options
    players: int
