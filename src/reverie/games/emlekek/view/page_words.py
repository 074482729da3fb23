"""What the rules page says of a game's layout, rounds and house rules."""

from collections.abc import Iterable

from reverie.core.words import counted, listed
from reverie.games.emlekek.rules.layouts import name_of
from reverie.games.emlekek.rules.variant import Variant

_LATER_PLAYERS = ("second", "third", "fourth")


def page_words(variant: Variant) -> dict[str, str]:
    layout = variant.board.layout
    rows = layout.pattern.split("/")
    letters = [name_of((0, column))[0] for column in range(max(map(len, rows)))]
    margin = len(str(len(rows)))
    flips, bonus = _for_each(variant.flips[1:], "flip"), _for_each(variant.bonus[1:], "point")
    return {
        "rounds": counted(variant.rounds, "round"),
        "first_space": layout.names[0],
        "diagram": "\n".join(f"{row or '':>{margin}} {' '.join(marks)}" for row, marks in enumerate([letters, *rows])),
        "flips": flips,
        "bonus": bonus,
        "flips_rule": f"{flips}.",
        "bonus_rule": f"in each round, {bonus}.",
        "suits_rule": "chained, so each card need only share a suit with the next.",
        "sandman_turn_rule": "automatic, so he plays by a fixed rule and you decide only for yourself.",
    }


def _for_each(numbers: Iterable[int], noun: str) -> str:
    shares = zip(_LATER_PLAYERS, numbers, strict=False)
    return listed(
        f"the {player} player gets {counted(number, noun) if number else f'no {noun}s'}" for player, number in shares
    )
