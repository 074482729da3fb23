"""How a table says no."""

from typing import Literal

from reverie.core.errors import phrase_of
from reverie.text import Phrase, english

Code = Literal[
    "malformed", "invalid", "forbidden", "gone", "illegal", "stale", "unavailable", "too_large", "too_fast", "too_many",
    "storage", "elsewhere",
]  # fmt: skip

STATUS: dict[Code, int] = {
    "malformed": 400, "invalid": 400, "forbidden": 403, "gone": 404, "illegal": 409, "stale": 409, "unavailable": 409,
    "too_large": 413, "too_fast": 429, "too_many": 429, "storage": 503, "elsewhere": 404,
}  # fmt: skip


class Refusal(Exception):
    """A request that changed nothing, with a code for programs and a phrase for people. `str()` of it is English."""

    def __init__(self, code: Code, why: Phrase, in_english: str | None = None) -> None:
        super().__init__(code, why, in_english)
        self._in_english = in_english
        self.code = code
        self.phrase = why

    @classmethod
    def of_bad_input(cls, error: Exception) -> "Refusal":
        """Pass on the engine's complaint. Its English names an option by its key, and its phrase by its label."""
        return cls("invalid", phrase_of(error), str(error))

    @property
    def message(self) -> str:
        """The reason in English."""
        return self._in_english or english(self.phrase)

    def __str__(self) -> str:
        return self.message
