"""What goes in the braces of Competitive Memory's rules page and print kit."""

from reverie.core import Game
from reverie.games.memory.rules.variant import Variant
from reverie.text import Argument, plural


def page_words(game: Game) -> dict[str, Argument]:
    """Give the numbers and the sentences that depend on the options."""
    variant: Variant = game.variant
    return {
        "row": variant.rows.length,
        "dealt": 2 * variant.rows.length,
        "idle_limit": variant.idle_limit,
        "patience_rule": plural(
            "After one turn of your own without trying a match, you may not draw or replace.",
            "After {count} turns of your own in a row without trying a match, you may not draw or replace.",
            game.options["patience"],
        ),
        "goal_rule": plural(
            "**The first player to make a set wins at once.**",
            "**The first player to make {count} sets wins at once.**",
            game.options["goal"],
        ),
    }
