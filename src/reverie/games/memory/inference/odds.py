"""How likely the rivals are to hold each rank, given the clues."""

from collections.abc import Mapping
from math import exp
from typing import Final

from reverie.core.bits import bit, count, lowest
from reverie.core.chance import RandomStream
from reverie.core.native import i64
from reverie.games.memory.inference.clues import AIMS, COVERED, REFILLED, Clues
from reverie.games.memory.rules.cards import tally
from reverie.games.memory.rules.moves import Rows

RANKS: Final = 13
CERTAIN: Final = 4096
"""Chances are whole numbers out of this, because lists of those compile to far quicker code than lists of floats."""
NEUTRAL: Final = 64
"""The factor of a rank about which the moves suggest nothing."""

_PRECISION: Final = 36


class Bias:
    """The cards that a place is more likely to hold and those that it is less likely to, with their factors."""

    def __init__(self, wanted: i64, wanted_factor: i64, passed: i64, passed_factor: i64) -> None:
        self._wanted: Final = wanted & ~passed
        self._wanted_factor: Final = wanted_factor
        self._passed: Final = passed
        self._passed_factor: Final = passed_factor

    def weight(self, cards: i64) -> i64:
        """Add up how likely each of those cards is."""
        wanted, passed = count(cards & self._wanted), count(cards & self._passed)
        return wanted * self._wanted_factor + passed * self._passed_factor + (count(cards) - wanted - passed) * NEUTRAL

    def pick(self, cards: i64, rng: RandomStream) -> i64:
        """Draw one of those cards, by its weight."""
        if not cards & (self._wanted | self._passed):
            return rng.member(cards)
        roll = rng.below(self.weight(cards)) - self.weight(cards & self._wanted)
        if roll < 0:
            return rng.member(cards & self._wanted)
        if roll < self.weight(cards & self._passed):
            return rng.member(cards & self._passed)
        return rng.member(cards & ~self._wanted & ~self._passed)


