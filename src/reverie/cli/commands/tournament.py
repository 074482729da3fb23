"""`reverie tournament`: compare bots."""

from typing import TYPE_CHECKING, Annotated

import typer

from reverie.cli.lab_runs import AsJson, Csv, Effort, Jobs, Records, Scheduler, Seed, run_and_print
from reverie.cli.options import with_game_options
from reverie.games import GAMES, load

if TYPE_CHECKING:
    from reverie.lab import Tournament

_BOTS_HELP = "Two or more: 3,casual,strong+no-flips. package.module:Name is a bot of your own."


@with_game_options
def tournament(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(GAMES)}.")],
    options: dict[str, object],
    bots: Annotated[str, typer.Option(metavar="A,B,C", help=_BOTS_HELP)],
    games: Annotated[int, typer.Option(metavar="N", help="How many each pair plays.")] = 200,
    seed: Seed = None,
    effort: Effort = 1.0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    csv: Csv = None,
    records: Records = None,
) -> None:
    """Have every pair of bots play the same deals, and rate them.

    Ctrl-C gives the report so far.
    """

    def experiment() -> "Tournament":
        from reverie import lab

        return lab.tournament(
            load(game, **options),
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

    run_and_print(experiment, on_cluster=bool(scheduler), as_json=as_json)
