"""Showing a game in progress by printing one thing after another, as for a pipe."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext

from rich.console import Group, RenderableType
from rich.text import Text

from reverie.contracts.drawing import Scene
from reverie.core import Move
from reverie.table import Table
from reverie.terminal.painter import Painter, instruction
from reverie.terminal.screen import Screen
from reverie.terminal.seating import people_in, spoken_names


class Quit(Exception):
    """Someone asked to stop."""


class FullPage(Group):
    """A reply that needs the whole screen."""


class Display:
    """Prints a game line by line. Unlike `FullScreen`, it hides nothing afterwards and never pauses."""

    def __init__(self, screen: Screen, table: Table) -> None:
        self.screen = screen
        self.table = table
        self.painter = Painter(table.state, spoken_names(table.setup.seats))
        self.drawing = self.painter.drawing
        people = people_in(table.setup.seats)
        self.is_shared = len(people) > 1
        self.onlooker = people[0] if len(people) == 1 else None
        """Whose view may be left on the screen: that of a person who plays alone, or else a spectator's."""
        self._viewers = [None, *people]
        self.start_news()  # retelling a resumed game would show its cards a second time

    def start_news(self) -> None:
        """Count only the moves from here on as news."""
        self._news_from = dict.fromkeys(self._viewers, self.table.state.move_count)

    def scene(self, seat: int | None) -> Scene:
        return self.painter.scene(self.table.state.view(seat, self._news_from[seat]))

    def opened(self) -> AbstractContextManager[object]:
        """Hold the screen for as long as the game is played."""
        if self._viewers[1:] and not self.table.state.is_over:
            self.screen.say(instruction("Type `help` for the moves and commands."))
        return nullcontext()

    def begin_turn(self, seat: int) -> None:
        """Bring a person who is to move up to date."""
        self._draw(seat)
        self.screen.say(self._guidance(seat))

    def ask(self, seat: int, reply: RenderableType | None, commands: Sequence[str]) -> str:
        """Give the reply to what was last typed, and get the next line."""
        if reply:
            self.screen.say(reply)
        return self.screen.ask(self._prompt(seat))

    def confirm(self, seat: int, question: str, warning: str) -> str:
        """Ask a question about a move. A pipe's lines are all moves, so it is never asked."""
        self.screen.say(Text(warning))
        return self.screen.ask(question) if self.screen.has_keyboard else "yes"

    def person_moved(self, seat: int, first_move: int) -> None:
        """Show what a person's moves, from that move number on, brought about."""
        self._print_news(seat)
        self._news_from[None] = self.table.state.move_count

    def await_bot(self, seat: int, choose: Callable[[], Move]) -> Move:
        """Return the move that `choose` gives, keeping the screen up to date meanwhile."""
        if not self.is_shared:
            self._print_news(self.onlooker)
        return choose()

    def interval(self) -> None:
        """Show the scores between rounds."""
        self._print_news(self.onlooker)
        self.screen.say(self.drawing.sheet(self.scene(self.onlooker)))

    def finish(self, offer: str) -> str:
        """Show how the game ended. Returns the answer to the offer, if there is someone to make it to."""
        self._draw(self.onlooker)
        return ""

    def _guidance(self, seat: int) -> Text:
        """Say what can be done now, and what a move of one word, such as a pass, would bring about."""
        previews = self.table.state.view(seat).previews()
        warnings = [Text(each["warning"], "yellow") for each in previews if each["warning"] and not each["places"]]
        return Text("\n").join([*warnings[:1], instruction(self.drawing.guidance(self.scene(seat), previews))])

    def _prompt(self, seat: int) -> str:
        return f"{self.painter.names[seat]}> " if self.is_shared else "> "

    def _draw(self, seat: int | None) -> None:
        scene = self.scene(seat)
        self._print_news(seat)
        self.screen.say(Group(Text(), self.painter.frame(scene, self.screen.room, [])))

    def _print_news(self, seat: int | None) -> None:
        self.screen.write(event["text"] for event in self.scene(seat).news)
        self._news_from[seat] = self.table.state.move_count
