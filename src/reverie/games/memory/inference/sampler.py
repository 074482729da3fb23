"""Drawing hidden cards that agree with all that one seat has witnessed.

`hand_history` finds a kind for each of a rival's cards, and then each deck's unseen cards are dealt to its places.
"""

from typing import Final

from reverie.core.bits import bit, mask_of, members
from reverie.core.chance import RandomStream
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.memory.inference.hand_history import FIRST_DECK, GAIN, LAY, LOSE, HandHistory
from reverie.games.memory.inference.knowledge import Knowledge
from reverie.games.memory.inference.odds import Bias, ClueWeights
from reverie.games.memory.rules.position import REPLACING, MemoryPosition


class Sampler:
    """Draws positions, or whole histories, for one seat at one moment."""

    def __init__(self, knowledge: Knowledge, in_sight: MemoryPosition, weights: ClueWeights) -> None:
        """Take over `in_sight`, which has what can be seen now, and add the slots' cards that the seat knows."""
        clues, seats = knowledge.clues, range(knowledge.rows.players)
        self.knowledge: Final = knowledge
        self.known: Final = in_sight
        self.known.slots = [knowledge.card_in(slot) for slot in range(len(knowledge.slots))]
        self._slot_biases = [weights.for_slot(clues, slot) for slot in range(len(knowledge.slots))]
        self._hand_biases = [weights.for_hand(clues, seat) for seat in seats]
        self._rivals = [
            HandHistory(seat, knowledge.changes[seat], self._slot_biases, knowledge.unseen)
            for seat in seats
            if seat != knowledge.seat
        ]

    def sample_position(self, rng: RandomStream) -> MemoryPosition:
        """Draw a whole position."""
        position = self.known.copy()
        unseen = self.knowledge.unseen.copy()
        arrangements = [rival.sample(rng) for rival in self._rivals]
        for arrangement in arrangements:
            for slot, kind in enumerate(arrangement.slots):
                if kind != NONE:
                    position.slots[slot] = _pick(kind, unseen, self._slot_biases[slot], rng)
        for index, rival in enumerate(self._rivals):
            for kind in arrangements[index].hand:
                card = bit(_pick(kind, unseen, self._hand_biases[rival.seat], rng))
                position.hands[rival.seat] |= card
                if rival.seat == position.turn and position.phase == REPLACING and position.variant.lays_other:
                    position.barred = card  # the card taken up is the last of the hand
        if unseen:
            position.deck = members(unseen[-1])
            rng.shuffle(position.deck)
        return position

    def sample_hidden_moves(self, rng: RandomStream) -> dict[int, bytes]:
        """Draw, by move number, the cards of each shuffle and of each rival's lay on the way to a sampled position."""
        knowledge, position = self.knowledge, self.sample_position(rng)
        moves: dict[int, bytes] = {}
        order = knowledge.drawn + position.deck[::-1]
        for rival in self._rivals:
            _rewind(rival, position, knowledge.kinds.copy(), order, moves, rng)
        # The seat saw which cards it was dealt, but not in what order.
        own_deal = slice(knowledge.seat, 2 * len(position.slots), knowledge.rows.players)
        dealt = order[own_deal]
        rng.shuffle(dealt)
        order[own_deal] = dealt
        for move, size in knowledge.shuffles:
            moves[move], order = bytes(order[:size]), order[size:]
        return moves


def _pick(kind: i64, unseen: list[int], bias: Bias, rng: RandomStream) -> i64:
    if kind < FIRST_DECK:
        return kind
    card = bias.pick(unseen[kind - FIRST_DECK], rng)
    unseen[kind - FIRST_DECK] &= ~bit(card)
    return card


def _rewind(
    rival: HandHistory,
    end: MemoryPosition,
    kinds: list[int],
    order: list[int],
    moves: dict[int, bytes],
    rng: RandomStream,
) -> None:
    """Undo the rival's changes from the last, writing the cards that it drew into `order` and its lays into `moves`."""
    hand: i64 = end.hands[rival.seat]
    laid: i64 = 0  # the card of the lay just undone, if it cannot also have been the one taken up
    for index in range(len(rival.changes) - 1, -1, -1):
        change = rival.changes[index]
        if change.action == LOSE:
            card = change.card
            kinds[card] = change.kind
        elif change.action == LAY:
            card = end.slots[change.slot]
        else:
            kind = change.kind if change.action == GAIN else rival.taken[index]
            card = rng.member(mask_of([held for held in members(hand & ~laid) if kinds[held] == kind]))
        hand ^= bit(card)
        laid = bit(card) if change.barred else 0
        if change.move != NONE:
            moves[change.move] = bytes([card])
        elif change.draw != NONE:
            order[change.draw] = card
        elif change.slot != NONE:
            end.slots[change.slot] = card
