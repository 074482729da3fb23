"""A cache that lets a game's inference take in only the events that are new since a seat's last view."""

from typing import Any, Final

from reverie.core.events import Event, read_feed
from reverie.core.view import View

_MOST_KEPT: Final = 128
# A feed starts with the deal, which tells apart the games that one process plays side by side.
_DEAL_BYTES: Final = 48


class EventCache:
    """Holds what was last worked out for each seat of each game of one variant.

    It only saves time. A result is offered again just for a view that holds all the events that it came from.
    """

    def __init__(self) -> None:
        self._latest: dict[tuple[object, ...], tuple[bytes, int, Any]] = {}

    def resume(self, view: View) -> tuple[Any, list[Event]]:
        """Return an earlier result, which must not be changed, and the events since; or None and all the events."""
        latest = self._latest.get(_key(view))
        if latest is not None:
            feed, move_count, result = latest
            if view.feed.startswith(feed):
                return result, read_feed(view.feed[len(feed) :], move_count)
        return None, view.witnessed()

    def keep(self, view: View, result: object) -> None:
        """Remember what was worked out from all of a view's events."""
        if len(self._latest) >= _MOST_KEPT:
            self._latest.clear()
        self._latest[_key(view)] = view.feed, view.move_count, result


def _key(view: View) -> tuple[object, ...]:
    return view.seat, view.since, view.feed[:_DEAL_BYTES]
