"""Carrying on from what was worked out of a seat's last view, since a seat is asked again and again in a game."""

from typing import Any, Final

from reverie.core.events import Event, read_feed
from reverie.core.view import View

_MOST_KEPT: Final = 128
# A feed starts with the deal, which tells apart the games that one process plays side by side.
_DEAL_BYTES: Final = 48


class Carried:
    """Only saves time: a result is offered again just for a view that holds all the events that it came from."""

    def __init__(self) -> None:
        self._latest: dict[tuple[object, ...], tuple[bytes, int, Any]] = {}

    def resume(self, variant: object, view: View) -> tuple[Any, list[Event]]:
        """An earlier result, which must not be changed, and the events since; or None, and all the events."""
        feed = view.feed
        latest = self._latest.get(_key(variant, view))
        if latest is None or not feed.startswith(latest[0]):
            return None, view.witnessed()
        return latest[2], read_feed(feed[len(latest[0]) :], latest[1])

    def keep(self, variant: object, view: View, result: object) -> None:
        if len(self._latest) >= _MOST_KEPT:
            self._latest.clear()
        self._latest[_key(variant, view)] = view.feed, view.move_count, result


def _key(variant: object, view: View) -> tuple[object, ...]:
    return variant, view.seat, view.since, view.feed[:_DEAL_BYTES]
