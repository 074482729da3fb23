"""Plays the bots against each other and against baselines, and prints each win rate with its 95% interval."""

from typing import Annotated, NamedTuple

import typer
from rich.console import Console
from rich.table import Table

import reverie
from benchmarks.emlekek_baseline import Greedy
from benchmarks.memory_baseline import PerfectRecall
from reverie.lab import simulate

BASELINES = {"greedy": Greedy, "perfect recall": PerfectRecall}

# `against_release` measures master against the Sandman.
QUICK_LEVELS = ("novice", "casual", "strong")


class Contest(NamedTuple):
    label: str
    game: reverie.Game
    bots: tuple[str, ...]
    """The first is the one measured."""
    target: float | None
    games: int


def contests() -> list[Contest]:
    """Memory's games take longer and its gaps are wider, so it gets fewer of them."""
    found = []
    for name, options, baseline, target, games in (
        ("emlekek", {}, "greedy", 0.88, (200, 400, 60)),
        ("memory", {"auto_end": True}, "perfect recall", 0.62, (60, 20, 32)),
    ):
        duel, table_of_four = reverie.load(name, **options), reverie.load(name, players=4, **options)
        line_ups = [
            (name, duel, ("novice", "random"), 0.65),
            (name, duel, ("master", baseline), target),
            (f"{name}, 4 players", table_of_four, ("master", "strong", "strong", "strong"), 0.25),
        ]
        found += [Contest(*each, count) for each, count in zip(line_ups, games, strict=True)]
    expert = reverie.load("emlekek", sandman="expert")
    found += [Contest("sandman, expert", expert, (level,), None, 200) for level in QUICK_LEVELS]
    for difficulty in ("easy", "normal", "expert"):
        game = reverie.load("emlekek", sandman=difficulty, sandman_turn="automatic")
        found += [Contest(f"automatic sandman, {difficulty}", game, (level,), None, 200) for level in QUICK_LEVELS]
    return found


def main(
    only: Annotated[
        str, typer.Option(help="Play only the contests whose title has this text, like 'memory: master'.")
    ] = "",
    scale: Annotated[float, typer.Option(help="Multiplies the number of games.")] = 1.0,
    seed: int = 2026,
    jobs: int | None = None,
) -> None:
    """Seats rotate over the same deals, and a tie counts as a share of a win."""
    table = Table("Game", "Bot", "Against", "Games", "Wins", "95% interval", "Target")
    for contest in contests():
        title = f"{contest.label}: {' against '.join(contest.bots[:2])}"
        if only not in title:
            continue
        bots = {f"{name} {seat}": BASELINES.get(name, name) for seat, name in enumerate(contest.bots)}
        games = len(bots) * max(1, round(contest.games * scale / len(bots)))
        report = simulate(contest.game, bots, games=games, seed=seed, jobs=jobs, progress=True)
        if report.partial:
            break
        wins = report.bot_win_rate[0]
        target = (
            ""
            if contest.target is None
            else f"{contest.target:.0%} {'met' if wins.value >= contest.target else 'MISSED'}"
        )
        interval = f"{wins.low:.1%} to {wins.high:.1%}"
        typer.echo(f"{title}: {wins.value:.1%} ({interval})", err=True)
        table.add_row(
            contest.label,
            contest.bots[0],
            ", ".join(contest.bots[1:]),
            str(games),
            f"{wins.value:.1%}",
            interval,
            target,
        )
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
