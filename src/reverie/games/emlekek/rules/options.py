"""Emlékek's options and presets, with all the words that players see about them, and which options go together."""

from collections.abc import Mapping

from reverie.core.errors import option_error
from reverie.core.options import Option, Preset, Value, check_options, players_option
from reverie.text import Phrase, all_of, phrase, phrase_in, plural

_LAYOUT_NAMES = {
    "diamond": phrase_in("a layout", "Diamond"),
    "castle": phrase_in("a layout", "Castle"),
    "bridge": phrase_in("a layout", "Bridge"),
    "long-bridge": phrase_in("a layout", "Long bridge"),
}
_LATER_PLAYERS = (phrase("Second player"), phrase("Third player"), phrase("Fourth player"))

_SANDMAN = Option(
    "sandman",
    "choice",
    None,
    phrase("Level"),
    phrase("Play the Sandman solitaire at this level."),
    choices={"easy": phrase("Easy"), "normal": phrase("Normal"), "expert": phrase("Expert")},
)
OPTIONS = (
    players_option(most=4),
    Option(
        "rounds",
        "int",
        3,
        phrase("Rounds"),
        phrase("Rounds in a match."),
        low=1,
        high=100,
        readings={"*": plural("{count} round", "{count} rounds", 1)},
    ),
    Option(
        "layout",
        "text",
        "diamond",
        phrase("Layout"),
        phrase("The tableau's shape: one of the stock layouts, or 18 spaces of your own like oooooo/oooooo/oooooo."),
        choices=_LAYOUT_NAMES,
        readings={"*": phrase("Your own layout")},
    ),
    Option(
        "burst",
        "bool",
        False,
        phrase("Burst"),
        phrase("Burst of inspiration: add the Excuse, the Pawns and the Courts."),
        readings={"true": phrase("Burst of inspiration"), "false": phrase("No Burst")},
    ),
    _SANDMAN,
    Option(
        "redeal",
        "bool",
        True,
        phrase("Pass over dead deals"),
        phrase("Deal again when the face-up cards offer nothing to collect."),
        readings={"true": phrase("Dead deals are dealt again"), "false": phrase("Dead deals are played")},
    ),
    Option(
        "suits",
        "choice",
        "shared",
        phrase("Suits in a run"),
        phrase(
            "Shared runs have one suit on every card. In chained runs, each card need only share a suit with the next."
        ),
        choices={"shared": phrase("One suit throughout"), "chained": phrase("Chained")},
        house=True,
        readings={"chained": phrase("Chained suits")},
    ),
    Option(
        "flips",
        "text",
        "1-2-3",
        phrase("Opening flips"),
        phrase("How many opening flips the second, third and fourth players of a round get, from 0 to 6 each."),
        high=6,
        house=True,
        number_labels=_LATER_PLAYERS,
        readings={"*": phrase("Opening flips for going later: {numbers}", numbers=all_of([]))},
    ),
    Option(
        "bonus",
        "text",
        "0-0-0",
        phrase("Bonus for going later"),
        phrase("Points added to the scores of the second, third and fourth players of a round, from 0 to 50 each."),
        high=50,
        house=True,
        number_labels=_LATER_PLAYERS,
        readings={"*": phrase("Bonus for going later: {numbers}", numbers=all_of([]))},
    ),
    Option(
        "sandman_turn",
        "choice",
        "yours",
        phrase("The Sandman's turn"),
        phrase(
            "Either the Sandman's turns are yours to take, or he plays automatically, on the highest card that is not his."  # noqa: E501
        ),
        choices={"yours": phrase("You move for him"), "automatic": phrase("Automatic")},
        house=True,
        readings={"automatic": phrase("Automatic Sandman")},
    ),
)

# docs/designer/findings.md has the measurements.
PRESETS = (
    Preset(
        "balanced-2",
        phrase("Balanced for two"),
        phrase("Whoever goes second in a round gets 5 points, which evens out the seats."),
        {"players": 2, "bonus": "5-0-0"},
    ),
    Preset(
        "balanced-3",
        phrase("Balanced for three"),
        phrase("Only the third player of a round flips, twice. The second gets 1 point and the third 6."),
        {"players": 3, "flips": "0-2-3", "bonus": "1-6-0"},
    ),
    Preset(
        "balanced-4",
        phrase("Balanced for four"),
        phrase(
            "Only the third and fourth players of a round flip, once each. The third gets 5 points and the fourth 9."
        ),
        {"players": 4, "flips": "0-1-1", "bonus": "0-5-9"},
    ),
)

# The values that the Sandman solitaire fixes, each with the refusal of any other.
_SOLITAIRE: dict[str, tuple[Value, Phrase]] = {
    "players": (1, phrase("Sandman is for one player, so leave out players")),
    "rounds": (1, phrase("Sandman lasts one round, so leave out rounds")),
    "layout": (None, phrase("Sandman has a layout of its own, so leave out layout")),
    "burst": (False, phrase("Sandman is played without burst, so leave out burst")),
    "flips": (None, phrase("Sandman has no opening flips, so leave out flips")),
    "bonus": (None, phrase("Sandman has no bonus, so leave out bonus")),
}


def settled(given: Mapping[str, object], title: str) -> dict[str, Value]:
    """Return every option's value, or raise a ValueError if those given do not go together."""
    if _SANDMAN.check(given.get("sandman") or "none"):
        return _settled_solitaire(given, title)
    if given.get("players") == 1:
        raise option_error(phrase("players must be from 2 to 4; to play alone, choose a sandman level"))
    values = check_options(OPTIONS, given, title)
    if values["sandman_turn"] == "automatic":
        message = phrase("sandman_turn is for the Sandman solitaire, so choose a sandman level too")
        raise option_error(message)
    return values


def _settled_solitaire(given: Mapping[str, object], title: str) -> dict[str, Value]:
    for option in OPTIONS:
        value = given.get(option.name)
        if option.name not in _SOLITAIRE or value is None:
            continue
        fixed, refusal = _SOLITAIRE[option.name]
        # A house rule that is off goes with anything, so that one game's options can be passed on to another.
        is_off = option.house and option.check(value) == option.default
        if value != fixed and not is_off:
            raise option_error(refusal)
    free = {name: value for name, value in given.items() if name not in _SOLITAIRE}
    return check_options(OPTIONS, free, title) | {name: fixed for name, (fixed, _) in _SOLITAIRE.items()}
