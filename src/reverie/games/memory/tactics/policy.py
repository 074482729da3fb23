"""A quick player with perfect recall. It ranks the candidates for search, and plays every seat in the playouts."""

from typing import Final

from reverie.core.bits import bit, count, lowest
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.memory.inference.clues import ANTICIPATES, HIDES, Clues
from reverie.games.memory.inference.odds import CERTAIN, Odds
from reverie.games.memory.rules import moves
from reverie.games.memory.rules import position as rules
from reverie.games.memory.rules.cards import rank_of, ranks_in, same_rank, same_ranks
from reverie.games.memory.rules.moves import Rows
from reverie.games.memory.rules.position import MemoryPosition
from reverie.games.memory.tactics.style import Style

SURE_SET: Final = 100.0
"""The score of a match that cannot miss."""

_MOST_WAITS: Final = 2  # turns in a row without trying a match
_WINNING_SET: Final = 2.0  # how many ordinary sets the one that reaches the goal is worth
_NO_SCORE: Final = -1e9
_TIEBREAK: Final = 0.02 / 1024


class Choice:
    """A move with the policy's score for it."""

    def __init__(self, move: Move, card: i64, score: float, tiebreak: float) -> None:
        self.move: Final = move
        self.card: Final = card  # what to lay after a replace, or NONE
        self.score: Final = score
        self.tiebreak: Final = tiebreak  # random and small, so that the order of the cards gives nothing away


