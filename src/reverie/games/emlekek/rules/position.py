"""The rules of Emlékek, the Burst of inspiration included."""

from __future__ import annotations

from typing import Any, Final

from reverie.core.bits import add_to, bit, lowest, remove_from
from reverie.core.chance import Shuffler
from reverie.core.ending import Ending
from reverie.core.events import EVERYONE, NO_SEAT
from reverie.core.moves import Move, Shuffle, add_each
from reverie.core.native import i64
from reverie.core.position import CHANCE, NONE, Position
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.board import DISCARDS, Board, board_of
from reverie.games.emlekek.rules.cards import BASIC_DECK, CODES, EXCUSE, PAWNS_AND_COURTS, points
from reverie.games.emlekek.rules.moves import DISCARD, END_TURN, FLIP, PASS, PASS_TURN, PLAY, Collect, SimpleMove
from reverie.games.emlekek.rules.paths import find_collections, has_collection
from reverie.games.emlekek.rules.tableau import Tableau, dealt_tableau, face_up_tableau
from reverie.games.emlekek.rules.variant import Variant

# The phases.
DEALING: Final = 0
OPENING: Final = 1  # the opening flips
TURN: Final = 2
COLLECTING: Final = 3  # a card has been played or discarded, so the turn may only collect or end
OVER: Final = 4
_JUST_END: Final[list[Move]] = [END_TURN]
_JUST_PASS: Final[list[Move]] = [PASS_TURN]


