"""A game's print kit as HTML, for the browser and for `reverie print`. web/print/ styles it and draws the faces."""

from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt

from reverie.app.protocol import OptionsRequest, RulesPage
from reverie.app.requests import checking
from reverie.core import Game
from reverie.core.print_kit import Place
from reverie.games import game_type

_UNOFFICIAL = "Reverie is unofficial, and this wording and these pictures are its own."
_SCORE_ROWS_A_PAGE = 24
# Poker size in millimetres, three by three. With marks of this length, that fits both A4 and Letter.
_CARD_WIDTH, _CARD_HEIGHT, _ACROSS, _MARK = 63.5, 88.9, 3, 2


def requested(name: str, request: OptionsRequest) -> RulesPage:
    """Values may be text, since they come from a page's address."""
    with checking():
        kind = game_type(name)
        options, given = {option.name: option for option in kind.OPTIONS}, request.options.items()
        return print_kit(kind({key: options[key].parse(value) if key in options else value for key, value in given}))


def print_kit(game: Game) -> RulesPage:
    kit = game.print_kit()
    labels = {option.name: option.label for option in game.OPTIONS}
    house_rules = " ".join(f"{labels[name]}: {value}." for name, value in game.house_rules().items())

    def page(part: str, note: str, body: str) -> str:
        return (
            f'<section class="kit-page"><header><h2>{escape(kit.title)}: {part}</h2><p>{escape(kit.subtitle)}</p>'
            f"</header>{f'<p>{escape(note)}</p>' if note else ''}{body}</section>"
        )

    rules = MarkdownIt("commonmark", {"html": False}).render(kit.rules).replace("h2>", "h3>")
    advice = "Print at 100%, not to fit the page. Use card stock or sleeves, so that no face shows through."
    footer = f"<footer><p>{advice}</p><p>{escape(kit.credit)} {_UNOFFICIAL}</p></footer>"
    score_sheets = _table(kit.score_sheet) * max(1, _SCORE_ROWS_A_PAGE // (len(kit.score_sheet) + 1))
    pages = [
        page("rules", house_rules and f"House rules — {house_rules}", f'<div class="kit-rules">{rules}</div>{footer}'),
        page("layout", kit.layout_note, _diagram(kit.places)),
        page("scores", kit.score_note, score_sheets),
    ]
    codes = list(dict.fromkeys(code for pack in game.deals()[0] for code in pack.codes))
    names = game.catalogue().get("cards", {})
    for start in range(0, len(codes), _ACROSS**2):
        pages.append(_sheet_of_cards({code: names.get(code, "") for code in codes[start : start + _ACROSS**2]}))
    return RulesPage(f"{kit.title} print kit", "\n".join(pages))


def _diagram(places: Sequence[Place]) -> str:
    """A card is 50 by 70, with a gap of 8."""
    cards = "".join(
        f'<g transform="translate({58 * column + 4:g} {78 * row + 4:g})"><rect width="50" height="70" rx="4"/>'
        f'<text x="25" y="39">{escape(label)}</text></g>'
        for row, column, label in places
    )
    rows, columns = [place.row for place in places], [place.column for place in places]
    width, height = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
    box = f"{58 * min(columns):g} {78 * min(rows):g} {58 * width:g} {78 * height:g}"
    return f'<svg class="kit-diagram" viewBox="{box}" role="img" aria-label="The layout">{cards}</svg>'


def _table(rows: Sequence[Sequence[str]]) -> str:
    headings = "".join(f"<th>{escape(cell)}</th>" for cell in rows[0])
    body = "".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in rows[1:])
    return f"<table><thead><tr>{headings}</tr></thead><tbody>{body}</tbody></table>"


def _sheet_of_cards(names: dict[str, str]) -> str:
    """Each card holds its code and name until its face is drawn. A cross marks every corner, for cutting."""
    cards = "".join(
        f'<div class="kit-card" data-card="{code}">{code} {escape(name)}</div>' for code, name in names.items()
    )
    corners = {
        (index % _ACROSS + right, index // _ACROSS + down)
        for index in range(len(names))
        for right in (0, 1)
        for down in (0, 1)
    }
    crosses = "".join(
        f"M{x * _CARD_WIDTH:g} {y * _CARD_HEIGHT + _MARK:g}h{2 * _MARK}m-{_MARK} -{_MARK}v{2 * _MARK}"
        for x, y in sorted(corners)
    )
    box = f"0 0 {_ACROSS * _CARD_WIDTH + 2 * _MARK:g} {_ACROSS * _CARD_HEIGHT + 2 * _MARK:g}"
    marks = f'<svg class="kit-cut-marks" viewBox="{box}" aria-hidden="true"><path d="{crosses}"/></svg>'
    return f'<section class="kit-page kit-cards">{cards}{marks}</section>'
