"""What a person can type besides a move."""

import os
import re
from pathlib import Path

from rich.console import RenderableType
from rich.markdown import Markdown
from rich.text import Text

from reverie.bots.hints import hint
from reverie.contracts.commentary import commentary_of
from reverie.core.errors import quoted
from reverie.core.words import folded, one_line
from reverie.games.sketch import columns
from reverie.terminal.display import Display, FullPage, Quit
from reverie.terminal.saving import SaveFile

_NAMES = ("help", "moves", "look", "hint", "undo", "score", "rules", "save", "quit")
_HELP = (
    ("moves", "list all that you can do now"),
    ("hint", "ask the master bot, if you are the only person playing"),
    ("undo", "take back your move, if no new card has been seen since"),
    ("score", "see the score sheet"),
    ("rules, rules WORD", "read the rules, or the parts with that word in the heading"),
    ("save, save FILE", "save the game and play on"),
    ("quit", "save the game and stop; so do Ctrl-C and Ctrl-D"),
)
_ALIASES = {"?": "help", "h": "help", "m": "moves", "u": "undo", "scores": "score", "q": "quit", "exit": "quit"}


class Commands:
    """Answers the commands, such as `hint` and `save`."""

    def __init__(self, display: Display, file: SaveFile) -> None:
        self._display = display
        self._table = display.table
        self._file = file

    def offered(self, seat: int) -> list[str]:
        """List the commands that are of use to the seat now."""
        usable = {"hint": self._table.hints_allowed, "undo": self._table.undo_point(seat) is not None}
        return [name for name in _NAMES if usable.get(name, True)]

    def answer(self, seat: int, line: str) -> RenderableType | None:
        """Return the reply to a command, or None if the line is not one. It may raise ValueError or a Refusal."""
        word, _, rest = line.partition(" ")
        table, drawing, scene = self._table, self._display.drawing, self._display.scene(seat)
        match _ALIASES.get(folded(word), folded(word)):
            case "help":
                rows = [(Text(words, "bold cyan"), meaning) for words, meaning in (*drawing.HELP, *_HELP)]
                intro = Text("Type in any case. Tab completes a word.", "bold")
                return FullPage(intro, Text(), columns(rows), Text(), Text(drawing.LEGEND), Text())
            case "moves":
                return drawing.moves(scene, table.state.view(seat).previews())
            case "look":
                return drawing.look(scene, folded(rest))
            case "hint":
                if not table.hints_allowed:
                    raise ValueError("there are no hints when several people play")
                advice = hint(table.state.view(seat))
                said = commentary_of(table.state.game).say(advice.text_phrase)
                return drawing.painted(f"Hint: {said} Type {', then '.join(advice.moves)}.")
            case "undo":
                table.undo(seat, table.position_id)
                self._display.start_news()
                return Text("Your move is taken back.")
            case "score":
                return FullPage(drawing.sheet(scene))
            case "rules":
                return self._rules(rest)
            case "save":
                return self._save(rest)
            case "quit":
                raise Quit
        return None

    def _rules(self, word: str) -> FullPage:
        parts = re.split(r"^(?=#+ )", self._table.state.game.rules(), flags=re.MULTILINE)
        wanted = [part for part in parts if folded(word) in folded(part.partition("\n")[0])]
        if not wanted:
            raise ValueError(f"no heading in the rules has {quoted(word)}; rules alone shows them all")
        return FullPage(Markdown("".join(wanted), hyperlinks=False, code_theme="ansi_dark"))

    def _save(self, path: str) -> Text:
        remarks = [self._file.move_to(Path(os.path.expanduser(path.strip("'\""))))] if path else self._file.save()
        if self._file.path is None:
            raise ValueError("there is nowhere to save; try save FILE")
        return Text(" ".join([*remarks, f"Saved to {one_line(str(self._file.path))}."]).strip())
