"""What the commands share: game options as flags, and the ways to fail and to warn."""

import inspect
import os
import sys
import warnings
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, NoReturn

import typer

from reverie.core import Option, build
from reverie.games import GAMES

_OPTIONS = {option.name: option for game in GAMES.values() for option in game.OPTIONS}
_TYPES = {"int": int | None, "bool": bool | None, "choice": str | None, "text": str | None}


def fail(message: object) -> NoReturn:
    """Stop with one line and no traceback."""
    print(f"reverie: {message}", file=sys.stderr)
    raise typer.Exit(2)


def mention_slow_build() -> None:
    """Say it once and plainly, in place of a Python warning from this process and from each of its workers."""
    if not build.COMPILED:
        typer.echo(build.SLOW_NOTICE, err=True)
        start = build.SLOW_NOTICE.partition(",")[0]
        warnings.filterwarnings("ignore", start, RuntimeWarning)
        inherited = os.environ.get("PYTHONWARNINGS")
        os.environ["PYTHONWARNINGS"] = ",".join(filter(None, [inherited, f"ignore:{start}:RuntimeWarning"]))


def with_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a flag per game option. Those that were used reach it in its `options` parameter."""

    @wraps(command)
    def with_flags(**arguments: Any) -> None:
        flags = {name: arguments.pop(name) for name in _OPTIONS}
        command(**arguments, options={name: value for name, value in flags.items() if value is not None})

    signature = inspect.signature(command, eval_str=True)
    parameters = [parameter for parameter in signature.parameters.values() if parameter.name != "options"]
    parameters += [_flag(option) for option in _OPTIONS.values()]
    vars(with_flags)["__signature__"] = signature.replace(parameters=parameters)
    with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_flags


def _flag(option: Option) -> inspect.Parameter:
    games = [game.title for game in GAMES.values() if any(own.name == option.name for own in game.OPTIONS)]
    scope = f"{games[0]} only. " if len(games) == 1 else ""
    flag = typer.Option(
        help=f"{scope}{option.help}  [default: {str(option.default).lower()}]",
        show_default=False,
        metavar={"choice": "|".join(option.choices), "int": "N", "text": option.name.upper()}.get(option.kind),
    )
    kind: Any = _TYPES[option.kind]
    annotation = Annotated[kind, flag]
    return inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
