"""A game with people around it: whose move counts, what happens by itself, and what can be taken back."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from reverie.contracts.rows import rows_of
from reverie.core import CHANCE, IllegalMove, Move, State, derive_seed
from reverie.games import load
from reverie.table.messages import Status
from reverie.table.names import Name, in_english, with_names
from reverie.table.refusal import Refusal
from reverie.table.results import Result, result_of, why_unrated
from reverie.table.setup import STAND_IN, FormerPlayer, Note, Seat, Settings, Setup
from reverie.text import Phrase, phrase, plural

KEPT_NOTES = 200
MOVES_BETWEEN_SNAPSHOTS = 500

NO_RECORD_YET = phrase("The record names every card, so it can be had once the game is over.")
WHY_NOT_PLAYING: dict[Status, Phrase] = {
    "waiting": phrase("The game waits until everyone is seated."),
    "over": phrase("This game is over."),
    "abandoned": phrase("Everyone has left this table."),
}


class Played(NamedTuple):
    """A move as it is stored. `in_person` is false when a bot, a script, a row laid early or chance made it."""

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
    """A table before a change: enough to tell what is new, and to go back if the change cannot be stored."""

    setup: Setup
    state: State
    played: list[Played]
    progress: Progress
    seen: dict[int, int]
    was_laying_rows: bool


class Table:
    """The authority over one game. It never waits: `LiveTable` adds storage, bots and connections."""

    def __init__(self, setup: Setup, moves: Iterable[tuple[str, bool, bool]] = ()):
        """Set up a table and replay its moves, each of which comes with its `in_person` and `by_stand_in`."""
        self.setup = setup
        self.state = load(setup.game, **setup.options).new(manual=True)
        self.played: list[Played] = []
        self.seen: dict[int, int] = {}  # by seat, how many moves it has been shown
        self.deadline: float | None = None  # of a slow game's turn
        self.updated = setup.created
        self._rows = rows_of(self.state.game)
        self._unlaid: dict[int, int] = {}  # by seat, how many cards of its opening row are still to be laid
        self._snapshots: list[State] = []  # the last two, which spare a long game being replayed from its start
        self.replay(moves)

    @classmethod
    def open(
        cls,
        start: State,
        seats: Sequence[Seat],
        settings: Settings,
        script: Sequence[str] = (),
        *,
        host: str | None = None,
        entropy: int | None = None,
    ) -> "Table":
        """Open a table that plays on from `start`, which is usually a manual state with no moves.

        The host is the first person seated, unless another is named, who need not have a seat. Tables that are given
        the same `entropy` are dealt the same cards, and nobody is shown it as they would be shown a seed.
        """
        setup = Setup.new(start.game, seats, settings, script, start=start.move_count)
        if host is not None:
            setup = replace(setup, host=host)
        if entropy is not None:
            setup = replace(setup, entropy=entropy)
        table = cls(setup, [(str(move), False, False) for move in start.history])
        table.begin()
        return table

    def begin(self) -> None:
        """Start play at a new table, after any earlier moves: deal if every seat is taken, and time the turn."""
        self.settle()
        self._renew_deadline(is_new_turn=True)

    # How things stand.

    @property
    def setup(self) -> Setup:
        return self._setup

    @setup.setter
    def setup(self, setup: Setup) -> None:
        # These are needed for every move, and the setup seldom changes.
        self._setup = setup
        self.seat_names = setup.seat_names()
        self.names = tuple(map(in_english, self.seat_names))
        self.hints_allowed = setup.hints_allowed
        self._bots_are_scripted = not all(move.lower().startswith(("deal", "shuffle")) for move in setup.script)
        self._is_rated = not why_unrated(setup)
        self._is_full = all(seat.kind != "open" and not seat.expected for seat in setup.seats)

    @property
    def is_over(self) -> bool:
        """Whether the game has a result. After a resignation it may have one although its `state` is not over."""
        return self.state.is_over or self._setup.stopped

    @property
    def status(self) -> Status:
        if self.is_over:
            return "over"
        if self._setup.abandoned:
            return "abandoned"
        return "playing" if self._is_full else "waiting"

    @property
    def position_id(self) -> str:
        return self.position_id_at(len(self.played))

    def position_id_at(self, move_count: int) -> str:
        """Name the position after that many moves.

        Undos are counted in, so that a move which was delayed in the network cannot fit a position a second time.
        """
        return f"{move_count}.{self._setup.undos}"

    def waiting_for(self) -> list[int]:
        """List the seats that must act: one, or several while the opening rows are laid."""
        seat = self.state.to_move
        if seat is None or self.status != "playing":
            return []
        if self._unlaid:
            return [number for number in self._unlaid if number not in self._setup.rows]
        return [seat]

    def people_awaited(self) -> list[int]:
        """List the seats that must act, leaving out those for which a bot will."""
        return [seat for seat in self.waiting_for() if not self._level_playing(seat)]

    def bot_to_move(self, *, is_anyone_here: bool) -> tuple[int, str] | None:
        """Return the seat and the level of the bot that should move now, if one should."""
        seat = self.state.to_move
        if seat is None or seat == CHANCE or self.status != "playing":
            return None
        # A stand-in is there for the others' sake. With none of them playing, the game waits for its owner.
        if self._setup.seats[seat].stand_in and self.deadline is None and not is_anyone_here:
            return None
        level = self._level_playing(seat)
        return (seat, level) if level else None

    def progress(self) -> Progress:
        scores = self.state.scores
        return Progress(self.status, len(self.played), scores, self.waiting_for(), self.deadline, self.updated)

    def result(self) -> Result:
        """Return the outcome of a game that is over."""
        return result_of(self._setup, self.state)

    def row_slots(self, seat: int) -> int:
        """Count the cards that this seat may now lay all at once, as its opening row."""
        return self._unlaid[seat] if self._unlaid and seat in self.waiting_for() else 0

    def row_moves(self, seat: int) -> dict[str, str]:
        """Map each card that the seat may put in its opening row to the move that lays it."""
        return self._rows.row_moves(self._sight(seat), seat)

    def bot_seed(self, seat: int) -> int:
        """Return the seed of a seat's bot, for the browser and the terminal alike.

        It is fixed for the game, so a bot repeats its move after a restart. It is a hash of the table's seed, from
        which a user's own bot could otherwise work out the cards.
        """
        return derive_seed(self._setup.seed, "bot", seat)

    def record(self) -> str:
        """Write the record of a game that is over. It names everyone who sat in a seat, and says who resigned."""
        if not self.is_over:
            raise Refusal("unavailable", NO_RECORD_YET)
        names = []
        for seat, last_name in enumerate(self.names):
            earlier_names = [in_english(player.name) for player in self._setup.former if player.seat == seat]
            names.append(", then ".join(dict.fromkeys([*earlier_names, last_name])))
        self.state.names = names
        return self.state.record() + "".join(f"# {self.names[seat]} resigned.\n" for seat in self._setup.resigned)

    def state_at(self, move_count: int) -> State:
        """Return a copy of the game as it stood after that many moves."""
        earlier = [snapshot for snapshot in self._snapshots if snapshot.move_count <= move_count]
        state = (earlier[-1] if earlier else self.state.at(0)).copy_with_log()
        for move in self.state.history[state.move_count : move_count]:
            state.apply(move)
        return state

    def played_out(self) -> State:
        """Return a copy of the game that has been played to its end with arbitrary moves, and so has all of its deals.

        That is what a deal code needs, when a match was resigned before its last round.
        """
        state = self.state.copy()
        used = sum(played.move.startswith("deal") for played in self.played[self._setup.start :])
        scripted_deals = [move for move in self._setup.script if move.startswith("deal")][used:]
        while not state.is_over:
            if state.to_move != CHANCE:
                state.play(state.legal_moves()[-1])
            else:
                state.play(scripted_deals.pop(0) if scripted_deals else state.shuffled(self._setup.seed))
        return state

    def names_at(self, move_number: int) -> tuple[Name, ...]:
        """Name those who sat at the table when a move was made, so that it is credited to whoever made it."""
        names = list(self.seat_names)
        for seat, until, name in reversed(self._setup.former):
            if move_number < until:
                names[seat] = name
        played = self.played[move_number]
        if played.by_stand_in:
            names[played.seat] = phrase("Bot for {name}", name=names[played.seat])
        return tuple(names)

    # Seats and the log.

    def reseat(self, number: int, seat: Seat) -> None:
        """Put somebody else in a seat, remembering the person who has made its moves so far."""
        setup = self._setup
        if seat.kind != "person" and setup.seats[number].kind == "person" and len(self.played) > setup.start:
            former_player = FormerPlayer(number, len(self.played), self.seat_names[number])
            setup = replace(setup, former=(*setup.former, former_player))
        self.setup = replace(setup.with_seat(number, seat), away=setup.away - {number})

    def note(self, code: str, seat: int, sentence: Phrase) -> None:
        """Add a line about a player to the log. The seats in it are named as they are now."""
        note = Note(len(self.played), code, seat, with_names(sentence, self.seat_names))
        self.setup = replace(self._setup, notes=(*self._setup.notes[1 - KEPT_NOTES :], note))

    # Moves.

    def check_turn(self, seat: int, position_id: str) -> None:
        """Refuse unless the game is at that position, and that seat is to move."""
        self._check_position_id(position_id)
        if self.status != "playing":
            raise Refusal("unavailable", WHY_NOT_PLAYING[self.status])
        if seat != self.state.to_move:
            raise Refusal("forbidden", phrase("It is not your turn."))

    def move(self, seat: int, position_id: str, move: str, *, in_person: bool = True) -> None:
        """Make a seat's move, or refuse it."""
        self.check_turn(seat, position_id)
        if in_person:
            self._check_no_bot_plays(seat)
        is_persons_seat = self._setup.seats[seat].kind == "person"
        is_turn = not self._unlaid
        try:
            self._play(move, in_person, by_stand_in=is_persons_seat and not in_person)
        except IllegalMove as error:
            raise Refusal("illegal", error.phrase) from None
        if is_persons_seat:
            self._note_who_moved(seat, in_person=in_person, is_turn=is_turn)

    def lay_row(self, seat: int, cards: Sequence[str]) -> None:
        """Take a seat's whole opening row. Its cards are played when the rules come to that seat."""
        self._check_no_bot_plays(seat)
        slots = self.row_slots(seat)
        if not slots:
            raise Refusal("stale", phrase("You have no row to lay."))
        row = tuple(card.strip().upper() for card in cards)
        if len(row) != slots or len(self.row_moves(seat).keys() & row) != slots:
            why = plural(
                "Your row takes {count} card from your hand.",
                "Your row takes {count} different cards from your hand.",
                slots,
            )
            raise Refusal("illegal", why)
        self.setup = replace(self._setup, rows={**self._setup.rows, seat: row})

    def play_automatic_move(self) -> bool:
        """Make the next move if it needs no decision, and say whether there was one.

        Such moves are deals, shuffles, the cards of a row that was laid early, and the moves of the script.
        """
        seat = self.state.to_move
        if seat is None or self.status != "playing":
            return False
        if seat in self._setup.rows:
            self._play_card_of_row(seat)
            return True
        if self._setup.script and self._play_scripted_move(seat):
            return True
        if seat == CHANCE:
            self._play(self.state.shuffled(self._setup.seed))
            return True
        return False

    def settle(self) -> None:
        """Make automatic moves until somebody has to decide."""
        while self.play_automatic_move():
            pass

    def replay(self, moves: Iterable[tuple[str, bool, bool]]) -> None:
        """Make moves that were made before, each with its `in_person` and `by_stand_in`."""
        for move, in_person, by_stand_in in moves:
            self._play(move, in_person, by_stand_in)

    def undo_point(self, seat: int) -> int | None:
        """Return the move count that an undo by this seat would go back to, or None if it cannot undo."""
        seats = self._setup.seats
        if self.status != "playing" or seats[seat].level:
            return None
        for index in reversed(range(self._setup.start, len(self.played))):
            _, mover, in_person, _ = self.played[index]
            if in_person and mover == seat:
                return None if self.state.shown_since(seat, index) else index
            if in_person or mover == CHANCE or seats[mover].kind != "bot":
                break
        return None

    def undo(self, seat: int, position_id: str) -> None:
        """Take back the seat's last move, and the bots' moves after it."""
        self._check_position_id(position_id)
        point = self.undo_point(seat)
        if point is None:
            raise Refusal("unavailable", phrase("Undo stops at a newly seen card and at another person's move."))
        notes = tuple(note._replace(move=min(note.move, point)) for note in self._setup.notes)
        former = tuple(player._replace(until=min(player.until, point)) for player in self._setup.former)
        self.setup = replace(self._setup, undos=self._setup.undos + 1, notes=notes, former=former)
        self.seen = {number: min(count, point) for number, count in self.seen.items()}
        self._rewind(point)

    # What each seat has been shown.

    def move_count_at(self, position_id: str) -> int:
        """Count the moves that led to a position. It is 0 for one from before an undo, or one that never was."""
        count = position_id.partition(".")[0]
        number = min(int(count), len(self.played)) if count.isascii() and count.isdigit() else 0
        return number if position_id == self.position_id_at(number) else 0

    def mark_seen(self, seat: int, position_id: str) -> None:
        self.seen[seat] = max(self.seen.get(seat, 0), self.move_count_at(position_id))

    def first_unseen(self, seat: int) -> int:
        """Return the number of the first move that the seat has not been shown."""
        return max(self.seen.get(seat, 0), self._setup.start)

    # Changes as a whole.

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self._setup, self.state, self.played, self.progress(), dict(self.seen), bool(self._unlaid))

    def restore(self, before: Checkpoint) -> None:
        """Go back to a checkpoint, dropping the change that was made since."""
        if self._setup is not before.setup:
            self.setup = before.setup
        if len(self.played) != before.progress.move_count:
            self.state, self.played, self._snapshots = before.state, before.played, []
            self._rewind(before.progress.move_count)
        self.seen, self.deadline, self.updated = before.seen, before.progress.deadline, before.progress.updated

    def turns_begun(self, before: Checkpoint) -> list[int]:
        """List the seats whose turn has begun since a checkpoint.

        The same seat can have two turns running: its first after laying its row, and one on each side of a deal.
        """
        new_moves = self.played[before.progress.move_count :]
        was_dealt = any(played.move.startswith("deal") for played in new_moves)
        if was_dealt or before.was_laying_rows != bool(self._unlaid):
            return self.waiting_for()
        return [seat for seat in self.waiting_for() if seat not in before.progress.waiting_for]

    def update_timing(self, before: Checkpoint) -> None:
        """After a change to play, end the time-outs of the turns that are over, and set a slow game's deadline."""
        self.updated = time.time()
        begun = self.turns_begun(before)
        if self._setup.out_of_time:
            still_late = self._setup.out_of_time.intersection(self.waiting_for()).difference(begun)
            if still_late != self._setup.out_of_time:
                self.setup = replace(self._setup, out_of_time=still_late)
        is_undone = self._setup.undos != before.setup.undos  # an undo must not buy time
        self._renew_deadline(is_new_turn=bool(begun) and not is_undone)

    def _renew_deadline(self, *, is_new_turn: bool) -> None:
        setup, seconds = self._setup, self._setup.settings.turn_seconds
        if not (seconds and setup.settings.is_slow):
            return
        # The clock runs only while somebody is still playing, or bots would finish the game for them all.
        if self.status != "playing" or setup.away.issuperset(setup.playing_for_themselves()):
            self.deadline = None
        elif is_new_turn or self.deadline is None:
            self.deadline = time.time() + seconds

    def _level_playing(self, seat: int) -> str | None:
        """Return the level of the bot that decides for a seat just now, or None if its person does."""
        return self._setup.seats[seat].level or (STAND_IN if seat in self._setup.out_of_time else None)

    def _note_who_moved(self, seat: int, *, in_person: bool, is_turn: bool) -> None:
        """Keep in the setup what a move from a person's seat means for their absence and their rating."""
        if in_person and seat in self._setup.away:
            self.setup = replace(self._setup, away=self._setup.away - {seat})
        if not in_person and seat not in self._setup.bot_moved_for:
            self.setup = replace(self._setup, bot_moved_for=self._setup.bot_moved_for | {seat})
        if is_turn and not self._setup.rated_turn_taken and self._is_rated:
            self.setup = replace(self._setup, rated_turn_taken=True)

    def _sight(self, seat: int | None) -> Any:
        return self.state.view(seat, since=len(self.played)).sight

    def _rewind(self, move_count: int) -> None:
        self.state = self.state_at(move_count)
        self.played = self.played[:move_count]
        self._snapshots = [snapshot for snapshot in self._snapshots if snapshot.move_count <= move_count]
        self._unlaid = self._rows.open_rows(self._sight(None))

    def _check_position_id(self, position_id: str) -> None:
        if position_id != self.position_id:
            raise Refusal("stale", phrase("The game has moved on since that position."))

    def _check_no_bot_plays(self, seat: int) -> None:
        if seat in self._setup.resigned:
            raise Refusal("unavailable", phrase("You have resigned this game."))
        if self._setup.seats[seat].level:
            raise Refusal("unavailable", phrase("A bot is playing for you. Take your seat back first."))

    def _play(self, move: Move | str, in_person: bool = False, by_stand_in: bool = False) -> None:
        seat = self.state.to_move
        self.state.play(move)
        assert seat is not None, "a finished game takes no move"
        if in_person:
            self.seen[seat] = len(self.played)
        self.played.append(Played(str(self.state.last_move), seat, in_person, by_stand_in))
        if len(self.played) % MOVES_BETWEEN_SNAPSHOTS == 0:
            self._snapshots = [*self._snapshots[-1:], self.state.copy_with_log()]
        if self._unlaid or seat == CHANCE:
            self._unlaid = self._rows.open_rows(self._sight(None))

    def _play_card_of_row(self, seat: int) -> None:
        rows = dict(self._setup.rows)
        card, *other_cards = rows.pop(seat)
        self._play(self.row_moves(seat)[card])
        if other_cards:
            rows[seat] = tuple(other_cards)
        self.setup = replace(self._setup, rows=rows)

    def _is_scripted(self, seat: int) -> bool:
        return seat == CHANCE or (self._bots_are_scripted and self._setup.seats[seat].kind == "bot")

    def _play_scripted_move(self, seat: int) -> bool:
        """Make the script's next move if it has one for this seat. A move that does not fit ends the script."""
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
