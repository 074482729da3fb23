"""Gathers the commands into one program."""

import pkgutil
from importlib import import_module, metadata
from typing import Annotated

import typer

from reverie.cli import commands


def build_app() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # the boxed help shows a value for flags that take none, and boxes errors too
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for module in pkgutil.iter_modules(commands.__path__):
        app.command()(getattr(import_module(f"{commands.__name__}.{module.name}"), module.name))
    app.callback(invoke_without_command=True)(_reverie)
    return app


def _reverie(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and stop.")] = False,
) -> None:
    """Learn, play and study Emlékek and Competitive Memory. With no command, opens the table in your browser."""
    if version:
        from reverie.core.build import COMPILED

        typer.echo(f"Reverie {metadata.version('reverie')} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from reverie.cli.commands.serve import open_table

        open_table()
