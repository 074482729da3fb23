"""A game's rules page, as it reads with the options being played.

A game supplies rules/page.md, written in the passages of `reverie.text.passages`. Braces there may name any option, or
anything that `page_words(game)` in the game's view/page_words.py returns.
"""

from importlib.resources import files
from typing import NamedTuple

from reverie.contracts.parts import has_part, part_of
from reverie.core import Ruleset
from reverie.text import Argument, Phrase, english, phrase
from reverie.text.passages import passages_for


class Page(NamedTuple):
    """Markdown that still has its names in braces, and the argument for each."""

    markdown: str
    words: dict[str, Argument]

    def in_english(self) -> str:
        """Fill in the braces."""
        return english({"id": self.markdown, "args": self.words})


def page_of(game: Ruleset, path: str) -> Page:
    """Read a page in the game's folder, and keep the passages that apply to this game."""
    source = files(game.__module__.rpartition(".")[0]).joinpath(path).read_text(encoding="utf-8")
    words = dict(game.options)
    if has_part(game, "view.page_words"):
        words |= part_of(game, "view.page_words").page_words(game)
    return Page(passages_for(source, game.options, game.changed_options()), words)


def rules_page(game: Ruleset) -> Page:
    """Make the rules page, with any house rules that are on listed under its title."""
    page = page_of(game, "rules/page.md")
    house_rules = {f"house_rule_{name}": reading for name, reading in house_rules_of(game).items()}
    if not house_rules:
        return page
    title, _, body = page.markdown.partition("\n\n")
    items = "".join(f"- {{{name}}}\n" for name in house_rules)
    notice = phrase("This game has house rules, and the page follows them:")
    return Page(f"{title}\n\n{{notice}}\n\n{items}\n{body}", page.words | house_rules | {"notice": notice})


def house_rules_of(game: Ruleset) -> dict[str, Phrase]:
    """Say how each house rule that is on reads."""
    readings = game.readings()
    return {name: readings[name] for name in game.house_rules()}
