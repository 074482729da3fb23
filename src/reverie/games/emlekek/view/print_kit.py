"""Emlékek and Sandman on paper: the rules as played with the chosen options, the layout and a score sheet."""

from collections.abc import Iterator, Mapping
from typing import Any

from reverie.core.print_kit import Place, PrintKit
from reverie.core.words import counted, listed
from reverie.games.emlekek.rules.cards import BASIC_DECK
from reverie.games.emlekek.rules.layouts import STOCK
from reverie.games.emlekek.rules.variant import Variant

_CREDIT = "Emlékek is by Richard Skifton, for P.D. Magnus's Decktet."
_TOUCHING = "Each space gets a pair: a face-down card with a face-up card on top. Spaces touch by a side or a corner."
_ORDINALS = ("first", "second", "third", "fourth")
_CARDS = """\
## The cards
An Ace is worth 1, a Crown (C) 10 and the rest their number, which is also their order. There are six suits: Moons,
Suns, Waves, Leaves, Wyrms and Knots. A card with several suits counts as any of them."""
_HAND_CARD = """\
- **Play** it face up on any stack, or on an empty space of the layout that touches a card.
- **Discard** it unseen, and flip one pair if you wish. A pair is exactly one face-up card on one face-down card. To
  flip it, turn both over together."""
_PROGRESS = "Progress is a card discarded, from a hand or a run, or a card collected for the first time this round."
_BURST = """\
## Burst of inspiration
Before the deal, set the eight Pawns (P) and Courts (Q) aside, shuffled. Shuffle the Excuse in among the 18 cards that
will lie face down, in place of one that sits out unseen.

The first time the Excuse is turned up, deal those eight face up on the eight spaces around it, in reading order,
covering what is there. Spaces beyond the layout are used too, and are gone once empty.

Pawns and Courts score nothing and rank below the Ace. Together they make sets. A run cannot start with one but may end
with several, and you choose which of those to discard. The Excuse is never collected; alone, it counts as an empty
tableau."""


def print_kit(variant: Variant, options: Mapping[str, Any]) -> PrintKit:
    layout = variant.board.layout
    places = [Place(*cell, name) for cell, name in zip(layout.cells[: layout.size], layout.names, strict=False)]
    is_chained = options["suits"] == "chained"
    chained = " · chained suits" if is_chained else ""
    if variant.sandman_pairs:
        return _sandman_kit(variant, f"{options['sandman'].capitalize()}{chained}", places, is_chained)
    shape = options["layout"].replace("-", " ") if options["layout"] in STOCK else "your own layout"
    extras = chained + (" · Burst" if variant.burst else "")
    subtitle = f"{variant.players} players · {counted(variant.rounds, 'round')} · {shape}{extras}"
    seats = range(variant.players)
    sheet = [["Round", "Starts", *(f"Player {seat + 1}:" for seat in seats)]]
    for number in range(variant.rounds):
        starter = number % variant.players
        bonuses = [variant.bonus_of(seat, starter) for seat in seats]
        sheet.append([str(number + 1), f"Player {starter + 1}", *(f"+{each}" if each else "" for each in bonuses)])
    sheet.append(["Total", "", *("" for _ in seats)])
    note = "Write down the points in each hand." + (" Add the bonus that is printed." if any(variant.bonus) else "")
    room = " Leave a card's room all round, for the Burst." if variant.burst else ""
    rules = "\n\n".join(_match_rules(variant, is_chained))
    return PrintKit("Emlékek", subtitle, rules, places, _TOUCHING + room, sheet, note, _CREDIT)


def _match_rules(variant: Variant, is_chained: bool) -> Iterator[str]:
    yield f"Gather cards into your hand. **The most points after {counted(variant.rounds, 'round')} wins.**"
    yield _CARDS
    yield f"## Setting up a round\nDeal a pair to each of the 18 spaces. Hands start empty. {_redeal(variant)}"
    yield "Anyone starts the first round, and the start moves on one seat each round."
    later = range(variant.players - 1, 0, -1)
    flips = [f"the {_ORDINALS[n]} player up to {counted(variant.flips[n], 'pair')}" for n in later if variant.flips[n]]
    yield f"**Opening flips**, one at a time and in this order: {listed(flips)}." if flips else "Nobody flips to open."
    yield f"## A turn\n{_steps(is_chained)}"
    yield (
        "## Ending a round\nIt ends when everyone passes in a row, when the tableau is empty, or after "
        f"{variant.idle_limit} turns in a row without progress. {_PROGRESS}"
    )
    bonuses = [f"the {_ORDINALS[n]} player adds {variant.bonus[n]}" for n in reversed(later) if variant.bonus[n]]
    bonus = f" **Bonus** for going later in the round: {listed(bonuses)}." if bonuses else ""
    yield f"Each player scores the points in their hand.{bonus} Equal top totals share the win."
    if variant.burst:
        yield _BURST


