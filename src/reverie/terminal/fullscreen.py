"""A game on the alternate screen, which is redrawn after each move and keeps nothing that should be forgotten."""

import time
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from reverie.core import State
from reverie.core.words import counted
from reverie.games.sketch import Scene
from reverie.terminal.display import Display, Page, Quit
from reverie.terminal.screen import Screen
from reverie.terminal.seating import Seating

_BEAT_SECONDS = 0.4
_OLD_MOVES = 4
# Lines to hold back from a board whose frame would otherwise overflow, so that it draws smaller cards.
_SQUEEZE = 6
_LONGEST_SHORT_REPLY = 2


class FullScreen(Display):
    def __init__(self, screen: Screen, state: State, seating: Seating) -> None:
        super().__init__(screen, state, seating)
        self._first_move = state.move_count
        self._shown_up_to = dict(self.news_from)
        self._at_keyboard = self.onlooker
        self._last_mover: int | None = None
        self._typed_ahead = ""

    def opened(self) -> AbstractContextManager[None]:
        return self.screen.alternate()

    def begin_turn(self, seat: int) -> None:
        if self._at_keyboard != seat:
            self._lower_curtain()
            name = self.painter.names[seat]
            call = Text(f"Pass the keyboard to {name}. Everyone else, look away.", "bold")
            self._pause(self._frame(self.scene(None), [Text(), call]), f"{name}, press Enter: ")
            self._at_keyboard = seat
        self._show_fleeting_cards(seat)
        self._shown_up_to[seat] = self.state.move_count
        scene = self.scene(seat)
        news = self._news(scene)
        if not self._fits(self._lines(scene, news, [self.guidance(seat), Text()])):
            self._pause(self.screen.lines(Group(Text("Since your last turn", "bold"), *news)), "Enter for the table: ")

    def ask(self, seat: int, reply: RenderableType | None, commands: Sequence[str]) -> str:
        if typed := self._typed_ahead:
            self._typed_ahead = ""
            return typed
        scene = self.scene(seat)
        moves = [str(move) for move in self.state.legal_moves()]
        forced = moves[0] if len(moves) == 1 else ""
        reminder = " · ".join([f"Enter: {forced}", *commands] if forced else commands)
        footer = [self.guidance(seat), Text(reminder, "dim", no_wrap=True)]
        completions = [*moves, *commands]
        if isinstance(reply, Page):
            answer = self.screen.page(self.screen.lines(reply), "Enter to go back: ", completions)
            return "" if answer.lower() == "q" else answer
        if reply and len(self.screen.lines(reply)) > _LONGEST_SHORT_REPLY:
            return self._ask_beside_board(scene, reply, footer, self.prompt(seat), completions)
        lines = self._frame(scene, [reply or Text(), *footer])
        return self.screen.page(lines, self.prompt(seat), completions) or forced

    def confirm(self, seat: int, warning: str) -> bool:
        self.screen.draw(self._frame(self.scene(seat), [Text(), Text(warning, "bold red")]))
        return self._agrees()

    def person_moved(self, seat: int) -> None:
        self.screen.forget_typing()
        self.news_from[seat] = self.state.move_count - 1
        if self._last_mover != seat:
            self.news_from[None] = self.state.move_count - 1
        self._last_mover = seat
        self._show_fleeting_cards(seat)

    def bot_thinks(self, seat: int) -> None:
        self._lower_curtain()
        if not self.is_shared:
            self._show_fleeting_cards(self.onlooker)
        thinking = Text(f"{self.painter.names[seat]} is thinking…", "dim")
        self.screen.draw(self._frame(self.scene(self.onlooker), [Text(), thinking]))
        if seat != self._last_mover:
            time.sleep(_BEAT_SECONDS)  # long enough to see what the last player did to the table
        self._last_mover = seat
        self._typed_ahead = ""

    def interval(self) -> None:
        self._lower_curtain()
        scene = self.scene(self.onlooker)
        page = Group(self.painter.heading(scene), Text(), *self._news(scene), Text(), self.painter.drawing.sheet(scene))
        self._pause(self.screen.lines(page), "Enter for the next round: ")
        self.news_from = dict.fromkeys(self.news_from, self.state.move_count)
        self._first_move = self.state.move_count
        self._typed_ahead = ""

    def finish(self, offer: str) -> str:
        self._lower_curtain()
        if not self.is_shared:
            self._show_fleeting_cards(self.onlooker)
        footer = [Text(), self.painter.verdict(self.state)]
        return self.screen.page(self._frame(self.scene(self.onlooker), footer), offer)

    def _ask_beside_board(
        self, scene: Scene, reply: RenderableType, footer: list[Text], prompt: str, completions: list[str]
    ) -> str:
        """A long reply takes the place of the panel and the news, a part at a time, so the table stays in sight."""
        size = (self.screen.width, self.screen.height)
        width, height = self.painter.room_for_news(scene, size)
        rest = [Text.from_ansi(line) for line in self.screen.lines(reply, width)]
        while True:
            part, rest = rest[:height], rest[height:]
            more = Text(f"Enter for {counted(len(rest), 'more line')}" if rest else "", "yellow")
            answer = self.screen.page(self._lines(scene, part, [more, *footer], panel=False), prompt, completions)
            if answer or not rest:
                return answer

    def _lower_curtain(self) -> None:
        if self.is_shared:
            self.screen.wipe()
            self.screen.forget_typing()
            self._at_keyboard = None

    def _show_fleeting_cards(self, seat: int | None) -> None:
        """Hold up each card that the seat has yet to see, on the table as it was then, until Enter is pressed."""
        now = self.painter.scene(self.state, seat, self._shown_up_to[seat])
        fleeting = [event for event in now.news if self.painter.drawing.is_fleeting(now, event)]
        for move, of_move in groupby(fleeting, key=lambda event: event["move"]):
            events = list(of_move)
            then = replace(self.painter.scene(self.state.at(move), seat, move), shown=events)
            lines = self._lines(then, [], [Text(), *self.painter.told(events)])
            self._pause(lines, "Remember what you see, then press Enter: ")
            self._shown_up_to[seat] = move + 1

    def _pause(self, lines: list[str], prompt: str) -> None:
        """Wait for Enter. What is typed instead counts only if that person's prompt is the very next thing."""
        self._typed_ahead = self.screen.page(lines, prompt)
        if self._typed_ahead.lower() in ("quit", "exit"):
            raise Quit

    def _news(self, scene: Scene) -> list[Text]:
        drawing = self.painter.drawing
        return [drawing.painted(drawing.sentence(scene, event)) for event in scene.news]

    def _frame(self, scene: Scene, footer: Sequence[RenderableType]) -> list[str]:
        """The table, with as much of the latest news as fits, after a little of what went before."""
        start = self.news_from[scene.seat]
        earlier = self.painter.scene(self.state, scene.seat, max(self._first_move, start - _OLD_MOVES)).news
        log = [Text(self.painter.drawing.sentence(scene, event), "dim") for event in earlier if event["move"] < start]
        log = [*log, *self._news(scene)][-self.screen.height :]
        squeeze = 0 if self._fits(self._lines(scene, [], footer)) else _SQUEEZE
        while not self._fits(lines := self._lines(scene, log, footer, squeeze=squeeze)) and log:
            del log[: max(1, (len(lines) - self.screen.height) // 2)]
        return lines

    def _lines(
        self,
        scene: Scene,
        news: Sequence[RenderableType],
        footer: Sequence[RenderableType],
        *,
        panel: bool = True,
        squeeze: int = 0,
    ) -> list[str]:
        size = (self.screen.width, self.screen.height - squeeze)
        return self.screen.lines(Group(self.painter.frame(scene, size, news, panel), *footer))

    def _fits(self, lines: list[str]) -> bool:
        return len(lines) < self.screen.height
