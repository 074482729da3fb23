"""Emlékek in a terminal, drawn from a view's `table`. `reverie.contracts.drawing` says what each function is for."""

import re
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from reverie.contracts.drawing import Scene
from reverie.core.view import Json
from reverie.core.words import counted, listed
from reverie.games.emlekek.rules.cards import CODES, NAMES, SPOKEN_NAMES, SUIT_NAMES
from reverie.games.emlekek.rules.notation import read_card
from reverie.games.sketch import CARD_WIDTH, card_outline, columns, empty_place, seat_label, side_by_side

HELP: Sequence[tuple[str, str]] = (
    ("collect b2 c3 d4", "take a run (falling ranks, suited) or a set (one rank)"),
    ("collect 9LK 7ML 6LK", "or name its cards"),
    ("play 7SK c3", "first put a hand card on a space; play castle c3 works too"),
    ("discard 2MK flip c3", "or give up a hand card, flipping a pair if you like"),
    ("flip c3", "turn a pair over, in the opening"),
    ("end, pass", "stop after a play or discard; do nothing this turn"),
    ("look c3, look 7SK", "see all of a stack; see a card's name and suits"),
)
LEGEND = (
    "A card is its rank (A, 2-9, C for Crown; P and Q for Pawns and Courts), then its suits. ×3 is the depth of a "
    "stack. A double lower edge means a face-down card beneath. * marks the Sandman's cards."
)

_INKS = {"M": "grey62", "S": "dark_orange", "W": "dodger_blue1", "L": "#af5f00", "Y": "green3", "K": "gold3"}
_CODE = re.compile(rf"\b({'|'.join(CODES)})\b")
_TURNS_OF_WARNING = 3


def painted(words: str) -> Text:
    text = Text(words)
    for found in _CODE.finditer(words):
        text.stylize("bold", *found.span())
        for at in range(found.start() + 1, found.end()):
            text.stylize(_INKS[words[at]], at, at + 1)
    return text


def heading(scene: Scene) -> tuple[str, Text]:
    table = scene.table
    suits = (Text("wYrms" if suit == "Y" else name, _INKS[suit]) for suit, name in SUIT_NAMES.items())
    return "Sandman" if table["sandman"] else f"round {table['round']} of {table['rounds']}", Text(" ").join(suits)


