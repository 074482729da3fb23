"""Hiding a sampled position's unseen cards again, so that no choice inside a search can depend on them."""

from reverie.core.bits import bit, lowest
from reverie.core.native import i64
from reverie.games.emlekek.rules.cards import EMPTY, EXCUSE, UNKNOWN
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.rules.sandman import SandmanPosition
from reverie.games.emlekek.rules.tableau import Tableau


def masked(position: EmlekekPosition, unseen: i64) -> EmlekekPosition:
    """Copy a position with UNKNOWN for every card not yet seen. The copy is good for one more turn."""
    twin = position.copy()
    tableau = twin.tableau
    hidden = unseen | bit(EXCUSE) if position.burst_cards else unseen
    spaces = tableau.face_down
    while spaces:
        card: i64 = tableau.top[lowest(spaces)]
        spaces &= spaces - 1
        while card != EMPTY and not hidden & bit(tableau.beneath[card]):
            card = tableau.beneath[card]
        if card != EMPTY:
            tableau.beneath[card] = UNKNOWN
    if isinstance(twin, SandmanPosition) and twin.own & unseen:
        twin.own_cards = bytes([UNKNOWN if unseen & bit(own) else own for own in twin.own_cards])
        twin.own = twin.own & ~unseen | bit(UNKNOWN)
        twin.unplayed = twin.unplayed & ~unseen | bit(UNKNOWN)
    return twin


def still_unseen(position: EmlekekPosition, unseen: i64) -> i64:
    """Return those of the cards unseen a turn ago that have not been turned up since.

    The top cards are not enough to go by, as the Sandman or a Burst may have covered a card at once.
    """
    tableau = position.tableau
    spaces = tableau.occupied & ~tableau.pairs
    unseen &= ~tableau.showing
    while spaces:
        space = lowest(spaces)
        spaces &= spaces - 1
        card: i64 = tableau.top[space]
        while card != EMPTY and (tableau.beneath[card] != EMPTY or not tableau.face_down & bit(space)):
            unseen &= ~bit(card)
            card = tableau.beneath[card]
    return unseen & ~position.playable if isinstance(position, SandmanPosition) else unseen


def blanks_of(tableau: Tableau) -> i64:
    """Return the spaces of a masked tableau where an unseen card has just been turned up."""
    blanks: i64 = 0
    spaces = tableau.occupied & ~tableau.faces.collectable()
    while spaces:
        if tableau.top[lowest(spaces)] == UNKNOWN:
            blanks |= spaces & -spaces
        spaces &= spaces - 1
    return blanks


def known_pairs(tableau: Tableau) -> i64:
    """Return the pairs of a masked tableau whose two cards have both been seen."""
    known: i64 = 0
    spaces = tableau.pairs
    while spaces:
        top: i64 = tableau.top[lowest(spaces)]
        if top != UNKNOWN and tableau.beneath[top] < EXCUSE:
            known |= spaces & -spaces
        spaces &= spaces - 1
    return known


def cards_under(tableau: Tableau, spaces: i64) -> i64:
    """Return the cards that lie directly under the top cards of some spaces."""
    cards: i64 = 0
    while spaces:
        cards |= bit(tableau.beneath[tableau.top[lowest(spaces)]])
        spaces &= spaces - 1
    return cards
