"""Competitive Memory's options in deal codes of format 1. None of this may ever change."""

from collections.abc import Mapping
from typing import Any

from reverie.contracts.codes import Choices, Format1

_OPTIONS: dict[str, tuple[object, ...]] = {"players": (2, 3, 4), "auto_end": (False, True)}


def _put(number: Choices, options: Mapping[str, Any]) -> None:
    for name, values in _OPTIONS.items():
        number.put(options[name], values)


FORMAT_1 = Format1(1, _put, lambda number: {name: number.take(values) for name, values in _OPTIONS.items()})
