"""Which rule an illegal Competitive Memory move breaks. Nothing here decides: the move has already been refused."""

from collections.abc import Iterator

from reverie.core.words import counted
from reverie.games.memory.rules import position as rules
from reverie.games.memory.rules.cards import CODES
from reverie.games.memory.rules.moves import Rows
from reverie.games.memory.rules.notation import Request
from reverie.games.memory.rules.sight import Sight, position_in_sight
from reverie.games.memory.rules.variant import Variant


def explain(sight: Sight, variant: Variant, request: Request) -> str:
    return next(_faults(sight, variant, request), "that move is not legal here")


def _faults(sight: Sight, variant: Variant, request: Request) -> Iterator[str]:
    """Only the first fault is ever asked for, so each check may assume that those before it passed."""
    rows = variant.rows
    yield from _timing_faults(sight, rows, request.verb)
    yield from _house_rule_faults(position_in_sight(sight, variant), request)
    if request.source and not sight.deck:
        yield "both piles are empty, so nobody draws any more: match or replace"
    if request.source == "discard" and not sight.discards:
        yield "the discard pile is empty, and you cannot take back the card that you discard"
    if request.card is not None and request.card not in (sight.hands[sight.to_move].cards or ()):
        yield f"{CODES[request.card]} is not in your hand"
    for name in request.slots:
        if name not in rows.names:
            yield f"there is no slot {name}: slots run from {rows.names[0]} to {rows.names[-1]}, {rows.length} to a row"
        if not sight.filled >> rows.names.index(name) & 1:
            yield f"{name} is empty"
    if len(set(request.slots)) < len(request.slots):
        yield f"{request.slots[0]} is named twice; match one of your slots with another player's"
    yield from _ownership_faults(request.slots, row=rows.names[sight.to_move * rows.length][0])


def _timing_faults(sight: Sight, rows: Rows, verb: str) -> Iterator[str]:
    if sight.phase in (rules.LAYING_ROW, rules.REPLACING, rules.REFILLING):
        if verb != "lay":
            yield f"first lay a card from your hand on {rows.names[sight.gap]}"
    elif sight.phase == rules.VOTING:
        yield "a vote is open on whether any more sets can be made: agree or refuse"
    elif sight.phase == rules.AGAIN:
        if verb != "match":
            yield "after a set you may only match again, or end"
    elif verb in ("agree", "refuse"):
        yield "no vote is open; to start one, propose"
    elif verb == "propose":
        yield "you may propose only once a turn: now match, draw or replace"
    elif verb == "lay":
        yield "there is no gap to fill; to change a card in your row, replace it"
    elif verb == "end":
        yield "end is only for stopping after a set; a turn is a match, a draw or a replace"


def _house_rule_faults(position: rules.MemoryPosition, request: Request) -> Iterator[str]:
    if request.verb in ("draw", "replace") and not position.may_wait():
        turns = counted(position.variant.patience, "turn")
        yield f"you must match now: a house rule allows only {turns} in a row without a match"
    if request.verb == "replace" and not position.may_replace():
        yield "a house rule says that another card must take the slot, and your hand is empty"
    if request.card is not None and position.barred >> request.card & 1:
        yield f"a house rule says that {CODES[request.card]}, which you just picked up, may not go straight back"


def _ownership_faults(slots: tuple[str, ...], row: str) -> Iterator[str]:
    match [slot[0] == row for slot in slots]:
        case [False]:
            yield f"{slots[0]} is not in your row, which is {row}"
        case [True, True]:
            yield f"{slots[0]} and {slots[1]} are both yours; match one of your slots with another player's"
        case [False, False]:
            yield f"neither {slots[0]} nor {slots[1]} is yours; a match starts with a slot in your row, which is {row}"
        case [False, True]:
            yield f"{slots[0]} is not yours, and your own slot comes first: match {slots[1]} {slots[0]}"
