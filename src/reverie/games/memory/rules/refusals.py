"""Says which rule an illegal Competitive Memory move breaks. Nothing here decides: the move was already refused."""

from collections.abc import Iterator

from reverie.games.memory.rules import position as rules
from reverie.games.memory.rules.cards import named_card
from reverie.games.memory.rules.moves import Rows
from reverie.games.memory.rules.notation import Request
from reverie.games.memory.rules.sight import Sight, position_in_sight
from reverie.games.memory.rules.variant import Variant
from reverie.text import Phrase, phrase, place_arg, plural


def explain(sight: Sight, variant: Variant, request: Request) -> Phrase:
    """Name the first rule that a refused move breaks."""
    return next(_faults(sight, variant, request), phrase("that move is not legal here"))


def _faults(sight: Sight, variant: Variant, request: Request) -> Iterator[Phrase]:
    """Yield the move's faults. Only the first is ever asked for, so each check may assume that those before passed."""
    rows = variant.rows
    yield from _timing_faults(sight, rows, request.verb)
    yield from _house_rule_faults(position_in_sight(sight, variant), request)
    if request.source and not sight.deck:
        yield phrase("both piles are empty, so nobody draws any more: match or replace")
    if request.source == "discard" and not sight.discards:
        yield phrase("the discard pile is empty, and you cannot take back the card that you discard")
    if request.card is not None and request.card not in (sight.hands[sight.to_move].cards or ()):
        yield phrase("{card} is not in your hand", card=named_card(request.card))
    yield from _slot_faults(sight, rows, request.slots)
    yield from _ownership_faults(request.slots, row=rows.names[sight.to_move * rows.length][0])


def _timing_faults(sight: Sight, rows: Rows, verb: str) -> Iterator[Phrase]:
    if sight.phase in (rules.LAYING_ROW, rules.REPLACING, rules.REFILLING):
        if verb != "lay":
            yield phrase("first lay a card from your hand on {place}", place=place_arg(rows.names[sight.gap]))
    elif sight.phase == rules.VOTING:
        yield phrase("a vote is open on whether any more sets can be made: agree or refuse")
    elif sight.phase == rules.AGAIN:
        if verb != "match":
            yield phrase("after a set you may only match again, or end")
    elif verb in ("agree", "refuse"):
        yield phrase("no vote is open; to start one, propose")
    elif verb == "propose":
        yield phrase("you may propose only once a turn: now match, draw or replace")
    elif verb == "lay":
        yield phrase("there is no gap to fill; to change a card in your row, replace it")
    elif verb == "end":
        yield phrase("end is only for stopping after a set; a turn is a match, a draw or a replace")


def _house_rule_faults(position: rules.MemoryPosition, request: Request) -> Iterator[Phrase]:
    if request.verb in ("draw", "replace") and not position.may_wait():
        yield plural(
            "you must match now: a house rule allows only {count} turn in a row without a match",
            "you must match now: a house rule allows only {count} turns in a row without a match",
            int(position.variant.patience),
        )
    if request.verb == "replace" and not position.may_replace():
        yield phrase("a house rule says that another card must take the slot, and your hand is empty")
    if request.card is not None and position.barred >> request.card & 1:
        card = named_card(request.card)
        yield phrase("a house rule says that {card}, which you just picked up, may not go straight back", card=card)


def _slot_faults(sight: Sight, rows: Rows, slots: tuple[str, ...]) -> Iterator[Phrase]:
    for name in slots:
        if name not in rows.names:
            yield phrase(
                "there is no slot {place}: slots run from {first} to {last}, {length} to a row",
                place=place_arg(name),
                first=place_arg(rows.names[0]),
                last=place_arg(rows.names[-1]),
                length=rows.length,
            )
        if not sight.filled >> rows.names.index(name) & 1:
            yield phrase("{place} is empty", place=place_arg(name))
    if len(set(slots)) < len(slots):
        yield phrase("{place} is named twice; match one of your slots with another player's", place=place_arg(slots[0]))


def _ownership_faults(slots: tuple[str, ...], row: str) -> Iterator[Phrase]:
    named = dict(zip(("first", "second"), map(place_arg, slots), strict=False))
    match [slot[0] == row for slot in slots]:
        case [False]:
            yield phrase("{first} is not in your row, which is {row}", row=row, **named)
        case [True, True]:
            yield phrase("{first} and {second} are both yours; match one of your slots with another player's", **named)
        case [False, False]:
            yield phrase(
                "neither {first} nor {second} is yours; a match starts with a slot in your row, which is {row}",
                row=row,
                **named,
            )
        case [False, True]:
            yield phrase("{first} is not yours, and your own slot comes first: match {second} {first}", **named)
