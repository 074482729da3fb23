"""Drawing hidden cards that agree with all that one seat has witnessed.

`hand_history` finds a kind for each of a rival's cards, and then each deck's unseen cards are dealt to its places.
"""

from typing import Final

from reverie.core.bits import bit, mask_of, members
from reverie.core.chance import Dice
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.memory.inference.hand_history import FIRST_DECK, GAIN, LAY, LOSE, HandHistory
from reverie.games.memory.inference.knowledge import Knowledge
from reverie.games.memory.inference.odds import Bias, ClueWeights
from reverie.games.memory.rules.position import REPLACING, MemoryPosition


class Sampler:
    def __init__(self, knowledge: Knowledge, in_sight: MemoryPosition, weights: ClueWeights) -> None:
        """`in_sight` is taken over: it has what can be seen now, and gets the slots' cards that the seat knows."""
        clues, seats = knowledge.clues, range(knowledge.rows.players)
        self.knowledge: Final = knowledge
        self.known: Final = in_sight
        self.known.slots = [knowledge.card_in(slot) for slot in range(len(knowledge.slots))]
        self._slot_biases = [weights.for_slot(clues, slot) for slot in range(len(knowledge.slots))]
        self._hand_biases = [weights.for_hand(clues, seat) for seat in seats]
        self._rivals = [
            HandHistory(seat, knowledge.steps[seat], self._slot_biases, knowledge.unseen)
            for seat in seats
            if seat != knowledge.seat
        ]

    def sample_position(self, dice: Dice) -> MemoryPosition:
        position = self.known.copy()
        unseen = self.knowledge.unseen.copy()
        arrangements = [rival.sample(dice) for rival in self._rivals]
        for arrangement in arrangements:
            for slot, kind in enumerate(arrangement.slots):
                if kind != NONE:
                    position.slots[slot] = _pick(kind, unseen, self._slot_biases[slot], dice)
        for index, rival in enumerate(self._rivals):
            for kind in arrangements[index].hand:
                card = bit(_pick(kind, unseen, self._hand_biases[rival.seat], dice))
                position.hands[rival.seat] |= card
                if rival.seat == position.turn and position.phase == REPLACING and position.variant.lays_other:
                    position.barred = card  # the card taken up is the last of the hand
        if unseen:
            position.deck = members(unseen[-1])
            dice.shuffle(position.deck)
        return position

    def sample_hidden_moves(self, dice: Dice) -> dict[int, bytes]:
        """By move number, the cards of each shuffle and of each rival's lay on the way to a sampled position."""
        knowledge, position = self.knowledge, self.sample_position(dice)
        moves: dict[int, bytes] = {}
        order = knowledge.drawn + position.deck[::-1]
        for rival in self._rivals:
            _rewind(rival, position, knowledge.kinds.copy(), order, moves, dice)
        # The seat saw which cards it was dealt, but not in what order.
        own_deal = slice(knowledge.seat, 2 * len(position.slots), knowledge.rows.players)
        dealt = order[own_deal]
        dice.shuffle(dealt)
        order[own_deal] = dealt
        for move, size in knowledge.shuffles:
            moves[move], order = bytes(order[:size]), order[size:]
        return moves


def _pick(kind: i64, unseen: list[int], bias: Bias, dice: Dice) -> i64:
    if kind < FIRST_DECK:
        return kind
    card = bias.pick(unseen[kind - FIRST_DECK], dice)
    unseen[kind - FIRST_DECK] &= ~bit(card)
    return card


def _rewind(
    rival: HandHistory, end: MemoryPosition, kinds: list[int], order: list[int], moves: dict[int, bytes], dice: Dice
) -> None:
    """Undo the rival's steps from the last, writing the cards that it drew into `order` and its lays into `moves`."""
    hand: i64 = end.hands[rival.seat]
    laid: i64 = 0  # the card of the lay just undone, if it cannot also have been the one taken up
    for index in range(len(rival.steps) - 1, -1, -1):
        step = rival.steps[index]
        if step.action == LOSE:
            card = step.card
            kinds[card] = step.kind
        elif step.action == LAY:
            card = end.slots[step.slot]
        else:
            kind = step.kind if step.action == GAIN else rival.taken[index]
            card = dice.member(mask_of([held for held in members(hand & ~laid) if kinds[held] == kind]))
        hand ^= bit(card)
        laid = bit(card) if step.barred else 0
        if step.move != NONE:
            moves[step.move] = bytes([card])
        elif step.draw != NONE:
            order[step.draw] = card
        elif step.slot != NONE:
            end.slots[step.slot] = card
