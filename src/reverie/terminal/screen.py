"""The terminal itself: writing in any encoding, reading lines, and the alternate screen."""

import codecs
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from unicodedata import normalize

from rich.console import Console, RenderableType
from rich.text import Text

from reverie.core.words import one_line
from reverie.terminal.suspension import suspendable

_WIDEST = 100
_ENTER_ALTERNATE, _LEAVE_ALTERNATE = "\x1b[?1049h", "\x1b[?1049l"
# Not "erase all", which some terminals answer by moving the screen into the scroll-back.
_ERASE = "\x1b[H\x1b[J"
_ERASE_SCROLL_BACK = "\x1b[3J"
_PLAIN_GLYPHS = dict(zip("╭╮╰╯╘╛─═│▒▸×·…–—‘’“”•♣♦♥♠", "++++==-=|#>x..--''\"\"*    ", strict=True))


class Screen:
    def __init__(self) -> None:
        _tolerate_any_text()
        self._console = Console(markup=False, emoji=False, highlight=False)
        self.has_keyboard = sys.stdin.isatty()
        self.is_interactive = self.has_keyboard and sys.stdout.isatty() and not self._console.is_dumb_terminal
        self._editor = _LineEditor(self.is_interactive)
        self._drawn = ""
        self._prompt: str | None = None

    @property
    def width(self) -> int:
        return min(self._console.width, _WIDEST)

    @property
    def height(self) -> int:
        return self._console.height

    def lines(self, renderable: RenderableType, width: int | None = None) -> list[str]:
        with self._console.capture() as capture:
            self._console.print(renderable, width=width or self.width)
        return [line.rstrip() for line in capture.get().splitlines()]

    def say(self, renderable: RenderableType) -> None:
        self.write(self.lines(renderable))

    def write(self, lines: Iterable[str]) -> None:
        self._send("".join(f"{line}\n" for line in lines))

    def ask(self, prompt: str, completions: Iterable[str] = ()) -> str:
        """A line of input. Its end raises EOFError."""
        self._editor.offer(completions)
        self._prompt = prompt
        answer = one_line(input(prompt))
        self._prompt = None
        if not self.has_keyboard:
            self.write([answer[: self.width]])
        return answer

    def forget_typing(self) -> None:
        """Keep the up arrow from bringing back a move that names a hidden card."""
        self._editor.forget()

    def page(self, lines: list[str], prompt: str, completions: Iterable[str] = ()) -> str:
        """Fill the screen, a page at a time if need be, and ask. Anything typed on the way is the answer."""
        room = max(1, self.height - 1)
        while len(lines) > room:
            self.draw(lines[:room])
            lines = lines[room:]
            if answer := self.ask("Enter for more, or q to go back: "):
                return "" if answer.lower() == "q" else answer
        self.draw(lines)
        return self.ask(prompt, completions)

    def draw(self, lines: Iterable[str]) -> None:
        self._drawn = "".join(f"{line}\n" for line in lines)
        self._send(_ERASE + self._drawn)

    def wipe(self) -> None:
        """Leave nothing for the next person, even in a terminal that keeps what the alternate screen showed."""
        self._drawn = ""
        self._send(_ERASE + _ERASE_SCROLL_BACK)

    @contextmanager
    def alternate(self) -> Iterator[None]:
        """A screen with no scroll-back, which is gone afterwards."""
        try:
            self._send(_ENTER_ALTERNATE)
            with suspendable(_ERASE + _LEAVE_ALTERNATE, self._as_it_was):
                yield
        finally:
            with suppress(OSError):
                self._send(_ERASE + _LEAVE_ALTERNATE)

    def part_with(self, lines: list[str]) -> None:
        """Last words, unwrapped so that a command can be copied. They go to stderr if stdout has been closed."""
        try:
            self.write(map(_printable, lines))
        except OSError:
            self.give_up()
            with suppress(OSError):
                print(*map(_printable, lines), sep="\n", file=sys.stderr)

    def give_up(self) -> None:
        """Drop what could not be written, or Python would try again at exit and complain."""
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _as_it_was(self) -> str:
        asking = "" if self._prompt is None else self._prompt + self._editor.typed()
        return _ENTER_ALTERNATE + _ERASE + self._drawn + asking

    def _send(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()


def refusal(error: object) -> Text:
    cause = str(error)
    return Text(f"No: {cause}" + ("" if cause.endswith((".", "?", "!")) else "."), "yellow")


class _LineEditor:
    """Arrow keys and Tab completion, where Python has readline."""

    def __init__(self, wanted: bool) -> None:
        self._phrases: list[list[str]] = []
        self._readline = None
        if wanted:
            with suppress(ImportError):
                import readline

                self._readline = readline
                readline.set_completer(self._complete)
                readline.parse_and_bind(
                    "bind ^I rl_complete" if "libedit" in str(readline.__doc__) else "tab: complete"
                )

    def offer(self, phrases: Iterable[str]) -> None:
        self._phrases = [phrase.lower().split() for phrase in phrases]

    def typed(self) -> str:
        return self._readline.get_line_buffer() if self._readline else ""

    def forget(self) -> None:
        if self._readline:
            self._readline.clear_history()

    def _complete(self, start: str, index: int) -> str | None:
        assert self._readline
        before = self._readline.get_line_buffer()[: self._readline.get_begidx()].lower().split()
        at = len(before)
        following = {words[at] for words in self._phrases if words[:at] == before and len(words) > at}
        found = sorted(word for word in following if word.startswith(start.lower()))
        return f"{found[index]} " if index < len(found) else None


def _printable(line: str) -> str:
    return "".join("?" if ord(letter) < 32 or 127 <= ord(letter) < 160 else letter for letter in line)


def _tolerate_any_text() -> None:
    codecs.register_error("reverie-plain", _plainer)
    for name, errors in (("stdin", "replace"), ("stdout", "reverie-plain"), ("stderr", "reverie-plain")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115 - it stands in for the rest of the run
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """One ASCII character for each that the encoding lacks, so that columns stay in line."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    plain = _PLAIN_GLYPHS.get(letter) or normalize("NFKD", letter)[0]
    return plain if plain.isascii() else "?", error.start + 1
