"""Competitive Memory in a terminal, drawn from a view's `table`. `reverie.contracts.drawing` explains each function."""

import re
from collections.abc import Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from reverie.contracts.drawing import Scene
from reverie.core.view import Json
from reverie.core.words import counted, listed
from reverie.games.memory.rules.cards import CODES, NAMES
from reverie.games.memory.rules.notation import read_card
from reverie.games.sketch import card_outline, columns, empty_place, seat_label, side_by_side

HELP: Sequence[tuple[str, str]] = (
    ("match a2 b4", "show one of your slots and another's; equal ranks are a set"),
    ("draw deck for 7H", "swap a hand card for the deck's top card"),
    ("draw discard for 7H", "or for the top of the discard pile"),
    ("replace a2", "pick up one of your slots, then lay a card there"),
    ("lay 7H", "put a hand card face down; lay seven of hearts works too"),
    ("lay 7H 2C KS 9D AH", "lay a whole row at the start"),
    ("propose", "ask to end the game; the others agree or refuse"),
    ("end", "stop matching after a set"),
)
LEGEND = "A card is its rank (T is 10), then its suit. Nobody may look at a row, so remember what you lay and see."

_CODE = re.compile(rf"\b({'|'.join(CODES)})\b")
_PIPS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_BACK = Text("▒▒▒▒▒", "blue")
_TURNS_OF_WARNING = 10


def painted(words: str) -> Text:
    text = Text(words)
    for found in _CODE.finditer(words):
        text.stylize(_ink(found[0]), *found.span())
    return text


def heading(scene: Scene) -> tuple[str, Text]:
    goal = scene.table["goal"]
    return "", Text(f"first to {counted(goal, 'set')} wins" if goal else "most sets wins", "dim")


def board(scene: Scene, width: int, height: int) -> list[Text]:
    table = scene.table
    hand = None if scene.seat is None else table["hands"][scene.seat]["cards"]
    tall = 4 * (len(table["rows"]) + 2) <= height
    shown = {place: card for event in scene.shown for place, card in zip(event["places"], event["cards"], strict=False)}
    lines: list[Text] = []
    for seat, row in enumerate(table["rows"]):
        lines.append(Text("Your row" if seat == scene.seat else scene.names[seat]))
        lines += side_by_side(_slot(slot, shown, table["gap"], tall) for slot in row)
    # While the rows are being laid a hand is twice its size, and takes the room of the piles.
    is_laying = table["phase"] == "row"
    if not is_laying:
        lines += _piles(table, tall)
    if hand is not None:
        lines.append(Text("Your hand" if hand else "Your hand is empty"))
        across = len(table["rows"][0]) + (not is_laying)
        for start in range(0, len(hand), across):
            lines += side_by_side(card_outline(_face(code), tall=tall) for code in hand[start : start + across])
    return lines


def panel(scene: Scene) -> RenderableType:
    table = scene.table
    rows: list[tuple[Text | str, ...]] = []
    for seat, (name, sets, hand) in enumerate(zip(scene.names, scene.scores, table["hands"], strict=True)):
        is_open = hand["cards"] and seat != scene.seat
        held = painted(" ".join(hand["cards"])) if is_open else f"{hand['count']} in hand"
        score = f"{sets} of {counted(table['goal'], 'set')}" if table["goal"] else counted(sets, "set")
        rows.append((seat_label(name, seat == scene.to_move), score, held))
    grid = columns(rows)
    notes = []
    if "patience_left" in table:
        each = ", ".join(f"{name}: {left}" for name, left in zip(scene.names, table["patience_left"], strict=True))
        notes.append(Text(f"Patience left ({each})", "dim"))
    turns_left = table["idle_limit"] - table["idle_turns"]
    if turns_left <= _TURNS_OF_WARNING:
        notes.append(Text(f"It ends after {counted(turns_left, 'more turn')} without a set.", "yellow"))
    if notes and scene.to_move is not None:
        grid.caption, grid.caption_justify = Text("\n").join(notes), "left"
    return grid


