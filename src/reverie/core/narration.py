"""Turning packed events into JSON with sentences."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from reverie.core.events import NO_SEAT, Event
from reverie.core.shapes import EventOutline, GameEvent
from reverie.core.words import listed


class Wording(NamedTuple):
    """How to tell one kind of event. Sentences may use {who}, {where}, {all} (the cards) and {each} (card on place)."""

    kind: str
    without_cards: str
    with_cards: str = ""


def outline(event: Event, wording: Wording, places: Sequence[str], codes: Sequence[str]) -> EventOutline:
    return {
        "move": event.move,
        "kind": wording.kind,
        "seat": None if event.seat == NO_SEAT else event.seat,
        "places": [places[place] for place in event.places],
        "cards": [codes[card] for card in event.cards],
    }


def worded(told: EventOutline, wording: Wording, names: Sequence[str], phrases: Mapping[str, object]) -> GameEvent:
    """An outline with its two sentences, which may also use its own keys and those of `phrases`."""
    cards, places = told["cards"], told["places"]
    fields = {**told, **phrases, "who": "" if told["seat"] is None else names[told["seat"]], "where": listed(places)}
    text = log = wording.without_cards.format_map(fields)
    if cards and wording.with_cards:
        each = listed([f"{card} on {place}" for card, place in zip(cards, places, strict=False)])
        text = wording.with_cards.format(**fields, all=listed(cards), each=each)
    return {**told, "text": text, "log": log}
