"""Why a round or a game ended."""

from typing import NamedTuple


class Ending(NamedTuple):
    reason: str
    """A short, stable name for programs."""
    text: str
    """A sentence for people."""
    added: bool
    """Whether play was cut off by a limit that the designer's rules lack."""
