"""An episode as plain text, drawn just as the terminal game draws it."""

from collections.abc import Sequence
from io import StringIO

from rich.console import Console

from reverie.adapters.episode import Episode
from reverie.core.drawing import Scene

_WIDTH = 100
_HEIGHT = 60


def picture(episode: Episode, seat: int, names: Sequence[str]) -> str:
    game, position = episode.codec.game, episode.position
    drawing = game.drawing()
    scene = Scene(episode.sight_json(seat), names, seat, None if position.ending else episode.to_move, position.scores)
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
