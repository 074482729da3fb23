"""Requests and answers as any host passes them, whether they come over HTTP or from a page's own worker."""

import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import msgspec

from reverie.table import Refusal
from reverie.table.refusal import STATUS
from reverie.text import Phrase, phrase, verbatim

Shape = TypeVar("Shape")

LONGEST_FIELD = 20_000
"""Bytes of JSON. Checking an option or cleaning a name takes time by the letter, and other people's games wait."""
_LONG_BY_NATURE = ("record", "script")


@dataclass(frozen=True, slots=True)
class Request:
    """One request from a device."""

    device: str
    method: str
    path: str
    """What follows /api, unescaped."""
    query: Mapping[str, str]
    body: bytes
    label_phrase: Phrase = field(default_factory=lambda: phrase("A browser"))
    """What to call the device."""
    address: str = ""
    """Where it came from, if the host is public."""
    person: str = ""
    """The application fills this in."""

    def json(self, shape: type[Shape]) -> Shape:
        """Read the body as JSON of this shape, or raise a `Refusal`."""
        with parsing():
            value = msgspec.json.decode(self.body, type=shape, strict=False)
            if len(self.body) > LONGEST_FIELD and isinstance(value, msgspec.Struct):
                _check_lengths(msgspec.structs.asdict(value))
        return value

    def parameters(self, shape: type[Shape]) -> Shape:
        """Read the query as this shape, or raise a `Refusal`."""
        _check_lengths(self.query)
        with parsing():
            return msgspec.convert(self.query, shape, strict=False)


def _check_lengths(fields: Mapping[str, object]) -> None:
    for name, value in fields.items():
        if (
            name not in _LONG_BY_NATURE
            and value is not msgspec.UNSET
            and len(msgspec.json.encode(value)) > LONGEST_FIELD
        ):
            raise Refusal("invalid", phrase("What was given for {field} is too long.", field=name[:40]))


class Answer(NamedTuple):
    """What a host sends back. `file_name` makes it a download."""

    body: bytes
    content_type: str | None = "application/json"
    file_name: str | None = None
    status: int = 200


def refused(refusal: Refusal, status: int | None = None) -> Answer:
    """Turn a refusal into an answer, by default with the status that goes with its code."""
    error = {"code": refusal.code, "message": refusal.message, "message_phrase": refusal.phrase}
    body = msgspec.json.encode({"error": error})
    return Answer(body, status=status or STATUS[refusal.code])


def too_large(most_bytes: int) -> Refusal:
    """Make the refusal of a body that a host has stopped reading."""
    return Refusal("too_large", phrase("A request may hold at most {most:grouped} bytes.", most=most_bytes))


def qr_code(url: str) -> Answer:
    """Draw an address as a QR code."""
    import segno  # a host without a network has no links to show, and need not have this

    picture = io.BytesIO()
    segno.make(url, error="m", micro=False).save(picture, kind="svg", scale=6, light="#fff", omitsize=True)
    return Answer(picture.getvalue(), "image/svg+xml")


@contextmanager
def parsing() -> Iterator[None]:
    """Turn msgspec's errors into refusals. Only a program can meet these, so they are not translated."""
    try:
        yield
    except msgspec.ValidationError as error:
        raise Refusal("malformed", verbatim(re.sub(r" - at `\$\.?", " for `", str(error))[:300] + ".")) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Refusal("malformed", verbatim("That is not JSON.")) from None


@contextmanager
def checking() -> Iterator[None]:
    """Turn the engine's complaints about a game, record or code into refusals."""
    try:
        yield
    except (TypeError, ValueError) as error:
        raise Refusal.of_bad_input(error) from None