def board(scene: Scene, width: int, height: int) -> list[Text]:
    """Draw the tableau. A layout wider than the screen is cut into bands of columns, one above the other."""
    spaces = {(space["row"], space["column"]): space for space in scene.table["spaces"]}
    first, last = min(column for _, column in spaces), max(column for _, column in spaces)
    across = max(1, width // CARD_WIDTH)
    bands = [range(start, min(start + across, last + 1)) for start in range(first, last + 1, across)]
    rows = [(row, band) for band in bands for row in sorted({row for row, column in spaces if column in band})]
    tall = 3 * len(rows) <= height
    lines: list[Text] = []
    for row, band in rows:
        if lines and band[0] != first and row == min(row for row, other in rows if other == band):
            lines.append(Text(f"further right, from column {chr(ord('a') + band[0])}:", "dim"))
        lines += side_by_side(_space(scene, spaces.get((row, column)), tall) for column in band)
    return lines


def panel(scene: Scene) -> RenderableType:
    table = scene.table
    parts = [*_sandman(scene)] if table["sandman"] else [*_players(scene)]
    turns_left = table["idle_limit"] - table["idle_turns"]
    if table["phase"] in ("turn", "collect") and turns_left <= _TURNS_OF_WARNING:
        parts.append(Text(f"It ends after {counted(turns_left, 'more turn')} without progress.", "yellow"))
    return Group(*parts)


def guidance(scene: Scene, previews: Sequence[Json]) -> str:
    table = scene.table
    if table["phase"] == "opening":
        return f"Opening, {counted(table['flips_left'], 'flip')} left: `flip SPACE` or `end`"
    verbs = [preview["verb"] for preview in previews]
    can_flip = any(preview["verb"] == "discard" and preview["places"] for preview in previews)
    forms = {
        "collect": f"`collect SPACES` ({counted(verbs.count('collect'), 'way')})",
        "play": "`play CARD SPACE`",
        "discard": "`discard CARD [flip SPACE]`" if can_flip else "`discard CARD`",
        "end": "`end`",
        "pass": "`pass`",
    }
    choices = listed((form for verb, form in forms.items() if verb in verbs), "or")
    if table["sandman"] and table["side"]:
        his_own = table["phase"] == "turn" and any(pile["top"] for pile in table["sandman"]["pairs"])
        return f"For the Sandman: {choices}" + (", with the top of one of his piles" if his_own else "")
    return f"Now {choices}" if "collect" in verbs else f"Nothing to collect: {choices}"


def moves(scene: Scene, previews: Sequence[Json]) -> RenderableType:
    rows: list[tuple[Text, Text]] = []
    for verb, joint in (("flip", ""), ("play", "on"), ("discard", "alone, or then flip"), ("end", ""), ("pass", "")):
        if alike := [preview for preview in previews if preview["verb"] == verb]:
            cards = dict.fromkeys(preview["card"] for preview in alike if preview["card"])
            places = " ".join(sorted({place for preview in alike for place in preview["places"]}))
            where = f"{joint} {places}".strip() if places else ""
            rows.append((Text(verb, "bold"), painted("\n".join(filter(None, [" ".join(cards), where])))))
    rows += [(Text("collect", "bold"), _collection(scene, alike)) for alike in _best_first(previews)]
    grid = Table.grid(padding=(0, 1))
    grid.add_column(no_wrap=True)
    for row in rows:
        grid.add_row(*row)
    return grid


def look(scene: Scene, subject: str) -> RenderableType:
    spaces = {space["space"]: space for space in scene.table["spaces"]}
    if not subject:
        raise ValueError("look takes a space or a card, like: look c3")
    if subject not in spaces:
        if re.fullmatch("[a-z][0-9]+", subject):
            raise ValueError(f"there is no space {subject[:4]}")
        return _described(scene, CODES[read_card(subject)])
    space = spaces[subject]
    lines = [_described(scene, code) for code in reversed(space["cards"])]
    if space["face_down"]:
        lines.append(painted(f"{space['hidden'] or 'a card'}, face down"))
    return Group(Text(f"{subject}, from the top:" if lines else f"{subject} is empty.", "bold"), *lines)


def sheet(scene: Scene) -> RenderableType:
    if sandman := scene.table["sandman"]:
        hands = "your hand" if sandman["automatic"] else "both hands"
        points = f", with {counted(scene.scores[0], 'point')} in {hands}" if scene.table["results"] else ""
        return Text(f"{len(sandman['saved'])} of the Sandman's {sandman['total']} cards saved{points}.")
    scores = Table(box=box.ROUNDED, show_footer=True, border_style="dim")
    scores.add_column("Round", "Total")
    for name, score in zip(scene.names, scene.scores, strict=True):
        scores.add_column(Text(name), str(score), justify="right")
    scores.add_column("Why it ended")
    for number, result in enumerate(scene.table["results"], 1):
        scores.add_row(str(number), *map(str, result["points"]), Text(result["text"]))
    if scene.table["phase"] not in ("deal", "over"):
        scores.add_row(str(scene.table["round"]), *["-"] * len(scene.names), "It is still being played.")
    return scores


def is_interval(scene: Scene) -> bool:
    return scene.table["phase"] == "deal" and bool(scene.table["results"])


def is_fleeting(scene: Scene, event: Json) -> bool:
    return False


def sentence(scene: Scene, event: Json) -> str:
    # A card that went under is named only while the flip is news.
    return str(event["log" if event["kind"] == "flip" and event not in scene.news else "text"])


def _space(scene: Scene, space: Json | None, tall: bool) -> list[Text]:
    if space is None:
        return [Text(" " * CARD_WIDTH)] * (3 if tall else 2)
    name, cards = space["space"], space["cards"]
    if not cards:
        return empty_place(name, tall=tall)
    depth = len(cards) + space["face_down"]
    changed = any(name in event["places"] for event in scene.news if event["kind"] != "deal")
    return card_outline(
        _cards(scene, cards[-1:]),
        name,
        tall=tall,
        count=f"×{depth}"[len(name) - 5 :] if depth > 1 else "",
        under=Text(space["hidden"] or "", "dim") if space["face_down"] else None,
        style="bold cyan" if changed else "dim",
    )


def _cards(scene: Scene, codes: Iterable[str]) -> Text:
    marked = scene.table["sandman"]["marked"] if scene.table["sandman"] else ()
    text = painted(" ".join(f"*{code}" if code in marked else code for code in codes))
    text.highlight_regex(r"\*", "bold magenta")
    return text


def _hand(scene: Scene, label: str, hand: Json) -> Text:
    if not hand["cards"]:
        return Text(f"{label}: empty")
    return Text.assemble(f"{label} ({hand['points']}): ", _cards(scene, reversed(hand["cards"])))


def _players(scene: Scene) -> Iterable[RenderableType]:
    seats = list(enumerate(zip(scene.names, scene.scores, scene.table["hands"], strict=True)))
    is_live = scene.table["phase"] not in ("deal", "over")
    bonuses = [f" +{bonus}" if bonus and is_live else "" for bonus in scene.table["bonus"]]
    yield columns(
        (seat_label(name, seat == scene.to_move), f"score {score}{bonuses[seat]}", counted(hand["count"], "card"))
        for seat, (name, score, hand) in seats
    )
    for seat, (name, _, hand) in seats:
        if hand["cards"] is not None:
            yield _hand(scene, "Your hand" if seat == scene.seat else name, hand)


def _sandman(scene: Scene) -> Iterable[RenderableType]:
    table, sandman = scene.table, scene.table["sandman"]
    piles = [
        card_outline(
            _cards(scene, [pile["top"]]),
            tall=True,
            under=Text(pile["hidden"] or "", "dim") if pile["face_down"] else None,
        )
        for pile in sandman["pairs"]
        if pile["top"]
    ]
    if piles:
        yield Text("The Sandman's piles" + (", played from the left" if sandman["automatic"] else ""))
        yield from side_by_side(piles)
    yield Text.assemble(f"  Saved {len(sandman['saved'])} of {sandman['total']}  ", _cards(scene, sandman["saved"]))
    labels = ["Your hand"] if sandman["automatic"] else ["Your hand", "His hand"]
    for side, (label, hand) in enumerate(zip(labels, table["hands"], strict=False)):
        acting = side == table["side"] and scene.to_move == 0
        held = f"{label}: {counted(hand['count'], 'card')}" if hand["cards"] is None else _hand(scene, label, hand)
        yield Text.assemble(seat_label("", acting), held)


def _best_first(previews: Sequence[Json]) -> Iterable[list[Json]]:
    """Sort the collections, keeping together those that differ only in which Pawn or Court they drop."""
    by_spaces: dict[frozenset[str], list[Json]] = {}
    collections = (preview for preview in previews if preview["verb"] == "collect")
    for preview in sorted(collections, key=lambda each: (each["fatal"], -len(each["saved"]), -each["points"])):
        by_spaces.setdefault(frozenset(preview["places"]), []).append(preview)
    return by_spaces.values()


def _collection(scene: Scene, alike: Sequence[Json]) -> Text:
    first = alike[0]
    drops = "|".join(preview["drop"] for preview in alike if preview["drop"])
    move = " ".join(first["places"]) + (f" drop {drops}" if drops else "")
    if first["fatal"]:
        return Text.assemble(move, "  ", ("LOSES THE GAME", "bold red"))
    certain = [card for card in first["kept"] if all(card in preview["kept"] for preview in alike)]
    others = len(first["kept"]) - len(certain)
    cards = [_cards(scene, certain), Text(f"{others} P/Q" if others else "")]
    kept = Text.assemble("keeps ", Text(" + ").join(filter(None, cards)), f" ({first['points']})")
    saved = Text.assemble("saves ", _cards(scene, first["saved"]))
    outcome = Text(", ").join(part for part, key in ((saved, "saved"), (kept, "kept")) if first[key])
    return Text.assemble(move, "  ", outcome)


def _described(scene: Scene, code: str) -> Text:
    spoken = SPOKEN_NAMES[CODES.index(code)]
    rank = "" if spoken == NAMES[code] else f", {spoken}"
    return Text.assemble(_cards(scene, [code]), f"  the {NAMES[code]}{rank}")
