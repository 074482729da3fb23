"""The server's log: a dated line for each thing that an operator should know, and nothing that is a player's secret.

No request is logged, since an address can hold an invitation. What is logged may still quote a move or a value.
"""

import logging
import re
import time
import traceback
from typing import Any

from reverie.app.tables.events import GameFinished

REPEAT_SECONDS = 60

_CARD = re.compile(r"\b(?:[2-9ACPQTJK]|10)[MSWLYKHDC]{1,3}\b")

logger = logging.getLogger(__name__)
_refusals_logged: dict[str, float] = {}


def start_logging() -> None:
    """Send Reverie's news, and its libraries' warnings, to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("reverie").setLevel(logging.INFO)


def log_game(finished: GameFinished) -> None:
    """Say that a game has ended, without its table's id, with which anyone could read it."""
    state = finished.table.state
    logger.info("A game of %s has ended (seats: %d, moves: %d).", state.game.name, state.game.players, state.move_count)


def log_limit(message: str) -> None:
    """Say that a visitor has met a limit, once a minute at most, so that a flood cannot fill the log."""
    now = time.monotonic()
    if now - _refusals_logged.get(message, -REPEAT_SECONDS) >= REPEAT_SECONDS:
        _refusals_logged[message] = now
        logger.warning("A visitor was refused: %s", message)


class DiscreetFormatter(logging.Formatter):
    """Hides cards, and writes an unexpected exception without its message, which may quote anything that was sent."""

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return _CARD.sub("[card]", super().formatMessage(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        kind, _, trace = ei
        return f"Traceback (most recent call last):\n{''.join(traceback.format_tb(trace))}{kind.__name__}"
