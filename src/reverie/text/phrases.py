"""Making phrases. A phrase is a whole sentence or label, with its arguments kept apart until somebody reads it.

It is plain JSON data, so the same value is stored, sent to a browser and passed to a worker. Its English template is
also its key in the catalogues, and so must be a literal where `phrase`, `plural` or `phrase_in` is called.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NotRequired, TypedDict

Argument = str | int | float | Mapping[str, Any]
"""Text that is shown as it is (such as a name), a number, another phrase, or what a function below returns."""


class Phrase(TypedDict):
    """A template such as "{who} flips {place}.", and what goes in its braces."""

    id: str
    args: NotRequired[dict[str, Any]]
    plural: NotRequired[str]
    """The English template for when `args["count"]` is not 1."""
    context: NotRequired[str]
    """What tells this phrase from another with the same English."""


def phrase(template: str, /, **args: Argument) -> Phrase:
    """Make a phrase: `phrase("{who} flips {place}.", who=seat_arg(1), place=place_arg("c3"))`."""
    return {"id": template, "args": args} if args else {"id": template}


def plural(one: str, many: str, count: int | float, /, **args: Argument) -> Phrase:
    """Make a phrase whose wording depends on a number, which its templates call {count}."""
    return {"id": one, "plural": many, "args": {"count": count, **args}}


def phrase_in(context: str, template: str, /, **args: Argument) -> Phrase:
    """Make a phrase whose English has several meanings: `phrase_in("a move", "Pass")`."""
    made = phrase(template, **args)
    made["context"] = context
    return made


def verbatim(text: str) -> Phrase:
    """Wrap text that is not translated: a user's own, or a sentence that an earlier release stored."""
    return {"id": "{text}", "args": {"text": text}}


def sentences(first: Phrase, *rest: Phrase) -> Phrase:
    """Put whole sentences one after another."""
    return phrase("{sentence} {next_sentence}", sentence=first, next_sentence=sentences(*rest)) if rest else first


def card_arg(game: str, code: str) -> Argument:
    """A card. A browser names it in words ("the 7 of Suns and Knots"), or without an article for {card:bare}."""
    return {"card": code, "game": game}


def place_arg(name: str) -> Argument:
    """A space or a slot, such as "c3"."""
    return {"place": name}


def seat_arg(seat: int) -> Argument:
    """A seat, counted from 0. It is shown as its player's name, or else as "Player 1" for seat 0."""
    return {"seat": seat}


def duration_arg(seconds: int) -> Argument:
    """A length of time, shown in the largest unit that divides it."""
    return {"seconds": seconds}


def all_of(items: Iterable[Argument]) -> Argument:
    """A list that reads "a, b and c"."""
    return {"all": list(items)}


def in_a_row(items: Iterable[Argument]) -> Argument:
    """A list that `english` writes as notation does, "b3 c2 b2". A browser reads it like any other list."""
    return {"all": list(items), "spaced": True}


def any_of(items: Iterable[Argument]) -> Argument:
    """A list that reads "a, b or c"."""
    return {"any": list(items)}
