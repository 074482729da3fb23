"""How well a player remembered. It needs no search, so it is cheap."""

from collections.abc import Iterable

from reverie.bots.review.played import PlayedMove, played_moves
from reverie.bots.review.shapes import RecallRate, RecallTest
from reverie.core import State


def recall_test(played: PlayedMove) -> RecallTest | None:
    """Whether the player remembered, if a card that was seen earlier and is face down again bore on the move."""
    found = None if played.is_forced else played.view.game.tactics().recollection(played.view, played.move)
    return None if found is None else {"remembered": found.remembered, "text": found.text}


def recall_rate(tests: Iterable[RecallTest | None]) -> RecallRate:
    passed = [test["remembered"] for test in tests if test is not None]
    return {"remembered": sum(passed), "tested": len(passed), "rate": sum(passed) / len(passed) if passed else None}


def recall(state: State, seat: int) -> tuple[int, int]:
    """How often the seat remembered, and how often its memory was tested."""
    rate = recall_rate(map(recall_test, played_moves(state, seat=seat)))
    return rate["remembered"], rate["tested"]
