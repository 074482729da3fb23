"""Competitive Memory's options and presets, with all the words that players see about them."""

from reverie.core.options import Option, Preset, players_option
from reverie.text import phrase, plural

OPTIONS = (
    players_option(most=4),
    Option(
        "auto_end",
        "bool",
        False,
        phrase("End automatically"),
        phrase("End without a vote as soon as no set can be made."),
        readings={"true": phrase("Ends automatically"), "false": phrase("Ends by vote")},
    ),
    Option(
        "patience",
        "int",
        0,
        phrase("Patience"),
        phrase("After this many of your turns in a row without trying a match, you must try one. 0 is no limit."),
        high=9,
        house=True,
        readings={
            "0": phrase("No need to try a match"),
            "*": plural("Try a match after {count} turn without", "Try a match after {count} turns without", 1),
        },
    ),
    Option(
        "replace",
        "choice",
        "any",
        phrase("Card laid after a replace"),
        phrase("If it must be another card, the one that you pick up may not go straight back, so you need a hand."),
        choices={"any": phrase("Any card"), "other": phrase("Another card")},
        house=True,
        readings={
            "any": phrase("A replaced card may go straight back"),
            "other": phrase("A replaced card cannot go straight back"),
        },
    ),
    Option(
        "idle_turns",
        "int",
        20,
        phrase("Turns each without a set"),
        phrase("The game ends when every player has had this many turns with no set made."),
        low=1,
        high=100,
        house=True,
        readings={
            "*": plural("Ends after {count} turn each without a set", "Ends after {count} turns each without a set", 1)
        },
    ),
    Option(
        "goal",
        "int",
        0,
        phrase("Sets to win"),
        phrase("The game ends the moment a player has this many sets. 0 is no goal."),
        high=13,
        house=True,
        readings={"0": phrase("No goal"), "*": plural("First to {count} set", "First to {count} sets", 1)},
    ),
)


def _quick(players: int, goal: int) -> Preset:
    explanation = plural(
        "The first to {count} set wins, and you must try a match at least every other turn.",
        "The first to {count} sets wins, and you must try a match at least every other turn.",
        goal,
    )
    return Preset(f"quick-{players}", phrase("Quick"), explanation, {"players": players, "goal": goal, "patience": 1})


PRESETS = (
    Preset(
        "balanced",
        phrase("Balanced"),
        phrase("You must try a match at least every other turn, so sitting on a lead gains little."),
        {"patience": 1},
    ),
    _quick(players=2, goal=5),
    _quick(players=3, goal=4),
    _quick(players=4, goal=4),
)
