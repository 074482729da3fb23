"""Stepping through a record, a move at a time."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text

from reverie.contracts.drawing import Scene
from reverie.core import State
from reverie.core.words import folded
from reverie.records.positions import replayed_positions
from reverie.terminal.pager import Pager
from reverie.terminal.painter import Painter, instruction, refusal
from reverie.terminal.screen import Screen

_KEYS = "`Enter` next · `b` back · a move's `number` · `end` · `look SPACE` · `cards` · `q` quit"


def step_through(screen: Screen, state: State) -> None:
    """Show a game one move at a time, until the reader leaves."""

    def page(scene: Scene, reply: RenderableType | None) -> Group:
        move = str(state.history[move_number - 1])
        is_spelled_out = shows_all and len(move) < screen.room[0] // 2
        where = Text.assemble((f"Move {move_number} of {last}", "bold"), f": {move}" if is_spelled_out else "")
        hidden = Text("  (all cards shown)" if shows_all else "  (hidden cards stay hidden)", "dim")
        table = painter.frame(scene, screen.room, [reply] if reply else painter.told(scene.news))
        return Group(
            table, painter.verdict(state) if move_number == last else Text(), where + hidden, instruction(_KEYS)
        )

    painter, move_number, last = Painter(state, state.names), 1, state.move_count
    shows_all = state.is_over  # the hidden cards of a game that may yet be resumed would spoil it
    reply: RenderableType | None = None
    with suppress(EOFError, KeyboardInterrupt), Pager(screen) as pager:
        while True:
            position = next(replayed_positions(state, move_number, revealed=shows_all))
            scene = replace(painter.scene(position.view), seat=None, table=position.table)
            word, _, rest = folded(pager.ask(partial(page, scene, reply), "> ")).partition(" ")
            targets = {
                "start": 1,
                "b": move_number - 1,
                "back": move_number - 1,
                "": move_number + 1,
                "n": move_number + 1,
                "next": move_number + 1,
            }
            reply = None
            if word in ("q", "quit", "exit") or (not word and move_number == last):
                return
            if word == "look":
                try:
                    reply = painter.drawing.look(scene, rest)
                except ValueError as error:
                    reply = refusal(error)
            elif word == "cards":
                shows_all = not shows_all
            elif word in targets or word == "end":
                move_number = max(1, min(targets.get(word, last), last))
            elif word.isdecimal() and len(word) < 10 and 1 <= int(word) <= last:
                move_number = int(word)
            else:
                reply = refusal(f"type one of the words below, or a number from 1 to {last}")
