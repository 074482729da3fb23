"""Gathers the commands into one program."""

import pkgutil
from importlib import import_module, metadata
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from reverie.cli import commands
from reverie.cli.options import fail
from reverie.core.words import one_line
from reverie.terminal.streams import encodable

# Typer exports only this one kind of usage error, and where their base class lives depends on its release.
_UsageError: Any = typer.BadParameter.__base__


class _Command(TyperCommand):
    """A command whose help can be printed in any encoding."""

    def get_help(self, ctx: Any) -> str:
        return encodable(super().get_help(ctx))  # Typer would send UTF-8 to an ASCII stream.


class _Commands(TyperGroup):
    """The program's group of commands, which reports a fault in one line."""

    def get_help(self, ctx: Any) -> str:
        return encodable(super().get_help(ctx))

    def invoke(self, ctx: Any) -> Any:
        """A flag that cannot be parsed gets one line, like any other fault."""
        try:
            return super().invoke(ctx)
        except _UsageError as error:
            command = " ".join(filter(None, ["reverie", ctx.invoked_subcommand]))
            fail(f"{one_line(error.format_message()).removesuffix('.')} (see {command} --help)")


def build_app() -> typer.Typer:
    app = typer.Typer(
        cls=_Commands,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # the boxed help shows a value for flags that take none, and boxes errors too
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for module in pkgutil.iter_modules(commands.__path__):
        app.command(cls=_Command)(getattr(import_module(f"{commands.__name__}.{module.name}"), module.name))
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
