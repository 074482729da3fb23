"""The policy against the Sandman."""

from typing import Final, final

from reverie.contracts.tactics import HumanLimits
from reverie.core.bits import bit, count, lowest
from reverie.core.chance import RandomStream
from reverie.core.native import i64
from reverie.games.emlekek.rules.board import DISCARDS
from reverie.games.emlekek.rules.cards import ACES_AND_CROWNS, BASIC_CARDS, EMPTY, EQUAL, EXCUSE, SUITS
from reverie.games.emlekek.rules.position import TURN, EmlekekPosition
from reverie.games.emlekek.rules.sandman import PLAYER, SANDMAN, SandmanPosition
from reverie.games.emlekek.tactics.policy import Policy, idle
from reverie.games.emlekek.tactics.turns import FORBIDDEN, Turn

_LOSING: Final = FORBIDDEN // 4
"""A pass that loses is worse than any other turn, but better than none."""


@final
class SandmanPolicy(Policy):
    """Prices each card by how much his unsaved cards need it, then takes the best collection or builds towards one."""

    def __init__(self, position: EmlekekPosition, weights: dict[str, int], limits: HumanLimits | None = None) -> None:
        super().__init__(position, limits)
        self.runs: Final = position.variant.runs
        self.save: Final[i64] = weights["save"]
        self.save_edge: Final[i64] = weights["save_edge"]
        self.hold: Final[i64] = weights["hold"]
        self.hold_needed: Final[i64] = weights["hold_needed"]
        self.hold_idle: Final[i64] = weights["hold_idle"]
        self.waste: Final[i64] = weights["waste"]
        self.waste_edge: Final[i64] = weights["waste_edge"]
        self.need_set: Final[i64] = weights["need_set"]
        self.need_twin: Final[i64] = weights["need_twin"]
        self.need_end: Final[i64] = weights["need_end"]
        self.unbury: Final[i64] = weights["unbury"]
        self.place: Final[i64] = weights["place"]
        self.place_edge: Final[i64] = weights["place_edge"]
        self.place_first: Final[i64] = weights["place_first"]
        self.near: Final[i64] = weights["near"]
        self.ready: Final[i64] = weights["ready"]
        self.within_reach: Final[i64] = weights["within_reach"]
        self.bury: Final[i64] = weights["bury"]
        self.bury_needed: Final[i64] = weights["bury_needed"]
        self.on_empty: Final[i64] = weights["on_empty"]
        self.build: Final[i64] = weights["build"]
        self.flip: Final[i64] = weights["flip"]
        self.least: Final[i64] = weights["least"]
        self.wait: Final[i64] = weights["wait"]
        self.impatience: Final[i64] = weights["impatience"]
        self.finder.uncover = weights["uncover"]
        self.need: Final[list[int]] = [0] * (EMPTY + 1)
        self.around: Final[list[int]] = [0] * position.tableau.board.size  # per space, the cards that touch it
        self.is_hopeless = False  # whether too few cards are left to save one of his

    def choose(self, position: EmlekekPosition, rng: RandomStream) -> Turn:
        self._offer_turns(position, rng)
        return self.finder.best or idle(position)

    def _offer_turns(self, position: EmlekekPosition, rng: RandomStream) -> None:
        assert isinstance(position, SandmanPosition)
        self._price_cards(position)
        must_play = position.must_play_own()
        hand: i64 = position.playable if must_play else position.hands[position.side] if position.phase == TURN else 0
        waiting = FORBIDDEN if must_play else self._worth_of_waiting(position)
        self.finder.best_turn(position.tableau, hand, must_play, waiting)
        # The hand is the score, won or lost, so it is not spent for nothing.
        if not hand or (self.is_hopeless and position.variant.automatic):
            return
        tableau = position.tableau
        for space in range(tableau.board.size):
            self.around[space] = tableau.cards_on(tableau.occupied & tableau.board.touching[space])
        if must_play:
            self._place_own(position, rng)
            return
        if position.idle_turns + 1 < position.variant.idle_limit:
            self._build(position, hand, rng)
        self._discard(position, hand, rng)

    def _worth_of_waiting(self, position: SandmanPosition) -> i64:
        """Value doing nothing, which gets worse as the limits on passing and on turns without progress come near."""
        if position.variant.automatic and position.phase == TURN:
            return self.wait if position.playable else _LOSING
        pressure = 0 if position.progressed else position.idle_turns + 4 * position.passes
        return self.least - self.impatience * pressure

    def _price_cards(self, position: SandmanPosition) -> None:
        """Tell the turn finder what keeping and losing each card is worth."""
        known = position.own & ~position.unplayed | position.playable
        unsaved = known & ~position.collected
        in_play = BASIC_CARDS & ~position.discarded & ~(known & position.collected)
        unknown = count(position.unplayed & ~position.playable)
        for card in range(EXCUSE):
            self.need[card] = self.waste_edge * unknown if ACES_AND_CROWNS & bit(card) else i64(0)
        cards = unsaved
        self.is_hopeless = False
        while cards:
            self._add_needs_of(lowest(cards), in_play, unsaved)
            cards &= cards - 1
        is_idle_hand = position.side == SANDMAN and position.playable != 0
        for card in range(EXCUSE):
            need: i64 = self.need[card]
            if unsaved & bit(card):
                self.finder.keep[card] = self.save + (self.save_edge if ACES_AND_CROWNS & bit(card) else i64(0))
                self.finder.lose[card] = FORBIDDEN
                continue
            under: i64 = position.tableau.beneath[card] if position.tableau.showing & bit(card) else EMPTY
            freed = self.unbury if unsaved & bit(under) else 0
            held = self.hold_idle if is_idle_hand else self.hold + need * self.hold_needed // 64
            self.finder.keep[card] = freed + held
            self.finder.lose[card] = freed - self.waste - need

    def _add_needs_of(self, marked: i64, in_play: i64, unsaved: i64) -> None:
        """Raise the need for the cards that could save one of his. The fewer there are, the more each is needed."""
        equals = in_play & EQUAL[marked]
        if ACES_AND_CROWNS & bit(marked):
            self._share_need(equals, self.need_set, count(equals) - 1)
            self.is_hopeless |= count(equals) < 2
            return
        self._share_need(equals, self.need_twin, 1 if count(equals) == 2 else 0)
        highs = in_play & ~unsaved & self.runs.cards_before(marked, SUITS[marked])
        lows = in_play & ~unsaved & self.runs.cards_after(marked, SUITS[marked])
        self._share_need(highs, self.need_end, count(highs))
        self._share_need(lows, self.need_end, count(lows))
        self.is_hopeless |= count(equals) < 2 and not self._may_lie_in_a_run(marked, in_play)

    def _may_lie_in_a_run(self, card: i64, in_play: i64) -> bool:
        highs, lows = self.runs.cards_before(card, SUITS[card]), self.runs.cards_after(card, SUITS[card])
        return in_play & highs != 0 and in_play & lows != 0

    def _share_need(self, cards: i64, need: i64, choices: i64) -> None:
        while cards and choices > 0:
            self.need[lowest(cards)] += need // (choices * choices)
            cards &= cards - 1

    def _place_own(self, position: SandmanPosition, rng: RandomStream) -> None:
        """Offer the plays of his own cards, each worth more the nearer it comes to being saved."""
        cards = position.playable
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            worth = self.place + (self.place_edge if ACES_AND_CROWNS & bit(card) else i64(0))
            if position.card_under(card) != EMPTY:
                worth += self.place_first
            spaces = position.tableau.open_spaces()
            while spaces:
                space = lowest(spaces)
                spaces &= spaces - 1
                prospect = self._prospect(position, card, self.around[space], position.hands[PLAYER], 0)
                self._offer_play(position, card, space, worth + prospect, rng)

    def _build(self, position: SandmanPosition, hand: i64, rng: RandomStream) -> None:
        """Offer plays of a hand card beside one of his, so that a later turn can save it."""
        tableau = position.tableau
        following: i64 = position.hands[1 - position.side] if not position.playable else 0
        moves_again = hand if position.variant.automatic else 0
        for space in range(tableau.board.size):
            marked: i64 = tableau.top[space]
            if not position.own & bit(marked):
                continue
            around: i64 = self.around[space]
            before = self._prospect(position, marked, around, following, hand)
            ends = self.runs.cards_before(marked, SUITS[marked]) | self.runs.cards_after(marked, SUITS[marked])
            helpers = hand & (EQUAL[marked] | (i64(0) if ACES_AND_CROWNS & bit(marked) else ends))
            while helpers:
                card = lowest(helpers)
                helpers &= helpers - 1
                targets: i64 = tableau.board.touching[space]
                while targets:
                    target = lowest(targets)
                    targets &= targets - 1
                    beside = around & ~bit(tableau.top[target]) | bit(card)
                    rest = hand & ~bit(card)
                    gain = self._prospect(position, marked, beside, following | moves_again & rest, rest) - before
                    if gain > 0:
                        self._offer_play(position, card, target, self.build + gain - self.need[card] // 8, rng)

    def _prospect(self, position: SandmanPosition, marked: i64, around: i64, next_hand: i64, later_hand: i64) -> i64:
        """Rate how near one of his cards is to being saved, given its neighbours and the hands that move next."""
        hands = next_hand | later_hand | position.hands[SANDMAN]
        equals: i64 = EQUAL[marked]
        best: i64 = 0
        if around & equals:
            spare = (around & equals) & ((around & equals) - 1) | next_hand & equals
            coming = (hands | position.playable) & equals & ~around
            best = self.ready if spare else self.within_reach if coming else self.near
        suits: i64 = SUITS[marked]
        while suits:
            highs = self.runs.cards_before(marked, suits & -suits) & ~position.own
            lows = self.runs.cards_after(marked, self.runs.suits_beyond(marked, suits & -suits)) & ~position.own
            suits &= suits - 1
            if not (highs and lows and around & (highs | lows)):
                continue
            missing = lows if around & highs else highs
            ready = missing & (around | next_hand)
            best = max(best, self.ready if ready else self.within_reach if missing & hands & ~around else self.near)
        return best

    def _offer_play(self, position: SandmanPosition, card: i64, space: i64, worth: i64, rng: RandomStream) -> None:
        covered: i64 = position.tableau.top[space]
        if covered == EMPTY:
            worth += self.on_empty
        elif position.own & bit(covered):
            worth -= self.bury
        else:
            worth -= self.need[covered] * self.bury_needed // 64
        worth += rng.below(4)
        if worth > self.finder.floor:
            self.finder.add(worth, position.tableau.board.plays[card][space])

    def _discard(self, position: SandmanPosition, hand: i64, rng: RandomStream) -> None:
        """Offer discards of the least needed card, which may flip a pair and count as progress even if they do not."""
        card = lowest(hand)
        while hand:
            if self.need[lowest(hand)] < self.need[card]:
                card = lowest(hand)
            hand &= hand - 1
        tableau = position.tableau
        worth = self.flip - self.need[card]
        if position.idle_turns or not position.variant.automatic:
            self.finder.add(worth - self.flip // 2 - self.waste - self.hold, DISCARDS[card])
        pairs = tableau.pairs
        while pairs:
            space = lowest(pairs)
            pairs &= pairs - 1
            hiding: i64 = self.need[tableau.top[space]]
            total = worth - hiding * self.bury_needed // 64 + rng.below(4)
            self.finder.add(total, tableau.board.discards[card][space])
