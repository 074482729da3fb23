"""Emlékek's options, and which of them go together."""

from collections.abc import Mapping

from reverie.core.options import Option, Preset, Value, check_options
from reverie.games.emlekek.rules.layouts import STOCK
from reverie.games.emlekek.rules.variant import PAIRS_BY_LEVEL

_SANDMAN = Option("sandman", "choice", None, "Play the Sandman solitaire at this level.", choices=tuple(PAIRS_BY_LEVEL))
OPTIONS = (
    Option("players", "int", 2, "How many play.", low=2, high=4),
    Option("rounds", "int", 3, "Rounds in a match.", low=1, high=100),
    Option(
        "layout",
        "text",
        "diamond",
        f"The tableau's shape: {', '.join(STOCK)}, or 18 spaces of your own like oooooo/oooooo/oooooo.",
        choices=tuple(STOCK),
    ),
    Option("burst", "bool", False, "Burst of inspiration: add the Excuse, the Pawns and the Courts."),
    _SANDMAN,
    Option("redeal", "bool", True, "Deal again when the face-up cards offer nothing to collect."),
    Option(
        "suits",
        "choice",
        "shared",
        "Shared runs have one suit on every card. In chained runs, each card need only share a suit with the next.",
        choices=("shared", "chained"),
        house=True,
        label="Suits in a run",
    ),
    Option(
        "flips",
        "text",
        "1-2-3",
        "How many opening flips the second, third and fourth players of a round get, from 0 to 6 each.",
        high=6,
        house=True,
        label="Opening flips",
        numbers=3,
    ),
    Option(
        "bonus",
        "text",
        "0-0-0",
        "Points added to the scores of the second, third and fourth players of a round, from 0 to 50 each.",
        high=50,
        house=True,
        label="Bonus for going later",
        numbers=3,
    ),
    Option(
        "sandman_turn",
        "choice",
        "yours",
        "Either the Sandman's turns are yours to take, or he plays automatically, on the highest card that is not his.",
        choices=("yours", "automatic"),
        house=True,
        label="The Sandman's turn",
    ),
)

# docs/designer/findings.md has the measurements.
PRESETS = (
    Preset(
        "balanced-2",
        "Balanced for two",
        "Whoever goes second in a round gets 5 points, which evens out the seats.",
        {"players": 2, "bonus": "5-0-0"},
    ),
    Preset(
        "balanced-3",
        "Balanced for three",
        "Only the third player of a round flips, twice. The second gets 1 point and the third 6.",
        {"players": 3, "flips": "0-2-3", "bonus": "1-6-0"},
    ),
    Preset(
        "balanced-4",
        "Balanced for four",
        "Only the third and fourth players of a round flip, once each. The third gets 5 points and the fourth 9.",
        {"players": 4, "flips": "0-1-1", "bonus": "0-5-9"},
    ),
)

# What the Sandman solitaire fixes, and why another value is refused.
_SOLITAIRE: dict[str, tuple[Value, str]] = {
    "players": (1, "is for one player"),
    "rounds": (1, "lasts one round"),
    "layout": (None, "has a layout of its own"),
    "burst": (False, "is played without burst"),
    "flips": (None, "has no opening flips"),
    "bonus": (None, "has no bonus"),
}


def settled(given: Mapping[str, object], title: str) -> dict[str, Value]:
    """Every option's value, or a ValueError if those given do not go together."""
    fixed = _SOLITAIRE if _SANDMAN.check(given.get("sandman") or "none") else {}
    if given.get("players") == 1 and not fixed:
        raise ValueError("players must be from 2 to 4; to play alone, choose a sandman level")
    # A house rule that is off goes with anything, so that one game's options can be passed on to another.
    off = {o.name for o in OPTIONS if o.house and given.get(o.name) is not None and o.check(given[o.name]) == o.default}
    for name, (value, reason) in fixed.items():
        if given.get(name) not in (None, value) and name not in off:
            raise ValueError(f"Sandman {reason}, so leave out {name}")
    checked = check_options(OPTIONS, {name: value for name, value in given.items() if name not in fixed}, title)
    if checked.get("sandman_turn") == "automatic" and not fixed:
        raise ValueError("sandman_turn is for the Sandman solitaire, so choose a sandman level too")
    return (
        {option.name: option.default for option in OPTIONS}
        | checked
        | {name: value for name, (value, _) in fixed.items()}
    )
