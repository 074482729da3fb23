from typing import TypedDict

from reverie.core.shapes import HandJson


class TricksSight(TypedDict):
    hands: list[HandJson]
    played: list[str]
