"""One seat's expected result through a game, with each change put down to somebody's choice or to luck."""

from collections.abc import Sequence

from reverie.bots.review.shapes import ChartPoint, Decision, LuckAndChoices, Outline


def luck_and_choices(game: Outline, seat: int, graded: Sequence[Decision]) -> tuple[LuckAndChoices, list[ChartPoint]]:
    """The totals and the chart. Luck is whatever no measured choice explains: expected - start - sum(choices)."""
    result = game["results"][seat] if game["results"] and len(graded) == game["decision_count"] else None
    choices = [0.0] * len(game["names"])
    chart: list[ChartPoint] = []
    start = expected = 0.0

    def plot(move_number: int) -> None:
        """A move number gets two points when a move's cost and the luck that followed it both land there."""
        luck = round(expected - start - sum(choices), 2)
        point: ChartPoint = {"position": move_number, "expected": round(expected, 2), "luck": luck}
        if chart and point != chart[-1]:
            chart.append(point)

    def estimate(move_number: int, value: float) -> None:
        nonlocal start, expected
        if not chart:
            start = value - sum(choices)
            chart.append({"position": 0, "expected": round(start, 2), "luck": 0.0})
        expected = value
        plot(move_number)

    for decision in graded:
        if decision["expected"] is None:
            continue
        if decision["seat"] == seat:
            estimate(decision["index"], decision["expected"])
            change = -decision["loss"]
        else:
            plot(decision["index"])
            # Nobody can tell which rival will profit from a loss, so they share it.
            change = decision["loss"] / (len(choices) - 1)
        choices[decision["seat"]] += change
        expected += change
        plot(decision["index"] + 1)
    if result is not None:
        estimate(game["move_count"], result)
    return _rounded(start, choices, expected, 2), chart


def _rounded(start: float, choices: list[float], expected: float, decimals: int) -> LuckAndChoices:
    start, expected = round(start, decimals), round(expected, decimals)
    choices = [round(amount, decimals) for amount in choices]
    luck = round(expected - start - sum(choices), decimals)
    return {"start": start, "luck": luck, "choices": choices, "expected": expected}
