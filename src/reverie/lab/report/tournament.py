"""The report that `tournament` returns: ratings, and a cross table."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from reverie.core import Game
from reverie.lab.report.reports import Printable, json_heading
from reverie.lab.report.summary import CAVEAT
from reverie.lab.report.wording import games_text, options_line, partial_notice
from reverie.lab.statistics.intervals import Estimate
from reverie.lab.statistics.ratings import UNANCHORED_MEAN, PairResults, fit_ratings, win_rate


@dataclass(frozen=True, repr=False)
class Tournament(Printable):
    """The results of every pair of some bots. Print it, or take `as_dict()`."""

    game: Game
    bots: tuple[str, ...]
    results: Mapping[tuple[str, str], PairResults]
    """For each pair, in the order in which the bots were named."""
    anchors: Mapping[str, float]
    """The published ratings of our rungs that took part."""
    games: int
    games_asked: int
    seed: int
    effort: float

    @property
    def partial(self) -> bool:
        """Whether the run was stopped before it had played all its games."""
        return self.games < self.games_asked

    @property
    def ratings(self) -> dict[str, Estimate]:
        """Each bot's rating on the Elo scale, the strongest first."""
        ratings = fit_ratings(self.results, self.anchors)
        return dict(sorted(ratings.items(), key=lambda item: -(item[1].value or 0)))

    @property
    def cross_table(self) -> dict[str, dict[str, Estimate]]:
        """`cross_table[a][b]` is the share of games in which a finished ahead of b. A tie counts as half."""
        table: dict[str, dict[str, Estimate]] = {bot: {} for bot in self.bots}
        for (first, second), results in self.results.items():
            table[first][second] = win_rate(results)
            table[second][first] = win_rate(
                {deal._replace(wins=deal.games - deal.wins): count for deal, count in results.items()}
            )
        return table

    def as_dict(self) -> dict[str, Any]:
        """Give the report as plain data, ready for JSON."""
        return {
            **json_heading(self.bots),
            "game": self.game.name,
            "options": dict(self.game.options),
            "games": self.games,
            "games_asked": self.games_asked,
            "partial": self.partial,
            "seed": self.seed,
            "effort": self.effort,
            "anchors": dict(self.anchors),
            "ratings": {bot: asdict(rating) for bot, rating in self.ratings.items()},
            "cross_table": {
                bot: {rival: asdict(rate) for rival, rate in row.items()} for bot, row in self.cross_table.items()
            },
        }

    def __rich__(self) -> Group:
        size = f"{games_text(self.games // len(self.results))} for each pair, seed {self.seed}, effort {self.effort:g}"
        notice = partial_notice(self.games, self.games_asked)
        return Group(
            Text(f"{self.game.title}: a tournament", "bold"),
            Text(options_line([self.game])),
            Text(size),
            *([Text(notice, "bold yellow")] if notice else []),
            Text(),
            self._ratings_table(),
            Text(self._anchoring(), "dim"),
            Text(),
            self._cross_table(),
            Text("How often, in percent, the row's bot finished ahead of the column's. A tie counts as half.", "dim"),
            Text(),
            Text(CAVEAT, "dim"),
        )

    def __repr__(self) -> str:
        return f"<Tournament of {self.game.title}: {', '.join(self.bots)}>"

    def _ratings_table(self) -> Table:
        table = _empty_table("Rating", "95% interval")
        for place, (bot, rating) in enumerate(self.ratings.items(), 1):
            interval = "the anchor" if list(self.anchors) == [bot] else f"{rating.low} to {rating.high}"
            table.add_row(_row_heading(place, bot), str(rating.value), Text(interval, "dim"))
        return table

    def _cross_table(self) -> Table:
        """Draw the cross table. Its columns go by letter, since names would not fit side by side."""
        ranked, rates = list(self.ratings), self.cross_table
        table = _empty_table(*map(_letter, range(1, len(ranked) + 1)))
        for place, bot in enumerate(ranked, 1):
            cells = ["·" if rival == bot else f"{100 * (rates[bot][rival].value or 0):.0f}" for rival in ranked]
            table.add_row(_row_heading(place, bot), *cells)
        return table

    def _anchoring(self) -> str:
        if not self.anchors:
            return f"No rung took part at its usual effort, so the ratings are centred on {UNANCHORED_MEAN}."
        known = ", ".join(f"{bot} ({rating:g})" for bot, rating in self.anchors.items())
        return f"Anchored on the published ratings of {known}, for {self.game.players} players and the default options."


def _letter(place: int) -> str:
    """Name a place by a letter, which cannot be mistaken for a rung's number."""
    return chr(ord("A") + place - 1)


def _row_heading(place: int, bot: str) -> Text:
    return Text.assemble((f"{_letter(place)})", "dim"), " ", bot)


def _empty_table(*columns: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, padding=(0, 0, 0, 1), show_edge=False)
    table.add_column("Bot", overflow="fold")
    for column in columns:
        table.add_column(column, justify="right", no_wrap=True)
    return table
