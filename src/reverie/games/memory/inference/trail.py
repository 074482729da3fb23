"""The ways in which one rival's cards could have moved between the hand and the row. See `worlds` for the idea."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from reverie.core.bits import bit, count
from reverie.core.chance import Dice
from reverie.core.position import NONE
from reverie.games.memory.inference.odds import NEUTRAL

if TYPE_CHECKING:
    from mypy_extensions import i64

FIRST_BATCH: Final = 52
"""Kinds below this are single cards."""

_GAIN: Final = 0
_LOSE: Final = 1
_LAY: Final = 2
_TAKE: Final = 3


class Hunch:
    """The cards that a place is more likely to hold and those that it is less likely to, with their factors."""

    def __init__(self, wanted: i64, wanted_factor: i64, passed: i64, passed_factor: i64) -> None:
        self._wanted: Final = wanted & ~passed
        self._wanted_factor: Final = wanted_factor
        self._passed: Final = passed
        self._passed_factor: Final = passed_factor

    def weight(self, cards: i64) -> i64:
        wanted, passed = count(cards & self._wanted), count(cards & self._passed)
        return wanted * self._wanted_factor + passed * self._passed_factor + (count(cards) - wanted - passed) * NEUTRAL

    def pick(self, cards: i64, dice: Dice) -> i64:
        if not cards & (self._wanted | self._passed):
            return dice.member(cards)
        roll = dice.below(self.weight(cards)) - self.weight(cards & self._wanted)
        if roll < 0:
            return dice.member(cards & self._wanted)
        if roll < self.weight(cards & self._passed):
            return dice.member(cards & self._passed)
        return dice.member(cards & ~self._wanted & ~self._passed)


class _Step:
    def __init__(self, action: i64, subject: i64) -> None:
        self.action = action
        self.subject = subject  # a kind that is gained or lost, or the slot of a lay or a take
        self.weights: dict[int, int] = {}  # for a lay, the kinds that are not as likely as the rest


class Holding:
    """The kinds in a hand and in the slots that have not been shown, just before one step of the script."""

    def __init__(self, step: i64, hand: list[int], slots: list[int]) -> None:
        self.step = step
        self.hand = hand
        self.slots = slots

    def key(self) -> tuple[int, ...]:
        """The hand is whatever the slots leave."""
        return (self.step, *self.slots)


class Trail:
    def __init__(self, seat: i64, slots: i64) -> None:
        self.seat: Final = seat
        self._steps: list[_Step] = []
        self._lays: dict[int, _Step] = {}  # by slot, those whose card is still there and unknown
        self._slots = slots
        self._dead_ends: set[tuple[int, ...]] = set()

    def gain(self, kind: i64) -> None:
        self._steps.append(_Step(_GAIN, kind))

    def lose(self, kind: i64) -> None:
        self._steps.append(_Step(_LOSE, kind))

    def lay(self, slot: i64) -> None:
        self._lays[slot] = _Step(_LAY, slot)
        self._steps.append(self._lays[slot])

    def take(self, slot: i64) -> None:
        del self._lays[slot]
        self._steps.append(_Step(_TAKE, slot))

    def reveal(self, slot: i64, kind: i64) -> None:
        """The lay in that slot turns out to have been no free choice."""
        step = self._lays.pop(slot)
        step.action, step.subject = _LOSE, kind

    def close(self, hunches: list[Hunch], batches: list[int]) -> None:
        """Weigh the choices, once the script is complete."""
        held: dict[int, int] = {}
        lying: dict[int, _Step] = {}
        for step in self._steps:
            if step.action == _LAY:
                lying[step.subject] = step
            elif step.action == _TAKE:
                del lying[step.subject]
            else:
                held[step.subject] = held.get(step.subject, 0) + (1 if step.action == _GAIN else -1)
                if not held[step.subject]:
                    # The last of this kind left the hand while these cards lay in the row, so none of them was one.
                    for lay in lying.values():
                        lay.weights[step.subject] = 0
        for slot, lay in lying.items():
            for kind, number in held.items():
                if number and kind not in lay.weights:
                    cards = bit(kind) if kind < FIRST_BATCH else batches[kind - FIRST_BATCH]
                    lay.weights[kind] = hunches[slot].weight(cards) // count(cards)

    def sample(self, dice: Dice) -> Holding:
        """What really happened is one way through the script, so the search always finds one."""
        path = [Holding(0, [], [NONE] * self._slots)]
        self._advance(path[0])
        while path[-1].step < len(self._steps):
            onward = self._choose(path[-1], dice)
            if onward is None:
                self._dead_ends.add(path.pop().key())
            else:
                path.append(onward)
        return path[-1]

    def _choose(self, holding: Holding, dice: Dice) -> Holding | None:
        """Make the lay that is due in a way not known to fail, and go on to the next one."""
        step = self._steps[holding.step]
        weights = [step.weights.get(kind, NEUTRAL) for kind in holding.hand]
        total: i64 = sum(weights)
        while total:
            roll = dice.below(total)
            index: i64 = 0
            while roll >= weights[index]:
                roll -= weights[index]
                index += 1
            onward = Holding(holding.step + 1, holding.hand.copy(), holding.slots.copy())
            onward.slots[step.subject] = onward.hand.pop(index)
            if self._advance(onward) and not (self._dead_ends and onward.key() in self._dead_ends):
                return onward
            total -= weights[index]
            weights[index] = 0
        return None

    def _advance(self, holding: Holding) -> bool:
        """Follow the script up to its next lay. False if it needs a kind that is not in the hand."""
        while holding.step < len(self._steps):
            step = self._steps[holding.step]
            if step.action == _LAY:
                break
            if step.action == _GAIN:
                holding.hand.append(step.subject)
            elif step.action == _TAKE:
                holding.hand.append(holding.slots[step.subject])
                holding.slots[step.subject] = NONE
            elif step.subject in holding.hand:
                holding.hand.remove(step.subject)
            else:
                return False
            holding.step += 1
        return True
