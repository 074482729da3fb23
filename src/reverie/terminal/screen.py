"""Plain input and output: one line after another."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress

from rich.console import Console, RenderableType
from rich.text import Text

from reverie.core.words import one_line

_WIDEST = 100


class Screen(Console):
    """The terminal, which prints users' text as it is and knows whether it can be redrawn."""

    def __init__(self) -> None:
        super().__init__(markup=False, emoji=False, highlight=False)
        self.has_keyboard = sys.stdin.isatty()
        self.can_redraw = self.has_keyboard and sys.stdout.isatty() and not self.is_dumb_terminal

    @property
    def room(self) -> tuple[int, int]:
        """The width and height to draw in."""
        return min(self.width, _WIDEST), self.height

    def lines(self, renderable: RenderableType) -> list[Text]:
        rows = self.render_lines(renderable, self.options.update_width(self.room[0]), pad=False)
        lines = [Text.assemble(*((part.text, part.style or "") for part in row)) for row in rows]
        for line in lines:
            line.rstrip()
        return lines

    def say(self, renderable: RenderableType) -> None:
        self.print(Text("\n").join(self.lines(renderable)), soft_wrap=True)

    def write(self, lines: Iterable[str]) -> None:
        """Print lines unwrapped, so that a command or a record can be copied."""
        print("".join(f"{line}\n" for line in lines), end="", flush=True)

    def ask(self, prompt: str) -> str:
        """Read a line. The end of input raises EOFError."""
        answer = one_line(input(prompt))
        if not self.has_keyboard:
            self.write([answer[:_WIDEST]])
        return answer

    def part_with(self, lines: list[str]) -> None:
        """Print the last lines before leaving. They go to stderr if stdout has been closed."""
        lines = ["".join("?" if ord(c) < 32 or 127 <= ord(c) < 160 else c for c in line) for line in lines]
        try:
            self.write(lines)
        except OSError:
            self.give_up()
            with suppress(OSError):
                print(*lines, sep="\n", file=sys.stderr)

    def give_up(self) -> None:
        """Drop what could not be written, or Python would try again at exit and complain."""
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit, but a game has to be saved first.