def guidance(scene: Scene, previews: Sequence[Json]) -> str:
    table = scene.table
    verbs = {preview["verb"] for preview in previews}
    if "lay" in verbs:
        return f"Fill {table['gap']} from your hand, and remember it: `lay CARD`"
    if "agree" in verbs:
        return f"{scene.names[table['turn']]} says that no more sets can be made: `agree` or `refuse`"
    sources = "|".join(dict.fromkeys(preview["source"] for preview in previews if preview["verb"] == "draw"))
    forms = {
        "match": "`match YOURS THEIRS`",
        "draw": f"`draw {sources} for CARD`",
        "replace": "`replace SLOT`",
        "propose": "`propose`",
        "end": "`end`",
    }
    choices = listed((form for verb, form in forms.items() if verb in verbs), "or")
    if table["phase"] == "again":
        return f"After your set: {choices}"
    must_match = "patience_left" in table and not table["patience_left"][table["turn"]]
    return f"Your patience has run out, so {choices}" if must_match else f"Now {choices}"


def moves(scene: Scene, previews: Sequence[Json]) -> RenderableType:
    groups: dict[str, list[Json]] = {}
    for preview in previews:
        groups.setdefault(f"{preview['verb']} {preview.get('source', '')}".strip(), []).append(preview)
    return columns((Text(start, "bold"), painted(_choices(alike))) for start, alike in groups.items())


def look(scene: Scene, subject: str) -> RenderableType:
    if not subject or re.fullmatch("[a-z][0-9]+", subject):
        raise ValueError("nobody may look at a row, not even their own; replace picks up one of your cards")
    code = CODES[read_card(subject)]
    return painted(f"{code}  the {NAMES[code]}")


def sheet(scene: Scene) -> RenderableType:
    scores = Table("Player", "Sets", box=box.ROUNDED, border_style="dim")
    scores.columns[1].justify = "right"
    for name, sets in zip(scene.names, scene.scores, strict=True):
        scores.add_row(Text(name), str(sets))
    return scores


def is_interval(scene: Scene) -> bool:
    return False


def is_fleeting(scene: Scene, event: Json) -> bool:
    if event["kind"] == "match":
        return True
    return event["seat"] != scene.seat and not _is_in_sight(scene, event)


def sentence(scene: Scene, event: Json) -> str:
    return str(event["text" if _is_in_sight(scene, event) else "log"])


def _is_in_sight(scene: Scene, event: Json) -> bool:
    """Tell whether the table still shows all of an event's cards, so that naming them does no remembering."""
    in_hands = [card for hand in scene.table["hands"] for card in hand["cards"] or ()]
    return set(event["cards"]) <= {*in_hands, scene.table["discard"]["top"]}


def _choices(alike: Sequence[Json]) -> str:
    """List what may follow a verb. Each part of a Memory move can be chosen freely of the others."""
    places = [" ".join(dict.fromkeys(part)) for part in zip(*(preview["places"] for preview in alike), strict=True)]
    cards = " ".join(preview["card"] for preview in alike if preview["card"])
    if cards:
        return f"for {cards}" if "source" in alike[0] else cards
    return "\nwith ".join(places)


def _ink(code: str) -> str:
    return "bold red" if code[1] in "DH" else "bold"


def _face(code: str) -> Text:
    return Text(f"{code} {_PIPS[code[1]]}", _ink(code))


def _slot(slot: Json, shown: dict[str, str], gap: str | None, tall: bool) -> list[Text]:
    name = slot["slot"]
    if name in shown:
        return card_outline(_face(shown[name]), name, tall=tall, style="bold cyan")
    if name == gap:
        return card_outline(Text("?"), name, tall=tall, style="bold cyan")
    if not slot["filled"]:
        return empty_place(name, tall=tall)
    return card_outline(_face(slot["hidden"]) if slot["hidden"] else _BACK, name, tall=tall)


def _piles(table: Json, tall: bool) -> list[Text]:
    top = table["discard"]["top"]
    deck = card_outline(_BACK, tall=tall) if table["deck"] else empty_place("", tall=tall)
    discard = card_outline(_face(top), tall=tall) if top else empty_place("", tall=tall)
    captions = Text(f"Deck: {table['deck']:<8}Discard: {table['discard']['count']}")
    return [captions, *side_by_side([deck, [Text(" " * 7)] * len(deck), discard])]
