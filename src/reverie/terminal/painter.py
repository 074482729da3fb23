"""Laying a scene out on the screen."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from reverie.contracts.drawing import Scene, drawing_of
from reverie.core import State, View
from reverie.core.view import Json, seat_names
from reverie.core.words import listed

_LONGEST_NAME = 20
_NARROWEST_ASIDE = 34
_GUTTER = 2
# The heading, two lines for a reply, two for what can be done, and the prompt.
_LINES_AROUND_BOARD = 6
_LINES_UNDER_WIDE_BOARD = 6


class Painter:
    """Turns views into scenes, and scenes into things to print."""

    def __init__(self, state: State, names: Sequence[str]) -> None:
        self.drawing = drawing_of(state.game)
        self.names = [_shortened(name) for name in seat_names(names, state.game.players)]
        self._title = state.game.title

    def scene(self, view: View) -> Scene:
        seen = view.as_dict(self.names)
        return Scene(seen["table"], self.names, view.seat, view.to_move, view.scores, seen["events"])

    def told(self, events: Sequence[Json]) -> list[Text]:
        """Return the events' sentences, with their cards named."""
        return [self.drawing.painted(event["text"]) for event in events]

    def frame(self, scene: Scene, size: tuple[int, int], news: Sequence[RenderableType], panel: bool = True) -> Group:
        """Lay out the heading and the board, with the panel and the news beside it if they fit, or else beneath."""
        width, height = size[0], size[1] - _LINES_AROUND_BOARD
        board = self.drawing.board(scene, width, height)
        board_width = max(line.cell_len for line in board)
        aside = [self.drawing.panel(scene), Text()] if panel else []
        if width - board_width - _GUTTER >= _NARROWEST_ASIDE:
            return Group(self.heading(scene), _beside(Group(*board), board_width, Group(*aside, *news)))
        board = self.drawing.board(scene, width, height - _LINES_UNDER_WIDE_BOARD)
        if panel and width >= 2 * _NARROWEST_ASIDE:
            return Group(self.heading(scene), *board, _beside(aside[0], _NARROWEST_ASIDE + _GUTTER, Group(*news)))
        return Group(self.heading(scene), *board, *aside, *news)

    def heading(self, scene: Scene) -> RenderableType:
        subtitle, far_end = self.drawing.heading(scene)
        line = Table.grid(expand=True)
        line.add_column(no_wrap=True)
        line.add_column(justify="right")
        line.add_row(Text.assemble((self._title, "bold"), f" · {subtitle}" if subtitle else ""), far_end)
        return line

    def verdict(self, state: State) -> Text:
        """Say why the game ended and who won, or how far it has come."""
        if state.ending is None:
            seat = state.to_move
            waiting = f"{self.names[seat]} is to move" if seat is not None and seat >= 0 else "a shuffle is due"
            return Text(f"Unfinished: {waiting}.", "bold")
        winners = [self.names[seat] for seat in state.winners]
        result = f"{listed(winners)} {'won' if len(winners) == 1 else 'shared the win'}."
        return Text.assemble(f"{state.ending.text} ", (result if winners else f"{self.names[0]} lost.", "bold"))

    def result(self, state: State) -> Group:
        return Group(self.drawing.sheet(self.scene(state.view(None, state.move_count))), self.verdict(state))


def instruction(words: str) -> Text:
    """Highlight whatever is between backquotes, as words to type."""
    return Text().join(Text(part, "bold cyan" if index % 2 else "") for index, part in enumerate(words.split("`")))


def refusal(error: object) -> Text:
    cause = str(error)
    return Text(f"No: {cause}" + ("" if cause.endswith((".", "?", "!")) else "."), "yellow")


def _beside(left: RenderableType, left_width: int, right: RenderableType) -> Table:
    grid = Table.grid(expand=True)
    grid.add_column(width=left_width)
    grid.add_column(width=_GUTTER)
    grid.add_column(ratio=1)
    grid.add_row(left, "", right)
    return grid


def _shortened(name: str) -> str:
    text = Text(name)
    text.truncate(_LONGEST_NAME, overflow="ellipsis")
    return text.plain
