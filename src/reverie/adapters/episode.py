"""One game played an action at a time. Each adapter wraps this class in its library's interface."""

from __future__ import annotations

import operator
from array import array
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, Final

from reverie.adapters.codec import Codec
from reverie.adapters.seat_history import SeatHistory
from reverie.contracts.tactics import tactics_of
from reverie.core.chance import RandomStream
from reverie.core.errors import IllegalMove, quoted
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import CHANCE, NOBODY, Position
from reverie.core.state import State, starting_at
from reverie.core.view import Json, View

# A pick is marked 1, less this for each pick before it, so that the marks keep their order.
_FADE: Final = 1 / 32
_AS_BYTES: Final = [bytes([action]) for action in range(256)]


class Episode:
    """A `State`, and the move that is being spelled out.

    The rules list the legal moves, and each action narrows that list until one is spelled in full. The state then
    makes the move, and it alone decides what each seat sees.
    """

    def __init__(self, codec: Codec, learner: int | None, state: State) -> None:
        """Use `new_episode`, which also offers the first actions."""
        self.codec = codec
        self.state = state
        self.state.log().keep_feeds()
        self.position: Position = self.state.position
        self.to_move: int = self.position.to_move
        self.picked = b""
        """The actions so far of the move being made. Only its maker knows them."""
        self.legal_actions = b""
        """In ascending order. For chance they are cards, all equally likely."""
        self._learner = learner
        self._actions = codec.encoding.actions
        self._dealer = codec.encoding.dealer
        self._picks_start: int = codec.slices["picked"].start
        self._past_spellings: list[bytes] = []
        self._redeals = 0
        self._legal_spellings: list[bytes] = []
        self._candidates: list[bytes] = []  # those of the legal spellings that start with what has been picked
        self._seen: dict[int, SeatHistory] = {}

    def act(self, action: Any) -> None:
        """Take a legal action. Anything else raises IllegalMove and changes nothing."""
        chosen = action if isinstance(action, int) else _as_number(action)
        if not 0 <= chosen < len(_AS_BYTES) or chosen not in self.legal_actions:
            raise self._refusal(action)
        picked = self.picked = self.picked + _AS_BYTES[chosen]
        if self.to_move == CHANCE:
            self._go_on_dealing()
            return
        depth = len(picked) - 1
        candidates = self._candidates = [spelling for spelling in self._candidates if spelling[depth] == chosen]
        if candidates[0] == picked:
            self._make(self.state.legal_moves()[self._legal_spellings.index(picked)])
        else:
            self.legal_actions = _actions_at(candidates, depth + 1)

    def play_to_learner(self, bots: dict[int, Callable[[View], object]], seed: int) -> None:
        """Shuffle, and make the bots' moves, until the learner is to act or the game is over."""
        while self.to_move != NOBODY and self.to_move != self._learner:
            if self.to_move == CHANCE:
                self.shuffle(seed)
            else:
                chosen = bots[self.to_move](self.state.view(self.to_move))
                self._make(self.state.legal_form_of(chosen))

    def shuffle(self, seed: int) -> None:
        """Make the deal or reshuffle that is due all at once, just as `game.new(seed)` would."""
        self._make(self.state.shuffled(seed))

    def actions_for(self, move: object) -> list[int]:
        """List the actions that remain to make a legal move."""
        if self.to_move == CHANCE:
            raise IllegalMove("no player is to move: cards are being dealt")
        found = self.state.legal_form_of(move)
        [spelling] = self._actions.spell([found], self.position)
        if not spelling.startswith(self.picked):
            raise IllegalMove(f"{found} does not go on from what has been picked: {self.picks_seen_by(self.to_move)}")
        return list(spelling[len(self.picked) :])

    def name(self, action: int, seat: int) -> str:
        """Name an action of that seat's, or of chance."""
        limit = len(self._dealer.codes) if seat == CHANCE else self._actions.count
        if not 0 <= action < limit:
            raise ValueError(f"there is no action {action}: actions run from 0 to {limit - 1}")
        return self._dealer.codes[action] if seat == CHANCE else self._actions.name(action, seat)

    def returns(self) -> list[float]:
        """List each seat's reward: 1 for a sole winner. They add up to 0, except in a solitaire, where losing is -1."""
        players = self.codec.game.players
        if self.to_move != NOBODY:
            return [0.0] * players
        winners = self.state.winners
        if players == 1:
            return [1.0 if winners else -1.0]
        return [((seat in winners) * players / len(winners) - 1) / (players - 1) for seat in range(players)]

    def lead(self, seat: int) -> int:
        """Return the seat's score, less the best of the others'."""
        others = self.state.scores
        return others.pop(seat) - (max(others) if others else 0)

    def observation(self, seat: int) -> array[float]:
        """Return the seat's observation as a new array, with every value from 0 to 1."""
        tensor = self._seen_by(seat).tensor(self.state)[:]
        if self.picked and seat == self.to_move:
            for order in range(len(self.picked)):
                tensor[self._picks_start + self.picked[order]] = 1 - order * _FADE
        return tensor

    def mask(self, seat: int) -> bytearray:
        """Return a 1 for each action that the seat may take now, and a 0 for each other."""
        mask = bytearray(self._actions.count)
        if seat == self.to_move:
            for index in range(len(self.legal_actions)):
                mask[self.legal_actions[index]] = 1
        return mask

    def information_state(self, seat: int) -> str:
        """Write out all that the seat has seen and done, in order."""
        seen, picks = self._seen_by(seat).text(self.state), self.picks_seen_by(seat)
        return f"{seen}\npicked: {picks}" if picks else seen

    def picks_seen_by(self, seat: int) -> str:
        """Name the actions of the half-picked move, if it is that seat's."""
        return " ".join([self.name(action, seat) for action in self.picked]) if seat == self.to_move else ""

    def view(self, seat: Any) -> View:
        """Return the seat's view, which lacks any half-picked move."""
        return self.state.view(None if seat is None else self._checked(seat))

    def table(self, seat: int) -> Json:
        """Return the `table` of the seat's view."""
        return self.state.view(self._checked(seat), self.state.move_count).table

    def sample_histories(self, seat: int, rng: Random) -> Iterator[bytes]:
        """Yield ways in which the actions so far could have gone, drawn from what the seat witnessed alone."""
        events = self.state.witnessed(self._checked(seat), 0)
        picked = self.picked if seat == self.to_move else b""
        while True:
            hidden = self.codec.encoding.sample_hidden_moves(seat, events, rng)
            yield b"".join([hidden.get(number, seen) for number, seen in enumerate(self._past_spellings)]) + picked

    def __deepcopy__(self, memo: object) -> Episode:
        twin = Episode(self.codec, self._learner, self.state.copy_with_log())
        twin.picked = self.picked
        twin.legal_actions = self.legal_actions
        twin._past_spellings = self._past_spellings.copy()
        twin._redeals = self._redeals
        twin._legal_spellings = self._legal_spellings
        twin._candidates = self._candidates
        twin._seen = {seat: history.copy() for seat, history in self._seen.items()}
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.codec, self._learner, self.state, self._past_spellings, self._redeals, self.picked)

    def _go_on_dealing(self) -> None:
        dealer = self._dealer
        if dealer.passes_over(self.picked, self._redeals):
            self.picked = b""
            self._redeals += 1
        self.legal_actions = dealer.choices(self.position, self.picked)
        if not self.legal_actions:
            self._make(dealer.shuffle(self.position, self.picked))

    def _make(self, move: Move) -> None:
        self.state.apply(move)
        self._past_spellings.append(self.picked)
        self.picked = b""
        self._redeals = 0
        self._offer_actions()

    def _offer_actions(self) -> None:
        """Work out the first actions of the next move."""
        self.to_move = self.position.to_move
        if self.to_move == CHANCE:
            self.legal_actions = self._dealer.choices(self.position, b"")
        elif self._learner is None or self.to_move in (self._learner, NOBODY):
            legal = list(self.state.legal_moves())
            self._candidates = self._legal_spellings = self._actions.spell(legal, self.position)
            self.legal_actions = _actions_at(self._candidates, 0)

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


