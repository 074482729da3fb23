"""A report in plain words. A sentence claims a difference only where an interval rules out there being none."""

from collections.abc import Mapping, Sequence

from reverie.lab.report.changes import clear_changes
from reverie.lab.report.measurements import Measurements
from reverie.lab.report.wording import Differences, in_full, span_text
from reverie.lab.statistics.figures import Figure
from reverie.lab.statistics.intervals import Estimate
from reverie.lab.statistics.luck import FEWEST_DEALS

CAVEAT = (
    "Ranges are 95% intervals, so about one in twenty misses the truth. "
    "The figures describe these bots; people may play differently."
)
_MOST_CHANGES = 4


def report_summary(report: Measurements) -> list[str]:
    return [*_verdicts(report), *_luck(report), *_course(report), _cut_off(report)]


def sweep_summary(reports: Mapping[str, Measurements], differences: Differences) -> list[str]:
    """Say what changed between the settings, and then whether each is fair."""
    changes = [_comparison(reports[one], reports[other], gaps) for (one, other), gaps in differences.items()]
    return changes + [_with(label, _verdicts(report)) for label, report in reports.items()]


def _with(label: str, sentences: list[str]) -> str:
    text = " ".join(sentences)
    return f"With {label}, {text[0].lower()}{text[1:]}"


def _verdicts(report: Measurements) -> list[str]:
    players = report.game.players
    if players == 1:
        rates = zip(report.bots, report.bot_win_rate, strict=True)
        return [
            f"The bot {bot} wins {in_full(rate, 'share')} of deals." for bot, rate in rates if rate.value is not None
        ]
    seats = _against_even([f"seat {seat}" for seat in range(players)], report.seat_win_rate, "seat is clearly favoured")
    if report.has_one_bot:
        return [seats]
    return [
        _against_even([f"the bot {bot}" for bot in report.bots], report.bot_win_rate, "bot is clearly stronger"),
        seats,
    ]


def _against_even(names: Sequence[str], rates: Sequence[Estimate], unproven: str) -> str:
    even = 1 / len(rates)
    clear = [(name, rate) for name, rate in zip(names, rates, strict=True) if rate.excludes(even)]
    if not clear:
        span = Estimate(even, min(rate.low or 0 for rate in rates), max(rate.high or 1 for rate in rates))
        return f"No {unproven}: each may win {span_text(span, 'share')} of games."
    clear.sort(key=lambda each: -(each[1].value or 0))
    claims = [
        f"{name} wins {in_full(rate, 'share')}, {'more' if (rate.value or 0) > even else 'less'} than an even share"
        for name, rate in (clear[:1] if len(rates) == 2 else clear)
    ]
    text = "; ".join(claims)
    return f"{text[0].upper()}{text[1:]}."


def _luck(report: Measurements) -> list[str]:
    skill, deal = report.figures["skill"], report.figures["luck_of_deal"]
    if len(report.bots) == 1:
        return ["Each deal was played once, so luck cannot be told from skill. Name two bots to measure that."]
    if skill.value is None:
        return [f"Measuring the luck of the deal takes at least {FEWEST_DEALS} deals, with results that vary."]
    dealt = f"The deal itself accounts for {span_text(deal, 'share')} of the variation in who wins."
    if report.has_one_bot:
        return [dealt]
    return [f"{dealt} The difference in skill between these bots accounts for {span_text(skill, 'share')}."]


def _course(report: Measurements) -> list[str]:
    turns, choices = report.figures["turns"], report.figures["choices_per_turn"]
    if turns.low is None or choices.low is None:
        return []
    short, usual, long = (report.percentile("turns", percent) for percent in (10, 50, 90))
    sentences = [
        f"A typical game lasts {usual} turns. One in ten takes {short} or fewer, and one in ten {long} or more.",
        f"On average a turn opens with {in_full(choices, 'mean')} choices.",
    ]
    comebacks = report.figures.get("comebacks")
    if comebacks and comebacks.low is not None:
        sentences.append(f"Of outright winners, {span_text(comebacks, 'share')} come from behind at halfway.")
    return sentences


def _cut_off(report: Measurements) -> str:
    share = report.figures["cut_off"]
    if not share.value:
        return f"No game here was cut off by an added rule, though {span_text(share, 'share')} of all games may be."
    return f"An added rule, not one of the designer's, cuts play off in {span_text(share, 'share')} of games."


def _comparison(one: Measurements, other: Measurements, gaps: Mapping[str, Estimate]) -> str:
    changes = [_change(figure, gaps[figure.name]) for figure in clear_changes(one, other, gaps)]
    found = "; ".join(changes[:_MOST_CHANGES]) or "no clear change in any figure"
    return f"From {one.setting} to {other.setting}: {found}."


def _change(figure: Figure, gap: Estimate) -> str:
    value, low, high = gap.value or 0, gap.low or 0, gap.high or 0
    size = gap if value > 0 else Estimate(-value, -high, -low)
    amount = in_full(size, figure.kind).replace("%", " percentage points")
    return f"{figure.label[0].lower()}{figure.label[1:]} {'up' if value > 0 else 'down'} {amount}"
