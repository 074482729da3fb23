"""How a person plays: by a few rules of thumb, from whatever they remember."""

from typing import Final

from reverie.contracts.tactics import HumanLimits
from reverie.core.bits import bit, count, lowest, mask_of, members
from reverie.core.chance import RandomStream
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.core.view import View
from reverie.games.memory.inference.knowledge import Knowledge
from reverie.games.memory.rules import moves
from reverie.games.memory.rules import position as rules
from reverie.games.memory.rules.cards import ALL_CARDS, paired, same_ranks
from reverie.games.memory.rules.sight import Sight
from reverie.games.memory.tactics.recall import recalled

# Rounds without a set, once the piles are gone. A forgotten card makes its twin look unmatched, so in the end a person
# trusts the run of misses over their own count.
_DOUBTS_AFTER: Final = 5
_GIVES_UP_AFTER: Final = 12


def is_polite_to_propose(knowledge: Knowledge) -> bool:
    """Say whether three rounds have passed since a refusal. Nobody likes to be asked again straight after saying no."""
    return knowledge.turns - knowledge.refused_on >= 3 * knowledge.rows.players


class QuickPlayer:
    """Makes one decision for the seat that is to move."""

    def __init__(self, view: View, knowledge: Knowledge, limits: HumanLimits, rng: RandomStream) -> None:
        sight: Sight = view.sight
        rows, seat = knowledge.rows, sight.to_move
        self.legal = view.legal_moves
        self.rows = rows
        self.sight = sight
        self.knowledge = knowledge
        self.limits = limits
        self.rng = rng
        # Someone who is one set from the goal looks at their hand with care.
        self.needs_one_set = view.scores[seat] + 1 == knowledge.variant.goal
        self.cards = recalled(knowledge, limits, sight.filled)
        self.own: i64 = sight.filled & rows.slots_of(seat)
        self.others: i64 = sight.filled & ~self.own
        self.hand: i64 = mask_of(sight.hands[seat].cards or ())
        self.row: i64 = self._cards_in(self.own)
        self.targets: i64 = same_ranks(self._cards_in(self.others))  # would match a card remembered in another row
        self.blank: i64 = mask_of([slot for slot in members(sight.filled) if self.cards[slot] == NONE])
        mine = self.hand | self.row
        # People only work out which cards have lost their partners once the piles are gone.
        self.live: i64 = ALL_CARDS if sight.deck else same_ranks(ALL_CARDS & ~mine & ~knowledge.in_sets)

    def move(self) -> Move:
        phase = self.sight.phase
        if phase == rules.VOTING:
            return moves.AGREEMENT if self._believes_none_left() else moves.REFUSAL
        if phase != rules.TURN and phase != rules.AGAIN:
            return moves.LAYS[self._card_to_lay()]
        if self.row & self.targets:
            own = self.rng.member(self._slots_with(self.own, self.targets))
            return self.rows.matches[own][lowest(self._slots_with(self.others, same_ranks(bit(self.cards[own]))))]
        if phase == rules.AGAIN:
            return self._probe() if self.blank & self.others else moves.END_TURN
        if not self.sight.has_proposed and is_polite_to_propose(self.knowledge) and self._believes_none_left():
            return moves.PROPOSAL
        move = self._prepare()
        # A house rule may forbid drawing or replacing, but never matching.
        return move if move in self.legal else self._probe()

    def _prepare(self) -> Move:
        """Choose the turn of someone who knows of no set."""
        if self.hand & self.targets and (self.needs_one_set or self.limits.notices(self.knowledge.turns, 1)):
            return self.rows.replaces[self._slot_to_spare()]
        discards = self.sight.discards
        if self.hand and discards and self.targets & bit(discards[-1]):
            return moves.DISCARD_DRAWS[self._card_to_spare()]
        unknown = count(self.blank & self.others)
        if self.sight.deck:
            if self.hand and self._is_restless():
                if self.rng.below(2):
                    return moves.DECK_DRAWS[self._card_to_spare()]
                return self.rows.replaces[self._slot_to_spare()]
            # Probing shows one's own card too, so it loses its appeal as the other rows become known.
            if self.hand and self.rng.below(count(self.others)) >= 2 * unknown:
                return moves.DECK_DRAWS[self._card_to_spare()]
        elif self._wants_fresh_card(unknown):
            return self.rows.replaces[self._slot_to_spare()]
        return self._probe()

    def _is_restless(self) -> bool:
        """Say whether to change cards, as a long run of misses suggests that the players have few ranks in common."""
        return self.sight.idle_turns >= 3 * self.rows.players and self.rng.below(3) == 0

    def _wants_fresh_card(self, unknown: i64) -> bool:
        """Say whether to replace. With nothing to draw, cards that stay in the hand can never be matched."""
        if self.hand & self.live and (self.row & ~self.live or not unknown or self.rng.below(4) == 0):
            return True
        return self.blank & self.own != 0 and (not unknown or not self.row & self.live) and self.rng.below(2) == 0

    def _probe(self) -> Move:
        """Try a match against a card that is not remembered."""
        hopeful = self._slots_with(self.own, self.live) | self.own & self.blank
        own = self.rng.member(hopeful or self.own)
        return self.rows.matches[own][self.rng.member(self.others & self.blank or self.others)]

    def _card_to_lay(self) -> i64:
        hand: i64 = self.hand & ~self.sight.barred
        fresh, useful = hand & ~same_ranks(self.row), hand & self.live
        return self.rng.member(hand & self.targets or fresh & useful or fresh or useful or hand)

    def _card_to_spare(self) -> i64:
        idle = self.hand & ~self.targets
        return self.rng.member(paired(self.hand | self.row) & idle or idle or self.hand)

    def _slot_to_spare(self) -> i64:
        return self.rng.member(self._slots_with(self.own, ~self.live) or self.own & self.blank or self.own)

    def _believes_none_left(self) -> bool:
        rounds = self.sight.idle_turns // self.rows.players
        if self.sight.deck or (self.hand | self.row) & self.targets & self.live:
            return False
        if rounds >= _GIVES_UP_AFTER:
            return True
        if (self.hand | self.row) & self.live:
            return False
        rivals: i64 = 0
        ranks: i64 = 0
        for seat in range(self.rows.players):
            row = self.others & self.rows.slots_of(seat)
            held = same_ranks(self._cards_in(row))
            if ranks & held:
                return False
            ranks |= held
            rivals += 1 if row else 0
        is_sure = rivals == 1 and not self.blank & self.own
        return is_sure or rounds >= _DOUBTS_AFTER

    def _cards_in(self, slots: i64) -> i64:
        return mask_of([self.cards[slot] for slot in members(slots) if self.cards[slot] != NONE])

    def _slots_with(self, slots: i64, cards: i64) -> i64:
        return mask_of([slot for slot in members(slots & ~self.blank) if cards & bit(self.cards[slot])])
