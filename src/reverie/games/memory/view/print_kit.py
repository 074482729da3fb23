"""Competitive Memory on paper: the rules as played with the chosen options, the rows and a score sheet."""

from collections.abc import Iterator

from reverie.core.print_kit import Place, PrintKit
from reverie.core.words import counted
from reverie.games.memory.rules.variant import Variant

_CREDIT = "Competitive Memory is from the Ringling Game Design Club."
_MATCH = """\
**Match.** Choose one card in your row and one in another player's, then show both to everyone.

- If the ranks differ, they go back face down and your turn ends.
- If they are equal, they are your set. You, then the other player, fill the gap from your hand. You, then the other
  player, draw from the deck. Anyone who cannot skips that step. You may now match again or end your turn."""
_DRAW = """\
**Draw.** Put a card from your hand face up on the discard pile. Take the top card of the deck, or the card that was on
top of the discard pile before yours."""
_PILES = """\
## When the deck runs out
Shuffle the discard pile at once to make a new deck. When both are empty nobody draws, gaps that cannot be filled stay
empty, and a player with no cards is skipped."""


def print_kit(title: str, variant: Variant) -> PrintKit:
    rows = variant.rows
    length: int = rows.length
    places = [Place(1.15 * (slot // length), slot % length, name) for slot, name in enumerate(rows.names)]
    places += [Place(1.15 * row, length + 0.5, pile) for row, pile in enumerate(("Deck", "Discard"))]
    layout_note = "Each player's row lies face down in front of them: a is the first player's, b the second's"
    sheet = [["Game", *(f"Player {seat + 1}:" for seat in range(rows.players))]]
    sheet += [[str(game), *[""] * rows.players] for game in range(1, 21)]
    return PrintKit(
        title,
        f"{rows.players} players",
        "\n\n".join(_rules(variant)),
        places,
        layout_note + (", and so on." if rows.players > 2 else "."),
        sheet,
        "Make a stroke for each set.",
        _CREDIT,
    )


def _rules(variant: Variant) -> Iterator[str]:
    rows = variant.rows
    yield "A set is two cards of one rank, one in your row and one in another's. **The most sets wins.**"
    yield (
        f"## Setting up\nDeal {2 * rows.length} of the 52 cards to each player. The rest are the deck. Everyone lays "
        f"{rows.length} face down in a row, and keeps the others as a hand. Suits do not matter.\n\n"
        "From then on **nobody may look at a row, not even their own.**"
    )
    yield f"## A turn\nDo one of three things.\n\n{_MATCH}"
    if variant.lays_other:
        choice = "lay a different card from your hand in its place, so you need a card in hand to do this"
    else:
        choice = "lay any card from your hand in its place, even the same one"
    yield f"**Replace.** Take a card from your row into your hand, and {choice}. The others see neither card."
    yield _DRAW
    if variant.patience:
        yield (
            f"**Patience.** After {counted(variant.patience, 'turn')} of your own in a row without a match, "
            "successful or not, you may not draw or replace. You may still propose."
        )
    yield _PILES
    yield (
        "## Ending the game\nOnce a turn, before acting, you may **propose** that no more sets can be made. If "
        "everyone agrees, the game is over. If anyone refuses, your turn goes on. The game also ends:\n\n"
        f"- after {variant.idle_limit} turns in a row without a set;\n"
        + ("- when both piles are empty and no two players hold the same rank;\n" if variant.auto_end else "")
        + "- when fewer than two players hold cards."
    )
    yield "Players who tie for the most sets share the win."
