"""A network in floating point, fitted to examples by Adam, and rounded for the engine."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.emlekek_training.self_play import Example
from reverie.games.emlekek.tactics.search.network import LARGEST_OUTPUT_WEIGHT, LEVEL_UNIT, SCALE_UNIT, VALUE_BITS

Floats = NDArray[np.float32]
Indexes = NDArray[np.integer[Any]]

_BATCH = 256
_POINTS_SCALE = 5.0
_DECAY = 3e-5
# Weights are stored in steps of this size, which keeps the files small and costs no strength that could be measured.
_WEIGHT_STEP = 1 / 128
_HIGHEST_LEVEL = 32


class Batch(NamedTuple):
    """Some examples, with their descriptions as the cells of a table that has a row for each section."""

    cells: Indexes
    values: NDArray[np.uint8]
    is_shared: NDArray[np.bool_]
    """For each row, whether it is the section that an example's parts share."""
    targets: Floats
    """One for each part in a match, and two for each example against the Sandman."""
    lead_errors: Floats


def batches_of(examples: list[Example], inputs: int) -> list[Batch]:
    """Cut examples into full batches, leaving out the rest. Too few to fill one make a single short batch."""
    starts = range(0, max(1, len(examples) - _BATCH), _BATCH)
    return [_batch(examples[first : first + _BATCH], inputs) for first in starts]


def _batch(examples: list[Example], inputs: int) -> Batch:
    codes = np.frombuffer(b"".join(example.codes for example in examples), "<u2")
    rows, is_input = np.cumsum(codes == 0), codes != 0
    starts = np.cumsum([0, *(len(example.codes) // 2 for example in examples[:-1])])
    is_shared = np.zeros(rows[-1], bool)
    is_shared[rows[starts]] = True
    cells = (rows * inputs + (codes >> VALUE_BITS))[is_input].astype(np.int32)
    values = (codes[is_input] % (1 << VALUE_BITS)).astype(np.uint8)
    targets = np.array([target for example in examples for target in example.targets], np.float32)
    # A miss is measured from the table's mean, and a lead from the others' mean.
    errors = [abs(miss) * len(misses) / max(1, len(misses) - 1) for _, _, misses in examples for miss in misses]
    return Batch(cells, values, is_shared, targets, np.array(errors, np.float32))


class Learner:
    """Its first unit is held at 1, to give the outputs a bias."""

    def __init__(self, inputs: int, units: int, is_solitaire: bool, rng: np.random.Generator) -> None:
        self._rng, self._is_solitaire = rng, is_solitaire
        first = np.float32(0.08) * rng.standard_normal((inputs, units), np.float32)
        self._weights = [first, np.zeros(units, np.float32), np.zeros((units, 2), np.float32)]
        # At first each of the Sandman's cards is taken to be saved nine times in ten.
        self._weights[2][0] = 2.2 if is_solitaire else 0.0
        self._moments = [[np.zeros_like(each), np.full_like(each, 1e-4)] for each in self._weights]
        self._centre, self._scale = np.zeros(inputs, np.float32), np.ones(inputs, np.float32)
        self._hold_first_unit()

    def standardise(self, batches: list[Batch]) -> None:
        """Bring the inputs to like sizes, by how they vary in these batches."""
        shown = np.concatenate([self._parts(batch)[0] for batch in batches])
        typical = shown.sum(axis=0) / np.maximum(1, (shown > 0).sum(axis=0))
        self._centre = shown.mean(axis=0)
        # An input that is seldom set goes by its size when it is.
        sizes = np.maximum(shown.std(axis=0), 0.6 * typical * (self._centre < typical / 4))
        self._scale = np.minimum(1 / (0.3 + sizes), 1.5).astype(np.float32)

    def fit(self, batches: list[Batch], steps: int, rate: float) -> float:
        """Take that many steps, at a rate that falls to nothing. Return the root mean square error of the last."""
        first, biases, second = self._weights
        squares = []
        for step in range(steps):
            batch = batches[self._rng.integers(len(batches))]
            parts, examples = self._parts(batch)
            shown = (parts - self._centre) * self._scale
            levels = np.maximum(shown @ first + biases, 0)
            errors, square = self._errors(levels @ second, batch, examples)
            squares.append(square)
            back = errors @ second.T * (levels > 0)
            slopes = shown.T @ back + _DECAY * first, back.sum(axis=0), levels.T @ errors
            for weights, (mean, mean_square), slope in zip(self._weights, self._moments, slopes, strict=True):
                mean += 0.1 * (slope - mean)
                mean_square += 0.005 * (slope * slope - mean_square)
                weights -= rate * (1 - step / steps) * mean / (np.sqrt(mean_square) + 1e-6)
            self._hold_first_unit()
        assert np.abs(shown @ first + biases).max() < _HIGHEST_LEVEL, "a level might not fit its 16 bits"
        return float(np.sqrt(np.mean(squares[-steps // 5 :])))

    def rounded(self) -> dict[str, Any]:
        """Give the weights as the engine's `Network` takes them."""
        first, biases, second = self._weights
        rows = np.rint(first / _WEIGHT_STEP)
        scales = np.rint(self._scale * _WEIGHT_STEP * LEVEL_UNIT * SCALE_UNIT)
        offsets = LEVEL_UNIT * biases - self._centre @ (rows * scales[:, None] / SCALE_UNIT)
        outputs = second.T * (1 if self._is_solitaire else _POINTS_SCALE)
        output_scales = np.abs(outputs).max(axis=1) / LARGEST_OUTPUT_WEIGHT + 1e-9
        stored = {"inputs": rows, "scales": scales, "biases": offsets, "outputs": outputs / output_scales[:, None]}
        whole = {name: np.rint(numbers).astype(int).tolist() for name, numbers in stored.items()}
        return {**whole, "output_scales": output_scales.tolist()}

    def _parts(self, batch: Batch) -> tuple[Floats, Indexes]:
        """Give a row of inputs for each part, and the number of the example that each belongs to."""
        table = np.zeros((len(batch.is_shared), len(self._centre)), np.float32)
        np.add.at(table.reshape(-1), batch.cells, batch.values.astype(np.float32))
        examples = (np.cumsum(batch.is_shared) - 1)[~batch.is_shared]
        return table[~batch.is_shared] + table[batch.is_shared][examples], examples

    def _errors(self, outputs: Floats, batch: Batch, examples: Indexes) -> tuple[Floats, float]:
        """Give the slope of the loss at each output, and the mean square error of the estimates."""
        if not self._is_solitaire:
            errors = outputs - np.stack([batch.targets, batch.lead_errors], axis=1) / _POINTS_SCALE
            return errors * np.float32([1, 0.1]) / len(errors), float(np.mean(errors[:, 0] ** 2)) * _POINTS_SCALE**2
        # The loss is the cross-entropy of the product of the parts' chances, for each output.
        log_chances = -np.logaddexp(0, -outputs)
        log_products = np.stack([np.bincount(examples, column) for column in log_chances.T], axis=1)
        excess = np.exp(log_products) - batch.targets.reshape(-1, 2)
        slopes = (excess / (1e-6 - np.expm1(log_products)))[examples] * -np.expm1(log_chances)
        return (slopes / excess.size).astype(np.float32), float(np.mean(excess**2))

    def _hold_first_unit(self) -> None:
        self._weights[0][:, 0], self._weights[1][0] = 0, 1
