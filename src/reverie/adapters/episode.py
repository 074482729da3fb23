"""One game played an action at a time. Each adapter wraps this class in its library's interface."""

from __future__ import annotations

import operator
from array import array
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, Final

from reverie.adapters.codec import Codec
from reverie.adapters.seat_history import SeatHistory
from reverie.core.chance import Dice, Shuffler
from reverie.core.errors import IllegalMove, quoted
from reverie.core.events import Log, read_feed
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import CHANCE, NOBODY, Position
from reverie.core.record import write_record
from reverie.core.state import restore
from reverie.core.view import View

# A pick is marked 1, less this for each pick before it, so that the marks keep their order.
_FADE: Final = 1 / 32
_AS_BYTES: Final = [bytes([action]) for action in range(256)]


class Episode:
    """The rules list the legal moves, and each action narrows that list until one is spelled out in full."""

    def __init__(self, codec: Codec, learner: int | None = None) -> None:
        """With a `learner`, bots make the other seats' moves, which are not spelled as actions."""
        self.codec = codec
        self._learner = learner
        self.position: Position = codec.game.start()
        self.to_move: int = CHANCE
        self.picked = b""
        """The actions so far of the move being made. Only its maker knows them."""
        self.legal_actions = codec.encoding.dealer.choices(self.position, b"")
        """In ascending order. For chance they are cards, all equally likely."""
        self._actions = codec.encoding.actions
        self._dealer = codec.encoding.dealer
        self._picks_start: int = codec.slices["picked"].start
        self.moves: list[Move] = []
        self._spellings: list[bytes] = []
        self._log = self.position.log = Log()
        self._shuffles = 0
        self._redeals = 0
        self._legal_moves: list[Move] = []
        self._legal_spellings: list[bytes] = []
        self._candidates: list[bytes] = []
        self._seen: dict[int, SeatHistory] = {}
        self._feeds: dict[int, tuple[int, bytes]] = {}  # per seat, a number of moves and what it witnessed of them

    def act(self, action: Any) -> None:
        """Take a legal action. Anything else raises IllegalMove and changes nothing."""
        chosen = action if isinstance(action, int) else _as_number(action)
        if not 0 <= chosen < len(_AS_BYTES) or chosen not in self.legal_actions:
            raise self._refusal(action)
        picked = self.picked = self.picked + _AS_BYTES[chosen]
        if self.to_move == CHANCE:
            self._deal()
            return
        depth = len(picked) - 1
        candidates = self._candidates = [spelling for spelling in self._candidates if spelling[depth] == chosen]
        if candidates[0] == picked:
            self._apply(self._legal_moves[self._legal_spellings.index(picked)])
        else:
            self.legal_actions = _ascending(candidates, depth + 1)

    def play_to_learner(self, bots: dict[int, Callable[[View], object]], seed: int) -> None:
        """Shuffle, and make the bots' moves, until the learner is to act or the game is over."""
        while self.to_move != NOBODY:
            if self.to_move == CHANCE:
                self.shuffle(seed)
            elif self.to_move == self._learner:
                return
            else:
                self._apply(self._legal_moves[self._index_of(bots[self.to_move](self._view(self.to_move)))])

    def shuffle(self, seed: int) -> None:
        """Make the deal or reshuffle that is due all at once, just as `game.new(seed)` would."""
        self._apply(self.position.shuffle(Shuffler(seed, self._shuffles)))

    def actions_for(self, move: object) -> list[int]:
        """The actions that remain to make a legal move."""
        if self.to_move == CHANCE:
            raise IllegalMove("no player is to move: cards are being dealt")
        index = self._index_of(move)
        found, spelling = self._legal_moves[index], self._legal_spellings[index]
        if not spelling.startswith(self.picked):
            raise IllegalMove(f"{found} does not go on from what has been picked: {self.picks_seen_by(self.to_move)}")
        return list(spelling[len(self.picked) :])

    def name(self, action: int, seat: int) -> str:
        limit = len(self._dealer.codes) if seat == CHANCE else self._actions.count
        if not 0 <= action < limit:
            raise ValueError(f"there is no action {action}: actions run from 0 to {limit - 1}")
        return self._dealer.codes[action] if seat == CHANCE else self._actions.name(action, seat)

    def returns(self) -> list[float]:
        """1 for a sole winner. The seats' returns add up to 0, except in a solitaire, where losing is -1."""
        players = self.codec.game.players
        if self.to_move != NOBODY:
            return [0.0] * players
        winners = self.position.winners()
        if players == 1:
            return [1.0 if winners else -1.0]
        return [((seat in winners) * players / len(winners) - 1) / (players - 1) for seat in range(players)]

    def lead(self, seat: int) -> int:
        """The seat's score, less the best of the others'."""
        others = self.position.scores.copy()
        return others.pop(seat) - (max(others) if others else 0)

    def observation(self, seat: int) -> array[float]:
        """A new array, with every value from 0 to 1."""
        tensor = self._seen_by(seat).tensor(self._log, len(self.moves), self.position)[:]
        if self.picked and seat == self.to_move:
            for order in range(len(self.picked)):
                tensor[self._picks_start + self.picked[order]] = 1 - order * _FADE
        return tensor

    def mask(self, seat: int) -> bytearray:
        """A 1 for each action that the seat may take now."""
        mask = bytearray(self._actions.count)
        if seat == self.to_move:
            for index in range(len(self.legal_actions)):
                mask[self.legal_actions[index]] = 1
        return mask

    def information_state(self, seat: int) -> str:
        """All that the seat has seen and done, in order."""
        seen, picks = self._seen_by(seat).text(self._log, len(self.moves)), self.picks_seen_by(seat)
        return f"{seen}\npicked: {picks}" if picks else seen

    def sight_json(self, seat: int) -> dict[str, Any]:
        game = self.codec.game
        return dict(game.sight_json(game.sight(self.position, [self._checked(seat)])))

    def picks_seen_by(self, seat: int) -> str:
        return " ".join([self.name(action, seat) for action in self.picked]) if seat == self.to_move else ""

    def view(self, seat: Any) -> View:
        """Just what `State.view` gives, so without any half-picked move."""
        if seat is None:
            return restore(self.codec.game, self.moves, (), None).view(None)
        return self._view(self._checked(seat))

    def _view(self, viewer: int) -> View:
        position, game = self.position, self.codec.game
        is_over = self.to_move == NOBODY
        return View(
            game,
            viewer,
            len(self.moves),
            None if is_over else self.to_move,
            tuple(position.scores),
            tuple(position.winners()) if is_over else (),
            position.ending,
            tuple(self._legal_moves) if viewer == self.to_move else (),
            game.sight(position, [viewer]),
            self._feed(viewer),
            0,
        )

    def record(self) -> str:
        game = self.codec.game
        return write_record(game.name, game.written_options(), (), self.moves)

    def sample_histories(self, seat: int, rng: Random) -> Iterator[bytes]:
        """Ways in which the actions so far could have gone, drawn from what the seat witnessed alone."""
        events = read_feed(self._feed(self._checked(seat)), 0)
        picked = self.picked if seat == self.to_move else b""
        while True:
            hidden = self.codec.encoding.sample_hidden_moves(seat, events, rng)
            yield b"".join([hidden.get(number, seen) for number, seen in enumerate(self._spellings)]) + picked

    def __deepcopy__(self, memo: object) -> Episode:
        twin = Episode(self.codec, self._learner)
        twin.position = self.position.copy()
        twin.to_move, twin.picked, twin.legal_actions = self.to_move, self.picked, self.legal_actions
        twin._shuffles, twin._redeals = self._shuffles, self._redeals
        twin._legal_moves, twin._legal_spellings = self._legal_moves, self._legal_spellings
        twin._candidates = self._candidates
        twin.moves = self.moves.copy()
        twin._spellings = self._spellings.copy()
        twin.position.log = twin._log = self._log.copy()
        twin._seen = {seat: history.copy() for seat, history in self._seen.items()}
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.codec, self.moves, self._spellings, self.picked, self._redeals, self._learner)

    def _deal(self) -> None:
        dealer = self._dealer
        if dealer.passes_over(self.picked, self._redeals):
            self.picked = b""
            self._redeals += 1
        self.legal_actions = dealer.choices(self.position, self.picked)
        if not self.legal_actions:
            self._apply(dealer.shuffle(self.position, self.picked))

    def _apply(self, move: Move) -> None:
        if self.to_move == CHANCE:
            self._shuffles += 1
            self._redeals = 0
        position = self.position
        self._log.begin_move()
        position.apply(move)
        self.moves.append(move)
        self._spellings.append(self.picked)
        self.picked = b""
        self.to_move = position.to_move
        if self.to_move == CHANCE:
            self.legal_actions = self._dealer.choices(position, b"")
        else:
            self._offer(position.legal_moves())

    def _offer(self, legal: list[Move]) -> None:
        self._legal_moves = legal
        if self._learner is None or self.to_move in (self._learner, NOBODY):
            self._candidates = self._legal_spellings = self._actions.spell(legal, self.position)
            self.legal_actions = _ascending(self._candidates, 0)

    def _index_of(self, move: object) -> int:
        """Among the legal moves. `list.index` would spell out each one that it passes."""
        legal: list[Any] = self._legal_moves
        for index in range(len(legal)):
            if legal[index] is move:
                return index
        return self._index_of(self.codec.game.find_move(self.position, str(move), legal))

    def _feed(self, seat: int) -> bytes:
        count, earlier = self._feeds.get(seat, (0, b""))
        feed = earlier + self._log.feed(seat, count)
        self._feeds[seat] = len(self.moves), feed
        return feed

    def _seen_by(self, seat: int) -> SeatHistory:
        if seat not in self._seen:
            self._seen[seat] = SeatHistory(self.codec, self._checked(seat))
        return self._seen[seat]

    def _checked(self, seat: int) -> int:
        players = self.codec.game.players
        if not 0 <= seat < players:
            raise ValueError(f"there is no player {seat}: players run from 0 to {players - 1}")
        return int(seat)

    def _refusal(self, action: object) -> IllegalMove:
        if self.to_move == NOBODY:
            return IllegalMove("the game is over")
        legal = ", ".join(f"{choice} ({self.name(choice, self.to_move)})" for choice in self.legal_actions)
        return IllegalMove(f"{quoted(action)} is not a legal action now; choose from {legal}")


