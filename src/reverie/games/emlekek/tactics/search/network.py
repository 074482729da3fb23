"""A small network in whole numbers, so that it needs no library and gives the same answer on every machine."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Final, final

from reverie.core.native import i64

VALUE_BITS: Final = 6
"""An input is stored in two bytes, with its value in this many low bits and its index above them."""
LEVEL_UNIT: Final = 1 << 9
"""A hidden unit's level of 1."""
SCALE_UNIT: Final = 1 << 8
"""The scale at which an input's weights are in LEVEL_UNITs."""
LARGEST_OUTPUT_WEIGHT: Final = 127
_LARGEST_VALUE: Final = (1 << VALUE_BITS) - 1
_MIDDLE: Final = 1 << 15
_MOST_BYTES: Final = 4096


@final
class Description:
    """A position as a network's inputs: first those that all its parts share, and then those of each part.

    A part is a seat in a match, or one of the Sandman's cards. Zeros are left out, which spares the network most of its
    work, and a zero code ends each section.
    """

    def __init__(self) -> None:
        self._codes: Final = bytearray(_MOST_BYTES)
        self.size: i64 = 0
        self.index: i64 = 0
        """That of the next input."""

    def clear(self) -> None:
        self.size = self.index = 0

    def add(self, value: i64) -> None:
        """Add the next input."""
        self.put(self.index, value)
        self.index += 1

    def add_flag(self, is_set: bool) -> None:
        self.add(i64(1) if is_set else i64(0))

    def add_choice(self, choice: i64, choices: i64) -> None:
        """Add an input for each of some choices, which is 1 for the one that holds."""
        self.put(self.index + choice, 1)
        self.index += choices

    def put(self, index: i64, value: i64) -> None:
        """Add a value to the input with that index."""
        if value > 0:
            self._write(index << VALUE_BITS | (value if value < _LARGEST_VALUE else _LARGEST_VALUE))

    def end_section(self) -> None:
        self._write(0)

    def as_bytes(self) -> bytes:
        return bytes(self._codes[: self.size])

    def _write(self, code: i64) -> None:
        self._codes[self.size] = code & 255
        self._codes[self.size + 1] = code >> 8
        self.size += 2


@final
class Network:
    """One hidden layer of rectified units and two outputs, which is applied to each part of a description in turn.

    All of an input's weights are packed side by side in one long integer, 16 bits each, so one addition serves every
    unit. A unit's level has to stay within ±64 to fit, and training checks that it stays within half of that.
    """

    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._rows: Final[list[list[int]]] = weights["inputs"]
        self._scales: Final[list[int]] = weights["scales"]
        self._biases: Final = _packed([_MIDDLE + bias for bias in weights["biases"]])
        # Compiled code reads bytes much faster than the items of a list.
        self._first_weights: Final = bytes([LARGEST_OUTPUT_WEIGHT + weight for weight in weights["outputs"][0]])
        self._second_weights: Final = bytes([LARGEST_OUTPUT_WEIGHT + weight for weight in weights["outputs"][1]])
        self._first_scale: Final[float] = weights["output_scales"][0] / LEVEL_UNIT
        self._second_scale: Final[float] = weights["output_scales"][1] / LEVEL_UNIT
        self._units: Final[i64] = len(weights["biases"])
        self._terms: Final[list[int | None]] = [None] * (len(self._rows) << VALUE_BITS)
        """What each code adds to the units, for those that have been met."""

    def outputs(self, description: Description) -> list[float]:
        """Give both outputs for the first part, then both for the second, and so on."""
        outputs: list[float] = []
        shared: int | None = None
        levels, codes = self._biases, description.as_bytes()
        for at in range(0, description.size, 2):
            low: i64 = codes[at]
            high: i64 = codes[at + 1]
            code = int(low | high << 8)
            if code:
                term = self._terms[code]
                levels += self._new_term(code) if term is None else term
            elif shared is None:
                shared = levels
            else:
                self._add_outputs(outputs, levels.to_bytes(2 * self._units, "little"))
                levels = shared
        return outputs

    def _new_term(self, code: i64) -> int:
        index = code >> VALUE_BITS
        times = self._scales[index] * int(code & _LARGEST_VALUE)
        term = _packed([(weight * times + SCALE_UNIT // 2) // SCALE_UNIT for weight in self._rows[index]])
        self._terms[code] = term
        return term

    def _add_outputs(self, outputs: list[float], levels: bytes) -> None:
        first: i64 = 0
        second: i64 = 0
        first_weights, second_weights = self._first_weights, self._second_weights
        for unit in range(self._units):
            low: i64 = levels[2 * unit]
            high: i64 = levels[2 * unit + 1]
            # The top bit is set unless the level is negative. A branch on it would be hard for a processor to predict.
            level = (low | high << 8 & ~_MIDDLE) * (high >> 7)
            first += level * (i64(first_weights[unit]) - LARGEST_OUTPUT_WEIGHT)
            second += level * (i64(second_weights[unit]) - LARGEST_OUTPUT_WEIGHT)
        outputs.append(float(first) * self._first_scale)
        outputs.append(float(second) * self._second_scale)


@cache
def trained_network(name: str) -> Network:
    """Load the weights that are stored under a name, beside this file."""
    return Network(json.loads(files("reverie.games.emlekek.tactics.search").joinpath(f"{name}.json").read_bytes()))


def _packed(weights: list[int]) -> int:
    return sum([weight << 16 * unit for unit, weight in enumerate(weights)])
