"""What the routes of deal codes take and give."""

from typing import Annotated

from msgspec import Meta, Struct

from reverie.app.tables.shapes import SeatRequests
from reverie.table.messages import Options
from reverie.text import Phrase


class DealRequest(Struct, forbid_unknown_fields=True):
    code: str
    seats: SeatRequests = None
    seat: Annotated[int, Meta(ge=0)] | None = None


class DealInfo(Struct):
    code: str
    seat: int
    url: str
    game: str
    title: str
    title_phrase: Phrase
    options: Options
