"""How a table says no."""

from typing import Literal

Code = Literal[
    "malformed", "invalid", "forbidden", "gone", "illegal", "stale", "unavailable", "too_large", "too_fast", "too_many",
    "storage",
]  # fmt: skip

STATUS: dict[Code, int] = {
    "malformed": 400, "invalid": 400, "forbidden": 403, "gone": 404, "illegal": 409, "stale": 409, "unavailable": 409,
    "too_large": 413, "too_fast": 429, "too_many": 429, "storage": 503,
}  # fmt: skip


class Refusal(Exception):
    """A request that changed nothing, with a code for programs and a sentence for people."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
