"""What a person can type besides a move."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from rich.console import RenderableType
from rich.markdown import Markdown
from rich.text import Text

from reverie.bots.hints import hint
from reverie.core.errors import quoted
from reverie.core.words import folded, one_line
from reverie.games.sketch import columns
from reverie.terminal.display import Display, Page, Quit
from reverie.terminal.saving import SaveFile

_HELP = (
    ("moves", "list all that you can do now"),
    ("hint", "ask the master bot, if you are the only person playing"),
    ("score", "see the score sheet"),
    ("rules, rules WORD", "read the rules, or the parts with that word in the heading"),
    ("save, save FILE", "save the game and play on"),
    ("quit", "save the game and stop; so do Ctrl-C and Ctrl-D"),
)
_ALIASES = {"?": "help", "h": "help", "m": "moves", "scores": "score", "q": "quit", "exit": "quit"}


class Commands:
    """Each takes the seat that asks and the rest of the line. It returns a reply, or raises ValueError."""

    def __init__(self, display: Display, file: SaveFile) -> None:
        self._display = display
        self._drawing = display.painter.drawing
        self._state = display.state
        self._file = file
        self._by_name: dict[str, Callable[[int, str], RenderableType]] = {
            "help": self._help,
            "moves": self._moves,
            "look": self._look,
            "hint": self._hint,
            "score": self._score,
            "rules": self._rules,
            "save": self._save,
            "quit": self._quit,
        }
        self.names = [name for name in self._by_name if name != "hint" or not display.is_shared]

    def answer(self, seat: int, line: str) -> RenderableType | None:
        """The reply to a command, or None if the line is not one."""
        word, _, rest = line.partition(" ")
        name = folded(word)
        command = self._by_name.get(_ALIASES.get(name, name))
        return command(seat, rest) if command else None

    def _help(self, seat: int, rest: str) -> RenderableType:
        rows = [(Text(words, "bold cyan"), meaning) for words, meaning in (*self._drawing.HELP, *_HELP)]
        intro = Text("Type in any case. Tab completes a word.", "bold")
        return Page(intro, Text(), columns(rows), Text(), Text(self._drawing.LEGEND), Text())

    def _moves(self, seat: int, rest: str) -> RenderableType:
        return self._drawing.moves(self._display.scene(seat), self._state.view(seat).previews())

    def _look(self, seat: int, rest: str) -> RenderableType:
        return self._drawing.look(self._display.scene(seat), folded(rest))

    def _hint(self, seat: int, rest: str) -> RenderableType:
        if self._display.is_shared:
            raise ValueError("there are no hints when several people play")
        advice = hint(self._state.view(seat))
        return self._drawing.painted(f"Hint: {', then '.join(advice.moves)} ({advice.reason}).")

    def _score(self, seat: int, rest: str) -> RenderableType:
        return Page(self._drawing.sheet(self._display.scene(seat)))

    def _rules(self, seat: int, rest: str) -> RenderableType:
        parts = re.split(r"^(?=#+ )", self._state.game.rules(), flags=re.MULTILINE)
        wanted = [part for part in parts if folded(rest) in folded(part.partition("\n")[0])]
        if not wanted:
            raise ValueError(f"no heading in the rules has {quoted(rest)}; rules alone shows them all")
        return Page(Markdown("".join(wanted), hyperlinks=False, code_theme="ansi_dark"))

    def _save(self, seat: int, rest: str) -> RenderableType:
        remarks = [self._file.move_to(Path(os.path.expanduser(rest.strip("'\""))))] if rest else self._file.save()
        if self._file.path is None:
            raise ValueError("there is nowhere to save; try save FILE")
        return Text(" ".join([*remarks, f"Saved to {one_line(str(self._file.path))}."]).strip())

    def _quit(self, seat: int, rest: str) -> RenderableType:
        raise Quit
