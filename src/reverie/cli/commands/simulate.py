"""`reverie simulate`: a report on a game's balance."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from reverie.cli.lab_runs import AsJson, Csv, Effort, Jobs, Records, Scheduler, Seed, run_and_print
from reverie.cli.options import with_game_options
from reverie.core import Game
from reverie.core.errors import quoted
from reverie.core.words import listed
from reverie.games import GAMES, game_type, load

if TYPE_CHECKING:
    from reverie.lab import Report, Sweep

_BOTS_HELP = (
    "One bot for all seats, or one per seat: strong,casual. A level may have habits: strong+no-flips. "
    "package.module:Name is a bot of your own."
)
_SWEEP_HELP = (
    "Compare settings: layout=diamond,castle, or just layout for all its stock values. "
    "bots=strong,strong/casual compares line-ups. Repeat it for every combination."
)


@with_game_options
def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    options: dict[str, object],
    bots: Annotated[str, typer.Option(metavar="LEVELS", help=_BOTS_HELP)] = "casual",
    games: Annotated[int, typer.Option(metavar="N", help="How many to play, for each setting.")] = 1000,
    seed: Seed = None,
    effort: Effort = 1.0,
    sweep: Annotated[list[str] | None, typer.Option(metavar="OPTION=A,B", help=_SWEEP_HELP)] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    csv: Csv = None,
    records: Records = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with plots.")] = None,
) -> None:
    """Have bots play many games, and report on the balance.

    Ctrl-C gives the report so far.
    """

    def experiment() -> "Report | Sweep":
        from reverie import lab

        over = _swept(game_type(game), sweep or [])
        loaded = _base_game(game, options, over)
        _check_page(html, csv)
        run = partial(lab.sweep, over=over) if sweep else lab.simulate
        return run(
            loaded,
            bots,
            games=games,
            seed=seed,
            effort=effort,
            jobs=jobs,
            scheduler=scheduler,
            csv=csv,
            records=records,
            progress=True,
        )

    run_and_print(experiment, on_cluster=bool(scheduler), as_json=as_json, html=html)


def _base_game(name: str, options: dict[str, object], over: dict[str, list[object]]) -> Game:
    try:
        return load(name, **options)
    except ValueError:  # an option may need one that is only swept, as the Sandman's turn needs a level
        known = {option.name for option in game_type(name).OPTIONS}
        return load(name, **{key: values[0] for key, values in over.items() if key in known} | options)


def _swept(game: type[Game], sweeps: list[str]) -> dict[str, list[object]]:
    over: dict[str, list[object]] = {}
    for text in sweeps:
        flag, equals, values = text.partition("=")
        name = flag.strip().lower().replace("-", "_")
        if name in over:
            raise ValueError(f"{quoted(name)} is swept twice; list all its values in one --sweep")
        over[name] = _values(game, name, values.split(",") if equals else [])
    return over


def _values(game: type[Game], name: str, texts: list[str]) -> list[object]:
    option = next((option for option in game.OPTIONS if option.name == name), None)
    if option is None:
        return [text.replace("/", ",") for text in texts]
    if texts:
        return [option.parse(text) for text in texts]
    if option.kind == "text" and not option.choices:
        raise ValueError(f"list the values of {name} to compare, as in --sweep {name}={option.default},2")
    if option.kind == "int":
        return list(range(option.low, option.high + 1))
    return [False, True] if option.kind == "bool" else list(option.choices)


def _check_page(html: Path | None, csv: Path | None) -> None:
    from reverie.lab.checks import check_writable, require

    if html is not None:
        require("matplotlib", "jinja2")
        check_writable(html)
        if csv is not None and html.resolve() == csv.resolve():
            raise ValueError("--html and --csv need different files")
