"""The rules page of a game with given options."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec

from reverie.app.requests import checking, parsing
from reverie.app.routing import route
from reverie.contracts.rules_page import rules_page
from reverie.games import GAMES, load
from reverie.table import Refusal
from reverie.text import Phrase, all_of, english, phrase, verbatim
from reverie.text.documents import Child, as_html, from_markdown


class RulesQuery(msgspec.Struct):
    options: str = "{}"
    """A JSON object."""


class Document(msgspec.Struct):
    """Pages of text: as English HTML, and in `content` as the elements and phrases of `reverie.text.documents`."""

    title: str
    title_phrase: Phrase
    html: str
    content: list[Any]


def document(title: Phrase, content: Sequence[Child]) -> Document:
    """Make a document in both of its forms."""
    return Document(english(title), title, as_html(content), list(content))


@route("GET /games/{name}/rules")
def rules(name: str, query: RulesQuery) -> Document:
    """Answer with the rules as they are played with the options asked for."""
    if name not in GAMES:
        raise Refusal("gone", phrase("The games here are {games}.", games=all_of(GAMES)))
    return _rules(name, query.options)


@lru_cache(maxsize=64)
def _rules(name: str, options: str) -> Document:
    with parsing():
        given = msgspec.json.decode(options, type=dict[str, Any])
    with checking():
        game = load(name, **given)
    return document(verbatim(game.title), from_markdown(*rules_page(game)))
