"""Turning packed events into JSON with sentences. Each game's `view/narration.py` supplies the sentences."""

from collections.abc import Sequence

from reverie.core.events import NO_SEAT, Event
from reverie.core.shapes import EventOutline, GameEvent
from reverie.text import Argument, Phrase, all_of, card_arg, english, phrase, place_arg

Sentences = tuple[Phrase, Phrase]
"""An event in words: first naming its cards, and then without them."""


def outline(event: Event, kind: str, places: Sequence[str], codes: Sequence[str]) -> EventOutline:
    """Unpack an event's facts. `places` and `codes` are the game's names for its place and card numbers."""
    return {
        "move": event.move,
        "kind": kind,
        "seat": None if event.seat == NO_SEAT else event.seat,
        "places": [places[place] for place in event.places],
        "cards": [codes[card] for card in event.cards],
    }


def worded(facts: EventOutline, sentences: Sentences, names: Sequence[str]) -> GameEvent:
    """Add an event's sentences to its facts. A seat that saw no cards gets the sentence without them twice."""
    text, log = sentences
    if not facts["cards"]:
        text = log
    english_log = english(log, names)
    english_text = english_log if text is log else english(text, names)
    return {**facts, "text": english_text, "log": english_log, "text_phrase": text, "log_phrase": log}


def either_way(sentence: Phrase) -> Sentences:
    """Use one sentence for an event that never names a card."""
    return sentence, sentence


def cards_on_places(game: str, facts: EventOutline) -> Argument:
    """List an event's cards with where each lay: "7H on a1 and 7S on b2"."""
    pairs = zip(facts["cards"], facts["places"], strict=False)
    return all_of(phrase("{card} on {place}", card=card_arg(game, card), place=place_arg(at)) for card, at in pairs)
