"""Requests and answers as any host passes them, whether they come over HTTP or from a page's own worker."""

import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import msgspec

from reverie.table import Refusal
from reverie.table.refusal import STATUS

Shape = TypeVar("Shape")


@dataclass(frozen=True, slots=True)
class Request:
    """`path` is what follows /api, unescaped. `label` is what to call the device, and the application adds `person`."""

    device: str
    method: str
    path: str
    query: Mapping[str, str]
    body: bytes
    label: str = "A browser"
    person: str = ""

    def json(self, shape: type[Shape]) -> Shape:
        with parsing():
            return msgspec.json.decode(self.body, type=shape, strict=False)

    def parameters(self, shape: type[Shape]) -> Shape:
        with parsing():
            return msgspec.convert(self.query, shape, strict=False)


class Answer(NamedTuple):
    body: bytes
    content_type: str | None = "application/json"
    file_name: str | None = None
    status: int = 200


def refused(refusal: Refusal, status: int | None = None) -> Answer:
    body = msgspec.json.encode({"error": {"code": refusal.code, "message": refusal.message}})
    return Answer(body, status=status or STATUS[refusal.code])


def qr_code(url: str) -> Answer:
    import segno  # a host without a network has no links to show, and need not have this

    picture = io.BytesIO()
    segno.make(url, error="m", micro=False).save(picture, kind="svg", scale=6, light="#fff", omitsize=True)
    return Answer(picture.getvalue(), "image/svg+xml")


@contextmanager
def parsing() -> Iterator[None]:
    try:
        yield
    except msgspec.ValidationError as error:
        raise Refusal("malformed", re.sub(r" - at `\$\.?", " for `", str(error))[:300] + ".") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Refusal("malformed", "That is not JSON.") from None


@contextmanager
def checking() -> Iterator[None]:
    """The engine's complaints about a game, record or code are fit to pass on."""
    try:
        yield
    except (TypeError, ValueError) as error:
        raise Refusal("invalid", str(error)) from None