class Policy:
    """Scores moves by a style's weights.

    It is handed a whole position, but looks only at the mover's own cards and at what is public.
    """

    def __init__(self, rows: Rows, style: Style) -> None:
        self.rows = rows
        self.style = style
        self.odds = Odds(rows, style.clue_weights)
        self.move: Move = moves.END_TURN
        self.card: i64 = NONE
        self._score = 0.0
        self._all: list[Choice] | None = None
        # The rest describes the decision being made.
        self._weights = style.early
        self._salt: i64 = 0  # seeds the tiebreaks
        self._own: i64 = 0  # the mover's filled slots
        self._hand: i64 = 0
        self._row: i64 = 0
        self._targets: i64 = 0  # cards that would match one on show
        self._known: i64 = 0  # cards that everyone knows to be out of the deck
        self._safe: i64 = 0  # cards that no rival can match
        self._hit = 0.0  # what a set is worth
        self._urgency = 0.0
        self._anticipates = 0.0
        self._hides = 0.0

    def choices(self, position: MemoryPosition, clues: Clues, salt: i64) -> list[Choice]:
        """List the moves worth a thought. Proposing and voting are not among them."""
        found: list[Choice] = []
        self._all = found
        self.decide(position, clues, salt)
        self._all = None
        return found

    def decide(self, position: MemoryPosition, clues: Clues, salt: i64) -> None:
        """Leave the best move in `move`, and in `card` what to lay if it is a replace. `salt` is under 2**20."""
        self._score = _NO_SCORE
        self._take_stock(position, clues, salt)
        is_laying = position.gap != NONE
        if not is_laying and self._row & self._targets:
            self._offer_sure_sets(position, clues)
            return
        self._estimate(position, clues)
        if is_laying:
            self._offer_lays(position, clues)
            return
        others = position.filled & ~self._own
        self._offer_matches(position, clues, others & ~clues.shown)
        if position.phase == rules.AGAIN:
            self._offer(moves.END_TURN, NONE, self._weights.stop, 0)
            return
        if clues.waits[position.turn] >= _MOST_WAITS and self._score > _NO_SCORE:
            return
        if position.may_replace():
            self._offer_replaces(position, clues)
        if position.deck and position.may_wait():
            self._offer_draws(position, clues)
        if self._score == _NO_SCORE:  # house rules can leave nothing but a match that is known to miss
            self._offer_matches(position, clues, others)

    def _take_stock(self, position: MemoryPosition, clues: Clues, salt: i64) -> None:
        """Note the mover's cards, and how long the game has gone without a set."""
        seat = position.to_move
        self._weights = self.style.early if position.deck else self.style.late
        is_winning = position.scores[seat] + 1 == position.variant.goal
        self._hit = self._weights.hit * (_WINNING_SET if is_winning else 1.0)
        self._own = position.row_of(seat)
        self._hand = position.hands[seat]
        self._row = position.cards_of(seat) & ~self._hand
        self._targets = clues.targets(seat)
        self._known = ~clues.in_deck if position.deck else -1
        overdue = max(position.idle_turns // self.rows.players - self.style.pace.calm_rounds, 0)
        self._urgency = self.style.pace.urgency * float(overdue)
        self._salt = 2 * (salt + 7919 * overdue) + 1

    def _estimate(self, position: MemoryPosition, clues: Clues) -> None:
        """Work out where the rivals' ranks lie, and how the rivals tend to play."""
        seat, mine = position.to_move, self._hand | self._row
        self.odds.estimate(clues, seat, mine, position.filled, len(position.deck) > 0)
        elsewhere: i64 = 0
        self._anticipates = self._hides = 0.0
        for rival in range(self.rows.players):
            if rival != seat:
                elsewhere |= clues.could_hold(rival)
                self._anticipates += clues.rate(rival, ANTICIPATES) / float(self.rows.players - 1)
                self._hides += clues.rate(rival, HIDES) / float(self.rows.players - 1)
        self._safe = ~same_ranks(elsewhere & ~mine)

    def _offer(self, move: Move, card: i64, score: float, label: i64) -> None:
        """Consider a move. `label` is any number that tells it from the others, for breaking ties."""
        mixed = self._salt * (label + 17) & 0xFFFFFF
        tiebreak = _TIEBREAK * float((mixed ^ mixed >> 11) * 40503 >> 8 & 1023)
        if self._all is not None:
            self._all.append(Choice(move, card, score, tiebreak))
        if score + tiebreak > self._score:
            self._score = score + tiebreak
            self.move = move
            self.card = card

    def _offer_sure_sets(self, position: MemoryPosition, clues: Clues) -> None:
        others = clues.shown & position.filled & ~self._own
        while others:
            other = lowest(others)
            others &= others - 1
            own = self._own
            while own:
                slot = lowest(own)
                own &= own - 1
                if same_rank(position.slots[slot]) & clues.in_slot[other]:
                    # Of two cards that would do, it is better to be rid of the one that the others know.
                    score = SURE_SET + (0.5 if clues.shown & bit(slot) else 0.0)
                    self._offer(self.rows.matches[slot][other], NONE, score, 12 * slot + other)

    def _offer_matches(self, position: MemoryPosition, clues: Clues, others: i64) -> None:
        weights = self._weights
        row_ranks = ranks_in(self._row)
        hand_ranks = ranks_in(self._hand) & ~row_ranks
        while others:
            other = lowest(others)
            others &= others - 1
            in_row = self.odds.chance_among(other, row_ranks)
            in_hand = self.odds.chance_among(other, hand_ranks)
            find = (
                weights.find_row * in_row
                + weights.find_hand * in_hand
                - weights.find_fleeting * self._hides * (in_row + in_hand)
            )
            news = weights.look + find + (self._urgency if in_row + in_hand > 0 else 0.0)
            own = self._own
            while own:
                slot = lowest(own)
                own &= own - 1
                card: i64 = position.slots[slot]
                hit = self.odds.chance(other, rank_of(card))
                given_away = (1 - self._exposure(clues, slot, card)) * (
                    weights.show + self._risk(card) - weights.row_risk * hit
                )
                score = (
                    self._hit * hit
                    + (1 - hit) * (news - given_away)
                    + (weights.hopeful + self._urgency if hit > 0 else 0.0)
                )
                self._offer(self.rows.matches[slot][other], NONE, score, 12 * slot + other)

    def _offer_lays(self, position: MemoryPosition, clues: Clues) -> None:
        moves_next = position.phase == rules.REFILLING and position.to_move == position.turn
        is_replacing = position.phase == rules.REPLACING
        hand = position.layable()
        while hand:
            card = lowest(hand)
            hand &= hand - 1
            if is_replacing:
                score = self._worth_if_laid(card) + (self._weights.put_back if clues.lifted == bit(card) else 0.0)
            else:
                score = self._worth_in_row(card, self._row, moves_next)
            self._offer(moves.LAYS[card], NONE, score, 150 + card)

    def _offer_replaces(self, position: MemoryPosition, clues: Clues) -> None:
        weights = self._weights
        newcomer = self._best_newcomer(self._hand)
        gain = _NO_SCORE if newcomer == NONE else self._worth_if_laid(newcomer)
        aimed = NONE if self._all is None else self._best_newcomer(self._hand & self._targets)
        own = self._own
        while own:
            slot = lowest(own)
            own &= own - 1
            move, card = self.rows.replaces[slot], position.slots[slot]
            if newcomer == NONE:  # with nothing in the hand, a replace is only a way to pass
                self._offer(move, card, min(weights.replace, 0.0) - 1.0, 210 + slot)
                continue
            score = weights.replace + (weights.feint * self._anticipates if self._targets else 0.0)
            if self.style.hides:
                score += self._exposure(clues, slot, card) * (weights.cover + weights.rescue * self._risk(card))
            loss = self._worth_in_row(card, self._row & ~bit(card), False)
            same = weights.put_back if clues.shown & bit(slot) else 0.0
            if gain - loss > same or position.variant.lays_other:
                self._offer(move, newcomer, score + (gain - loss), 210 + slot)
            else:
                self._offer(move, card, score + same - self._urgency, 210 + slot)
            if aimed != NONE:
                self._offer(move, aimed, score + self._worth_if_laid(aimed) - loss, 210 + slot)

    def _best_newcomer(self, cards: i64) -> i64:
        """Find which of those hand cards would be worth most in the row, or NONE."""
        best: i64 = NONE
        most = _NO_SCORE
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            worth = self._worth_if_laid(card)
            if worth > most:
                best, most = card, worth
        return best

    def _offer_draws(self, position: MemoryPosition, clues: Clues) -> None:
        weights = self._weights
        mine = self._hand | self._row
        undrawn = clues.in_deck & ~mine
        hit = float(count(undrawn & self._targets & ~same_ranks(mine))) / float(count(undrawn))
        exposed = same_ranks(clues.on_show(self._own))
        may_draw = self.style.pace.idles or not clues.has_card_to_try(position.to_move)
        from_deck = weights.draw + weights.draw_odds * hit
        hand = self._hand
        while hand:
            card = lowest(hand)
            hand &= hand - 1
            rest = mine & ~bit(card)
            cost = self._worth_in_hand(card, rest) + (weights.gift if exposed & bit(card) else 0.0)
            if may_draw:
                self._offer(moves.DECK_DRAWS[card], NONE, from_deck - cost + self._urgency / 2, 230 + card)
            if position.discards:
                score = weights.retrieve + self._worth_in_hand(position.discards[-1], rest) - cost
                self._offer(moves.DISCARD_DRAWS[card], NONE, score, 290 + card)

    def _exposure(self, clues: Clues, slot: i64, card: i64) -> float:
        """Rate how well the others know where one's own card is, from 0 to 1."""
        if clues.shown & bit(slot):
            return 1.0
        if clues.wanted[slot] & bit(card):
            return self._weights.suspected * self._anticipates
        return self._weights.traced if self._known & bit(card) else 0.0

    def _risk(self, card: i64) -> float:
        """Rate how likely a rival is to match a card, once they know where it is."""
        weights, rank = self._weights, rank_of(card)
        return weights.row_risk * _chance(self.odds.in_rows[rank]) + weights.hand_risk * _chance(
            self.odds.in_hands[rank]
        )

    def _worth_in_row(self, card: i64, beside: i64, moves_next: bool) -> float:
        """Value a card in the row, along with the cards `beside`."""
        weights, rank = self._weights, rank_of(card)
        if self._safe & bit(card):
            return (0.0 if beside & self._safe else weights.safe) - self._urgency
        best = _chance(self.odds.best[rank])
        worth = weights.best_odds * best + (weights.known if self._known & bit(card) else 0.0)
        worth += weights.row_odds * _chance(self.odds.in_rows[rank]) + weights.hand_odds * _chance(
            self.odds.in_hands[rank]
        )
        if beside & same_rank(card):
            worth += weights.twin
        if moves_next:
            worth += weights.tempo * best + (SURE_SET if self._targets & bit(card) else 0.0)
        elif self._targets & bit(card):
            worth += weights.aimed - weights.aimed_late * self._anticipates + 3 * self._urgency
        return worth

    def _worth_if_laid(self, card: i64) -> float:
        """Value a card that a replace would bring into the row."""
        fleeting = self._weights.aimed_fleeting * self._hides if self._targets & bit(card) else 0.0
        return self._worth_in_row(card, self._row, False) - fleeting

    def _worth_in_hand(self, card: i64, beside: i64) -> float:
        """Value a card in the hand of someone who also holds the cards `beside`."""
        weights, rank = self._weights, rank_of(card)
        worth = weights.keep_known if self._known & bit(card) else 0.0
        if beside & same_rank(card):
            return worth + (weights.keep_safe if self._safe & bit(card) else weights.keep_twin)
        worth += weights.keep_odds * _chance(self.odds.in_rows[rank] + self.odds.in_hands[rank])
        return worth + (weights.keep_aimed + self._urgency if self._targets & bit(card) else 0.0)


def _chance(expected: i64) -> float:
    return float(min(expected, CERTAIN)) / CERTAIN
