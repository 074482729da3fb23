"""`reverie print`: all that it takes to play at a real table, as one HTML page."""

from pathlib import Path
from typing import Annotated

import typer

from reverie.cli.options import fail, with_game_options
from reverie.core.words import listed, one_line
from reverie.games import GAMES, load

_OUTPUT_HELP = "The page to write; by default reverie-GAME.html."


@with_game_options
def print(
    options: dict[str, object],
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    output: Annotated[Path | None, typer.Option(metavar="FILE", help=_OUTPUT_HELP, readable=False)] = None,
) -> None:
    """Make a page to print: rules, layout, score sheet and cards."""
    from reverie.app.catalogue.print_kit import print_kit
    from reverie.cli.standalone import standalone_page

    try:
        chosen = load(game, **options)
        kit = print_kit(chosen)
    except ValueError as error:
        fail(error)
    path = (output or Path(f"reverie-{chosen.name}.html")).expanduser()
    if path.suffix.lower() == ".pdf":
        fail("the kit is an HTML page; write it to a .html file, and let your browser print that to PDF")
    if path.suffix.lower() not in (".html", ".htm") and path.is_file():
        fail(one_line(f"{path} is there already, and is not an HTML page; choose another --output"))
    try:
        path.write_text(standalone_page(chosen.name, kit.title, kit.html), encoding="utf-8")
    except OSError as error:
        fail(one_line(f"cannot write {path}: {(error.strerror or str(error)).lower()}"))
    typer.echo(one_line(f"Wrote {path}. Open it in a browser, and print at 100% on A4 or Letter."))