class EmlekekPosition(Position):
    """The tableau, and a hand for each side. A side is a seat or the Sandman, and a hand is a mask of cards."""

    def __init__(self, variant: Variant, tableau: Tableau, hands: list[int], scores: list[int]) -> None:
        super().__init__(scores)
        self.variant = variant
        self.tableau = tableau
        self.hands = hands
        self.results: tuple[bytes, ...] = ()  # per finished round: its ending's number, then each seat's points
        self.phase: i64 = DEALING
        self.side: i64 = 0
        self.flips_left: i64 = 0
        self.burst_cards = b""  # the Pawns and Courts, until the Excuse is turned up
        self.collected: i64 = 0  # the cards collected at some time this round
        self.discarded: i64 = 0
        self.passes: i64 = 0
        self.idle_turns: i64 = 0
        self.progressed = False  # whether this turn has discarded a card, or collected one for the first time
        self.inspected: Tableau | None = None  # the face-up cards of the last shuffle, which the deal can build on

    def copy(self) -> EmlekekPosition:
        twin = EmlekekPosition(self.variant, self.tableau.copy(), self.hands.copy(), self.scores.copy())
        self._copy_counters_to(twin)
        return twin

    def starter(self) -> i64:
        """Return the side that starts this round."""
        return len(self.results) % self.variant.sides

    def legal_moves(self) -> list[Move]:
        if self.phase == COLLECTING or self.phase == TURN:
            collections: list[Any] = find_collections(self.tableau)
            if self.phase == COLLECTING:
                return collections + _JUST_END
            hand: i64 = self.hands[self.side]
            if not hand:
                return collections + _JUST_PASS
            moves = collections.copy()
            self._add_plays(moves, hand)
            self._add_discards(moves, hand)
            moves.append(PASS_TURN)
            return moves
        moves = []
        if self.phase == OPENING:
            add_each(moves, self.tableau.board.flips, self.tableau.pairs)
            moves.append(END_TURN)
        return moves

    def apply(self, move: Move) -> None:
        if isinstance(move, SimpleMove):
            self._simple_move(move)
        elif isinstance(move, Collect):
            self._collect(move)
            self._end_turn(False)
        elif isinstance(move, Shuffle):
            self._deal(move.cards)

    def shuffle(self, shuffler: Shuffler) -> Shuffle:
        board = self.variant.board
        cards = shuffler.shuffled(BASIC_DECK)
        while self.variant.redeal and not self._shows_collection(cards):
            cards = shuffler.shuffled(BASIC_DECK)
        if self.variant.burst:
            face_down = shuffler.shuffled(bytes([EXCUSE]) + cards[1 : board.size])
            cards = face_down + cards[board.size :] + shuffler.shuffled(PAWNS_AND_COURTS)
        return Shuffle("deal", cards, CODES)

    def _shows_collection(self, deal: bytes) -> bool:
        tableau = self.inspected = face_up_tableau(self.variant, deal)
        return has_collection(tableau)

    def _add_plays(self, moves: list[Move], cards: i64) -> None:
        """Add a play of each card on each open space."""
        # The layout's own spaces are usually all open, and a whole list is quicker to add than its members.
        spaces, layout = self.tableau.open_spaces(), self.variant.board
        while cards:
            card = lowest(cards)
            add_each(moves, layout.plays[card], spaces & layout.inside)
            if spaces & ~layout.inside:
                add_each(moves, self.tableau.board.plays[card], spaces & ~layout.inside)
            cards &= cards - 1

    def _add_discards(self, moves: list[Move], cards: i64) -> None:
        while cards:
            card = lowest(cards)
            moves.append(DISCARDS[card])
            add_each(moves, self.tableau.board.discards[card], self.tableau.pairs)
            cards &= cards - 1

    def _deal(self, cards: bytes) -> None:
        board = self.variant.board
        self.tableau = dealt_tableau(self.variant, cards, self.inspected)
        self.inspected = None
        self.hands = [0] * len(self.hands)
        self.burst_cards = cards[len(BASIC_DECK) :]
        self.collected = self.discarded = self.passes = self.idle_turns = 0
        if self.log is not None:
            face_up = cards[board.size : 2 * board.size]
            self.log.add(events.DEALT, self.starter(), EVERYONE, board.places, face_up, bytes([len(self.results) + 1]))
        self._offer_flips(len(self.scores) - 1)

    def _offer_flips(self, seats_after_starter: i64) -> None:
        """Give the move to that seat or the next before it that has opening flips, or else to the starter."""
        while seats_after_starter and not self.variant.flips[seats_after_starter]:
            seats_after_starter -= 1
        self.phase = OPENING if seats_after_starter else TURN
        self.flips_left = self.variant.flips[seats_after_starter]
        self._give_turn_to((self.starter() + seats_after_starter) % self.variant.sides)

    def _give_turn_to(self, side: i64) -> None:
        self.side = self.to_move = side

    def _simple_move(self, move: SimpleMove) -> None:
        if move.verb == PLAY:
            self._play(move.card, move.space)
            self.phase = COLLECTING
        elif move.verb == DISCARD:
            self._discard(move.card, move.space)
            self.phase = COLLECTING
        elif self.phase == OPENING:
            self._opening_move(move)
        else:
            self.log_event(events.PASSED if move.verb == PASS else events.ENDED, self.side)
            self._end_turn(move.verb == PASS)

    def _opening_move(self, move: SimpleMove) -> None:
        if move.verb == FLIP:
            self._flip(move.space)
            self.flips_left -= 1
        else:
            if self.log is not None:
                self.log.add(events.ENDED, self.side, EVERYONE, b"", b"", bytes([self.flips_left]))
            self.flips_left = 0
        if not self.flips_left:
            self._offer_flips((self.side - self.starter()) % self.variant.sides - 1)

    def _play(self, card: i64, space: i64) -> None:
        remove_from(self.hands, self.side, bit(card))
        self.tableau.put(space, card)
        self.log_event(events.PLAYED, self.side, self.tableau.board.places[space], card)

    def _discard(self, card: i64, space: i64) -> None:
        remove_from(self.hands, self.side, bit(card))
        self.discarded |= bit(card)
        self.progressed = True
        self.log_event(events.DISCARDED, self.side, NONE, card, self.to_move)
        if space != NONE:
            self._flip(space)

    def _flip(self, space: i64) -> None:
        self.tableau.flip(space)
        if self.log is not None:
            down, up = self.tableau.stack(space)
            self.log.add(events.FLIPPED, self.side, EVERYONE, bytes([space]), bytes([up, down]))
        self._burst_if_due()

    def fates(self, move: Collect) -> tuple[i64, i64]:
        """Return the cards that a collection would take, and those of them that would be discarded."""
        top = self.tableau.top
        lost = i64(0) if move.high == NONE else self.variant.runs.lost(top[move.high], top[move.low])
        return self.tableau.cards_on(move.spaces), lost

    def marked(self) -> i64:
        """Return the cards that go to nobody's hand when collected."""
        return 0

    def kept(self, move: Collect) -> i64:
        """Return the cards that a collection would add to the mover's hand."""
        taken, lost = self.fates(move)
        return taken & ~lost & ~self.marked()

    def points_kept(self, move: Collect) -> i64:
        """Return the points that a collection would add to the mover's hand."""
        return points(self.kept(move))

    def cards_along(self, move: Collect) -> bytes:
        """Return a collection's cards in the order of its path."""
        return bytes([self.tableau.top[space] for space in move.path()])

    def fate_of_each(self, move: Collect) -> bytes:
        """Return KEPT, LOST or SAVED for each card along a collection's path."""
        _, lost = self.fates(move)
        kept = self.kept(move)
        each = bytearray()
        for card in self.cards_along(move):
            each.append(events.KEPT if kept & bit(card) else events.LOST if lost & bit(card) else events.SAVED)
        return bytes(each)

    def _collect(self, move: Collect) -> None:
        taken, lost = self.fates(move)
        if self.log is not None:
            self._log_collection(move)
        spaces = move.spaces
        while spaces:
            self.tableau.take(lowest(spaces))
            spaces &= spaces - 1
        add_to(self.hands, self.side, taken & ~lost & ~self.marked())
        if lost or taken & ~self.collected:
            self.progressed = True
        self.collected |= taken
        self.discarded |= lost
        self._burst_if_due()

    def _log_collection(self, move: Collect) -> None:
        assert self.log is not None
        tableau = self.tableau
        path = move.path()
        places = bytes([tableau.board.places[space] for space in path])
        self.log.add(events.COLLECTED, self.side, EVERYONE, places, self.cards_along(move), self.fate_of_each(move))
        uncovered = [space for space in path if tableau.pairs & bit(space)]
        if uncovered:
            turned_up = bytes([tableau.stack(space)[0] for space in uncovered])
            self.log.add(events.TURNED_UP, NO_SEAT, EVERYONE, bytes(uncovered), turned_up)

    def _burst_if_due(self) -> None:
        """Surround the Excuse with the Pawns and Courts, the first time that it shows."""
        if self.tableau.showing & bit(EXCUSE) == 0 or len(self.burst_cards) == 0:
            return
        centre = self.tableau.top.index(EXCUSE)
        board: Board = board_of(self.variant.board.layout, centre)
        self.tableau.board = board
        for space, card in zip(board.ring, self.burst_cards, strict=True):
            self.tableau.put(space, card)
        if self.log is not None:
            places = bytes([board.places[space] for space in board.ring])
            self.log.add(events.BURST, NO_SEAT, EVERYONE, places, self.burst_cards, bytes([centre]))
        self.burst_cards = b""

    def _end_turn(self, passed: bool) -> None:
        self.passes = self.passes + 1 if passed else i64(0)
        self.idle_turns = i64(0) if self.progressed else self.idle_turns + 1
        self.progressed = False
        ending = self._round_ending()
        if ending is None:
            self.phase = TURN
            self._give_turn_to((self.side + 1) % self.variant.sides)
        else:
            self._end_round(ending)

    def _round_ending(self) -> Ending | None:
        if self.tableau.is_empty():
            return events.EMPTIED
        if self.passes == self.variant.sides:
            return events.ALL_PASSED
        if self.idle_turns == self.variant.idle_limit:
            return events.STALLED
        return None

    def round_points(self) -> list[int]:
        """List what each seat would score if the round ended now."""
        return [points(hand) + self.variant.bonus_of(seat, self.starter()) for seat, hand in enumerate(self.hands)]

    def _end_round(self, ending: Ending) -> None:
        scored = self.round_points()
        for seat in range(len(scored)):
            self.scores[seat] += scored[seat]
        result = bytes([events.ENDINGS.index(ending), *scored])
        self.results += (result,)
        if self.log is not None:
            self.log.add(events.ROUND_ENDED, NO_SEAT, EVERYONE, b"", b"", result)
        if len(self.results) == self.variant.rounds:
            self.phase = OVER
            self.finish(ending)
        else:
            self.phase = DEALING
            self.to_move = CHANCE

    def _copy_counters_to(self, twin: EmlekekPosition) -> None:
        twin.to_move = self.to_move
        twin.ending = self.ending
        twin.results = self.results
        twin.phase = self.phase
        twin.side = self.side
        twin.flips_left = self.flips_left
        twin.burst_cards = self.burst_cards
        twin.collected = self.collected
        twin.discarded = self.discarded
        twin.passes = self.passes
        twin.idle_turns = self.idle_turns
        twin.progressed = self.progressed
