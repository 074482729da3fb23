"""An episode as plain text, drawn just as the terminal game draws it."""

from collections.abc import Callable, Sequence
from io import StringIO

from rich.console import Console

from reverie.adapters.episode import Episode
from reverie.contracts.drawing import Scene, drawing_of
from reverie.core.errors import quoted
from reverie.terminal.streams import encodable

RENDER_MODES = ("ansi", "human")
_WIDTH = 100
_HEIGHT = 60


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {quoted(mode)}")
    return mode


def rendered(
    mode: str | None, episode: Episode, seat: int, names: Sequence[str], warn: Callable[[str], None]
) -> str | None:
    """Do what an environment's `render` does in that mode: warn, return the text, or print it."""
    if mode is None:
        warn("render() shows nothing unless the environment is made with render_mode='ansi' or 'human'")
    elif mode == "ansi":
        return _picture(episode, seat, names)
    else:
        print(encodable(_picture(episode, seat, names)))
    return None


def _picture(episode: Episode, seat: int, names: Sequence[str]) -> str:
    game, position = episode.codec.game, episode.position
    drawing = drawing_of(game)
    scene = Scene(episode.table(seat), names, seat, None if position.ending else episode.to_move, position.scores)
    page = StringIO()
    console = Console(file=page, width=_WIDTH, color_system=None, markup=False, force_jupyter=False)
    console.print(f"{game.title}, as {names[seat]} sees it")
    for part in (*drawing.board(scene, _WIDTH, _HEIGHT), drawing.panel(scene)):
        console.print(part)
    if position.ending:
        console.print(position.ending.text)
    elif picks := episode.picks_seen_by(seat):
        console.print(f"Picked so far: {picks}")
    return page.getvalue()
