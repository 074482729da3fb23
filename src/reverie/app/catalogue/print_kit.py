"""A game's print kit, for the browser and for `reverie print`. The client styles it and draws the cards' faces."""

from collections.abc import Sequence

from reverie.app.catalogue.rules import Document, document
from reverie.app.catalogue.shapes import OptionsRequest
from reverie.app.requests import checking
from reverie.app.routing import route
from reverie.contracts.print_kit import Label, Place, print_kit_of
from reverie.contracts.rules_page import house_rules_of
from reverie.core import Game
from reverie.games import game_type
from reverie.text import Phrase, phrase
from reverie.text.documents import Child, Element, element, from_markdown

_ADVICE = phrase("Print at 100%, not to fit the page. Use card stock or sleeves, so that no face shows through.")
_UNOFFICIAL = phrase("Reverie is unofficial, and this wording and these pictures are its own.")
_SCORE_ROWS_A_PAGE = 24
# Poker size in millimetres, three by three. With marks of this length, that fits both A4 and Letter.
_CARD_WIDTH, _CARD_HEIGHT, _ACROSS, _MARK = 63.5, 88.9, 3, 2
# The room that a card takes in the diagram, in its own units: 50 by 70, and a gap of 8.
_PLACE_WIDTH, _PLACE_HEIGHT = 58, 78


@route("POST /games/{name}/print")
def requested(name: str, body: OptionsRequest) -> Document:
    """Answer with the kit for some options. Their values may be text, since they come from a page's address."""
    with checking():
        kind = game_type(name)
        known = {option.name: option for option in kind.OPTIONS}
        options = {key: known[key].parse(value) if key in known else value for key, value in body.options.items()}
        return print_kit(kind(options))


def print_kit(game: Game) -> Document:
    """Lay out the rules, the diagram and the score sheet on a page each, and then the sheets of cards."""
    kit, rules = print_kit_of(game)
    settings = [*kit.settings, *house_rules_of(game).values()]
    subtitle = element("p", {}, *[part for setting in settings for part in (" · ", setting)][1:])

    def page(heading: Phrase, *body: Child) -> Element:
        header = element("header", {}, element("h2", {}, heading), subtitle)
        return element("section", {"class": "kit-page"}, header, *body)

    rules_in_columns = element("div", {"class": "kit-rules"}, *from_markdown(*rules))
    footer = element("footer", {}, element("p", {}, _ADVICE), element("p", {}, kit.credit, " ", _UNOFFICIAL))
    score_sheets = [_table(kit.score_sheet)] * max(1, _SCORE_ROWS_A_PAGE // (len(kit.score_sheet) + 1))
    pages = [
        page(phrase("{game}: rules", game=kit.title), rules_in_columns, footer),
        page(phrase("{game}: layout", game=kit.title), element("p", {}, kit.layout_note), _diagram(kit.places)),
        page(phrase("{game}: scores", game=kit.title), element("p", {}, kit.score_note), *score_sheets),
    ]
    codes = list(dict.fromkeys(code for pack in game.deals()[0] for code in pack.codes))
    names = game.catalogue().get("cards", {})
    for start in range(0, len(codes), _ACROSS**2):
        pages.append(_sheet_of_cards({code: names.get(code, "") for code in codes[start : start + _ACROSS**2]}))
    return document(phrase("{game} print kit", game=kit.title), pages)


def _diagram(places: Sequence[Place]) -> Element:
    outline = element("rect", {"width": "50", "height": "70", "rx": "4"})
    cards = []
    for row, column, label in places:
        shift = f"translate({_PLACE_WIDTH * column + 4:g} {_PLACE_HEIGHT * row + 4:g})"
        cards.append(element("g", {"transform": shift}, outline, element("text", {"x": "25", "y": "39"}, label)))
    rows, columns = [place.row for place in places], [place.column for place in places]
    left, width = _PLACE_WIDTH * min(columns), _PLACE_WIDTH * (max(columns) - min(columns) + 1)
    top, height = _PLACE_HEIGHT * min(rows), _PLACE_HEIGHT * (max(rows) - min(rows) + 1)
    box = f"{left:g} {top:g} {width:g} {height:g}"
    return element(
        "svg", {"class": "kit-diagram", "viewBox": box, "role": "img", "aria-label": phrase("The layout")}, *cards
    )


def _table(rows: Sequence[Sequence[Label]]) -> Element:
    def row_of(tag: str, cells: Sequence[Label]) -> Element:
        return element("tr", {}, *(element(tag, {}, cell) for cell in cells))

    head = element("thead", {}, row_of("th", rows[0]))
    return element("table", {}, head, element("tbody", {}, *(row_of("td", row) for row in rows[1:])))


def _sheet_of_cards(names: dict[str, str]) -> Element:
    """Make one sheet. Each card holds its code and name until the client draws its face."""
    cards = [element("div", {"class": "kit-card", "data-card": code}, f"{code} {name}") for code, name in names.items()]
    return element("section", {"class": "kit-page kit-cards"}, *cards, _cut_marks(len(cards)))


def _cut_marks(card_count: int) -> Element:
    """Draw a cross at every corner of a sheet's cards."""
    corners = {
        (index % _ACROSS + right, index // _ACROSS + down)
        for index in range(card_count)
        for right in (0, 1)
        for down in (0, 1)
    }
    crosses = "".join(
        f"M{x * _CARD_WIDTH:g} {y * _CARD_HEIGHT + _MARK:g}h{2 * _MARK}m-{_MARK} -{_MARK}v{2 * _MARK}"
        for x, y in sorted(corners)
    )
    box = f"0 0 {_ACROSS * _CARD_WIDTH + 2 * _MARK:g} {_ACROSS * _CARD_HEIGHT + 2 * _MARK:g}"
    path = element("path", {"d": crosses})
    return element("svg", {"class": "kit-cut-marks", "viewBox": box, "aria-hidden": "true"}, path)
