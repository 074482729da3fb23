"""A game in progress: a position with its history, which accepts only legal moves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, cast

from reverie.core.chance import Shuffler, new_seed
from reverie.core.ending import Ending
from reverie.core.errors import IllegalMove, quoted, whole_number
from reverie.core.events import NO_SEAT, Event, Log, read_feed
from reverie.core.moves import SHUFFLE, Move
from reverie.core.position import CHANCE, NOBODY, Position
from reverie.core.ruleset import Ruleset
from reverie.core.view import View, seat_names
from reverie.core.words import as_name

RECORD_FORMAT: Final = 1


class State:
    """A game in progress. Get one from `Game.new` or `replay`.

    It knows every card, so it is never handed to a bot or a client: they get a `view`.
    """

    def __init__(self, game: Ruleset, seed: int | None) -> None:
        self._game = game
        self._seed = seed
        self._position: Position = game.start()
        self._history: list[Move] = []
        self._shuffles = 0
        self._legal: tuple[Move, ...] | None = None
        self._names: tuple[str, ...] = ()
        self._shuffle_if_due()

    @property
    def game(self) -> Ruleset:
        return self._game

    @property
    def to_move(self) -> int | None:
        """A seat, CHANCE, or None once the game is over."""
        seat = self._position.to_move
        return None if seat == NOBODY else seat

    @property
    def is_over(self) -> bool:
        return self._position.to_move == NOBODY

    @property
    def scores(self) -> list[int]:
        return list(self._position.scores)

    @property
    def winners(self) -> list[int]:
        """The seats that won, which is none until the game is over."""
        return self._position.winners() if self.is_over else []

    @property
    def ending(self) -> Ending | None:
        return self._position.ending

    @property
    def history(self) -> tuple[Move, ...]:
        """Every move so far, deals and shuffles included."""
        return tuple(self._history)

    @property
    def last_move(self) -> Move | None:
        return self._history[-1] if self._history else None

    @property
    def move_count(self) -> int:
        return len(self._history)

    @property
    def names(self) -> tuple[str, ...]:
        """The seats' names for the record: one each, or none at all."""
        return self._names

    @names.setter
    def names(self, names: Sequence[object]) -> None:
        players = self._game.players
        if isinstance(names, str) or len(names) > players:
            raise ValueError(f"give a list with one name per seat, and there are {players}")
        self._names = seat_names([as_name(str(name)) for name in names], players) if len(names) else ()

    def legal_moves(self) -> tuple[Move, ...]:
        """List one move per distinct effect. There are none for chance, or once the game is over."""
        legal = self._legal
        if legal is None:
            legal = self._legal = tuple(self._position.legal_moves())
        return legal

    def play(self, move: object) -> None:
        """Make a move, given as a Move or as its notation. If it is refused with IllegalMove, nothing changes."""
        self.apply(self.legal_form_of(move))
        self._shuffle_if_due()

    def shuffled(self, seed: object = None) -> Move:
        """Return the deal or shuffle that is due, as `game.new(seed)` would make it here, without playing it."""
        if self._position.to_move != CHANCE:
            raise ValueError("no deal or shuffle is due")
        return self._position.shuffle(
            Shuffler(new_seed() if seed is None else whole_number(seed, "a seed"), self._shuffles)
        )

    def view(self, seat: Any, since: object = 0) -> View:
        """Return all that a seat may know (None: a spectator), with the events from move number `since` on."""
        if seat is not None and (not hasattr(seat, "__index__") or not 0 <= seat < self._game.players):
            raise ValueError(f"there is no seat {quoted(seat)}: seats run from 0 to {self._game.players - 1}")
        first = whole_number(since, "since")
        if first < 0:
            raise ValueError("moves count from 0")
        viewer: int = NO_SEAT if seat is None else int(seat)
        return View(
            self._game,
            None if seat is None else viewer,
            len(self._history),
            self.to_move,
            tuple(self._position.scores),
            tuple(self.winners),
            self._position.ending,
            self.legal_moves() if viewer == self._position.to_move else (),
            self._game.sight(self._position, [] if seat is None else [viewer]),
            self.log().feed(viewer, first),
            first,
        )

    def shown_since(self, seat: int, move_number: int) -> bool:
        """Tell whether the moves from that one on showed the seat a card that had been hidden from it."""
        return any(self._game.shows_card(event, seat) for event in self.witnessed(seat, move_number))

    def revealed(self) -> dict[str, Any]:
        """Return a view's `table` with every card named, for looking back at a game."""
        return dict(self._game.sight_json(self._game.sight(self._position, range(self._game.players), True)))

    def record(self) -> str:
        """Write the game so far as text that `replay` reads. It names every card."""
        header = [f"game: {self._game.name}", f"format: {RECORD_FORMAT}"]
        for option, value in self._game.written_options().items():
            header.append(f"{option}: {str(value).lower() if isinstance(value, bool) else value}")
        header += [f"name: {name}" for name in self._names]
        return "\n".join([*header, "", *map(str, self._history), ""])

    def copy(self) -> State:
        """Return an independent state, which will shuffle just as this one would."""
        twin = State(self._game, None)
        twin._seed = self._seed
        twin._position = self._position.copy()
        twin._history = self._history.copy()
        twin._shuffles = self._shuffles
        twin._legal = self._legal
        twin._names = self._names
        return twin

    def at(self, move_count: object) -> State:
        """Return a manual state as this one stood after that many moves."""
        moves = whole_number(move_count, "a number of moves")
        if not 0 <= moves <= len(self._history):
            raise ValueError(f"the game has {len(self._history)} moves, so there is no position after {moves}")
        return restore(self._game, self._history[:moves], self._names, None)

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return restore, (self._game, self._history, self._names, self._seed)

    def __repr__(self) -> str:
        seat = self.to_move
        status = "over" if seat is None else "a shuffle is due" if seat == CHANCE else f"seat {seat} to move"
        return f"<State of {self._game.title} after {len(self._history)} moves: {status}, scores {self.scores}>"

    # The rest serves the environments, and is no part of the public interface.

    @property
    def position(self) -> Position:
        """The cards themselves. Only `play` and `apply` may change them."""
        return self._position

    def apply(self, move: Move) -> None:
        """Make a move that is known to be legal, and leave any shuffle that then falls due."""
        log = self._position.log
        if log is not None:
            log.begin_move()
        self._position.apply(move)
        self._history.append(move)
        self._legal = None
        if move.verb == SHUFFLE:
            self._shuffles += 1

    def legal_form_of(self, move: Any) -> Move:
        """Return the legal move that a Move or its notation names, or raise IllegalMove."""
        legal: tuple[Any, ...] = self.legal_moves()
        for candidate in legal:
            if candidate is move:
                return cast(Move, move)
        if not isinstance(move, Move | str):
            raise IllegalMove(f"a move is a Move or its notation, not {quoted(move)}")
        return self._game.find_move(self._position, str(move), legal)

    def witnessed(self, seat: int, since: int) -> list[Event]:
        """Return the events from move `since` on, as that seat saw them."""
        return read_feed(self.log().feed(seat, since), since)

    def copy_with_log(self) -> State:
        """Return a copy that can give a view without replaying its history, but that plays on more slowly."""
        twin = self.copy()
        twin._position.log = self.log().copy()
        return twin

    def log(self) -> Log:
        """Return the log of events. Simulations never ask, so it starts only now, by replaying the history."""
        log = self._position.log
        if log is None:
            position: Position = self._game.start()
            log = position.log = Log()
            for move in self._history:
                log.begin_move()
                position.apply(move)
            self._position = position
        return log

    def _shuffle_if_due(self) -> None:
        while self._position.to_move == CHANCE and self._seed is not None:
            self.apply(self.shuffled(self._seed))


def starting_at(game: Ruleset, position: Position) -> State:
    """Make a manual state whose history and events begin at that position."""
    state = State(game, None)
    state._position = position
    position.log = Log()
    return state


def restore(game: Ruleset, moves: Sequence[Move], names: tuple[str, ...], seed: int | None) -> State:
    """Rebuild a state from the moves of another of the same game. With a seed it shuffles from there on."""
    state = State(game, None)
    for move in moves:
        state.apply(move)
    state._names = names
    state._seed = seed
    state._shuffle_if_due()
    return state
