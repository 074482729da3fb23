"""Stepping through a record, a move at a time."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text

from reverie.core import State
from reverie.core.drawing import Scene
from reverie.core.words import folded
from reverie.records.frames import frames
from reverie.terminal.pager import Pager
from reverie.terminal.painter import Painter, instruction, refusal
from reverie.terminal.screen import Screen

_KEYS = "`Enter` next · `b` back · a move's `number` · `end` · `look SPACE` · `cards` · `q` quit"


def step_through(screen: Screen, state: State) -> None:
    def page(scene: Scene, reply: RenderableType | None) -> Group:
        move = str(state.history[step - 1])
        is_spelled_out = shows_all and len(move) < screen.room[0] // 2
        where = Text.assemble((f"Move {step} of {last}", "bold"), f": {move}" if is_spelled_out else "")
        hidden = Text("  (all cards shown)" if shows_all else "  (hidden cards stay hidden)", "dim")
        table = painter.frame(scene, screen.room, [reply] if reply else painter.told(scene.news))
        return Group(table, painter.verdict(state) if step == last else Text(), where + hidden, instruction(_KEYS))

    painter, step, last = Painter(state, state.names), 1, state.move_count
    shows_all = state.is_over  # the hidden cards of a game that may yet be resumed would spoil it
    reply: RenderableType | None = None
    with suppress(EOFError, KeyboardInterrupt), Pager(screen) as pager:
        while True:
            frame = next(frames(state, step, revealed=shows_all))
            scene = replace(painter.scene(frame.view), seat=None, table=frame.table)
            word, _, rest = folded(pager.ask(partial(page, scene, reply), "> ")).partition(" ")
            steps = {"start": 1, "b": step - 1, "back": step - 1, "": step + 1, "n": step + 1, "next": step + 1}
            reply = None
            if word in ("q", "quit", "exit") or (not word and step == last):
                return
            if word == "look":
                try:
                    reply = painter.drawing.look(scene, rest)
                except ValueError as error:
                    reply = refusal(error)
            elif word == "cards":
                shows_all = not shows_all
            elif word in steps or word == "end":
                step = max(1, min(steps.get(word, last), last))
            elif word.isdecimal() and len(word) < 10 and 1 <= int(word) <= last:
                step = int(word)
            else:
                reply = refusal(f"type one of the words below, or a number from 1 to {last}")
