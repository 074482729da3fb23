"""How well a player remembered. It seldom needs a search, so it is cheap."""

from collections.abc import Iterable

from reverie.bots.hints import ADVISOR
from reverie.bots.review.played import PlayedMove, played_moves
from reverie.bots.review.shapes import RecallRate, RecallTest
from reverie.core import State


def recall_test(played: PlayedMove) -> RecallTest | None:
    """Whether the player remembered, if a card that was seen earlier and is face down again bore on the move."""
    found = None if played.is_forced else played.view.game.tactics().recollection(*played)
    if found is None or (not found.remembered and _is_advised(played)):
        return None
    return {"remembered": found.remembered, "text": found.text}


def _is_advised(played: PlayedMove) -> bool:
    """Master forgets nothing, so its move is no lapse. Listing its plans usually spares the search."""
    view, tactics = played.view, played.view.game.tactics()
    equal_moves = tactics.equal_moves(view, played.move)
    return any(plan[0] in equal_moves for plan in tactics.problem(view).plans) and ADVISOR.plan(view)[0] in equal_moves


def recall_rate(tests: Iterable[RecallTest | None]) -> RecallRate:
    passed = [test["remembered"] for test in tests if test is not None]
    return {"remembered": sum(passed), "tested": len(passed), "rate": sum(passed) / len(passed) if passed else None}


def recall(state: State, seat: int) -> tuple[int, int]:
    """How often the seat remembered, and how often its memory was tested."""
    rate = recall_rate(map(recall_test, played_moves(state, seat=seat)))
    return rate["remembered"], rate["tested"]
