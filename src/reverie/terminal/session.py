"""One sitting of `reverie play`: taking turns until the game ends or someone leaves."""

import shlex
import signal
from contextlib import suppress

from rich.console import RenderableType
from rich.text import Text

from reverie.bots import bot
from reverie.core import CHANCE, IllegalMove, State, derive_seed, new_seed
from reverie.core.words import suggestion, words_of
from reverie.terminal.commands import Commands
from reverie.terminal.display import Display, Quit, Transcript
from reverie.terminal.fullscreen import FullScreen
from reverie.terminal.saving import SaveFile
from reverie.terminal.screen import Screen, refusal
from reverie.terminal.seating import PERSON, Seating

_INTERRUPTED = 130
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Session:
    def __init__(self, screen: Screen, state: State, seating: Seating, file: SaveFile, seed: int | None) -> None:
        """`state` is manual: the session deals, so that it can stop between rounds."""
        self._screen = screen
        self._state = state
        self._seating = seating
        self._file = file
        self._chosen_seed = seed
        self._seed = new_seed() if seed is None else seed
        self._bots = {
            seat: bot(kind, seed=derive_seed(self._seed, "bot", seat))
            for seat, kind in enumerate(seating.kinds)
            if kind != PERSON
        }
        self._is_full_screen = screen.is_interactive and bool(seating.people) and not state.is_over
        self._display: Display = (FullScreen if self._is_full_screen else Transcript)(screen, state, seating)
        self._commands = Commands(self._display, file)
        self._reply: RenderableType | None = None

    def run(self, greeting: str) -> int:
        """Play, see that the game is kept, and return the exit status."""
        status = 0
        try:
            for stop in _STOP_SIGNALS:
                if stop == signal.SIGINT or signal.getsignal(stop) != signal.SIG_IGN:
                    signal.signal(stop, _interrupt)
            self._screen.say(Text(greeting))
            self._reply = Text(greeting) if self._is_full_screen else None
            with self._display.opened():
                self._play()
        except (Quit, EOFError):
            pass
        except KeyboardInterrupt:
            status = _INTERRUPTED
        except OSError:  # the terminal or the pipe has gone
            status = 1
        finally:
            _ignore_stop_signals()
            self._take_leave()
        return status

    def _play(self) -> None:
        state, display = self._state, self._display
        while (seat := state.to_move) is not None:
            if seat == CHANCE:
                if display.painter.drawing.is_interval(display.scene(None)):
                    display.interval()
                state.play(state.shuffled(self._seed))
            elif seat in self._bots:
                display.bot_thinks(seat)
                state.play(self._bots[seat].choose(state.view(seat)))
            else:
                self._file.keep_up()
                self._take_turn(seat)
        self._file.keep_up()
        self._finish()

    def _take_turn(self, seat: int) -> None:
        self._display.begin_turn(seat)
        before = self._state.move_count
        while self._state.move_count == before:
            line = self._display.ask(seat, self._reply, self._commands.names)
            try:
                self._reply = self._commands.answer(seat, line) or self._try_move(seat, line.partition("#")[0])
            except ValueError as error:
                self._reply = refusal(error)
        self._display.person_moved(seat)

    def _try_move(self, seat: int, line: str) -> RenderableType | None:
        words = words_of(line)
        if not words:
            return None
        trial = self._state.copy()
        try:
            trial.play(line)
        except IllegalMove as error:
            slip = suggestion(words[0], self._commands.names) if "is not a move;" in str(error) else ""
            raise IllegalMove(f"that is not a move{slip}" if slip else error) from None
        move = trial.history[-1]
        view = self._state.view(seat, self._state.move_count)
        preview = view.previews()[view.legal_moves.index(move)]
        warning = self._display.painter.drawing.warning(self._display.scene(seat), preview)
        if warning and not self._display.confirm(seat, warning):
            return Text("Not played.")
        self._state.play(move)
        return None

    def _finish(self) -> None:
        offer = "Enter to leave: " if self._file.path else "Type save to keep the record, or Enter to leave: "
        while (line := self._display.finish(offer)).lower().partition(" ")[0] == "save":
            try:
                self._commands.answer(0, line)
                break
            except ValueError as error:
                offer = f"{refusal(error)}\nType save FILE, or Enter to leave: "

    def _take_leave(self) -> None:
        state = self._state
        lines = self._keep() if self._file.path or not state.is_over else []
        with suppress(OSError):
            if state.is_over:
                self._screen.say(self._display.painter.result(state))
            elif not self._is_full_screen:
                self._screen.write([""])
        self._screen.part_with(lines)

    def _keep(self) -> list[str]:
        troubles = self._file.save()
        if self._file.path is None:
            return [*troubles, "Copy this record into a file to keep the game:", *self._state.record().splitlines()]
        path = str(self._file.path)
        if self._state.is_over:
            step = ["reverie", "replay", f"./{path}" if path.startswith("-") else path]
            return [*troubles, f"Saved to {path}. To step through it:", f"  {shlex.join(step)}"]
        seed = [] if self._chosen_seed is None else ["--seed", str(self._chosen_seed)]
        resume = ["reverie", "play", self._state.game.name, "--resume", path, "--bots", self._seating.flag, *seed]
        return [*troubles, f"Saved to {path}. To carry on:", f"  {shlex.join(resume)}"]


def _interrupt(number: int, frame: object) -> None:
    # A second Ctrl-C must not cut the saving short.
    _ignore_stop_signals()
    raise KeyboardInterrupt


def _ignore_stop_signals() -> None:
    for stop in _STOP_SIGNALS:
        signal.signal(stop, signal.SIG_IGN)
