"""Stepping through a record, a move at a time."""

from contextlib import suppress
from dataclasses import replace

from rich.console import Group, RenderableType
from rich.text import Text

from reverie.core import CHANCE, State
from reverie.core.words import folded
from reverie.games.sketch import Scene
from reverie.terminal.frames import Painter, instruction
from reverie.terminal.screen import Screen, refusal

_KEYS = "`Enter` next · `b` back · a move's `number` · `end` · `look SPACE` · `cards` · `q` quit"


class Stepper:
    def __init__(self, screen: Screen, state: State) -> None:
        self._screen = screen
        self._state = state
        self._painter = Painter(state, state.names)
        self._step = 1
        # Showing the hidden cards of a game that may yet be resumed would spoil it.
        self._shows_all = state.is_over

    def run(self) -> None:
        reply: RenderableType | None = None
        with suppress(EOFError, KeyboardInterrupt), self._screen.alternate():
            while (line := folded(self._screen.page(self._lines(reply), "> "))) not in ("q", "quit", "exit"):
                if not line and self._step == self._state.move_count:
                    break
                try:
                    reply = self._obey(line)
                except ValueError as error:
                    reply = refusal(error)

    def _obey(self, line: str) -> RenderableType | None:
        last = self._state.move_count
        steps = {"": self._step + 1, "n": self._step + 1, "b": self._step - 1, "start": 1, "end": last}
        word, _, rest = line.partition(" ")
        word = {"next": "n", "back": "b"}.get(word, word)
        if word == "look":
            return self._painter.drawing.look(self._scene(), rest)
        if word == "cards":
            self._shows_all = not self._shows_all
        elif word in steps:
            self._step = max(1, min(steps[word], last))
        elif word.isdecimal() and len(word) < 10 and 1 <= int(word) <= last:
            self._step = int(word)
        else:
            raise ValueError(f"type one of the words below, or a number from 1 to {last}")
        return None

    def _scene(self) -> Scene:
        state = self._state.at(self._step)
        mover = self._state.at(self._step - 1).to_move
        scene = self._painter.scene(state, mover if self._shows_all and mover != CHANCE else None, self._step - 1)
        return replace(scene, seat=None, table=state.revealed()) if self._shows_all else scene

    def _lines(self, reply: RenderableType | None) -> list[str]:
        scene, last = self._scene(), self._state.move_count
        news = [reply] if reply else self._painter.told(scene.news)
        move = str(self._state.history[self._step - 1])
        is_spelled_out = self._shows_all and len(move) < self._screen.width // 2
        where = Text.assemble((f"Move {self._step} of {last}", "bold"), f": {move}" if is_spelled_out else "")
        hidden = Text("  (all cards shown)" if self._shows_all else "  (hidden cards stay hidden)", "dim")
        frame = self._painter.frame(scene, (self._screen.width, self._screen.height), news)
        verdict = self._painter.verdict(self._state) if self._step == last else Text()
        return self._screen.lines(Group(frame, verdict, where + hidden, instruction(_KEYS)))
