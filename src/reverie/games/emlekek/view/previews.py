"""What each legal move of Emlékek would touch, keep and lose, with a warning if it loses or ends the round early.

The rules give every answer: they are asked about a position built from the mover's sight alone.
"""

from collections.abc import Sequence

from reverie.core.bits import bit, members
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.core.shapes import HARMLESS, Caution, Preview, caution
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.cards import BASIC_DECK, CODES, RANK, named_card, points
from reverie.games.emlekek.rules.moves import COLLECT, END, PASS, VERBS, Collect, SimpleMove
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.rules.sight import Sight, position_showing
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.view import shapes
from reverie.text import Phrase, all_of, phrase


def previews(sight: Sight, legal: Sequence[SimpleMove | Collect], variant: Variant) -> list[Preview]:
    """Describe each of the legal moves."""
    position = position_to_try(sight, variant)
    risky = risky_verbs(sight, variant)
    described: list[Preview] = []
    for move in legal:
        warning = caution_for(position, move) if move.verb in risky else HARMLESS
        if isinstance(move, Collect):
            described.append(_collect_preview(position, move, warning))
        else:
            described.append(_simple_preview(move, warning))
    return described


def collection_json(cards: bytes, fates: bytes) -> shapes.Collection:
    """Sort collected cards by what became of each, as `EmlekekPosition.fate_of_each` gives it."""
    by_fate: dict[int, list[str]] = {events.KEPT: [], events.LOST: [], events.SAVED: []}
    kept: i64 = 0
    for index in range(len(cards)):
        by_fate[fates[index]].append(CODES[cards[index]])
        if fates[index] == events.KEPT:
            kept |= bit(cards[index])
    return {
        "shape": "set" if RANK[cards[0]] == RANK[cards[-1]] else "run",
        "kept": by_fate[events.KEPT],
        "lost": by_fate[events.LOST],
        "saved": by_fate[events.SAVED],
        "points": points(kept),
    }


def position_to_try(sight: Sight, variant: Variant) -> EmlekekPosition:
    """Build a position that looks like the sight.

    Hands are left empty and face-down cards are made up, since nothing that a preview says depends on them.
    """
    position = position_showing(variant, sight)
    unseen = set(BASIC_DECK).difference(*[stack.cards for stack in sight.stacks])
    for space, stack in enumerate(sight.stacks):
        if stack.face_down:
            position.tableau.put_under(space, stack.cards[0], unseen.pop())
    return position


def risky_verbs(sight: Sight, variant: Variant) -> tuple[int, ...]:
    """List the verbs worth trying for a warning. Trying is slow, and most positions are far from any limit."""
    if sight.sandman or sight.idle_turns + 1 >= variant.idle_limit:
        return COLLECT, END, PASS
    return (PASS,) if sight.passes + 1 >= variant.sides else ()


def caution_for(position: EmlekekPosition, move: SimpleMove | Collect) -> Caution:
    """Try a move on a copy of the position, and warn if it ends the round in a way that may be unwelcome."""
    after = position.copy()
    after.apply(move)
    if after.results == position.results:
        return HARMLESS
    ending = events.ENDINGS[after.results[-1][0]]
    if ending in (events.EMPTIED, events.SANDMAN_BEATEN):
        return HARMLESS
    if ending == events.SANDMAN_LOST:
        his = all_of([named_card(card) for card in members(after.marked() & after.discarded)])
        warning = phrase("That run discards the Sandman's {cards:bare}, which loses the game.", cards=his)
        return caution(warning, fatal=True)
    loses = position.variant.sandman_pairs != 0
    return caution(_early_end_warning(move.verb == PASS, loses, after.ending is not None), fatal=loses)


def _early_end_warning(is_pass: bool, loses: bool, ends_game: bool) -> Phrase:
    if is_pass:
        if loses:
            return phrase("A pass loses the game.")
        return phrase("A pass ends the game.") if ends_game else phrase("A pass ends the round.")
    if loses:
        return phrase("Another turn with no card discarded or newly collected loses the game.")
    if ends_game:
        return phrase("Another turn with no card discarded or newly collected ends the game.")
    return phrase("Another turn with no card discarded or newly collected ends the round.")


def _simple_preview(move: SimpleMove, warning: Caution) -> Preview:
    return {
        "move": str(move),
        "verb": VERBS[move.verb],
        "card": None if move.card == NONE else CODES[move.card],
        "places": [] if move.space == NONE else [move.space_name],
        "warning": warning["warning"],
        "warning_phrase": warning["warning_phrase"],
        "fatal": warning["fatal"],
    }


def _collect_preview(position: EmlekekPosition, move: Collect, warning: Caution) -> shapes.CollectPreview:
    cards = position.cards_along(move)
    return {
        "move": str(move),
        "verb": VERBS[move.verb],
        "card": None,
        "places": [move.names[space] for space in move.path()],
        "cards": [CODES[card] for card in cards],
        **collection_json(cards, position.fate_of_each(move)),
        "drop": move.names[move.low] if move.is_tied else None,
        **warning,
    }
