"""What can be seen of an Emlékek position, as the `table` of a view."""

from collections.abc import Iterable

from reverie.core.bits import mask_of
from reverie.core.position import Hand
from reverie.games.emlekek.rules.cards import CODES, points
from reverie.games.emlekek.rules.events import ENDINGS
from reverie.games.emlekek.rules.layouts import Layout
from reverie.games.emlekek.rules.position import DEALING, OVER
from reverie.games.emlekek.rules.sight import SandmanSight, Sight, Stack
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.view import shapes

PHASES: tuple[shapes.Phase, ...] = ("deal", "opening", "turn", "collect", "over")


def sight_json(sight: Sight, variant: Variant) -> shapes.EmlekekSight:
    """Write a sight out as JSON."""
    # Between rounds the table still shows the round that has just ended.
    number = max(1, len(sight.results) + (sight.phase not in (DEALING, OVER)))
    starter = (number - 1) % variant.sides
    return {
        "round": number,
        "rounds": variant.rounds,
        "starter": starter,
        "phase": PHASES[sight.phase],
        "side": sight.side,
        "flips_left": sight.flips_left,
        "spaces": _spaces(sight),
        "hands": [_hand(hand) for hand in sight.hands],
        "discarded": sight.discarded,
        "passes": sight.passes,
        "idle_turns": sight.idle_turns,
        "idle_limit": variant.idle_limit,
        "bonus": [variant.bonus_of(seat, starter) for seat in range(variant.players)],
        "results": [round_result(result) for result in sight.results],
        "sandman": None if sight.sandman is None else _sandman(sight.sandman, variant),
    }


def round_result(result: bytes) -> shapes.RoundResult:
    """Unpack one of a position's `results`."""
    ending = ENDINGS[result[0]]
    return {
        "points": list(result[1:]),
        "reason": ending.reason,
        "text": ending.text,
        "added": ending.added,
        "text_phrase": ending.text_phrase,
        "turn_limit": ending.turn_limit,
    }


def _codes(cards: Iterable[int]) -> list[str]:
    return [CODES[card] for card in cards]


def _spaces(sight: Sight) -> list[shapes.Space]:
    """List every space of the layout, and each space outside it that holds a card."""
    layout = sight.layout
    stacks = zip(sight.board.places, sight.stacks, strict=True)
    return [_space(layout, place, stack) for place, stack in stacks if place < layout.size or stack.cards]


def _space(layout: Layout, place: int, stack: Stack) -> shapes.Space:
    row, column = layout.cells[place]
    return {
        "space": layout.names[place],
        "column": column,
        "row": row,
        "outside": place >= layout.size,
        "cards": _codes(stack.cards),
        "face_down": stack.face_down,
        "hidden": None if stack.hidden is None else CODES[stack.hidden],
        "pair": stack.is_pair,
    }


def _hand(hand: Hand) -> shapes.ScoredHand:
    if hand.cards is None:
        return {"count": hand.size, "cards": None, "points": None}
    return {"count": hand.size, "cards": _codes(hand.cards), "points": points(mask_of(hand.cards))}


def _sandman(sandman: SandmanSight, variant: Variant) -> shapes.Sandman:
    return {
        "pairs": [_sandman_pair(pile) for pile in sandman.piles],
        "marked": _codes(sandman.marked),
        "saved": _codes(sandman.saved),
        "total": 2 * variant.sandman_pairs,
        "automatic": variant.automatic,
    }


def _sandman_pair(pile: Stack) -> shapes.SandmanPair:
    return {
        "top": CODES[pile.cards[0]] if pile.cards else None,
        "face_down": pile.face_down,
        "hidden": None if pile.hidden is None else CODES[pile.hidden],
    }
