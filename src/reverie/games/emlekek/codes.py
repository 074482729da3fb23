"""Emlékek's options in deal codes of format 1. None of this may ever change."""

from collections.abc import Mapping
from typing import Any

from reverie.contracts.codes import Choices, Format1

_FLAG = (False, True)
_PLAYERS = (2, 3, 4)
_ROUNDS = range(1, 101)
_SANDMAN = (None, "easy", "normal", "expert")
_LAYOUTS = ("diamond", "castle", "bridge", None)
_PATTERN_LETTERS = "o./"


def _put(number: Choices, options: Mapping[str, Any]) -> None:
    number.put(options["redeal"], _FLAG)
    if number.put(options["sandman"], _SANDMAN):
        return
    number.put(options["players"], _PLAYERS)
    number.put(options["rounds"], _ROUNDS)
    number.put(options["burst"], _FLAG)
    if not number.put(options["layout"] if options["layout"] in _LAYOUTS else None, _LAYOUTS):
        number.put_text(options["layout"], _PATTERN_LETTERS)


def _take(number: Choices) -> dict[str, Any]:
    options: dict[str, Any] = {"redeal": number.take(_FLAG), "sandman": number.take(_SANDMAN)}
    if not options["sandman"]:
        options |= {"players": number.take(_PLAYERS), "rounds": number.take(_ROUNDS), "burst": number.take(_FLAG)}
        options["layout"] = number.take(_LAYOUTS) or number.take_text(_PATTERN_LETTERS)
    return options


FORMAT_1 = Format1(0, _put, _take)