def decision_in(codec: Codec, view: View) -> Episode:
    """An episode that starts where the view's seat is to move, and is good for that one move.

    Observers read only public counters from a position, so any one that agrees with the view will do.
    """
    episode = Episode(codec)
    episode.position = codec.game.tactics().sample_position(view, Dice(0))
    episode.to_move = seat = episode.position.to_move
    episode._offer(list(view.legal_moves))
    episode._seen_by(seat).start_from(view.witnessed(), episode.position)
    return episode


def _as_number(action: Any) -> int:
    """NumPy's integers will do. Anything else becomes a number that is never legal."""
    try:
        return operator.index(action)
    except TypeError:
        return -1


def _ascending(spellings: list[bytes], depth: i64) -> bytes:
    """The different actions that these spellings have at that depth."""
    found: set[int] = set()
    last: i64 = -1
    for spelling in spellings:
        # Moves that start alike are mostly listed together, and comparing is cheaper than hashing.
        if spelling[depth] != last:
            last = spelling[depth]
            found.add(last)
    return bytes(sorted(found))


def _restored(
    codec: Codec, moves: list[Move], spellings: list[bytes], picked: bytes, redeals: int, learner: int | None = None
) -> Episode:
    episode = Episode(codec, learner)
    for move in moves:
        episode._apply(move)
    episode._spellings, episode._redeals = spellings, redeals
    for action in picked:
        episode.act(action)
    return episode
