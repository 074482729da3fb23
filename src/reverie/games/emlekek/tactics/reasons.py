"""Turns in words, and why they are good. It uses only cards that were seen."""

from collections.abc import Sequence

from reverie.core.bits import bit, count
from reverie.core.moves import Move
from reverie.core.position import NONE
from reverie.core.words import counted
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.rules.cards import EMPTY, RANK, SPOKEN_NAMES, SUITS, points
from reverie.games.emlekek.rules.moves import DISCARD, END, FLIP, PASS, PLAY, Collect, Step
from reverie.games.emlekek.rules.paths import find_collections
from reverie.games.emlekek.rules.position import OPENING, EmlekekPosition


def in_words(plan: Sequence[Move], is_opening: bool, public: bool) -> str:
    return ", then ".join([_in_words(move, is_opening, public) for move in plan])


def _in_words(move: Move, is_opening: bool, public: bool) -> str:
    if not isinstance(move, Step):
        return str(move).replace(" drop ", " and drop the card on ")
    if move.verb == PLAY:
        return f"play the {SPOKEN_NAMES[move.card]} on {move.space_name}"
    if move.verb == DISCARD:
        discard = "discard a card" if public else f"discard the {SPOKEN_NAMES[move.card]}"
        return discard if move.space == NONE else f"{discard} and flip {move.space_name}"
    if move.verb == END:
        return "flip nothing more" if is_opening else "end the turn without collecting"
    return "pass the turn" if move.verb == PASS else str(move)


def reason_for(knowledge: Knowledge, plan: Sequence[Move]) -> str:
    position = knowledge.visible.copy()
    clauses: list[str] = []
    last = plan[-1]
    for move in plan:
        if isinstance(move, Collect):
            clauses.append(_collecting(position, move, plan[0]))
        elif isinstance(move, Step) and move.space != NONE and move.verb in (FLIP, DISCARD):
            return _flipping(knowledge, move)
        elif isinstance(move, Step) and move.verb == DISCARD:
            return "gives up only that card, and keeps the round going"
        elif isinstance(move, Step) and move.verb == PLAY:
            if not (isinstance(last, Collect) and last.spaces & bit(move.space)):
                clauses.append(_placing(position, move))
        elif not clauses:
            return _waiting(position)
        position.apply(move)
    return f"{', '.join(clauses)}, and {_leaving(position)}"


def _collecting(position: EmlekekPosition, move: Collect, first: Move) -> str:
    taken, lost = position.fates(move)
    kept = counted(points(taken & ~lost & ~position.marked()), "point")
    if saved := count(taken & position.marked()):
        return f"saves {saved} of the Sandman's cards"
    if not isinstance(first, Step) or not taken & bit(first.card):
        return f"keeps {kept}"
    if taken & ~lost == bit(first.card):
        return "takes the card straight back"
    return f"keeps {kept} at the cost of your card" if lost & bit(first.card) else f"keeps {kept}, your card among them"


def _placing(position: EmlekekPosition, move: Step) -> str:
    covered = position.tableau.top[move.space]
    if position.variant.sandman_pairs:
        faces, rank = position.tableau.faces, RANK[move.card]
        helpers = count(
            position.tableau.board.touching[move.space] & (faces.suited(SUITS[move.card]) | faces.ranked(rank))
        )
        return f"puts it beside {counted(helpers, 'card')} of its suit or rank"
    return f"fills {move.space_name}" if covered == EMPTY else f"covers the {SPOKEN_NAMES[covered]}"


def _flipping(knowledge: Knowledge, move: Step) -> str:
    position = knowledge.visible
    hidden = SPOKEN_NAMES[position.tableau.top[move.space]]
    if move.space in knowledge.sightings:
        return f"brings back the {SPOKEN_NAMES[knowledge.sightings[move.space].card]}, which was seen going under"
    spoiled = [m for m in find_collections(position.tableau) if m.spaces & bit(move.space)]
    if spoiled and not position.variant.sandman_pairs:
        return f"hides the {hidden}, which spoils a collection worth {_most(position, list(spoiled))}"
    return f"swaps the {hidden} for a card not yet seen"


def _waiting(position: EmlekekPosition) -> str:
    most = _most(position, find_collections(position.tableau))
    if position.phase == OPENING:
        return f"leaves the starter at most {counted(most, 'point')} showing, and no flip played out better"
    if position.variant.sandman_pairs:
        return f"spends no card, and {_leaving(position)}"
    if most:
        return f"the best collection showing keeps only {counted(most, 'point')}, and waiting played out better"
    return "nothing showing scores, and this costs you no card"


def _leaving(position: EmlekekPosition) -> str:
    if position.variant.sandman_pairs:
        left = 2 * position.variant.sandman_pairs - count(position.marked() & position.collected)
        return f"leaves {left} of his to save" if left else "wins"
    most = _most(position, find_collections(position.tableau))
    showing = f"at most {counted(most, 'point')}" if most else "no points"
    return f"leaves {showing} showing for the next player"


def _most(position: EmlekekPosition, collections: list[Collect]) -> int:
    fates = [position.fates(move) for move in collections]
    return max([0] + [points(taken & ~lost) for taken, lost in fates])
