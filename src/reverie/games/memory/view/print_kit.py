"""Competitive Memory on paper: the rows and a score sheet. Its rules are in print_kit.md."""

from reverie.contracts.print_kit import Label, Place, PrintKit, reading_of
from reverie.core import Game
from reverie.text import phrase, seat_arg

_GAMES_A_SHEET = 20
_ROW_PITCH = 1.15


def print_kit_for(game: Game) -> PrintKit:
    """Make the kit, with a row for each player and the two piles beside them."""
    length: int = game.variant.rows.length
    slots = enumerate(game.variant.rows.names)
    places = [Place(_ROW_PITCH * (slot // length), slot % length, name) for slot, name in slots]
    places += [Place(0, length + 0.5, phrase("Deck")), Place(_ROW_PITCH, length + 0.5, phrase("Discards"))]
    players = [phrase("{player}:", player=seat_arg(seat)) for seat in range(game.players)]
    sheet: list[list[Label]] = [[phrase("Game"), *players]]
    sheet += [[str(number + 1), *[""] * game.players] for number in range(_GAMES_A_SHEET)]
    return PrintKit(
        title=phrase("Competitive Memory"),
        settings=[reading_of(game, "players")],
        places=places,
        layout_note=phrase("Each player's row lies face down in front of them. The first player's is row a."),
        score_sheet=sheet,
        score_note=phrase("Make a stroke for each set."),
        credit=phrase("Competitive Memory is from the Ringling Game Design Club."),
    )
