"""The Sandman solitaire, as what it changes in the rules. Seat 0 makes every decision."""

from __future__ import annotations

from typing import Final

from reverie.core.bits import bit, lowest, mask_of
from reverie.core.ending import Ending
from reverie.core.events import EVERYONE
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.cards import EMPTY, RANK, points
from reverie.games.emlekek.rules.position import TURN, EmlekekPosition
from reverie.games.emlekek.rules.tableau import Tableau, bare_tableau
from reverie.games.emlekek.rules.variant import Variant

PLAYER: Final = 0
SANDMAN: Final = 1


class SandmanPosition(EmlekekPosition):
    """A position in which the second side is the Sandman, who has marked cards of his own to play."""

    def __init__(self, variant: Variant, tableau: Tableau, hands: list[int], scores: list[int]) -> None:
        super().__init__(variant, tableau, hands, scores)
        self.own_cards = b""  # as dealt: the face-down card of each of his pairs, then the face-up ones
        self.own: i64 = 0  # the same, as a mask
        self.unplayed: i64 = 0
        self.playable: i64 = 0  # the unplayed ones that are face up

    def copy(self) -> SandmanPosition:
        twin = SandmanPosition(self.variant, self.tableau.copy(), self.hands.copy(), self.scores.copy())
        self._copy_counters_to(twin)
        twin.own_cards = self.own_cards
        twin.own = self.own
        twin.unplayed = self.unplayed
        twin.playable = self.playable
        return twin

    def must_play_own(self) -> bool:
        return self.phase == TURN and self.side == SANDMAN and self.playable != 0

    def legal_moves(self) -> list[Move]:
        if not self.must_play_own():
            return super().legal_moves()
        moves: list[Move] = []
        self._add_plays(moves, self.playable)
        return moves

    def starter(self) -> i64:
        return PLAYER

    def marked(self) -> i64:
        return self.own

    def round_points(self) -> list[int]:
        return [points(self.hands[PLAYER] | self.hands[SANDMAN])]

    def winners(self) -> list[int]:
        return [PLAYER] if self.ending is events.SANDMAN_BEATEN else []

    def card_under(self, card: i64) -> i64:
        """Return the card that was dealt beneath one of his, or EMPTY."""
        pairs = self.variant.sandman_pairs
        for pair in range(pairs):
            if self.own_cards[pairs + pair] == card:
                return self.own_cards[pair]
        return EMPTY

    def own_cards_in(self, deal: bytes) -> bytes:
        return deal[2 * self.variant.board.size :][: 2 * self.variant.sandman_pairs]

    def _deal(self, cards: bytes) -> None:
        super()._deal(cards)
        self.own_cards = self.own_cards_in(cards)
        face_up = self.own_cards[self.variant.sandman_pairs :]
        hand = bytes(sorted(cards[2 * self.variant.board.size + len(self.own_cards) :]))
        self.own = self.unplayed = mask_of(self.own_cards)
        self.playable = mask_of(face_up)
        self.hands[PLAYER] = mask_of(hand)
        if self.log is not None:
            self.log.add(events.PAIRS_DEALT, SANDMAN, EVERYONE, b"", face_up)
            if hand:
                self.log.add(events.HAND_DEALT, PLAYER, PLAYER, b"", hand)

    def _give_turn_to(self, side: i64) -> None:
        """Start that side's turn. The automatic Sandman plays his card at once, and hands the turn back."""
        self.side = i64(PLAYER) if self.variant.automatic else side
        self.to_move = PLAYER
        if side != self.side and self.playable:
            self._play(self.next_own_card(), self.automatic_target())
            self.passes = self.idle_turns = 0
            self.progressed = False

    def next_own_card(self) -> i64:
        """Return the face-up card of his leftmost pile."""
        pairs = self.variant.sandman_pairs
        for pile in range(pairs):
            if showing := self.playable & (bit(self.own_cards[pile]) | bit(self.own_cards[pairs + pile])):
                return lowest(showing)
        return EMPTY

    def automatic_target(self) -> i64:
        """Return the first of the highest top cards that are not his, or else the first empty space that is open."""
        tableau = self.tableau
        target: i64 = NONE
        for space in range(tableau.board.size):
            card: i64 = tableau.top[space]
            if not self.own & bit(card) and RANK[card] > (0 if target == NONE else RANK[tableau.top[target]]):
                target = space
        return lowest(tableau.open_spaces() & ~tableau.occupied) if target == NONE else target

    def _play(self, card: i64, space: i64) -> None:
        if not self.playable & bit(card):
            super()._play(card, space)
            return
        self.tableau.put(space, card)
        self.unplayed &= ~bit(card)
        self.playable &= ~bit(card)
        self.progressed = True
        if self.log is not None:
            self.log.add(events.PLAYED, SANDMAN, EVERYONE, bytes([space]), bytes([card]), bytes([True]))
        uncovered = self.card_under(card)
        if uncovered != EMPTY:
            self.playable |= bit(uncovered)
            self.log_event(events.UNCOVERED, SANDMAN, NONE, uncovered)

    def _round_ending(self) -> Ending | None:
        if self.own & self.discarded:
            return events.SANDMAN_LOST
        if not self.own & ~self.collected:
            return events.SANDMAN_BEATEN
        if self.variant.automatic and self.passes and not self.playable:
            return events.PLAYER_PASSED
        if self.passes == self.variant.sides:
            return events.SANDMAN_PASSED
        if self.idle_turns == self.variant.idle_limit:
            return events.SANDMAN_STALLED
        return None


def first_position(variant: Variant) -> EmlekekPosition:
    """Return the position before the first deal, with the Sandman or without."""
    kind = SandmanPosition if variant.sandman_pairs else EmlekekPosition
    return kind(variant, bare_tableau(variant), [0] * variant.sides, [0] * variant.players)
