"""A page with a prompt under it, on the alternate screen. Nothing that is drawn here reaches the scroll-back."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, Self, TypeVar

from prompt_toolkit import ANSI, Application
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import Float, FloatContainer, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.widgets import CompletionsToolbar, TextArea
from rich.console import RenderableType
from rich.text import Text

from reverie.core.words import one_line
from reverie.terminal.screen import Screen
from reverie.terminal.streams import encodable

T = TypeVar("T")
Page = Callable[[], RenderableType]
"""Called again whenever the window is resized."""


class Pager(Completer):
    """Shows pages and reads lines, as a context manager.

    prompt_toolkit holds the screen throughout, and runs whenever the game waits for something.
    """

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._page: Page = Text
        self._lines: list[Text] = []
        self._laid_out: tuple[int, int] | None = None  # the size of screen that `_lines` were made for
        self._top = 0
        self._prompt = ""
        self._completions: list[list[str]] = []
        self._loop = asyncio.new_event_loop()
        self._typed: asyncio.Queue[str] = asyncio.Queue()
        self._field = TextArea(multiline=False, prompt=self._shown_prompt, completer=self, complete_while_typing=False)
        self._field.accept_handler = lambda buffer: self._accept(buffer.text)
        body = HSplit([Window(FormattedTextControl(self._visible), dont_extend_height=True), self._field, Window()])
        layout = Layout(FloatContainer(body, [Float(CompletionsToolbar(), left=0, right=0, ycursor=True)]), self._field)
        self._app: Application[None] = Application(
            layout, key_bindings=self._keys(), full_screen=True, erase_when_done=True
        )

    def __enter__(self) -> Self:
        self._running = self._loop.create_task(self._app.run_async(set_exception_handler=False, handle_sigint=False))
        return self

    def __exit__(self, *_: object) -> None:
        for task in (tasks := asyncio.all_tasks(self._loop)):
            task.cancel()
        with suppress(KeyboardInterrupt):
            self._loop.run_until_complete(asyncio.gather(self._running, *tasks, return_exceptions=True))
        self._loop.close()

    def ask(self, page: Page, prompt: str, completions: Iterable[str] = ()) -> str:
        """Show a page and read a line, which Tab fills from `completions`. Enter alone first scrolls a long page."""
        self._completions = [line.split() for line in completions]
        self._show(page, prompt)
        while not (line := self._wait(self._loop.create_task(self._typed.get()))) and self._has_more():
            self._prompt = prompt
            self._scroll(1)
        return "" if line.lower() == "q" and self._has_more() else line

    def show_during(self, page: Page, work: Callable[[], T]) -> T:
        """Show a page while `work` runs. Keys still answer, so Ctrl-C does not wait for a slow bot."""
        self._show(page, "")
        return self._wait(self._loop.run_in_executor(None, work))

    def repaint(self) -> None:
        """Draw everything afresh, which is needed once something else has written to the screen."""
        self._app.renderer.clear()
        self._app.invalidate()

    def forget_typing(self) -> None:
        """Keep the up arrow from bringing back a move that names a hidden card."""
        self._field.buffer.history = InMemoryHistory()
        self._field.buffer.reset(self._field.buffer.document)

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        *before, start = document.text_before_cursor.lower().lstrip().split(" ")
        at = len(before)
        following = {words[at] for words in self._completions if words[at:] and [*map(str.lower, words[:at])] == before}
        for word in sorted(word for word in following if word.lower().startswith(start)):
            yield Completion(f"{word} ", -len(start), word)

    def _wait(self, result: asyncio.Future[T]) -> T:
        either: list[asyncio.Future[Any]] = [result, self._running]
        self._loop.run_until_complete(asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED))
        if self._running.done():
            raise self._running.exception() or KeyboardInterrupt
        return result.result()

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        keys.add("c-c")(lambda _: self._app.exit())
        keys.add("c-d")(
            lambda _: self._field.buffer.delete() if self._field.text else self._app.exit(exception=EOFError)
        )
        keys.add("c-z")(lambda _: self._app.suspend_to_background())
        keys.add("pagedown")(lambda _: self._scroll(1))
        keys.add("pageup")(lambda _: self._scroll(-1))
        return keys

    def _accept(self, text: str) -> bool:
        for line in text.splitlines() or [""]:  # several, if they were pasted
            self._typed.put_nowait(one_line(line))
        self._prompt = ""  # until the game asks again
        return False

    def _show(self, page: Page, prompt: str) -> None:
        self._page, self._prompt, self._top, self._laid_out = page, prompt, 0, None
        self._app.invalidate()

    def _scroll(self, pages: int) -> None:
        if pages < 0 or self._has_more():
            self._top = max(0, self._top + pages * (self._screen.height - 1))
        self._app.invalidate()

    def _rest(self) -> list[Text]:
        """Return the page from the top of the screen down."""
        if self._laid_out != self._screen.size:
            self._lines, self._laid_out = self._screen.lines(self._page()), self._screen.size
        return self._lines[self._top :]

    def _has_more(self) -> bool:
        return len(self._rest()) >= self._screen.height

    def _shown_prompt(self) -> str:
        return encodable("Enter for more, or q to go back: " if self._prompt and self._has_more() else self._prompt)

    def _visible(self) -> ANSI:
        with self._screen.capture() as capture:
            self._screen.print(Text("\n").join(self._rest()[: self._screen.height - 1]), soft_wrap=True, end="")
        return ANSI(encodable(capture.get()))
