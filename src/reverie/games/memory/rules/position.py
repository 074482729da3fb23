"""The rules of Competitive Memory."""

from __future__ import annotations

from typing import Final

from reverie.core.bits import add_to, bit, count, lowest, members, remove_from
from reverie.core.chance import Shuffler
from reverie.core.ending import Ending
from reverie.core.events import EVERYONE, NO_SEAT
from reverie.core.moves import Move, Shuffle, add_each
from reverie.core.native import i64
from reverie.core.position import CHANCE, NONE, Position
from reverie.games.memory.rules import events, moves
from reverie.games.memory.rules.cards import CODES, DECK, rank_of, ranks_in
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.variant import Variant

# The phases.
DEALING: Final = 0
LAYING_ROW: Final = 1
TURN: Final = 2
VOTING: Final = 3
REPLACING: Final = 4  # a card has been picked up, and one must be laid
REFILLING: Final = 5  # a set has left a gap to lay in
AGAIN: Final = 6  # after a set, the player may match again or end
SHUFFLING: Final = 7
OVER: Final = 8

_NO_WAITS: Final = bytes(4)


class MemoryPosition(Position):
    """The rows, hands and piles. `slots` holds a card or NONE for each slot, and a hand is a mask of cards."""

    def __init__(self, variant: Variant, slots: list[int], hands: list[int], scores: list[int]) -> None:
        super().__init__(scores)
        self.variant = variant
        self.rows = variant.rows
        self.slots = slots
        self.hands = hands
        self.filled: i64 = 0  # the slots that hold a card
        self.deck: list[int] = []  # both piles have their top card last
        self.discards: list[int] = []
        self.phase: i64 = DEALING
        self.turn: i64 = 0  # whose turn it is, which in a vote or a refill need not be the seat to move
        self.gap: i64 = NONE  # the slot that the next lay fills
        self.next_gap: i64 = NONE  # after a set, the other player's slot, until it is that player's time to lay
        self.draws_due = b""  # after a set, the seats that have yet to draw
        self.has_proposed = False
        self.has_set = False  # whether this turn has made a set
        self.idle_turns: i64 = 0
        self.waits = _NO_WAITS  # with `patience`, each seat's turns in a row without a match
        self.barred: i64 = 0  # the cards that may not be laid now, as a mask

    def copy(self) -> MemoryPosition:
        twin = MemoryPosition(self.variant, self.slots.copy(), self.hands.copy(), self.scores.copy())
        twin.to_move = self.to_move
        twin.ending = self.ending
        twin.filled = self.filled
        twin.deck = self.deck.copy()
        twin.discards = self.discards.copy()
        twin.phase = self.phase
        twin.turn = self.turn
        twin.gap = self.gap
        twin.next_gap = self.next_gap
        twin.draws_due = self.draws_due
        twin.has_proposed = self.has_proposed
        twin.has_set = self.has_set
        twin.idle_turns = self.idle_turns
        twin.waits = self.waits
        twin.barred = self.barred
        return twin

    def legal_moves(self) -> list[Move]:
        legal = self._matches() if self.phase == TURN or self.phase == AGAIN else []
        if self.phase == TURN:
            hand: i64 = self.hands[self.turn] if self.may_wait() else 0
            add_each(legal, moves.DECK_DRAWS, hand if self.deck else i64(0))
            add_each(legal, moves.DISCARD_DRAWS, hand if self.discards else i64(0))
            add_each(legal, self.rows.replaces, self.row_of(self.turn) if self.may_replace() else i64(0))
            if not self.has_proposed:
                legal.append(moves.PROPOSAL)
        elif self.phase == AGAIN:
            legal.append(moves.END_TURN)
        elif self.phase == VOTING:
            legal += [moves.AGREEMENT, moves.REFUSAL]
        elif self.gap != NONE:
            add_each(legal, moves.LAYS, self.layable())
        return legal

    def may_wait(self) -> bool:
        """Tell whether the turn may be spent on something other than a match."""
        return not self.variant.is_out_of_patience(self.waits[self.turn])

    def may_replace(self) -> bool:
        """Tell whether the house rules allow a replace now."""
        return self.may_wait() and not (self.variant.lays_other and not self.hands[self.turn])

    def layable(self) -> i64:
        """Return the cards with which the gap may be filled."""
        hand: i64 = self.hands[self.to_move]
        return hand & ~self.barred

    def apply(self, move: Move) -> None:
        if isinstance(move, Action):
            self._act(move)
        elif isinstance(move, Shuffle):
            if self.phase == DEALING:
                self._deal(move.cards)
            else:
                self._reshuffle(move.cards)

    def shuffle(self, shuffler: Shuffler) -> Shuffle:
        return self.shuffle_of(shuffler.shuffled(self.cards_to_shuffle()))

    def cards_to_shuffle(self) -> bytes:
        return DECK if self.phase == DEALING else bytes(self.discards)

    def shuffle_of(self, cards: bytes) -> Shuffle:
        """Return the deal or reshuffle that is due, with its cards in that order."""
        return Shuffle("deal" if self.phase == DEALING else "shuffle", cards, CODES)

    def row_of(self, seat: i64) -> i64:
        """Return a seat's slots that hold a card."""
        return self.filled & self.rows.slots_of(seat)

    def cards_of(self, seat: i64) -> i64:
        """Return a seat's cards, in its hand and in its row."""
        cards: i64 = self.hands[seat]
        row = self.row_of(seat)
        while row:
            cards |= bit(self.slots[lowest(row)])
            row &= row - 1
        return cards

    def is_rank_shared(self) -> bool:
        """Tell whether two players hold the same rank."""
        held: i64 = 0
        for seat in range(self.rows.players):
            ranks = ranks_in(self.cards_of(seat))
            if ranks & held:
                return True
            held |= ranks
        return False

    def _matches(self) -> list[Move]:
        if self.filled == bit(len(self.slots)) - 1:
            return self.rows.all_matches[self.turn].copy()
        return self.rows.matches_of(self.turn, self.filled)

    def _act(self, move: Action) -> None:
        if self.variant.patience and self.phase == TURN and move.verb != moves.PROPOSE:
            waits = bytearray(self.waits)
            waits[self.turn] = 0 if move.verb == moves.MATCH else waits[self.turn] + 1
            self.waits = bytes(waits)
        if move.verb == moves.MATCH:
            self._match(move.slot, move.other)
        elif move.verb == moves.LAY:
            self._lay(move.card)
        elif move.verb == moves.REPLACE:
            self._take_up(move.slot)
        elif move.verb == moves.DRAW_DECK or move.verb == moves.DRAW_DISCARD:
            self._exchange(move.card, move.verb == moves.DRAW_DECK)
        elif move.verb == moves.END:
            self.log_event(events.ENDED, self.turn)
            self._end_turn()
        else:
            self._vote(move.verb)

    def _deal(self, cards: bytes) -> None:
        players = self.rows.players
        dealt = 2 * len(self.slots)
        for index in range(dealt):
            add_to(self.hands, index % players, bit(cards[index]))
        self.deck = list(cards[dealt:])[::-1]
        if self.log is not None:
            for seat, hand in enumerate(self.hands):
                self.log.add(events.DEALT, seat, seat, b"", bytes(members(hand)))
        self._ask_to_lay(LAYING_ROW, 0)

    def _ask_to_lay(self, phase: i64, slot: i64) -> None:
        self.phase = phase
        self.gap = slot
        self.to_move = self.rows.owners[slot]

    def _lay(self, card: i64) -> None:
        seat, slot = self.to_move, self.gap
        remove_from(self.hands, seat, bit(card))
        self.slots[slot] = card
        self.filled |= bit(slot)
        self.gap = NONE
        self.barred = 0
        self.log_event(events.LAID, seat, slot, card, seat)
        if self.phase == REFILLING:
            self._refill()
        elif self.phase == REPLACING:
            self._end_turn()
        elif slot + 1 < len(self.slots):
            self._ask_to_lay(LAYING_ROW, slot + 1)
        else:
            self._resume_turn(TURN)

    def _remove(self, slot: i64) -> i64:
        card: i64 = self.slots[slot]
        self.slots[slot] = NONE
        self.filled &= ~bit(slot)
        return card

    def _take_up(self, slot: i64) -> None:
        card = self._remove(slot)
        add_to(self.hands, self.turn, bit(card))
        self.barred = bit(card) if self.variant.lays_other else i64(0)
        self.log_event(events.TOOK, self.turn, slot, card, self.turn)
        self._ask_to_lay(REPLACING, slot)

    def _match(self, slot: i64, other: i64) -> None:
        if self.log is not None:
            shown = bytes([self.slots[slot], self.slots[other]])
            self.log.add(events.MATCHED, self.turn, EVERYONE, bytes([slot, other]), shown)
        if rank_of(self.slots[slot]) != rank_of(self.slots[other]):
            self._end_turn()
            return
        self._remove(slot)
        self._remove(other)
        self.scores[self.turn] += 1
        self.has_set = True
        self.idle_turns = 0
        if self.variant.is_goal_reached(self.scores[self.turn]):
            self._end_game(events.GOAL_REACHED)
            return
        self.next_gap = other
        self.draws_due = bytes([self.turn, self.rows.owners[other]])
        if self.hands[self.turn]:
            self._ask_to_lay(REFILLING, slot)
        else:
            self._refill()

    def _refill(self) -> None:
        """Carry on with the lays and draws after a set. It is called again after each lay and each shuffle."""
        slot, self.next_gap = self.next_gap, NONE
        if slot != NONE and self.hands[self.rows.owners[slot]]:
            self._ask_to_lay(REFILLING, slot)
            return
        while self.draws_due:
            seat = self.draws_due[0]
            self.draws_due = self.draws_due[1:]
            if self.deck:
                self._draw(seat)
                if self._shuffle_if_needed():
                    return
        self._after_refill()

    def _after_refill(self) -> None:
        """End the game if no more sets can be made, or else let the player match again."""
        holders: i64 = 0
        for seat in range(self.rows.players):
            if self.row_of(seat):
                holders |= bit(seat)
        if count(holders) < 2:
            self._end_game(events.OUT_OF_CARDS)
        elif self.variant.auto_end and not self.deck and not self.is_rank_shared():
            self._end_game(events.NONE_LEFT)
        else:
            self._resume_turn(AGAIN)

    def _draw(self, seat: i64) -> None:
        card: i64 = self.deck.pop()
        add_to(self.hands, seat, bit(card))
        self.log_event(events.DREW, seat, NONE, card, seat)

    def _exchange(self, card: i64, from_deck: bool) -> None:
        """Give up a hand card for the top card of the deck or of the discard pile."""
        remove_from(self.hands, self.turn, bit(card))
        self.log_event(events.DISCARDED, self.turn, NONE, card)
        if from_deck:
            self._draw(self.turn)
        else:
            taken: i64 = self.discards.pop()
            add_to(self.hands, self.turn, bit(taken))
            self.log_event(events.RETRIEVED, self.turn, NONE, taken)
        self.discards.append(card)
        if not self._shuffle_if_needed():
            self._end_turn()

    def _shuffle_if_needed(self) -> bool:
        """Call for a reshuffle if the deck has run out, and say whether one is now due."""
        if self.deck or not self.discards:
            return False
        self.phase = SHUFFLING
        self.to_move = CHANCE
        return True

    def _reshuffle(self, cards: bytes) -> None:
        self.deck = list(cards)[::-1]
        self.discards = []
        self.log_event(events.SHUFFLED, NO_SEAT)
        if self.has_set:
            self._refill()
        else:
            self._end_turn()

    def _vote(self, verb: i64) -> None:
        seat = self.to_move
        if verb == moves.REFUSE:
            self.log_event(events.REFUSED, seat)
            self._resume_turn(TURN)
            return
        self.log_event(events.PROPOSED if verb == moves.PROPOSE else events.AGREED, seat)
        self.has_proposed = True
        self.phase = VOTING
        self.to_move = (seat + 1) % self.rows.players
        if self.to_move == self.turn:
            self._end_game(events.VOTED)

    def _resume_turn(self, phase: i64) -> None:
        self.phase = phase
        self.to_move = self.turn

    def _end_turn(self) -> None:
        if not self.has_set:
            self.idle_turns += 1
        if self.idle_turns == self.variant.idle_limit:
            self._end_game(self.variant.stalled)
            return
        self.has_set = self.has_proposed = False
        # A gap stays open only when the hand is empty, so a player with no row has no cards at all.
        self.turn = (self.turn + 1) % self.rows.players
        while not self.row_of(self.turn):
            self.turn = (self.turn + 1) % self.rows.players
        self._resume_turn(TURN)

    def _end_game(self, ending: Ending) -> None:
        self.phase = OVER
        self.finish(ending)
        if self.log is not None:
            number = bytes([list(self.variant.endings).index(ending)])
            self.log.add(events.GAME_ENDED, NO_SEAT, EVERYONE, b"", b"", number)


def first_position(variant: Variant) -> MemoryPosition:
    rows = variant.rows
    return MemoryPosition(variant, [NONE] * len(rows.names), [0] * rows.players, [0] * rows.players)
