"""What goes in the braces of Emlékek's rules page and print kit."""

from reverie.core import Game
from reverie.games.emlekek.rules.layouts import name_of
from reverie.games.emlekek.rules.variant import Variant
from reverie.text import Argument, Phrase, phrase, plural, sentences


def page_words(game: Game) -> dict[str, Argument]:
    """Give the numbers, the diagram and the sentences that depend on the options."""
    variant: Variant = game.variant
    layout = variant.board.layout
    words: dict[str, Argument] = {
        "first_space": layout.names[0],
        "diagram": _diagram(layout.pattern),
        "idle_limit": variant.idle_limit,
    }
    if pairs := variant.sandman_pairs:
        return words | {"his_pairs": pairs, "his_cards": 2 * pairs}
    later_players = range(1, variant.players)
    return words | {
        "aim": plural(
            "**The most points after one round wins.**",
            "**The most points after {count} rounds wins.**",
            variant.rounds,
        ),
        "flips": sentences(*(_flips(place, variant.flips[place]) for place in later_players)),
        "bonus": sentences(*(_bonus(place, variant.bonus[place]) for place in later_players)),
    }


def _diagram(pattern: str) -> str:
    """Draw a layout with its columns' letters and its rows' numbers."""
    rows = pattern.split("/")
    letters = [name_of((0, column))[0] for column in range(max(map(len, rows)))]
    margin = len(str(len(rows)))
    return "\n".join(f"{number or '':>{margin}} {' '.join(marks)}" for number, marks in enumerate([letters, *rows]))


def _flips(place: int, count: int) -> Phrase:
    """Say how many opening flips go to the player who is `place` seats after the starter."""
    none = (
        phrase("The second player has no flips."),
        phrase("The third player has no flips."),
        phrase("The fourth player has no flips."),
    )
    some = (
        plural("The second player may flip one pair.", "The second player may flip up to {count} pairs.", count),
        plural("The third player may flip one pair.", "The third player may flip up to {count} pairs.", count),
        plural("The fourth player may flip one pair.", "The fourth player may flip up to {count} pairs.", count),
    )
    return (some if count else none)[place - 1]


def _bonus(place: int, points: int) -> Phrase:
    """Say what bonus goes to the player who is `place` seats after the starter."""
    return (
        plural("The second player adds {count} point.", "The second player adds {count} points.", points),
        plural("The third player adds {count} point.", "The third player adds {count} points.", points),
        plural("The fourth player adds {count} point.", "The fourth player adds {count} points.", points),
    )[place - 1]
