"""Why a turn is good. A reason uses only cards that were seen, and asks the rules what each move keeps."""

from collections.abc import Sequence

from reverie.core.bits import bit, count
from reverie.core.moves import Move
from reverie.core.position import NONE
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.rules.cards import EMPTY, RANK, SUITS, named_card
from reverie.games.emlekek.rules.moves import DISCARD, FLIP, PLAY, Collect, SimpleMove
from reverie.games.emlekek.rules.paths import find_collections
from reverie.games.emlekek.rules.position import OPENING, EmlekekPosition
from reverie.games.emlekek.tactics.whole_turns import winning_plan
from reverie.text import Phrase, phrase, place_arg, plural, sentences


def reason_for(knowledge: Knowledge, plan: Sequence[Move]) -> Phrase:
    """Explain a plan by what it takes and by what it leaves."""
    first, last = plan[0], plan[-1]
    if tuple(plan) == winning_plan(knowledge):
        return phrase("That wins the game at once.")
    position = knowledge.visible.copy()
    said: list[Phrase] = []
    if isinstance(first, SimpleMove):
        if first.verb in (FLIP, DISCARD) and first.space != NONE:
            return _flipping(knowledge, first)
        if first.verb == DISCARD:
            return phrase("That gives up only one card, and keeps the round going.")
        if first.verb != PLAY:
            return _waiting(position)
        if not (isinstance(last, Collect) and last.spaces & bit(first.space)):
            said.append(_placing(position, first))
        position.apply(first)
    if isinstance(last, Collect):
        said.append(_collecting(position, last, first))
        position.apply(last)
    return sentences(*said, _leaving(position))


def _collecting(position: EmlekekPosition, move: Collect, first: Move) -> Phrase:
    taken, lost = position.fates(move)
    if saved := count(taken & position.marked()):
        return plural("That saves {count} of the Sandman's cards.", "That saves {count} of the Sandman's cards.", saved)
    points = position.points_kept(move)
    if not isinstance(first, SimpleMove) or not taken & bit(first.card):
        return plural("That keeps {count} point.", "That keeps {count} points.", points)
    if position.kept(move) == bit(first.card):
        return phrase("That takes the card straight back.")
    if lost & bit(first.card):
        return plural(
            "That keeps {count} point, at the cost of your card.",
            "That keeps {count} points, at the cost of your card.",
            points,
        )
    return plural(
        "That keeps {count} point, your card among them.", "That keeps {count} points, your card among them.", points
    )


def _placing(position: EmlekekPosition, move: SimpleMove) -> Phrase:
    tableau = position.tableau
    if position.variant.sandman_pairs:
        alike = tableau.faces.suited(SUITS[move.card]) | tableau.faces.ranked(RANK[move.card])
        return plural(
            "The card then lies beside {count} card of its suit or rank.",
            "The card then lies beside {count} cards of its suit or rank.",
            count(tableau.board.touching[move.space] & alike),
        )
    if tableau.top[move.space] == EMPTY:
        return phrase("The card fills {place}.", place=place_arg(move.space_name))
    return phrase("The card covers {card:object}.", card=named_card(tableau.top[move.space]))


def _flipping(knowledge: Knowledge, move: SimpleMove) -> Phrase:
    position = knowledge.visible
    if move.space in knowledge.sightings:
        seen = named_card(knowledge.sightings[move.space].card)
        return phrase("That brings back {card:object}, which was seen going under.", card=seen)
    hidden = named_card(position.tableau.top[move.space])
    spoiled = [each for each in find_collections(position.tableau) if each.spaces & bit(move.space)]
    if spoiled and not position.variant.sandman_pairs:
        return plural(
            "That hides {card:object}, which spoils a collection worth {count} point.",
            "That hides {card:object}, which spoils a collection worth {count} points.",
            _most_kept(position, spoiled),
            card=hidden,
        )
    return phrase("That swaps {card:object} for a card not yet seen.", card=hidden)


def _waiting(position: EmlekekPosition) -> Phrase:
    most = _most_kept(position, find_collections(position.tableau))
    if position.phase == OPENING:
        return plural(
            "That leaves the starter at most {count} point showing, and no flip played out better.",
            "That leaves the starter at most {count} points showing, and no flip played out better.",
            most,
        )
    if position.variant.sandman_pairs:
        return sentences(phrase("That spends no card."), _leaving(position))
    if most:
        return plural(
            "The best collection showing keeps only {count} point, and waiting played out better.",
            "The best collection showing keeps only {count} points, and waiting played out better.",
            most,
        )
    return phrase("Nothing showing scores, and this costs you no card.")


def _leaving(position: EmlekekPosition) -> Phrase:
    if position.variant.sandman_pairs:
        left = 2 * position.variant.sandman_pairs - count(position.marked() & position.collected)
        return plural("It leaves {count} of his cards to save.", "It leaves {count} of his cards to save.", left)
    if most := _most_kept(position, find_collections(position.tableau)):
        return plural(
            "It leaves at most {count} point showing for the next player.",
            "It leaves at most {count} points showing for the next player.",
            most,
        )
    return phrase("It leaves no points showing for the next player.")


def _most_kept(position: EmlekekPosition, collections: list[Collect]) -> int:
    return max((position.points_kept(move) for move in collections), default=0)
