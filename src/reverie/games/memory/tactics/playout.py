"""Playing a sampled position on with the quick policy, and judging it where the playing stops."""

from collections.abc import Sequence

from reverie.core.bits import count
from reverie.core.chance import RandomStream
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import CHANCE, NOBODY, NONE
from reverie.games.memory.inference.clues import ClueLog, Clues
from reverie.games.memory.rules import moves
from reverie.games.memory.rules import position as rules
from reverie.games.memory.rules.cards import ranks_in, same_ranks
from reverie.games.memory.rules.position import MemoryPosition
from reverie.games.memory.tactics.policy import Policy


class Playout:
    """One imagined continuation of a game."""

    def __init__(self, position: MemoryPosition, clues: Clues, policies: list[Policy], rng: RandomStream) -> None:
        """Take over a position and its clues, which will be changed, with a policy for each seat."""
        self.position = position
        self.clues = clues
        self.policies = policies
        self.rng = rng
        self.turns: i64 = 0
        self._salt: i64 = rng.below(1 << 20)
        position.log = ClueLog(clues)

    def is_settled(self) -> bool:
        """Say whether the scores are final."""
        position = self.position
        if position.to_move == NOBODY:
            return True
        return position.phase == rules.TURN and not position.deck and not position.is_rank_shared()

    def play(self, move: Move) -> None:
        position = self.position
        turn = position.turn
        position.apply(move)
        if position.turn != turn:
            self.turns += 1

    def run(self, turns: i64) -> None:
        """Play until that many turns have been completed in all, or nothing is left to play for."""
        position = self.position
        while self.turns < turns and not self.is_settled():
            if position.to_move == CHANCE:
                self.play(self._shuffle())
            elif position.phase == rules.VOTING:
                self.play(moves.REFUSAL if self._can_be_matched(position.to_move) else moves.AGREEMENT)
            else:
                policy = self.policies[position.to_move]
                policy.decide(position, self.clues, self._salt)
                self.play(policy.move)
                if policy.card != NONE:
                    self.play(moves.LAYS[policy.card])

    def prospects(self, seat: i64) -> list[int]:
        """Count what should bring the seat sets or cost it some, in the order that weights.json names them."""
        position, clues = self.position, self.clues
        theirs = their_rows = _rivals_cards(position, seat)
        for held in position.hands:
            their_rows &= ~held
        mine = position.cards_of(seat)
        hand: i64 = position.hands[seat]
        row = mine & ~hand
        targets = clues.targets(seat)
        shown = clues.on_show(position.row_of(seat))
        safe = ~same_ranks(theirs | clues.in_deck & ~mine if position.deck else theirs)
        sure = count(ranks_in(row & targets))
        to_lay = count(ranks_in(hand & targets & ~same_ranks(row)))
        shared = count(ranks_in(row & same_ranks(their_rows) & ~targets))
        moving: i64 = 1 if position.turn == seat else 0
        return [
            moving,
            sure,
            to_lay,
            shared,
            count(ranks_in(mine & same_ranks(theirs & ~clues.in_deck) & ~targets)),
            count(shown),
            1 if row & safe else 0,
            count(mine & safe),
            count(ranks_in(mine)),
            count(hand),
            1 if shown & safe else 0,
            moving * sure,
            moving * to_lay,
            moving * shared,
            moving if shown & same_ranks(theirs) and not sure else 0,
        ]

    def expected_score(self, seat: i64, weights: Sequence[float]) -> float:
        """Estimate the seat's sets: those that it has, plus what its prospects are worth, up to any goal."""
        score = float(self.position.scores[seat])
        for index, amount in enumerate(self.prospects(seat)):
            if amount:
                score += weights[index] * amount
        goal = self.position.variant.goal
        return min(score, float(goal)) if goal else score

    def _can_be_matched(self, seat: i64) -> bool:
        position = self.position
        return len(position.deck) > 0 or same_ranks(_rivals_cards(position, seat)) & position.cards_of(seat) != 0

    def _shuffle(self) -> Move:
        cards = list(self.position.cards_to_shuffle())
        self.rng.shuffle(cards)
        return self.position.shuffle_of(bytes(cards))


def _rivals_cards(position: MemoryPosition, seat: i64) -> i64:
    cards: i64 = 0
    for rival in range(position.rows.players):
        cards |= 0 if rival == seat else position.cards_of(rival)
    return cards
