"""A game on the alternate screen, which is redrawn after each move and keeps nothing that should be forgotten."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from reverie.bots.own import is_path
from reverie.contracts.drawing import Scene
from reverie.core import Move
from reverie.table import Table
from reverie.terminal.display import Display, FullPage, Quit
from reverie.terminal.pager import Page, Pager
from reverie.terminal.screen import Screen

_PAUSE_BEFORE_BOT_SECONDS = 0.4
_OLD_MOVES = 4
# Lines to hold back from a board whose frame would otherwise overflow, so that it draws smaller cards.
_SQUEEZE = 6
_LONGEST_SHORT_REPLY = 2
_Parts = Sequence[RenderableType]


class FullScreen(Display):
    """Redraws the whole table after each move, and hides it while the keyboard is passed on."""

    def __init__(self, screen: Screen, table: Table) -> None:
        super().__init__(screen, table)
        self._pager = Pager(screen)
        self._at_keyboard = self.onlooker
        self._last_mover: int | None = None
        self._typed_ahead = ""

    def start_news(self) -> None:
        super().start_news()
        self._log_from = self.table.state.move_count
        self._shown_up_to = dict(self._news_from)

    def opened(self) -> Pager:
        return self._pager

    def begin_turn(self, seat: int) -> None:
        if self._at_keyboard != seat:
            name = self.painter.names[seat]
            call = Text(f"Pass the keyboard to {name}. Everyone else, look away.", "bold")
            self._pause(self._page(None, Text(), call), f"{name}, press Enter: ")
            self._at_keyboard = seat
        self._show_fleeting_cards(seat)
        self._shown_up_to[seat] = self.table.state.move_count
        scene = self.scene(seat)
        news = self._news(scene)
        if self._overflow(self._frame(scene, news, [self._guidance(seat), Text()])) > 0:
            self._pause(partial(Group, Text("Since your last turn", "bold"), *news), "Enter for the table: ")

    def ask(self, seat: int, reply: RenderableType | None, commands: Sequence[str]) -> str:
        if typed := self._typed_ahead:
            self._typed_ahead = ""
            return typed
        moves = [str(move) for move in self.table.state.legal_moves()]
        forced = moves[0] if len(moves) == 1 else ""
        reminder = " · ".join([f"Enter: {forced}", *commands] if forced else commands)
        footer = [self._guidance(seat), Text(reminder, "dim", no_wrap=True)]
        completions = [*moves, *commands]
        if isinstance(reply, FullPage):
            answer = self._pager.ask(partial(Group, reply), "Enter to go back: ", completions)
            return "" if answer.lower() == "q" else answer
        if reply and len(self.screen.lines(reply)) > _LONGEST_SHORT_REPLY:
            # It takes the place of the panel and the news, so that the table stays in sight.
            page = partial(self._frame, self.scene(seat), [reply], [Text(), *footer], panel=False)
            return self._pager.ask(page, self._prompt(seat), completions)
        return self._pager.ask(self._page(seat, reply or Text(), *footer), self._prompt(seat), completions) or forced

    def confirm(self, seat: int, question: str, warning: str) -> str:
        return self._pager.ask(self._page(seat, Text(), Text(warning, "bold red")), question)

    def person_moved(self, seat: int, first_move: int) -> None:
        self._pager.forget_typing()
        self._news_from[seat] = first_move
        if self._last_mover != seat:
            self._news_from[None] = first_move
        self._last_mover = seat
        self._show_fleeting_cards(seat)

    def await_bot(self, seat: int, choose: Callable[[], Move]) -> Move:
        def after_a_pause() -> Move:
            time.sleep(_PAUSE_BEFORE_BOT_SECONDS)  # long enough to see what the last player did to the table
            return choose()

        self._show_to_everyone()
        page = self._page(self.onlooker, Text(), Text(f"{self.painter.names[seat]} is thinking…", "dim"))
        move = self._pager.show_during(page, choose if seat == self._last_mover else after_a_pause)
        if is_path(self.table.setup.seats[seat].level or ""):  # a user's own bot may have printed
            self._pager.repaint()
        self._last_mover, self._typed_ahead = seat, ""
        return move

    def interval(self) -> None:
        self._show_to_everyone()
        scene = self.scene(self.onlooker)
        parts = [self.painter.heading(scene), Text(), *self._news(scene), Text(), self.drawing.sheet(scene)]
        self._pause(partial(Group, *parts), "Enter for the next round: ")
        self._typed_ahead = ""
        self.start_news()

    def finish(self, offer: str) -> str:
        self._show_to_everyone()
        *trouble, prompt = offer.split("\n")
        verdict = self.painter.verdict(self.table.state)
        return self._pager.ask(self._page(self.onlooker, Text(), verdict, *map(Text, trouble)), prompt)

    def _show_to_everyone(self) -> None:
        """Go back to what everyone may see. People who share the keyboard then have to ask for their hands again."""
        if self.is_shared:
            self._at_keyboard = None
        else:
            self._show_fleeting_cards(self.onlooker)

    def _show_fleeting_cards(self, seat: int | None) -> None:
        """Hold up each card that the seat has yet to see, on the table as it was then, until Enter is pressed."""
        state = self.table.state
        now = self.painter.scene(state.view(seat, self._shown_up_to[seat]))
        fleeting = [event for event in now.news if self.drawing.is_fleeting(now, event)]
        for move_number, of_move in groupby(fleeting, key=lambda event: event["move"]):
            events = list(of_move)
            then = replace(self.painter.scene(state.at(move_number).view(seat, move_number)), shown=events)
            page = partial(self._frame, then, [], [Text(), *self.painter.told(events)])
            self._pause(page, "Remember what you see, then press Enter: ")
            self._shown_up_to[seat] = move_number + 1

    def _pause(self, page: Page, prompt: str) -> None:
        """Wait for Enter. What is typed instead counts only if that person's prompt is the very next thing."""
        self._typed_ahead = self._pager.ask(page, prompt)
        if self._typed_ahead.lower() in ("quit", "exit"):
            raise Quit

    def _news(self, scene: Scene) -> list[Text]:
        return [self.drawing.painted(self.drawing.sentence(scene, event)) for event in scene.news]

    def _page(self, seat: int | None, *footer: RenderableType) -> Page:
        """Lay out the table, with as much of the latest news as fits, after a little of what went before."""
        scene, start = self.scene(seat), self._news_from[seat]
        earlier = self.painter.scene(self.table.state.view(seat, max(self._log_from, start - _OLD_MOVES))).news
        old_news = [Text(self.drawing.sentence(scene, event), "dim") for event in earlier if event["move"] < start]

        def fitted() -> Group:
            log = [*old_news, *self._news(scene)][-self.screen.height :]
            squeeze = _SQUEEZE if self._overflow(self._frame(scene, [], footer)) > 0 else 0
            while (excess := self._overflow(frame := self._frame(scene, log, footer, squeeze=squeeze))) > 0 and log:
                del log[: max(1, excess // 2)]
            return frame

        return fitted

    def _frame(self, scene: Scene, news: _Parts, footer: _Parts, *, panel: bool = True, squeeze: int = 0) -> Group:
        width, height = self.screen.room
        return Group(self.painter.frame(scene, (width, height - squeeze), news, panel), *footer)

    def _overflow(self, frame: Group) -> int:
        """Count the lines by which a frame, with the prompt beneath, is too long for the screen."""
        return len(self.screen.lines(frame)) + 1 - self.screen.height
