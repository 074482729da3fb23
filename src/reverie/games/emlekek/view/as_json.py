"""Emlékek's sights and move previews as JSON, for whoever draws them."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, Final

from reverie.core.bits import bit, mask_of
from reverie.core.hands import Hand
from reverie.core.position import NONE
from reverie.core.shapes import HARMLESS, Caution, Encode, Preview
from reverie.games.emlekek.rules.cards import CODES, RANK
from reverie.games.emlekek.rules.events import ENDINGS, KEPT, LOST, SAVED
from reverie.games.emlekek.rules.layouts import Layout
from reverie.games.emlekek.rules.moves import VERBS, Collect, Step
from reverie.games.emlekek.rules.position import DEALING, OVER
from reverie.games.emlekek.rules.sight import SandmanSight, Sight, Stack
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.view import shapes

PHASES: tuple[shapes.Phase, ...] = ("deal", "opening", "turn", "collect", "over")
_KEY_BASE: Final = 64  # more than there are cards or verbs


def codes(cards: Iterable[int]) -> list[str]:
    return [CODES[card] for card in cards]


def sight_json(sight: Sight, variant: Variant, encode: Encode | None = None) -> shapes.EmlekekSight:
    """With `encode`, most spaces are in encoded form."""
    # Between rounds the table still shows the round that has just ended.
    number = max(1, len(sight.results) + (sight.phase not in (DEALING, OVER)))
    starter = (number - 1) % variant.sides
    table: shapes.EmlekekSight = {
        "round": number,
        "rounds": variant.rounds,
        "starter": starter,
        "phase": PHASES[sight.phase],
        "side": sight.side,
        "flips_left": sight.flips_left,
        "spaces": _spaces(sight, encode),
        "hands": [_hand(hand) for hand in sight.hands],
        "discarded": sight.discarded,
        "passes": sight.passes,
        "idle_turns": sight.idle_turns,
        "idle_limit": variant.idle_limit,
        "results": [round_result(result) for result in sight.results],
        "sandman": None if sight.sandman is None else _sandman(sight.sandman, variant),
    }
    # This is also OpenSpiel's observation string, which a house rule may add to only while it is on.
    if any(variant.bonus):
        table["bonus"] = [variant.bonus_of(seat, starter) for seat in range(variant.players)]
    if variant.automatic and table["sandman"]:
        table["sandman"]["automatic"] = True
    return table


def round_result(result: bytes) -> shapes.RoundResult:
    reason, text, added = ENDINGS[result[0]]
    return {"points": list(result[1:]), "reason": reason, "text": text, "added": added}


def preview_json(sight: Sight, move: Step | Collect, caution: Caution) -> Preview:
    if isinstance(move, Collect):
        return _collect_preview(sight, move, caution)
    return {
        "move": str(move),
        "verb": VERBS[move.verb],
        "card": None if move.card == NONE else CODES[move.card],
        "places": [] if move.space == NONE else [move.space_name],
        **caution,
    }


def previews_to_send(
    sight: Sight,
    moves: Sequence[Step | Collect],
    risky_verbs: Sequence[int],
    with_caution: Callable[[Sight, Step | Collect], Preview],
    encode: Encode,
) -> list[Preview]:
    """A harmless step's preview is the same in every position, so it is encoded once."""
    known, risky = _encoded_steps(sight.layout, encode), mask_of(risky_verbs)
    places = sight.board.places
    previews: list[Any] = []
    for move in moves:
        if risky & bit(move.verb):
            previews.append(with_caution(sight, move))
        elif isinstance(move, Collect):
            previews.append(_collect_preview(sight, move, HARMLESS))
        else:
            place: int = NONE if move.space == NONE else places[move.space]
            key = (place * _KEY_BASE + int(move.card)) * _KEY_BASE + int(move.verb)
            encoded = known.get(key)
            if encoded is None:
                encoded = known[key] = encode(preview_json(sight, move, HARMLESS))
            previews.append(encoded)
    return previews


@lru_cache(maxsize=8)
def _encoded_steps(layout: Layout, encode: Encode) -> dict[int, object]:
    return {}


def _collect_preview(sight: Sight, move: Collect, caution: Caution) -> shapes.CollectPreview:
    path, stacks = move.path(), sight.stacks
    marked = () if sight.sandman is None else sight.sandman.marked
    cards = [stacks[space].cards[-1] for space in path]
    fates = [
        LOST if path[at] == move.high or path[at] == move.low else SAVED if cards[at] in marked else KEPT
        for at in range(len(path))
    ]
    return {
        "move": str(move),
        "verb": VERBS[move.verb],
        "card": None,
        "places": [move.names[space] for space in path],
        "cards": codes(cards),
        **collection(cards, fates),
        "drop": move.names[move.low] if move.is_tied else None,
        **caution,
    }


def collection(cards: Sequence[int], fates: Sequence[int]) -> shapes.Collection:
    """What becomes of collected cards."""
    kept: list[str] = []
    lost: list[str] = []
    saved: list[str] = []
    points = 0
    for at in range(len(cards)):
        card, fate = cards[at], fates[at]
        (kept if fate == KEPT else lost if fate == LOST else saved).append(CODES[card])
        points += RANK[card] if fate == KEPT else 0
    return {"shape": "run" if lost else "set", "kept": kept, "lost": lost, "saved": saved, "points": points}


def _spaces(sight: Sight, encode: Encode | None) -> list[shapes.Space]:
    layout, places, stacks = sight.layout, sight.board.places, sight.stacks
    known, size = _encoded_spaces(layout, encode), int(layout.size)
    spaces: list[Any] = []
    for index in range(len(stacks)):
        place, stack = places[index], stacks[index]
        if place >= size and not stack.cards:
            continue
        if encode is None or len(stack.cards) > 1 or stack.hidden is not None:  # taller stacks are too many to keep
            spaces.append(_space(layout, place, stack))
            continue
        encoded = known[place].get(stack)
        if encoded is None:
            encoded = known[place][stack] = encode(_space(layout, place, stack))
        spaces.append(encoded)
    return spaces


@lru_cache(maxsize=16)
def _encoded_spaces(layout: Layout, encode: Encode | None) -> list[dict[Stack, object]]:
    return [{} for _ in layout.names]


def _space(layout: Layout, place: int, stack: Stack) -> shapes.Space:
    row, column = layout.cells[place]
    return {
        "space": layout.names[place],
        "column": column,
        "row": row,
        "outside": place >= layout.size,
        "cards": codes(stack.cards),
        "face_down": stack.face_down,
        "hidden": None if stack.hidden is None else CODES[stack.hidden],
        "pair": stack.is_pair,
    }


def _face_down(stack: Stack) -> shapes.FaceDown:
    return {"face_down": stack.face_down, "hidden": None if stack.hidden is None else CODES[stack.hidden]}


def _hand(hand: Hand) -> shapes.ScoredHand:
    if hand.cards is None:
        return {"count": hand.size, "cards": None, "points": None}
    return {"count": hand.size, "cards": codes(hand.cards), "points": sum(RANK[card] for card in hand.cards)}


def _sandman(sandman: SandmanSight, variant: Variant) -> shapes.Sandman:
    return {
        "pairs": [{"top": CODES[pile.cards[0]] if pile.cards else None, **_face_down(pile)} for pile in sandman.piles],
        "marked": codes(sandman.marked),
        "saved": codes(sandman.saved),
        "total": 2 * variant.sandman_pairs,
    }
