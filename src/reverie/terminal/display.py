"""How a game in progress is put before people, and the plain way of doing it, for pipes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from rich.console import Group, RenderableType
from rich.text import Text

from reverie.core import State
from reverie.games.sketch import Scene
from reverie.terminal.frames import Painter, instruction
from reverie.terminal.screen import Screen
from reverie.terminal.seating import Seating


class Quit(Exception):
    """Someone asked to stop."""


class Page(Group):
    """A reply that needs the whole screen."""


class Display(ABC):
    def __init__(self, screen: Screen, state: State, seating: Seating) -> None:
        self.screen = screen
        self.state = state
        self.painter = Painter(state, seating.spoken_names())
        self.is_shared = len(seating.people) > 1
        self.onlooker = seating.people[0] if len(seating.people) == 1 else None
        """Whose view may be left on the screen: that of a person who plays alone, or else a spectator's."""
        # A resumed game has no news: retelling it would show its cards a second time.
        self.news_from: dict[int | None, int] = dict.fromkeys([None, *seating.people], state.move_count)

    def scene(self, seat: int | None) -> Scene:
        return self.painter.scene(self.state, seat, self.news_from[seat])

    def guidance(self, seat: int) -> Text:
        previews = self.state.view(seat, self.state.move_count).previews()
        return instruction(self.painter.drawing.guidance(self.scene(seat), previews))

    def prompt(self, seat: int) -> str:
        return f"{self.painter.names[seat]}> " if self.is_shared else "> "

    @abstractmethod
    def opened(self) -> AbstractContextManager[None]:
        """Holds the screen for as long as the game is played."""

    @abstractmethod
    def begin_turn(self, seat: int) -> None:
        """Bring a person who is to move up to date."""

    @abstractmethod
    def ask(self, seat: int, reply: RenderableType | None, commands: Sequence[str]) -> str:
        """Give the reply to what was last typed, and get the next line."""

    @abstractmethod
    def confirm(self, seat: int, warning: str) -> bool:
        """Whether to go on in spite of the warning."""

    @abstractmethod
    def person_moved(self, seat: int) -> None: ...

    @abstractmethod
    def bot_thinks(self, seat: int) -> None: ...

    @abstractmethod
    def interval(self) -> None:
        """Show the scores between rounds."""

    @abstractmethod
    def finish(self, offer: str) -> str:
        """Show how the game ended. Returns the answer to the offer, if there is someone to make it to."""

    def _agrees(self) -> bool:
        return self.screen.ask("Do it anyway? [y/N] ").lower() in ("y", "yes")


class Transcript(Display):
    """Prints one thing after another. There is no screen to hide anything from, and no line is read for a pause."""

    def opened(self) -> AbstractContextManager[None]:
        if (self.is_shared or self.onlooker is not None) and not self.state.is_over:
            self.screen.say(instruction("Type `help` for the moves and commands."))
        return nullcontext()

    def begin_turn(self, seat: int) -> None:
        self._draw(seat)
        self.screen.say(self.guidance(seat))

    def ask(self, seat: int, reply: RenderableType | None, commands: Sequence[str]) -> str:
        if reply:
            self.screen.say(reply)
        return self.screen.ask(self.prompt(seat))

    def confirm(self, seat: int, warning: str) -> bool:
        self.screen.say(Text(warning))
        return not self.screen.has_keyboard or self._agrees()

    def person_moved(self, seat: int) -> None:
        self._tell(seat)
        self.news_from[None] = self.state.move_count

    def bot_thinks(self, seat: int) -> None:
        if not self.is_shared:
            self._tell(self.onlooker)

    def interval(self) -> None:
        self._tell(self.onlooker)
        self.screen.say(self.painter.drawing.sheet(self.scene(self.onlooker)))

    def finish(self, offer: str) -> str:
        self._draw(self.onlooker)
        return ""

    def _draw(self, seat: int | None) -> None:
        scene = self.scene(seat)
        self._tell(seat)
        self.screen.write([""])
        self.screen.say(self.painter.frame(scene, (self.screen.width, self.screen.height), []))

    def _tell(self, seat: int | None) -> None:
        for sentence in self.painter.told(self.scene(seat).news):
            self.screen.write([sentence.plain])
        self.news_from[seat] = self.state.move_count
