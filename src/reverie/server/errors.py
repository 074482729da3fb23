"""Errors as people and programs get them: a code and one plain sentence."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from starlette.responses import Response

from reverie.table import Refusal

_STATUS = {
    "malformed": 400,
    "invalid": 400,
    "forbidden": 403,
    "gone": 404,
    "illegal": 409,
    "stale": 409,
    "unavailable": 409,
    "too_large": 413,
    "too_fast": 429,
    "too_many": 429,
    "storage": 503,
}


class StartupError(Exception):
    """Why the server cannot start, in one line."""


class AlreadyRunning(StartupError):
    """Another server has the data folder. `url` is None if it has not said where it listens."""

    def __init__(self, folder: Path, url: str | None) -> None:
        where = f" at {url}" if url else ""
        super().__init__(f"Reverie is already running{where} with the games in {folder}. Use it, or stop it first.")
        self.url = url


def status_of(refusal: Refusal) -> int:
    return _STATUS[refusal.code]


def error_response(refusal: Refusal, status: int | None = None) -> Response:
    # Escaped to ASCII, because a message may quote input that is not valid Unicode.
    body = json.dumps({"error": {"code": refusal.code, "message": refusal.message}})
    return Response(body, status or status_of(refusal), media_type="application/json")


def malformed(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """The first of Pydantic's complaints."""
    error = errors[0]
    if error["type"] == "json_invalid":
        return Refusal("malformed", "That is not JSON.")
    where = ".".join(str(part) for part in error["loc"] if part != "body")
    return Refusal("malformed", f"{where or 'The message'}: {error['msg']}."[:300])
