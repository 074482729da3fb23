"""`reverie play`: passing typed moves and the bots' to a table, until it ends or someone leaves."""

import shlex
import signal
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from reverie.bots import bot
from reverie.bots.own import SEEDS, BotFault, Choose, Maker, legal_choice
from reverie.bots.par import par_of
from reverie.core import CHANCE, IllegalMove, Move, State, View
from reverie.core.build import COMPILED
from reverie.core.errors import UnknownVerb
from reverie.core.words import counted, suggestion
from reverie.records.text import unmarked
from reverie.records.typed import play_typed, tidied
from reverie.table import Refusal, Table
from reverie.terminal.commands import Commands
from reverie.terminal.display import Display, Quit
from reverie.terminal.fullscreen import FullScreen
from reverie.terminal.painter import refusal
from reverie.terminal.saving import SaveFile
from reverie.terminal.screen import Screen
from reverie.terminal.seating import bots_flag, people_in

_BOT_FAILED = 2
_INTERRUPTED = 130
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class TerminalGame:
    """Runs one game at the keyboard, and sees that it is saved however it stops."""

    def __init__(
        self, screen: Screen, table: Table, file: SaveFile, own_bots: Mapping[str, Maker] | None = None
    ) -> None:
        self._makers = own_bots or {}
        self._own_bots: dict[int, Choose] = {}
        self._trouble: list[str] = []
        self._screen = screen
        self._table = table
        self._file = file
        self._is_full_screen = screen.can_redraw and bool(people_in(table.setup.seats)) and not table.state.is_over
        self._display = (FullScreen if self._is_full_screen else Display)(screen, table)
        self._commands = Commands(self._display, file)
        self._reply: RenderableType | None = None

    def run(self, greeting: str) -> int:
        """Play, see that the game is kept, and return the exit status."""
        try:
            for stop in _STOP_SIGNALS:
                if stop == signal.SIGINT or signal.getsignal(stop) != signal.SIG_IGN:
                    signal.signal(stop, _interrupt)
            self._screen.say(Text(greeting))
            self._reply = Text(greeting) if self._is_full_screen else None
            with suppress(Quit, EOFError), self._display.opened():
                self._play()
        except KeyboardInterrupt:
            return _INTERRUPTED
        except BotFault:
            return _BOT_FAILED
        except OSError:  # the terminal or the pipe has gone
            return 1
        finally:
            _ignore_stop_signals()
            self._take_leave()
        return 0

    def _play(self) -> None:
        table, display = self._table, self._display
        while (seat := table.state.to_move) is not None:
            if seat == CHANCE:
                if display.drawing.is_interval(display.scene(None)):
                    display.interval()
                table.settle()
            elif level := table.setup.seats[seat].level:
                move = display.await_bot(seat, partial(self._bot_move, seat, level, table.state.view(seat)))
                table.move(seat, table.position_id, str(move), in_person=False)
            else:
                self._file.keep_up()
                self._take_turn(seat)
        self._file.keep_up()
        offer = "Enter to leave: " if self._file.path else "Type save to keep the record, or Enter to leave: "
        while (line := display.finish(offer)).lower().partition(" ")[0] == "save":
            try:
                self._commands.answer(0, line)
                break
            except ValueError as error:
                offer = f"{refusal(error)}\nType save FILE, or Enter to leave: "

    def _bot_move(self, seat: int, level: str, view: View) -> Move:
        seed = self._table.bot_seed(seat)
        if level not in self._makers:
            return bot(level, seed=seed).choose(view)

        def choose(view: View) -> object:
            if seat not in self._own_bots:
                self._own_bots[seat] = self._makers[level](seed % SEEDS)
            return self._own_bots[seat](view)

        try:
            return legal_choice(choose, view)
        except BotFault as fault:
            self._trouble = [f"The bot {level} {fault}."]
            raise

    def _take_turn(self, seat: int) -> None:
        """Answer what a person types until the table changes, by a move or an undo."""
        self._display.begin_turn(seat)
        before = self._table.state.move_count
        while self._table.state.move_count == before:
            line = self._display.ask(seat, self._reply, self._commands.offered(seat))
            try:
                self._reply = self._commands.answer(seat, line) or self._try_move(seat, unmarked(line))
            except (ValueError, Refusal) as error:
                self._reply = refusal(error)
        if self._table.state.move_count > before:
            self._display.person_moved(seat, before)

    def _try_move(self, seat: int, line: str) -> RenderableType | None:
        if not (words := tidied(line)):
            return None
        table, trial = self._table, self._table.state.copy()
        try:
            play_typed(trial, line)
        except UnknownVerb:
            if slip := suggestion(words[0], self._commands.offered(seat)):
                raise IllegalMove(f"that is not a move{slip}") from None
            raise
        for move in trial.history[table.state.move_count :]:
            view = table.state.view(seat)
            preview = view.previews()[view.legal_moves.index(move)]
            if preview["fatal"] and len(view.legal_moves) > 1:
                answer = self._display.confirm(seat, "Do it anyway? [y/N] ", preview["warning"])
                if answer.lower() not in ("y", "yes"):
                    return Text("Not played.")
            table.move(seat, table.position_id, str(move))
        return None

    def _take_leave(self) -> None:
        state = self._table.state
        lines = self._keep() if self._file.path or not state.is_over else []
        with suppress(OSError):
            if state.is_over:
                self._screen.say(self._display.painter.result(state))
                if state.game.players == 1 and COMPILED:  # interpreted, master would take a minute
                    self._screen.say(Text(_par_line(state)))
            elif not self._is_full_screen:
                self._screen.write([""])
        self._screen.part_with([*self._trouble, *lines])

    def _keep(self) -> list[str]:
        state, setup, troubles = self._table.state, self._table.setup, self._file.save()
        if self._file.path is None:
            return [*troubles, "Copy this record into a file to keep the game:", *state.record().splitlines()]
        path = str(self._file.path)
        if state.is_over:
            step = ["reverie", "replay", f"./{path}" if path.startswith("-") else path]
            return [*troubles, f"Saved to {path}. To step through it:", f"  {shlex.join(step)}"]
        seed = [] if setup.settings.seed is None else ["--seed", str(setup.settings.seed)]
        resume = ["reverie", "play", setup.game, "--resume", path, "--bots", bots_flag(setup.seats), *seed]
        return [*troubles, f"Saved to {path}. To carry on:", f"  {shlex.join(resume)}"]


def _interrupt(number: int, frame: object) -> None:
    _ignore_stop_signals()  # a second Ctrl-C must not cut the saving short
    raise KeyboardInterrupt


def _ignore_stop_signals() -> None:
    for stop in _STOP_SIGNALS:
        signal.signal(stop, signal.SIG_IGN)


def _par_line(solitaire: State) -> str:
    par = par_of(solitaire)
    points = counted(par.points, "point")
    return f"Par: master {'wins' if par.won else 'loses'} this deal with {points}, seeing no hidden card."