class ClueWeights:
    """How much more or less likely a rank is for what the rivals have done, as factors out of `NEUTRAL`."""

    def __init__(self, logs: Mapping[str, float] | None) -> None:
        """Take the natural logarithm of each clue's factor. With None, nothing is read into the moves."""
        self._trusts = logs is not None
        logs = logs or {}
        self._refilled = exp(min(logs.get("refilled", 0.0), 6.0))
        self._covered = exp(min(logs.get("covered", 0.0), 6.0))
        self._chosen = exp(min(logs.get("chosen", 0.0), 6.0))
        self._passed: i64 = 1 + int((NEUTRAL - 1) * exp(min(logs.get("passed", 0.0), 0.0)))
        self._hand_passed: i64 = 1 + int((NEUTRAL - 1) * exp(min(logs.get("hand_passed", 0.0), 0.0)))

    def for_slot(self, clues: Clues, slot: i64) -> Bias:
        passed_factor = self.passed(clues, clues.rows.owners[slot])
        return Bias(clues.wanted[slot], self.wanted(clues, slot), clues.passed[slot], passed_factor)

    def for_hand(self, clues: Clues, seat: i64) -> Bias:
        return Bias(0, NEUTRAL, clues.hand_passed[seat], self.hand_passed(clues, seat))

    def wanted(self, clues: Clues, slot: i64) -> i64:
        """Return the factor for the ranks that were on show when a slot was filled."""
        if not self._trusts or not clues.wanted[slot]:
            return NEUTRAL
        motive: i64 = clues.motives[slot]
        if motive == REFILLED:
            return 1 + int(NEUTRAL * self._refilled)
        honesty = min(clues.rate(clues.rows.owners[slot], AIMS), 0.9)
        return NEUTRAL + int(NEUTRAL * (self._covered if motive == COVERED else self._chosen) * honesty / (1 - honesty))

    def passed(self, clues: Clues, seat: i64) -> i64:
        """Return the factor for ranks that a seat has passed over. That means little in one caught forgetting."""
        return min(self._passed + clues.lapses(seat) * (NEUTRAL // 4), NEUTRAL)

    def hand_passed(self, clues: Clues, seat: i64) -> i64:
        return max(self._hand_passed, self.passed(clues, seat))


class Odds:
    """Estimates where each rank lies, quickly enough for playouts, by spreading each card over its possible places.

    The lists are filled afresh by `estimate`, so that a playout allocates nothing.
    """

    def __init__(self, rows: Rows, clue_weights: ClueWeights) -> None:
        self.rows = rows
        self._factors = clue_weights
        self.at = [0] * (RANKS * len(rows.names))  # by slot, then rank
        self.best = [0] * RANKS  # the chance of the likeliest slot
        self.in_rows = [0] * RANKS  # the expected number of cards
        self.in_hands = [0] * RANKS
        self._weights = [0] * RANKS

    def estimate(self, clues: Clues, seat: i64, mine: i64, filled: i64, has_deck: bool) -> None:
        for rank in range(RANKS):
            self.best[rank] = self.in_rows[rank] = self.in_hands[rank] = 0
        undrawn = clues.in_deck & ~mine if has_deck else 0
        for rival in range(self.rows.players):
            if rival != seat:
                self._estimate_rival(clues, rival, ~mine, undrawn, filled & self.rows.slots_of(rival))

    def chance(self, slot: i64, rank: i64) -> float:
        share: i64 = self.at[slot * RANKS + rank]
        return float(share) / CERTAIN

    def chance_among(self, slot: i64, ranks: i64) -> float:
        """Return the chance that a slot holds one of some ranks, given by the first card of each as from `ranks_in`."""
        share: i64 = 0
        while ranks:
            share += self.at[slot * RANKS + (lowest(ranks) >> 2)]
            ranks &= ranks - 1
        return float(share) / CERTAIN

    def _estimate_rival(self, clues: Clues, rival: i64, others: i64, undrawn: i64, row: i64) -> None:
        hand_size: i64 = clues.hand_sizes[rival]
        # A card that is surely out of the deck has fewer places to be in, so it is likelier to be in each.
        drawn_weight = max(count(undrawn), 1)
        undrawn_weight = hand_size + count(row & ~clues.shown)
        passed_factor = self._factors.passed(clues, rival)
        while row:
            slot = lowest(row)
            row &= row - 1
            cards: i64 = clues.in_slot[slot]
            if clues.shown & bit(slot):
                self._pin(slot, lowest(cards) >> 2)
                continue
            self._count(cards & others, undrawn, drawn_weight, undrawn_weight)
            self._scale(clues.wanted[slot], self._factors.wanted(clues, slot))
            self._scale(clues.passed[slot], passed_factor)
            self._share_out(slot)
        if hand_size:
            self._count(clues.in_hand[rival] & others, undrawn, drawn_weight, undrawn_weight)
            self._scale(clues.hand_passed[rival], self._factors.hand_passed(clues, rival))
            unit = self._unit() * hand_size
            for rank in range(RANKS):
                weight: i64 = self._weights[rank]
                self.in_hands[rank] += _rounded_up(weight * unit)

    def _pin(self, slot: i64, known: i64) -> None:
        for rank in range(RANKS):
            self.at[slot * RANKS + rank] = 0
        self.at[slot * RANKS + known] = self.best[known] = CERTAIN
        self.in_rows[known] += CERTAIN

    def _count(self, cards: i64, undrawn: i64, drawn_weight: i64, undrawn_weight: i64) -> None:
        drawn, rest = tally(cards & ~undrawn), tally(cards & undrawn)
        for rank in range(RANKS):
            self._weights[rank] = ((drawn & 15) * drawn_weight + (rest & 15) * undrawn_weight) * NEUTRAL
            drawn >>= 4
            rest >>= 4

    def _scale(self, cards: i64, factor: i64) -> None:
        ranks = cards & 0x1111111111111 if factor != NEUTRAL else i64(0)
        while ranks:
            rank = lowest(ranks) >> 2
            weight: i64 = self._weights[rank]
            self._weights[rank] = (weight * factor + NEUTRAL - 1) // NEUTRAL
            ranks &= ranks - 1

    def _unit(self) -> i64:
        total: i64 = 0
        for rank in range(RANKS):
            weight: i64 = self._weights[rank]
            total += weight
        return bit(_PRECISION) * CERTAIN // max(total, 1)

    def _share_out(self, slot: i64) -> None:
        unit = self._unit()
        for rank in range(RANKS):
            weight: i64 = self._weights[rank]
            share = _rounded_up(weight * unit)
            self.at[slot * RANKS + rank] = share
            total: i64 = self.in_rows[rank]
            self.in_rows[rank] = total + share
            best: i64 = self.best[rank]
            if share > best:
                self.best[rank] = share


def _rounded_up(share: i64) -> i64:
    """Scale a share down, rounding upwards so that only what is impossible gets a chance of nothing."""
    return (share + bit(_PRECISION) - 1) >> _PRECISION
