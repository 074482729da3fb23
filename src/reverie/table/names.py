"""What players are called. A name that a person gave is text, and one that the table makes up is a phrase."""

from collections.abc import Sequence
from typing import Any, cast

from reverie.bots.own import own_name
from reverie.text import Phrase, english, phrase, verbatim

Name = str | Phrase

_NAMED_BOTS = {
    "random": phrase("Random bot"),
    "novice": phrase("Novice bot"),
    "casual": phrase("Casual bot"),
    "strong": phrase("Strong bot"),
    "master": phrase("Master bot"),
}


def name_of_bot(level: str) -> Phrase:
    """Name the bot of a level, which may be a rung's number or one of the host's own bots."""
    if name := own_name(level):
        return phrase("{name} bot", name=name)
    return _NAMED_BOTS.get(level) or phrase("Rung {number} bot", number=int(level))


def in_english(name: Name) -> str:
    return name if isinstance(name, str) else english(name)


def as_phrase(name: Name) -> Phrase:
    return verbatim(name) if isinstance(name, str) else name


def told_apart(names: Sequence[Name]) -> tuple[Name, ...]:
    """Put a number after each name that is there more than once."""
    written = [in_english(name) for name in names]
    distinct = list(names)
    for seat, name in enumerate(written):
        if written.count(name) > 1:
            distinct[seat] = phrase("{name} {number}", name=names[seat], number=written[: seat + 1].count(name))
    return tuple(distinct)


def with_names(sentence: Phrase, names: Sequence[Name]) -> Phrase:
    """Replace the seats in a phrase by their players' names, so that it stays true when someone else sits there."""
    return cast(Phrase, _with_names(sentence, names))


def _with_names(argument: Any, names: Sequence[Name]) -> Any:
    if not isinstance(argument, dict):
        return argument
    if "seat" in argument:
        return names[argument["seat"]]
    if "args" in argument:
        return {**argument, "args": {key: _with_names(value, names) for key, value in argument["args"].items()}}
    for kind_of_list in ("all", "any"):
        if kind_of_list in argument:
            return {kind_of_list: [_with_names(item, names) for item in argument[kind_of_list]]}
    return argument
