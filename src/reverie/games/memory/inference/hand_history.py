"""The ways in which one rival's cards could have moved between the hand and the row.

A hidden card is known only by its kind: either the very card, if it was seen on its way into the hand, or the deck that
it was drawn from, which is the first one or a reshuffled one. A rival's past is a list of changes by which kinds enter
and leave the hand. The only free choices in it are the lays that never came to light, and a search makes those.
"""

from typing import Final

from reverie.core.bits import bit, count
from reverie.core.chance import RandomStream
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.memory.inference.odds import NEUTRAL, Bias

FIRST_DECK: Final = 52
"""The kind of an unseen card of the first deck. Later decks count on from it, and the kinds below it are cards."""

GAIN: Final = 0  # a `kind` enters the hand; one from the deck is draw number `draw`
LOSE: Final = 1  # a `kind` leaves it, and is seen then or later to be `card`; if it was laid, that was move `move`
LAY: Final = 2  # move `move` puts a card in `slot`, and it is never shown there
TAKE: Final = 3  # such a card comes back from `slot`


class HandChange:
    """One card entering or leaving a rival's hand. `action` is GAIN, LOSE, LAY or TAKE."""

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
    """The kinds in the hand and in the slots that have not been shown, just before change number `index`."""

    def __init__(self, index: i64, hand: list[int], slots: list[int]) -> None:
        self.index = index
        self.hand = hand
        self.slots = slots


class HandHistory:
    """Finds ways to account for all of one rival's changes."""

    def __init__(self, seat: i64, changes: list[HandChange], biases: list[Bias], unseen: list[int]) -> None:
        """Prepare a rival's changes, with a bias for each slot and a mask of unseen cards for each deck."""
        self.seat: Final = seat
        self.changes: Final = changes
        self.taken: Final = [NONE] * len(changes)
        """The kind that each TAKE brought back, in the latest sample."""
        self._slots = len(biases)
        self._weights = _weights_of_lays(changes, biases, unseen)
        self._dead_ends: set[tuple[int, ...]] = set()

    def sample(self, rng: RandomStream) -> Arrangement:
        """Draw one way through, by random search with backtracking. What really happened is one, so it never fails."""
        path = [Arrangement(0, [], [NONE] * self._slots)]
        self._advance(path[0])
        while path[-1].index < len(self.changes):
            onward = self._choose(path[-1], rng)
            if onward is None:
                self._dead_ends.add(self._key(path.pop()))
            else:
                path.append(onward)
        return path[-1]

    def _choose(self, now: Arrangement, rng: RandomStream) -> Arrangement | None:
        """Make the lay that is due in a way not known to fail, and go on to the next one."""
        change, by_kind = self.changes[now.index], self._weights[now.index]
        weights = [by_kind.get(kind, NEUTRAL) for kind in now.hand]
        if change.barred:
            weights.pop()
        total: i64 = sum(weights)
        while total:
            roll = rng.below(total)
            chosen: i64 = 0
            while roll >= weights[chosen]:
                roll -= weights[chosen]
                chosen += 1
            onward = Arrangement(now.index + 1, now.hand.copy(), now.slots.copy())
            onward.slots[change.slot] = onward.hand.pop(chosen)
            if self._advance(onward) and not (self._dead_ends and self._key(onward) in self._dead_ends):
                return onward
            total -= weights[chosen]
            weights[chosen] = 0
        return None

    def _key(self, now: Arrangement) -> tuple[int, ...]:
        """Return all that the rest of the search depends on. The hand is whatever the slots leave."""
        is_barred = now.index < len(self.changes) and self.changes[now.index].barred
        return (now.index, now.hand[-1] if is_barred else NONE, *now.slots)

    def _advance(self, now: Arrangement) -> bool:
        """Follow the changes up to the next lay. False if one needs a kind that is not in the hand."""
        while now.index < len(self.changes):
            change = self.changes[now.index]
            if change.action == LAY:
                break
            if change.action == GAIN:
                now.hand.append(change.kind)
            elif change.action == TAKE:
                self.taken[now.index] = now.slots[change.slot]
                now.hand.append(now.slots[change.slot])
                now.slots[change.slot] = NONE
            elif change.kind in now.hand and now.hand.index(change.kind) < len(now.hand) - change.barred:
                now.hand.remove(change.kind)
            else:
                return False
            now.index += 1
        return True


def _weights_of_lays(changes: list[HandChange], biases: list[Bias], unseen: list[int]) -> dict[int, dict[int, int]]:
    """Find, by the index of each LAY, the kinds that are not as likely as the rest."""
    weights: dict[int, dict[int, int]] = {}
    lying: dict[int, dict[int, int]] = {}  # the same, by slot, for the lays that have not been taken back
    held: dict[int, int] = {}
    for index, change in enumerate(changes):
        if change.action == LAY:
            weights[index] = {}
            lying[change.slot] = weights[index]
        elif change.action == TAKE:
            del lying[change.slot]
        else:
            held[change.kind] = held.get(change.kind, 0) + (1 if change.action == GAIN else -1)
            if not held[change.kind]:
                # The last of this kind left the hand while these cards lay in the row, so none of them was one.
                for by_kind in lying.values():
                    by_kind[change.kind] = 0
    for slot, by_kind in lying.items():
        for kind, number in held.items():
            if number and kind not in by_kind:
                cards = bit(kind) if kind < FIRST_DECK else unseen[kind - FIRST_DECK]
                by_kind[kind] = biases[slot].weight(cards) // count(cards)
    return weights
