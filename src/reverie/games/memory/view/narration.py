"""Competitive Memory's events in words. Sentences are in the past tense, so that a seat may be called "You"."""

from collections.abc import Sequence

from reverie.core.ending import Ending
from reverie.core.events import Event
from reverie.core.narration import Sentences, cards_on_places, either_way, outline, worded
from reverie.core.shapes import EventOutline, GameEvent
from reverie.games.memory.rules import events
from reverie.games.memory.rules.cards import CODES, named_card, rank_of
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.view.shapes import GameEndEvent, MatchEvent
from reverie.text import all_of, phrase, place_arg, plural, seat_arg

_KINDS = {
    events.DEALT: "deal",
    events.LAID: "lay",
    events.MATCHED: "match",
    events.DISCARDED: "discard",
    events.DREW: "draw",
    events.RETRIEVED: "retrieve",
    events.TOOK: "take",
    events.SHUFFLED: "shuffle",
    events.PROPOSED: "propose",
    events.AGREED: "agree",
    events.REFUSED: "refuse",
    events.ENDED: "end",
    events.GAME_ENDED: "game_end",
}


def narrate(event: Event, variant: Variant, names: Sequence[str]) -> GameEvent:
    """Give an event's facts and sentences as JSON."""
    facts = outline(event, _KINDS[event.kind], variant.rows.names, CODES)
    if event.kind == events.MATCHED:
        hit = rank_of(event.cards[0]) == rank_of(event.cards[1])
        return MatchEvent(**worded(facts, _match_sentences(event, facts, hit), names), hit=hit)
    if event.kind == events.GAME_ENDED:
        ending: Ending = list(variant.endings)[event.numbers[0]]
        return GameEndEvent(**worded(facts, either_way(ending.text_phrase), names), reason=ending.reason)
    return worded(facts, _sentences(event, facts, variant), names)


def shows_card(event: Event, seat: int) -> bool:
    """Tell whether the event, as `seat` witnessed it, showed a card that had been hidden from that seat."""
    if event.kind == events.DISCARDED:
        return event.seat != seat
    return bool(event.cards) and event.kind not in (events.LAID, events.RETRIEVED)


def _match_sentences(event: Event, facts: EventOutline, hit: bool) -> Sentences:
    who, cards, places = seat_arg(event.seat), cards_on_places("memory", facts), all_of(map(place_arg, facts["places"]))
    if hit:
        return (
            phrase("{who} showed {cards}: a set!", who=who, cards=cards),
            phrase("{who} showed {places}: a set!", who=who, places=places),
        )
    return (
        phrase("{who} showed {cards}: no match.", who=who, cards=cards),
        phrase("{who} showed {places}: no match.", who=who, places=places),
    )


def _sentences(event: Event, facts: EventOutline, variant: Variant) -> Sentences:
    who = seat_arg(event.seat)
    cards = [named_card(card) for card in event.cards]
    card = cards[0] if cards else ""
    place = place_arg(facts["places"][0]) if event.places else ""
    match event.kind:
        case events.DEALT:
            return (
                phrase("{who} got {cards}.", who=who, cards=all_of(cards)),
                plural("{who} got {count} card.", "{who} got {count} cards.", int(2 * variant.rows.length), who=who),
            )
        case events.LAID:
            return (
                phrase("{who} laid {card} on {place}.", who=who, card=card, place=place),
                phrase("{who} laid a card on {place}.", who=who, place=place),
            )
        case events.DISCARDED:
            return phrase("{who} discarded {card}.", who=who, card=card), phrase("{who} discarded a card.", who=who)
        case events.DREW:
            return (
                phrase("{who} drew {card} from the deck.", who=who, card=card),
                phrase("{who} drew from the deck.", who=who),
            )
        case events.RETRIEVED:
            return (
                phrase("{who} took {card} from the discard pile.", who=who, card=card),
                phrase("{who} took a card from the discard pile.", who=who),
            )
        case events.TOOK:
            return (
                phrase("{who} picked up {card} from {place}.", who=who, card=card, place=place),
                phrase("{who} picked up {place}.", who=who, place=place),
            )
        case events.SHUFFLED:
            return either_way(phrase("The discard pile was shuffled into a new deck."))
        case events.PROPOSED:
            return either_way(phrase("{who} proposed that no more sets can be made.", who=who))
        case events.AGREED:
            return either_way(phrase("{who} agreed.", who=who))
        case events.REFUSED:
            return either_way(phrase("{who} refused.", who=who))
    return either_way(phrase("{who} stopped matching.", who=who))