def new_episode(codec: Codec, learner: int | None = None, state: State | None = None) -> Episode:
    """Start an episode before the first deal, or at `state`, with its first actions on offer.

    With a `learner`, bots make the other seats' moves, which are not spelled as actions.
    """
    episode = Episode(codec, learner, State(codec.game, None) if state is None else state)
    episode._offer_actions()
    return episode


def decision_in(codec: Codec, view: View) -> Episode:
    """Start an episode where the view's seat is to move. It is good for that one move.

    Observers read only public counters from a position, so any one that agrees with the view will do.
    """
    position = tactics_of(codec.game).sample_position(view, RandomStream(0))
    episode = new_episode(codec, None, starting_at(codec.game, position))
    episode._seen_by(episode.to_move).start_from(view.witnessed(), position)
    return episode


def _as_number(action: Any) -> int:
    """Convert one of NumPy's integers. Anything else becomes a number that is never legal."""
    try:
        return operator.index(action)
    except TypeError:
        return -1


def _actions_at(spellings: list[bytes], depth: i64) -> bytes:
    """Return the different actions that these spellings have at that depth, in ascending order."""
    found: set[int] = set()
    last: i64 = -1
    for spelling in spellings:
        # Moves that start alike are mostly listed together, and comparing is cheaper than hashing.
        if spelling[depth] != last:
            last = spelling[depth]
            found.add(last)
    return bytes(sorted(found))


def _restored(
    codec: Codec, learner: int | None, state: State, past_spellings: list[bytes], redeals: int, picked: bytes
) -> Episode:
    episode = new_episode(codec, learner, state)
    episode._past_spellings = past_spellings
    episode._redeals = redeals
    for action in picked:
        episode.act(action)
    return episode
