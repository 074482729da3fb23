"""One seat's expected result through a game, with each change put down to somebody's choice or to luck."""

from collections.abc import Sequence

from reverie.bots.review.shapes import ChartPoint, Decision, LuckAndChoices, Outline


def luck_and_choices(game: Outline, seat: int, graded: Sequence[Decision]) -> tuple[LuckAndChoices, list[ChartPoint]]:
    """Work out a seat's totals and its chart.

    Luck is the change in the expected result that no measured choice explains.
    """
    result = game["results"][seat] if game["results"] and len(graded) == game["decision_count"] else None
    choices = [0.0] * len(game["names"])
    chart: list[ChartPoint] = []
    start = expected = 0.0

    def plot(move_number: int) -> None:
        """Add a point to the chart. Each line between points is luck or one choice, so a move can get several."""
        luck = round(expected - start - sum(choices), 2)
        point: ChartPoint = {"position": move_number, "expected": round(expected, 2), "luck": luck}
        if chart and point != chart[-1]:
            chart.append(point)

    def estimate(move_number: int, value: float) -> None:
        """Take a new estimate of the result, and put the change down to luck."""
        nonlocal start, expected
        if not chart:
            start = value - sum(choices)
            chart.append({"position": 0, "expected": round(start, 2), "luck": 0.0})
        # The chance of a faultless player is this one plus what the errors cost, but it cannot pass 100%. So any
        # excess is a part of that cost which later play has won back.
        made_good = max(0.0, value - choices[seat] - 100) if game["unit"] == "percent" else 0.0
        expected = value - made_good
        plot(move_number)
        choices[seat] += made_good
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
    return {"start": start, "luck": expected - start - sum(choices), "choices": choices, "expected": expected}, chart


def rounded(totals: LuckAndChoices, decimals: int) -> LuckAndChoices:
    """Round the totals. Luck takes up the rounding, so that they still add up exactly."""

    def nearest(amount: float) -> float:
        return round(amount, decimals) + 0.0  # never -0.0

    start, choices, expected = nearest(totals["start"]), [*map(nearest, totals["choices"])], nearest(totals["expected"])
    return {"start": start, "luck": nearest(expected - start - sum(choices)), "choices": choices, "expected": expected}
