"""Competitive Memory's events in words. Sentences are in the past tense, so that a seat may be called "You"."""

from collections.abc import Sequence

from reverie.core.events import Event
from reverie.core.game import Json
from reverie.core.narration import Wording, outline, worded
from reverie.games.memory.rules import events
from reverie.games.memory.rules.cards import CODES, rank_of
from reverie.games.memory.rules.moves import Rows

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


def narrate(event: Event, rows: Rows, names: Sequence[str]) -> Json:
    wording = _WORDINGS[event.kind]
    told = outline(event, wording, rows.names, CODES)
    phrases: Json = {"dealt": 2 * rows.length}
    if event.kind == events.MATCHED:
        told["hit"] = rank_of(event.cards[0]) == rank_of(event.cards[1])
        phrases["verdict"] = "a set!" if told["hit"] else "no match."
    elif event.kind == events.GAME_ENDED:
        told["reason"], phrases["why"], _ = events.ENDINGS[event.numbers[0]]
    return worded(told, wording, names, phrases)


def shows_card(event: Event, seat: int) -> bool:
    if event.kind == events.DISCARDED:
        return event.seat != seat
    return bool(event.cards) and event.kind not in (events.LAID, events.RETRIEVED)