def _steps(is_chained: bool) -> str:
    suits = "each card shares a suit with the next" if is_chained else "one suit is on every card"
    return f"""\
Do either step, both in order, or neither, which is a **pass**.

**1. Use one card from your hand.**

{_HAND_CARD}

**2. Collect** the top cards of three or more spaces, along a path of touching spaces that uses none twice.

- In a **run**, ranks fall, gaps are allowed, and {suits}. Discard the highest and the lowest, and keep the rest.
- In a **set**, ranks are equal. Keep them all.

Then turn up every face-down card that is uncovered. You may look at covered face-up cards, but never at face-down
ones."""


def _redeal(variant: Variant) -> str:
    again = "If the face-up cards offer nothing to collect, deal again."
    return again if variant.redeal else "The deal stands even if it offers nothing to collect."


def _sandman_kit(variant: Variant, level: str, places: list[Place], is_chained: bool) -> PrintKit:
    pairs: int = variant.sandman_pairs
    piles = [Place(3.5, (5 - pairs) / 2 + pile, f"His {pile + 1}") for pile in range(pairs)]
    subtitle = f"{level} · {'he plays automatically' if variant.automatic else 'you play both sides'}"
    sheet = [["Game", "Won or lost", f"His cards saved, of {2 * pairs}", "Points"]]
    sheet += [[str(game), "", "", ""] for game in range(1, 21)]
    note = f"Won or lost, your score is the points in {'your hand' if variant.automatic else 'both hands'}."
    rules = "\n\n".join([*_sandman_rules(variant, is_chained), note])
    layout_note = f"{_TOUCHING} The Sandman's own pairs lie apart."
    return PrintKit("Sandman", subtitle, rules, [*places, *piles], layout_note, sheet, note, _CREDIT)


def _sandman_rules(variant: Variant, is_chained: bool) -> Iterator[str]:
    pairs, spaces = variant.sandman_pairs, variant.board.layout.size
    spare = len(BASIC_DECK) - 2 * (spaces + pairs)
    hand = f"The {spare} cards left over are your hand." if spare else "Your hand starts empty."
    yield f"The Sandman slips his own cards among your memories. **Collect all {2 * pairs} of them to win.**"
    yield _CARDS
    yield f"## Setting up\nDeal a pair to each of the {spaces} spaces, and {pairs} pairs to him."
    yield f"{hand} {_redeal(variant)} You go first."
    yield f"## Your turn\n{_steps(is_chained)}"
    yield "If the tableau is empty, a card may be played on any of its spaces."
    if variant.automatic:
        yield (
            "## His turn\nAfter each of your turns he plays the face-up card of his leftmost pile, and any card "
            "beneath it is turned up. It goes on the highest top card that is not his: among equals, the first in "
            "reading order. If there is none, it goes on the first empty space that may be played on.\n\n"
            "He never collects and has no hand. Once his cards are all out, every turn is yours."
        )
    else:
        yield (
            "## His turn\nYou decide for him. While he has cards of his own he must play one that is face up, and any "
            "card beneath it is turned up. He may then collect, into a hand of his own. Once they are all out, he "
            "takes turns as you do."
        )
    yield "Lay his cards sideways, to mark them. Once collected they are set aside face up, and score nothing."
    stuck = "you pass once his cards are all out" if variant.automatic else "both sides pass in a row"
    yield (
        "## Losing\nYou lose at once if one of his cards is the highest or lowest of a run, so his Aces and Crowns "
        f"are safe only in sets. You also lose if {stuck}, or after {variant.idle_limit} turns in a row without "
        f"progress. {_PROGRESS} Playing one of his own cards is progress too."
    )
