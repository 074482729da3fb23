"""Competitive Memory's events in words. Sentences are in the past tense, so that a seat may be called "You"."""

from collections.abc import Sequence

from reverie.core.events import Event
from reverie.core.narration import Wording, outline, worded
from reverie.core.shapes import GameEvent
from reverie.games.memory.rules import events
from reverie.games.memory.rules.cards import CODES, rank_of
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.view.shapes import GameEndEvent, MatchEvent

_WORDINGS = {
    events.DEALT: Wording("deal", "{who} got {dealt} cards.", "{who} got {all}."),
    events.LAID: Wording("lay", "{who} laid a card on {where}.", "{who} laid {all} on {where}."),
    events.MATCHED: Wording("match", "{who} showed {where}: {verdict}", "{who} showed {each}: {verdict}"),
    events.DISCARDED: Wording("discard", "{who} discarded a card.", "{who} discarded {all}."),
    events.DREW: Wording("draw", "{who} drew from the deck.", "{who} drew {all} from the deck."),
    events.RETRIEVED: Wording(
        "retrieve", "{who} took a card from the discard pile.", "{who} took {all} from the discard pile."
    ),
    events.TOOK: Wording("take", "{who} picked up {where}.", "{who} picked up {all} from {where}."),
    events.SHUFFLED: Wording("shuffle", "The discard pile was shuffled into a new deck."),
    events.PROPOSED: Wording("propose", "{who} proposed that no more sets can be made."),
    events.AGREED: Wording("agree", "{who} agreed."),
    events.REFUSED: Wording("refuse", "{who} refused."),
    events.ENDED: Wording("end", "{who} stopped matching."),
    events.GAME_ENDED: Wording("game_end", "{why}"),
}


def narrate(event: Event, variant: Variant, names: Sequence[str]) -> GameEvent:
    wording = _WORDINGS[event.kind]
    told = outline(event, wording, variant.rows.names, CODES)
    if event.kind == events.MATCHED:
        hit = rank_of(event.cards[0]) == rank_of(event.cards[1])
        return MatchEvent(**worded(told, wording, names, {"verdict": "a set!" if hit else "no match."}), hit=hit)
    if event.kind == events.GAME_ENDED:
        ending = variant.endings[event.numbers[0]]
        return GameEndEvent(**worded(told, wording, names, {"why": ending.text}), reason=ending.reason)
    return worded(told, wording, names, {"dealt": 2 * variant.rows.length})


def shows_card(event: Event, seat: int) -> bool:
    if event.kind == events.DISCARDED:
        return event.seat != seat
    return bool(event.cards) and event.kind not in (events.LAID, events.RETRIEVED)
