"""What a game supplies so that it can be printed and played at a real table.

That is `print_kit_for(game)` in its view/print_kit.py, and view/print_kit.md: its rules, short enough for one page,
written as its rules page is.
"""

from collections.abc import Sequence
from typing import NamedTuple

from reverie.contracts.parts import part_of
from reverie.contracts.rules_page import Page, page_of
from reverie.core import Ruleset
from reverie.text import Phrase

Label = Phrase | str
"""Words, or what reads the same in every language, such as a number or a space's name."""


class Place(NamedTuple):
    """Where a card or a stack lies in the diagram, counted in cards from the top left."""

    row: float
    column: float
    label: Label


class PrintKit(NamedTuple):
    """All of a kit but its rules and its cards."""

    title: Phrase
    settings: Sequence[Phrase]
    """The options that head every page, such as "3 players". House rules are added to them."""
    places: Sequence[Place]
    layout_note: Phrase
    score_sheet: Sequence[Sequence[Label]]
    """Rows of cells, with the headings first. It is repeated as often as fits on a page."""
    score_note: Phrase
    credit: Phrase


def print_kit_of(game: Ruleset) -> tuple[PrintKit, Page]:
    """Find a game's kit and its rules for one page, or raise ValueError if it has none."""
    return part_of(game, "view.print_kit").print_kit_for(game), page_of(game, "view/print_kit.md")


def reading_of(game: Ruleset, name: str) -> Phrase:
    """Say how one of a game's options reads, whether or not it is at its default."""
    [option] = [option for option in game.OPTIONS if option.name == name]
    return option.reading(game.options[name], game.players)
