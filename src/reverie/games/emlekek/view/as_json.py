"""Emlékek's sights and move previews as JSON, for whoever draws them."""

from collections.abc import Iterable, Sequence

from reverie.core.hands import Hand
from reverie.core.position import NONE
from reverie.core.shapes import Caution, Preview
from reverie.games.emlekek.rules.cards import CODES, RANK
from reverie.games.emlekek.rules.events import ENDINGS, KEPT, LOST, SAVED
from reverie.games.emlekek.rules.moves import VERBS, Collect, Step
from reverie.games.emlekek.rules.position import DEALING, OVER
from reverie.games.emlekek.rules.sight import SandmanSight, Sight, Stack
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.view import shapes

PHASES: tuple[shapes.Phase, ...] = ("deal", "opening", "turn", "collect", "over")


def codes(cards: Iterable[int]) -> list[str]:
    return [CODES[card] for card in cards]


def sight_json(sight: Sight, variant: Variant) -> shapes.EmlekekSight:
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
        "sandman": None if sight.sandman is None else _sandman(sight.sandman, sight.hands, variant),
    }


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


def _collect_preview(sight: Sight, move: Collect, caution: Caution) -> shapes.CollectPreview:
    path = move.path()
    cards = [sight.stacks[space].cards[-1] for space in path]
    fates = [
        LOST if space in (move.high, move.low) else SAVED if card in sight.marked else KEPT
        for space, card in zip(path, cards, strict=True)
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
    kept, lost, saved = [[c for c, f in zip(cards, fates, strict=True) if f == fate] for fate in (KEPT, LOST, SAVED)]
    return {
        "shape": "run" if lost else "set",
        "kept": codes(kept),
        "lost": codes(lost),
        "saved": codes(saved),
        "points": sum(RANK[card] for card in kept),
    }


def _spaces(sight: Sight) -> list[shapes.Space]:
    layout = sight.layout
    return [
        {
            "space": layout.names[place],
            "column": layout.cells[place][1],
            "row": layout.cells[place][0],
            "outside": place >= layout.size,
            "cards": codes(stack.cards),
            **_face_down(stack),
            "pair": stack.is_pair,
        }
        for place, stack in zip(sight.board.places, sight.stacks, strict=True)
        if place < layout.size or stack.cards
    ]


def _face_down(stack: Stack) -> shapes.FaceDown:
    return {"face_down": stack.face_down, "hidden": None if stack.hidden is None else CODES[stack.hidden]}


def _hand(hand: Hand) -> shapes.ScoredHand:
    if hand.cards is None:
        return {"count": hand.size, "cards": None, "points": None}
    return {"count": hand.size, "cards": codes(hand.cards), "points": sum(RANK[card] for card in hand.cards)}


def _sandman(sandman: SandmanSight, hands: Sequence[Hand], variant: Variant) -> shapes.Sandman:
    held = [card for hand in hands for card in hand.cards or ()]
    return {
        "pairs": [{"top": CODES[pile.cards[0]] if pile.cards else None, **_face_down(pile)} for pile in sandman.piles],
        "marked": codes(sandman.marked),
        "saved": codes(sandman.saved),
        "total": 2 * variant.sandman_pairs,
        "automatic": variant.automatic,
        "points": None if hands[0].cards is None else sum(RANK[card] for card in held),
    }
