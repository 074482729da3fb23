"""A small network in whole numbers, so that it gives the same answer on every machine."""

from collections.abc import Mapping
from typing import Any, Final, final

from reverie.core.native import i64

UNIT: Final = 1 << 16
"""A first-layer weight of 1."""
OUTPUT_UNIT: Final = 1 << 8
"""A second-layer weight of 1."""
_LANE_BYTES: Final = 3
_MIDDLE: Final = 1 << 23
_SCALE: Final = float(OUTPUT_UNIT * (UNIT >> 8))


@final
class Network:
    """One layer of rectified units. All of an input's weights share one long integer, so one sum serves every unit.

    A unit's sum has to stay within ±128 to fit its lane. Trained weights reach about a fifth of that at the very most.
    """

    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._multiples: Final = [[0, _packed(row)] for row in weights["inputs"]]
        """Each input's weights times 0, 1, 2 and so on, as far as has been needed."""
        self._biases: Final = _packed([_MIDDLE + bias for bias in weights["biases"]])
        self._gain: Final[list[int]] = weights["gain"]
        self._doubt: Final[list[int]] = weights["doubt"]
        self._units: Final[i64] = len(weights["biases"])

    def estimate(self, inputs: bytearray, size: i64) -> tuple[float, float]:
        """The points that the side to move will still gain on the other this round, and the mean error of that."""
        sums = self._biases
        for at in range(0, size, 2):
            multiples, value = self._multiples[inputs[at]], inputs[at + 1]
            if value >= len(multiples):
                multiples = self._multiples[inputs[at]] = [multiples[1] * times for times in range(value + 1)]
            sums += multiples[value]
        lanes = sums.to_bytes(_LANE_BYTES * self._units, "little")
        gain: i64 = 0
        doubt: i64 = 0
        for unit in range(self._units):
            high: i64 = lanes[_LANE_BYTES * unit + 2]
            if high >= 128:
                level: i64 = (high - 128) << 8 | lanes[_LANE_BYTES * unit + 1]
                gain += level * self._gain[unit]
                doubt += level * self._doubt[unit]
        return float(gain) / _SCALE, max(0.0, float(doubt) / _SCALE)


def _packed(weights: list[int]) -> int:
    return sum([weight << 8 * _LANE_BYTES * unit for unit, weight in enumerate(weights)])
