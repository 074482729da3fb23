"""Whether a move shows a good or a bad memory of the cards in the rows."""

from reverie.contracts.commentary import Recollection
from reverie.core.view import View
from reverie.games.memory.inference.knowledge import SETTING_UP, Knowledge
from reverie.games.memory.rules import moves
from reverie.games.memory.rules.cards import named_card, rank_of
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.position import AGAIN, TURN
from reverie.text import Phrase, phrase, place_arg, plural, sentences


def recollection_of(knowledge: Knowledge, view: View, move: Action, made_set: bool) -> Recollection | None:
    """Say whether a move took a known set, missed one, or needlessly tried a card that was seen not to fit.

    A known set is missed only by the move that ends the turn without it.
    """
    if view.sight.phase not in (TURN, AGAIN):
        return None
    actions = [each for each in view.legal_moves if isinstance(each, Action) and each.verb != moves.PROPOSE]
    matches = [each for each in actions if each.verb == moves.MATCH]
    sets = [each for each in matches if _is_known_set(knowledge, each)]
    if move in sets:
        return Recollection(True, _last_seen(knowledge, move.other))
    if made_set or move.verb == moves.PROPOSE:
        return None
    if sets:
        return _forgot(knowledge, sets[0])
    known_misses = [each for each in matches if knowledge.slots[each.other] is not None]
    if move in known_misses and len(known_misses) < len(actions):
        return _forgot(knowledge, move)
    return None


def _is_known_set(knowledge: Knowledge, match: Action) -> bool:
    own, other = knowledge.slots[match.slot], knowledge.slots[match.other]
    return own is not None and other is not None and rank_of(own.card) == rank_of(other.card)


def _forgot(knowledge: Knowledge, match: Action) -> Recollection:
    return Recollection(False, sentences(_last_seen(knowledge, match.other), _last_seen(knowledge, match.slot)))


def _last_seen(knowledge: Knowledge, slot: int) -> Phrase:
    """Say when a slot's card was last seen, and what it is."""
    seen = knowledge.slots[slot]
    assert seen is not None
    place, card, turns = place_arg(knowledge.rows.names[slot]), named_card(seen.card), knowledge.turns - seen.turn
    if seen.turn == SETTING_UP:
        return phrase("{place} was laid before the first turn, and is {card}.", place=place, card=card)
    if not turns:  # a card that is shown and stays in its slot ends the turn, so this one was laid
        return phrase("{place} was laid in the same turn, and is {card}.", place=place, card=card)
    if seen.shown:
        return plural(
            "{place} was shown {count} turn earlier, and is {card}.",
            "{place} was shown {count} turns earlier, and is {card}.",
            turns,
            place=place,
            card=card,
        )
    return plural(
        "{place} was laid {count} turn earlier, and is {card}.",
        "{place} was laid {count} turns earlier, and is {card}.",
        turns,
        place=place,
        card=card,
    )
