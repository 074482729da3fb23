"""The ways in which one rival's cards could have moved between the hand and the row.

A hidden card is known only by its kind: either the very card, if it was seen on its way into the hand, or the deck that
it was drawn from, which is the first one or a reshuffled one. A rival's past is a list of steps by which kinds enter
and leave the hand. The only free choices in it are the lays that never came to light, and a search makes those.
"""

from typing import Final

from reverie.core.bits import bit, count
from reverie.core.chance import Dice
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.memory.inference.odds import NEUTRAL, Bias

FIRST_DECK: Final = 52
"""The kind of an unseen card of the first deck. Later decks count on from it, and the kinds below it are cards."""

GAIN: Final = 0  # a `kind` enters the hand; one from the deck is draw number `draw`
LOSE: Final = 1  # a `kind` leaves it, and is seen then or later to be `card`; if it was laid, that was move `move`
LAY: Final = 2  # move `move` puts a card in `slot`, and it is never shown there
TAKE: Final = 3  # such a card comes back from `slot`


class Step:
    def __init__(
        self,
        action: i64,
        kind: i64 = NONE,
        card: i64 = NONE,
        slot: i64 = NONE,
        move: i64 = NONE,
        draw: i64 = NONE,
        barred: i64 = 0,
    ) -> None:
        self.action: Final = action
        self.kind: Final = kind
        self.card: Final = card
        self.slot: Final = slot
        self.move: Final = move
        self.draw: Final = draw
        self.barred: Final = barred  # 1 if the card that came into the hand last may not be the one laid


class Arrangement:
    """The kinds in the hand and in the slots that have not been shown, just before step number `index`."""

    def __init__(self, index: i64, hand: list[int], slots: list[int]) -> None:
        self.index = index
        self.hand = hand
        self.slots = slots


class HandHistory:
    def __init__(self, seat: i64, steps: list[Step], biases: list[Bias], unseen: list[int]) -> None:
        """There is a bias for each slot, and a mask of unseen cards for each deck."""
        self.seat: Final = seat
        self.steps: Final = steps
        self.taken: Final = [NONE] * len(steps)
        """The kind that each TAKE brought back, in the latest sample."""
        self._slots = len(biases)
        self._weights = _weights_of_lays(steps, biases, unseen)
        self._dead_ends: set[tuple[int, ...]] = set()

    def sample(self, dice: Dice) -> Arrangement:
        """A random search with backtracking. What really happened is one way through, so it always finds one."""
        path = [Arrangement(0, [], [NONE] * self._slots)]
        self._advance(path[0])
        while path[-1].index < len(self.steps):
            onward = self._choose(path[-1], dice)
            if onward is None:
                self._dead_ends.add(self._key(path.pop()))
            else:
                path.append(onward)
        return path[-1]

    def _choose(self, now: Arrangement, dice: Dice) -> Arrangement | None:
        """Make the lay that is due in a way not known to fail, and go on to the next one."""
        step, by_kind = self.steps[now.index], self._weights[now.index]
        weights = [by_kind.get(kind, NEUTRAL) for kind in now.hand]
        if step.barred:
            weights.pop()
        total: i64 = sum(weights)
        while total:
            roll = dice.below(total)
            chosen: i64 = 0
            while roll >= weights[chosen]:
                roll -= weights[chosen]
                chosen += 1
            onward = Arrangement(now.index + 1, now.hand.copy(), now.slots.copy())
            onward.slots[step.slot] = onward.hand.pop(chosen)
            if self._advance(onward) and not (self._dead_ends and self._key(onward) in self._dead_ends):
                return onward
            total -= weights[chosen]
            weights[chosen] = 0
        return None

    def _key(self, now: Arrangement) -> tuple[int, ...]:
        """All that the rest of the search depends on. The hand is whatever the slots leave."""
        is_barred = now.index < len(self.steps) and self.steps[now.index].barred
        return (now.index, now.hand[-1] if is_barred else NONE, *now.slots)

    def _advance(self, now: Arrangement) -> bool:
        """Follow the steps up to the next lay. False if one needs a kind that is not in the hand."""
        while now.index < len(self.steps):
            step = self.steps[now.index]
            if step.action == LAY:
                break
            if step.action == GAIN:
                now.hand.append(step.kind)
            elif step.action == TAKE:
                self.taken[now.index] = now.slots[step.slot]
                now.hand.append(now.slots[step.slot])
                now.slots[step.slot] = NONE
            elif step.kind in now.hand and now.hand.index(step.kind) < len(now.hand) - step.barred:
                now.hand.remove(step.kind)
            else:
                return False
            now.index += 1
        return True


def _weights_of_lays(steps: list[Step], biases: list[Bias], unseen: list[int]) -> dict[int, dict[int, int]]:
    """By the index of each LAY, the kinds that are not as likely as the rest."""
    weights: dict[int, dict[int, int]] = {}
    lying: dict[int, dict[int, int]] = {}  # the same, by slot, for the lays that have not been taken back
    held: dict[int, int] = {}
    for index, step in enumerate(steps):
        if step.action == LAY:
            weights[index] = {}
            lying[step.slot] = weights[index]
        elif step.action == TAKE:
            del lying[step.slot]
        else:
            held[step.kind] = held.get(step.kind, 0) + (1 if step.action == GAIN else -1)
            if not held[step.kind]:
                # The last of this kind left the hand while these cards lay in the row, so none of them was one.
                for by_kind in lying.values():
                    by_kind[step.kind] = 0
    for slot, by_kind in lying.items():
        for kind, number in held.items():
            if number and kind not in by_kind:
                cards = bit(kind) if kind < FIRST_DECK else unseen[kind - FIRST_DECK]
                by_kind[kind] = biases[slot].weight(cards) // count(cards)
    return weights
