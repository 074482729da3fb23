"""`reverie replay`: look back at a record."""

import json
from pathlib import Path
from typing import Annotated

import typer

from reverie.cli.options import fail
from reverie.core import State
from reverie.core.words import counted


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, or - for standard input.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Step through a record on a terminal, or print its result."""
    from reverie.terminal.loading import open_record
    from reverie.terminal.painter import Painter
    from reverie.terminal.screen import Screen
    from reverie.terminal.stepping import step_through

    screen = Screen()
    try:
        state, _ = open_record(file)
    except ValueError as error:
        fail(error)
    try:
        if as_json:
            screen.write([json.dumps(_summary(state))])
            return
        if screen.can_redraw and state.move_count:
            step_through(screen, state)
        screen.write([f"{state.game.title}, {counted(state.move_count, 'move')}"])
        screen.say(Painter(state, state.names).result(state))
    except OSError:
        screen.give_up()
        raise typer.Exit(1) from None


def _summary(state: State) -> dict[str, object]:
    ending = state.ending
    return {
        "game": state.game.name,
        "options": dict(state.game.options),
        "names": state.names,
        "move_count": state.move_count,
        "is_over": state.is_over,
        "to_move": state.to_move,
        "scores": state.scores,
        "winners": state.winners,
        "ending": ending and {"reason": ending.reason, "text": ending.text, "added": ending.added},
    }
