"""`reverie play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from reverie.cli.options import fail, mention_slow_build, with_game_options
from reverie.core import Game, Ruleset
from reverie.core.words import listed
from reverie.games import GAMES, game_type, load

_BOTS_HELP = (
    "Bots for the last seats, like 4,strong: a rung from 1 to 10, random, novice, casual, strong or master. "
    "package.module:Name is a bot of your own. "
    "none seats only people; master,person lets you go second. By default you play against casual bots."
)


@with_game_options
def play(
    options: dict[str, object],
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")] = None,
    bots: Annotated[str | None, typer.Option(metavar="LEVELS", help=_BOTS_HELP)] = None,
    names: Annotated[str | None, typer.Option(metavar="A,B", help="The people's names, like North,South.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same deals and bots' choices.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the record there.", readable=False)] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Carry on from a record.", readable=False)] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Let --save replace any file.")] = False,
) -> None:
    """Play in the terminal, against bots or people."""
    from reverie.terminal.loading import open_record
    from reverie.terminal.playing import TerminalGame
    from reverie.terminal.saving import SaveFile
    from reverie.terminal.screen import Screen
    from reverie.terminal.seating import bot_makers, described, open_table, seat_everyone

    screen = Screen()
    try:
        state, contents = open_record(resume) if resume else (_new_game(game, options).new(manual=True), b"")
        _check_agreement(state.game, game, options)
        seats = seat_everyone(state.game.players, bots, names, state.names if resume else None)
        makers = bot_makers(seats)
        file = SaveFile(table := open_table(state, seats, seed))
        if resume and not state.is_over:
            file.adopt(resume, contents, state.record())
        remark = file.move_to(save.expanduser(), overwrite=overwrite) if save else ""
    except (ValueError, RuntimeError) as error:
        fail(error)
    mention_slow_build()
    choice = "Use --bots to change that." if bots is None and state.game.players > 1 else ""
    rules = listed(f"{name} {value}" for name, value in state.game.house_rules().items())
    house = f"House rules: {rules}." if rules else ""
    greeting = "" if state.is_over else f"{described(seats)} {choice} {house}"
    raise typer.Exit(TerminalGame(screen, table, file, makers).run(" ".join(f"{greeting} {remark}".split())))


def _new_game(name: str | None, options: dict[str, object]) -> Game:
    if name is None:
        raise ValueError(f"name a game ({listed(GAMES, 'or')}), or give --resume FILE")
    return load(name, **options)


def _check_agreement(game: Ruleset, name: str | None, options: dict[str, object]) -> None:
    """A record fixes its game and options. Flags may repeat them, but not change them."""
    if name is not None and game_type(name) is not type(game):
        raise ValueError(f"that record is a game of {game.title}, not {game_type(name).title}")
    asked = load(game.name, **{**game.options, **options})
    for option, value in game.options.items():
        if asked.options[option] != value:
            raise ValueError(f"that record has {option}: {str(value).lower()}, which cannot change in mid-game")
