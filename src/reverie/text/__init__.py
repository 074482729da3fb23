"""Words as data: phrases with typed arguments, which each reader is shown in their own language."""

from reverie.text.english import english
from reverie.text.phrases import (
    Argument,
    Phrase,
    all_of,
    any_of,
    card_arg,
    duration_arg,
    in_a_row,
    phrase,
    phrase_in,
    place_arg,
    plural,
    seat_arg,
    sentences,
    verbatim,
)

__all__ = [
    "Argument",
    "Phrase",
    "all_of",
    "any_of",
    "card_arg",
    "duration_arg",
    "english",
    "in_a_row",
    "phrase",
    "phrase_in",
    "place_arg",
    "plural",
    "seat_arg",
    "sentences",
    "verbatim",
]
