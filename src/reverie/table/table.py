"""A game with people around it: whose move counts, what happens by itself, and what can be taken back."""

import hashlib
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from reverie.core import CHANCE, IllegalMove, Move, State
from reverie.core.words import counted
from reverie.games import load
from reverie.table.messages import Status
from reverie.table.refusal import Refusal
from reverie.table.setup import FormerPlayer, Note, Seat, Settings, Setup

KEPT_NOTES = 200


class Played(NamedTuple):
    """A move as it is stored. `in_person` is false when a bot, a script, a queued row or chance made it."""

    move: str
    seat: int
    in_person: bool
    by_stand_in: bool


class Progress(NamedTuple):
    """How a game stands. It is stored with every change, so that listing games replays none."""

    status: Status
    move_count: int
    scores: list[int]
    waiting_for: list[int]
    deadline: float | None
    updated: float


class Checkpoint(NamedTuple):
    """A table before a change: enough to tell what is new, and to go back if it cannot be stored."""

    setup: Setup
    state: State
    played: list[Played]
    progress: Progress
    seen: dict[int, int]


class Table:
    """The authority over one game. It never waits: `LiveTable` adds storage, bots and connections."""

    def __init__(self, setup: Setup, moves: Iterable[tuple[str, bool, bool]] = ()):
        """Each of `moves` comes with its `in_person` and `by_stand_in`."""
        self.setup = setup
        self.state = load(setup.game, **setup.options).new(manual=True)
        self.played: list[Played] = []
        self.seen: dict[int, int] = {}  # per seat, how many moves it has been shown
        self.deadline: float | None = None  # of a slow game's turn
        self.updated = setup.created
        self.after_move: Callable[[], None] | None = None
        self._unlaid: dict[int, int] = {}
        for move in moves:
            self._play(*move)

    @classmethod
    def open(cls, start: State, seats: Sequence[Seat], settings: Settings, script: Sequence[str] = ()) -> "Table":
        """A table that plays on from `start`, which is usually a manual state with no moves."""
        game = start.game
        if start.is_over:
            raise Refusal("invalid", "That game is already over.")
        if len(seats) != game.players:
            raise Refusal("invalid", f"This game needs {counted(game.players, 'seat')}, not {len(seats)}.")
        host = next((seat.owner for seat in seats if seat.owner), None)
        if host is None:
            raise Refusal("invalid", "At least one seat must be a person at this screen.")
        if settings.turn_seconds and game.players == 1:
            raise Refusal("invalid", "A solitaire has no turn timer.")
        count = start.move_count
        setup = Setup(
            game.name, dict(game.options), tuple(seats), settings, host, count, tuple(script), bool(count or script)
        )
        table = cls(setup, [(str(move), False, False) for move in start.history])
        table.settle()
        table.renew_deadline(is_new_turn=True)
        return table

    @property
    def setup(self) -> Setup:
        return self._setup

    @setup.setter
    def setup(self, setup: Setup) -> None:
        self._setup = setup
        self.names = setup.names()
        self.hints_allowed = setup.hints_allowed
        self._bots_scripted = not all(move.lower().startswith(("deal", "shuffle")) for move in setup.script)
        self._full = all(seat.kind != "open" and not seat.expected for seat in setup.seats)

    @property
    def status(self) -> Status:
        if self.state.is_over:
            return "over"
        if self._setup.abandoned:
            return "abandoned"
        return "playing" if self._full else "waiting"

    @property
    def position_id(self) -> str:
        return self.position_id_at(len(self.played))

    def position_id_at(self, move_count: int) -> str:
        """Undos are counted in, so that a move delayed in the network cannot fit the position a second time."""
        return f"{move_count}.{self._setup.undos}"

    def waiting_for(self) -> list[int]:
        seat = self.state.to_move
        if seat is None or self.status != "playing":
            return []
        return [number for number in self._unlaid if number not in self._setup.rows] if self._unlaid else [seat]

    def progress(self) -> Progress:
        scores = self.state.scores
        return Progress(self.status, len(self.played), scores, self.waiting_for(), self.deadline, self.updated)

    def row_slots(self, seat: int) -> int:
        """How many cards this seat may lay at once, now."""
        return self._unlaid[seat] if self._unlaid and seat in self.waiting_for() else 0

    def row_moves(self, seat: int) -> dict[str, str]:
        return self.state.game.row_moves(self._sight(seat), seat)

    def bot_seed(self, seat: int) -> int:
        """Fixed for the game, so a bot repeats its move after a restart, and no clue to the deals."""
        return int.from_bytes(hashlib.sha256(f"bot {seat} {self._setup.seed}".encode()).digest()[:7])

    def record(self) -> str:
        if not self.state.is_over:
            raise Refusal("unavailable", "The record names every card, so it can be had once the game is over.")
        self.state.names = [
            ", then ".join(dict.fromkeys([*(each.name for each in self._setup.former if each.seat == seat), name]))
            for seat, name in enumerate(self.names)
        ]
        return self.state.record()

    def names_at(self, move_number: int) -> Sequence[str]:
        """Who sat where when that move was made, so that it is credited to whoever made it."""
        names = list(self.names)
        for seat, until, name in reversed(self._setup.former):
            if move_number < until:
                names[seat] = name
        if (played := self.played[move_number]).by_stand_in:
            names[played.seat] = f"Bot for {names[played.seat]}"
        return names

    def reseat(self, number: int, seat: Seat) -> None:
        setup = self._setup
        if seat.kind != "person" and setup.seats[number].kind == "person" and len(self.played) > setup.start:
            setup = replace(setup, former=(*setup.former, FormerPlayer(number, len(self.played), self.names[number])))
        self.setup = replace(setup.with_seat(number, seat), away=setup.away - {number})

    def note(self, code: str, seat: int, text: str) -> None:
        """`text` has {} for the seat's name."""
        note = Note(len(self.played), code, seat, text.format(self.names[seat]))
        self.setup = replace(self._setup, notes=(*self._setup.notes[1 - KEPT_NOTES :], note))

    def renew_deadline(self, *, is_new_turn: bool) -> None:
        """A slow game's clock runs only while somebody is still playing, or bots would finish it for them all."""
        setup, seconds = self._setup, self._setup.settings.turn_seconds
        if not (seconds and setup.settings.is_slow):
            return
        if self.status != "playing" or setup.away.issuperset(setup.playing_for_themselves()):
            self.deadline = None
        elif is_new_turn or self.deadline is None:
            self.deadline = time.time() + seconds

    def check_turn(self, seat: int, position_id: str) -> None:
        self._check_position_id(position_id)
        if self.status != "playing":
            raise Refusal("unavailable", _NOT_PLAYING[self.status])
        if seat != self.state.to_move:
            raise Refusal("forbidden", "It is not your turn.")

    def move(self, seat: int, position_id: str, move: str, *, in_person: bool = True) -> None:
        self.check_turn(seat, position_id)
        if in_person:
            self._check_not_lent(seat)
        try:
            self._play(move, in_person, by_stand_in=not in_person and self._setup.seats[seat].kind == "person")
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None
        if in_person and seat in self._setup.away:
            self.setup = replace(self._setup, away=self._setup.away - {seat})

    def lay_row(self, seat: int, cards: Sequence[str]) -> None:
        self._check_not_lent(seat)
        if not (slots := self.row_slots(seat)):
            raise Refusal("stale", "You have no row to lay.")
        row = tuple(card.strip().upper() for card in cards)
        if len(row) != slots or len(self.row_moves(seat).keys() & row) != slots:
            raise Refusal("illegal", f"Your row takes {slots} different cards from your hand.")
        self.setup = replace(self._setup, rows={**self._setup.rows, seat: row})

    def settle(self) -> None:
        """Make the moves that need no decision: deals, shuffles, rows laid early and the script."""
        while (seat := self.state.to_move) is not None and self.status == "playing":
            if seat in self._setup.rows:
                self._play_row(seat)
            elif self._setup.script and self._play_script(seat):
                continue
            elif seat == CHANCE:
                self._play(self.state.shuffled(self._setup.seed))
            else:
                return

    def undo_point(self, seat: int) -> int | None:
        """The move count that an undo by this seat would return to."""
        seats = self._setup.seats
        if self.status != "playing" or seats[seat].level:
            return None
        for index in range(len(self.played) - 1, -1, -1):
            _, mover, in_person, _ = self.played[index]
            if in_person and mover == seat:
                return None if self.state.shown_since(seat, index) else index
            if in_person or mover == CHANCE or seats[mover].kind != "bot":
                break
        return None

    def undo(self, seat: int, position_id: str) -> None:
        self._check_position_id(position_id)
        point = self.undo_point(seat)
        if point is None:
            raise Refusal("unavailable", "Undo stops at a newly seen card and at another person's move.")
        notes = tuple(note._replace(move=min(note.move, point)) for note in self._setup.notes)
        former = tuple(each._replace(until=min(each.until, point)) for each in self._setup.former)
        self.setup = replace(self._setup, undos=self._setup.undos + 1, notes=notes, former=former)
        self.seen = {number: min(count, point) for number, count in self.seen.items()}
        self._rewind(self.state, self.played, point)

    def move_count_at(self, position_id: str) -> int:
        """0 for a position from before an undo, or one that never was: it says nothing about this line of play."""
        count = position_id.partition(".")[0]
        number = min(int(count), len(self.played)) if count.isascii() and count.isdigit() else 0
        return number if position_id == self.position_id_at(number) else 0

    def mark_seen(self, seat: int, position_id: str) -> None:
        self.seen[seat] = max(self.seen.get(seat, 0), self.move_count_at(position_id))

    def first_unseen(self, seat: int) -> int:
        return max(self.seen.get(seat, 0), self._setup.start)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self._setup, self.state, self.played, self.progress(), dict(self.seen))

    def restore(self, before: Checkpoint) -> None:
        if self._setup is not before.setup:
            self.setup = before.setup
        if len(self.played) != before.progress.move_count:
            self._rewind(before.state, before.played, before.progress.move_count)
        self.seen, self.deadline, self.updated = before.seen, before.progress.deadline, before.progress.updated

    def _sight(self, seat: int | None) -> Any:
        return self.state.view(seat, since=len(self.played)).sight

    def _rewind(self, state: State, played: list[Played], move_count: int) -> None:
        self.state = state.at(move_count)
        self.played = played[:move_count]
        self._unlaid = self.state.game.open_rows(self._sight(None))

    def _check_position_id(self, position_id: str) -> None:
        if position_id != self.position_id:
            raise Refusal("stale", "The game has moved on since that position.")

    def _check_not_lent(self, seat: int) -> None:
        if self._setup.seats[seat].level:
            raise Refusal("unavailable", "A bot is playing for you. Take your seat back first.")

    def _play(self, move: Move | str, in_person: bool = False, by_stand_in: bool = False) -> None:
        seat = self.state.to_move
        self.state.play(move)
        assert seat is not None, "a finished game takes no move"
        if in_person:
            self.seen[seat] = len(self.played)
        self.played.append(Played(str(self.state.last_move), seat, in_person, by_stand_in))
        if self._unlaid or seat == CHANCE:
            self._unlaid = self.state.game.open_rows(self._sight(None))
        if self.after_move:
            self.after_move()

    def _play_row(self, seat: int) -> None:
        waiting, moves = dict(self._setup.rows), self.row_moves(seat)
        for card in waiting.pop(seat):
            self._play(moves[card])
        self.setup = replace(self._setup, rows=waiting)

    def _is_scripted(self, seat: int) -> bool:
        return seat == CHANCE or (self._bots_scripted and self._setup.seats[seat].kind == "bot")

    def _play_script(self, seat: int) -> bool:
        if not self._is_scripted(seat):
            return False
        script = self._setup.script
        used = sum(self._is_scripted(played.seat) for played in self.played[self._setup.start :])
        if used >= len(script):
            return False
        try:
            self._play(script[used])
        except IllegalMove:
            self.setup = replace(self._setup, script=script[:used])
            return False
        return True


_NOT_PLAYING = {
    "waiting": "The game waits until everyone is seated.",
    "over": "The game is over.",
    "abandoned": "Everyone has left this table.",
}
