"""Emlékek and Sandman on paper: the layout and a score sheet. Their rules are in print_kit.md."""

from reverie.contracts.print_kit import Label, Place, PrintKit, reading_of
from reverie.core import Game
from reverie.games.emlekek.rules.variant import Variant
from reverie.text import phrase, seat_arg, sentences

_CREDIT = phrase("Emlékek is by Richard Skifton, for P.D. Magnus's Decktet.")
_PAIRS = phrase(
    "Each space gets a pair: a face-down card with a face-up card on top. Spaces touch by a side or a corner."
)
_SANDMAN_GAMES_A_SHEET = 20


def print_kit_for(game: Game) -> PrintKit:
    """Make the kit for a match or for the solitaire."""
    variant: Variant = game.variant
    layout = variant.board.layout
    places = [Place(*cell, name) for cell, name in zip(layout.cells[: layout.size], layout.names, strict=False)]
    return _sandman_kit(game, places) if variant.sandman_pairs else _match_kit(game, places)


def _match_kit(game: Game, places: list[Place]) -> PrintKit:
    variant: Variant = game.variant
    settings = [reading_of(game, name) for name in ("players", "rounds", "layout")]
    layout_note, score_note = _PAIRS, phrase("Write down the points in each hand.")
    if variant.burst:
        settings.append(reading_of(game, "burst"))
        layout_note = sentences(layout_note, phrase("Leave a card's room all round, for the Burst."))
    if any(variant.bonus):
        score_note = sentences(score_note, phrase("Add the bonus that is printed."))
    return PrintKit(phrase("Emlékek"), settings, places, layout_note, _match_sheet(variant), score_note, _CREDIT)


def _match_sheet(variant: Variant) -> list[list[Label]]:
    seats = range(variant.players)
    players = [phrase("{player}:", player=seat_arg(seat)) for seat in seats]
    sheet: list[list[Label]] = [[phrase("Round"), phrase("Who starts"), *players]]
    for number in range(variant.rounds):
        starter = number % variant.players
        bonuses = [variant.bonus_of(seat, starter) for seat in seats]
        who_starts = phrase("Player {number}", number=starter + 1)
        sheet.append([str(number + 1), who_starts, *(f"+{bonus}" if bonus else "" for bonus in bonuses)])
    sheet.append([phrase("Total"), "", *("" for _ in seats)])
    return sheet


def _sandman_kit(game: Game, places: list[Place]) -> PrintKit:
    pairs: int = game.variant.sandman_pairs
    # His piles lie in a row of their own, centred under the tableau's five columns.
    piles = [Place(3.5, (5 - pairs) / 2 + pile, phrase("Pile {number}", number=pile + 1)) for pile in range(pairs)]
    saved = phrase("His cards saved, of {total}", total=2 * pairs)
    sheet: list[list[Label]] = [[phrase("Game"), phrase("Won or lost"), saved, phrase("Points")]]
    sheet += [[str(number + 1), "", "", ""] for number in range(_SANDMAN_GAMES_A_SHEET)]
    if game.variant.automatic:
        score_note = phrase("Won or lost, your score is the points in your hand.")
    else:
        score_note = phrase("Won or lost, your score is the points in both hands.")
    layout_note = sentences(_PAIRS, phrase("The Sandman's own pairs lie apart."))
    settings = [reading_of(game, "sandman")]
    return PrintKit(phrase("Sandman"), settings, [*places, *piles], layout_note, sheet, score_note, _CREDIT)
