"""One seat's expected result through a game, with each change put down to somebody's choice or to luck."""

from collections.abc import Sequence

from reverie.bots.review.grading import Decision
from reverie.core import State
from reverie.core.game import Json


class Fortune:
    """At every point, expected = start + luck + the sum of choices. Luck is what no measured choice explains."""

    def __init__(self, seat: int, players: int) -> None:
        self._seat = seat
        self._start: float | None = None
        self._luck = 0.0
        self._choices = [0.0] * players
        self._chart: list[Json] = []

    @property
    def _expected(self) -> float:
        return (self._start or 0.0) + self._luck + sum(self._choices)

    def follow(self, decision: Decision) -> None:
        if decision.expected is None:
            return
        if decision.seat == self._seat:
            self.arrive(decision.index, decision.expected)
            self._choices[decision.seat] -= decision.loss
        else:
            self._mark(decision.index)
            # Nobody can tell which rival will profit from a loss, so they share it.
            self._choices[decision.seat] += decision.loss / (len(self._choices) - 1)
        self._mark(decision.index + 1)

    def arrive(self, position: int, expected: float) -> None:
        """The seat sees for itself how things stand."""
        if self._start is None:
            self._start = expected - sum(self._choices)
            self._chart = [{"position": 0, "expected": round(self._start, 2), "luck": 0.0}]
        self._luck += expected - self._expected
        self._mark(position)

    def as_dict(self) -> Json:
        return {
            "start": round(self._start or 0.0, 2),
            "luck": round(self._luck, 2),
            "choices": [round(amount, 2) for amount in self._choices],
            "expected": round(self._expected, 2),
            "chart": self._chart,
        }

    def _mark(self, position: int) -> None:
        """A position has two points when a move's cost and the luck that followed it both land there."""
        point = {"position": position, "expected": round(self._expected, 2), "luck": round(self._luck, 2)}
        if self._chart and point != self._chart[-1]:
            self._chart.append(point)


def results(state: State) -> list[float] | None:
    """How a finished game ended for each seat, in the unit that its decisions are measured in."""
    if not state.is_over:
        return None
    scores = state.scores
    if len(scores) == 1:
        return [100.0 if state.winners else 0.0]
    return [float(score - max(scores[:seat] + scores[seat + 1 :])) for seat, score in enumerate(scores)]


def fortune(seat: int, players: int, decisions: Sequence[Decision], end: tuple[int, float] | None) -> Json:
    """`end` is the last position and the seat's result, once both are known."""
    course = Fortune(seat, players)
    for decision in decisions:
        course.follow(decision)
    if end is not None:
        course.arrive(*end)
    return course.as_dict()
