"""A game with people around it: whose move counts, what happens by itself, and what can be taken back."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from reverie.core import CHANCE, IllegalMove, Move, State
from reverie.core.words import counted
from reverie.games import load
from reverie.table.messages import Status
from reverie.table.refusal import Refusal
from reverie.table.setup import Seat, Settings, Setup


class Played(NamedTuple):
    """A move as it is stored. `in_person` is false when a bot, a script, a queued row or chance made it."""

    move: str
    seat: int
    in_person: bool


class Checkpoint(NamedTuple):
    """A table before a change: enough to tell what is new, and to go back if it cannot be stored."""

    setup: Setup
    state: State
    played: list[Played]
    move_count: int
    seen: dict[str, int]


class Table:
    """The authority over one game. It never waits: `LiveTable` adds storage, bots and connections."""

    def __init__(self, setup: Setup, moves: Iterable[tuple[str, bool]] = (), seen: dict[str, int] | None = None):
        self.setup = setup
        self.state = load(setup.game, **setup.options).new(manual=True)
        self.played: list[Played] = []
        self.seen = seen or {}  # per person, how many moves they have been shown
        self.updated = setup.created
        self.after_move: Callable[[], None] | None = None
        self._unlaid: dict[int, int] = {}
        for move, in_person in moves:
            self._play(move, in_person=in_person)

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
        table = cls(setup, [(str(move), False) for move in start.history])
        table.settle()
        return table

    @property
    def setup(self) -> Setup:
        return self._setup

    @setup.setter
    def setup(self, setup: Setup) -> None:
        self._setup = setup
        self.names = setup.names()
        self.hints_allowed = setup.settings.hints or sum(seat.kind != "bot" for seat in setup.seats) == 1
        self._bots_scripted = not all(move.lower().startswith(("deal", "shuffle")) for move in setup.script)
        self._full = all(seat.kind != "open" for seat in setup.seats)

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
        self.state.names = self.names
        return self.state.record()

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
            self._play(move, in_person=in_person)
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None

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
            _, mover, in_person = self.played[index]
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
        self.setup = replace(self._setup, undos=self._setup.undos + 1)
        self.seen = {person: min(count, point) for person, count in self.seen.items()}
        self._rewind(self.state, self.played, point)

    def mark_seen(self, person: str, position_id: str) -> None:
        """A position from before an undo, or one that never was, says nothing about this line of play."""
        count = position_id.partition(".")[0]
        if (
            count.isascii()
            and count.isdigit()
            and position_id == self.position_id_at(min(int(count), len(self.played)))
        ):
            self.seen[person] = max(self.seen.get(person, 0), int(count))

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self._setup, self.state, self.played, len(self.played), dict(self.seen))

    def restore(self, before: Checkpoint) -> None:
        if self._setup is not before.setup:
            self.setup = before.setup
        if len(self.played) != before.move_count:
            self._rewind(before.state, before.played, before.move_count)
        self.seen = before.seen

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

    def _play(self, move: Move | str, *, in_person: bool = False) -> None:
        seat = self.state.to_move
        self.state.play(move)
        assert seat is not None, "a finished game takes no move"
        if in_person and (owner := self._setup.seats[seat].owner):
            self.seen[owner] = max(self.seen.get(owner, 0), len(self.played))
        self.played.append(Played(str(self.state.last_move), seat, in_person))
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
    "waiting": "The game starts when every seat is taken.",
    "over": "The game is over.",
    "abandoned": "Everyone has left this table.",
}
