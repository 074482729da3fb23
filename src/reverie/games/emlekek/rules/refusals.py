"""Which rule an illegal Emlékek move breaks. Nothing here decides: the move has already been refused."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from reverie.core.moves import Move
from reverie.core.words import counted, listed
from reverie.games.emlekek.rules.cards import CODES, EXCUSE, RANK
from reverie.games.emlekek.rules.moves import Collect
from reverie.games.emlekek.rules.notation import Request
from reverie.games.emlekek.rules.position import COLLECTING, OPENING, TURN
from reverie.games.emlekek.rules.runs import SHORTEST, RunRule
from reverie.games.emlekek.rules.sandman import SANDMAN
from reverie.games.emlekek.rules.sight import Sight, Stack

_NO_STACK = Stack((), False, None)


def explain(sight: Sight, runs: RunRule, request: Request, legal: Sequence[Move]) -> str:
    return next(_faults(sight, runs, request, legal), "that move is not legal here")


def _faults(sight: Sight, runs: RunRule, request: Request, legal: Sequence[Move]) -> Iterator[str]:
    """Only the first fault is ever asked for, so each check may assume that those before it passed."""
    yield from _timing_faults(sight, request)
    if request.card is not None:
        yield from _card_faults(sight, request.card)
    for name in request.spaces:
        if name not in sight.layout.names[: sight.layout.size] and not _stack(sight, name).cards:
            yield f"{name} is not a space of the tableau"
    if request.verb == "collect":
        yield from _collection_faults(sight, runs, request, legal)
    elif request.verb == "play":
        yield f"{request.spaces[0]} is empty and touches no card; play on a card or next to one"
    elif request.spaces:
        yield f"{request.spaces[0]} is not a pair: only one face-up card on one face-down card can be flipped"


def _timing_faults(sight: Sight, request: Request) -> Iterator[str]:
    verb = request.verb
    if sight.phase == OPENING:
        if verb not in ("flip", "end"):
            yield f"the opening flips come first: flip up to {counted(sight.flips_left, 'pair')}, or end"
    elif _his_own(sight) and verb != "play":
        yield f"the Sandman must first play one of his own cards: {listed(_his_own(sight), 'or')}"
    elif sight.phase == COLLECTING and verb not in ("collect", "end"):
        yield "you have already played or discarded this turn: now collect, or end"
    elif verb == "flip":
        yield "after the opening a flip costs a card from your hand, like: discard 2MK flip c3"
    elif verb == "end":
        yield "end follows a play or a discard; to do nothing this turn, pass"


def _card_faults(sight: Sight, card: int) -> Iterator[str]:
    if own := _his_own(sight):
        if CODES[card] not in own:
            yield f"the Sandman must play one of his own face-up cards: {listed(own, 'or')}"
    elif card not in (sight.hands[sight.side].cards or ()):
        whose = "the Sandman's hand, and it is his turn" if sight.sandman and sight.side == SANDMAN else "your hand"
        yield f"{CODES[card]} is not in {whose}"


def _collection_faults(sight: Sight, runs: RunRule, request: Request, legal: Sequence[Move]) -> Iterator[str]:
    names = request.spaces
    for index, name in enumerate(names):
        if name in names[:index]:
            yield f"{name} is named twice; a path uses each space once"
        if not _stack(sight, name).cards:
            yield f"{name} is empty"
        if _stack(sight, name).cards[-1] == EXCUSE:
            yield f"the Excuse on {name} can never be collected"
    if len(names) < SHORTEST:
        yield "a run or a set needs at least three cards"
    yield from _drop_faults(request, legal)
    cards = {name: _stack(sight, name).cards[-1] for name in names}
    path = sorted(names, key=lambda name: -RANK[cards[name]])
    if RANK[cards[path[0]]] == RANK[cards[path[-1]]]:
        yield from _loose_card_faults(sight, names)
        yield "no single path of touching spaces passes through all of these cards"
    if fault := runs.fault([cards[name] for name in path]):
        yield fault
    zeros = [name for name in path if not RANK[cards[name]]]
    ordered = path if len(zeros) < 2 else path[: -len(zeros)]
    for first, second in pairwise(ordered):
        if not _touch(sight, first, second):
            yield f"{first} and {second} do not touch, and a run goes from its highest card down to its lowest"
    yield f"no path of touching spaces leads on from {ordered[-1]} through {listed(zeros)}{runs.proviso}"


def _drop_faults(request: Request, legal: Sequence[Move]) -> Iterator[str]:
    spaces = set(request.spaces)
    same = [m for m in legal if isinstance(m, Collect) and {m.names[space] for space in m.path()} == spaces]
    if same and same[0].is_tied:
        choices = listed((f"drop {move.names[move.low]}" for move in same), "or")
        yield f"this run ends in several Pawns or Courts, so name the one to discard: {choices}"
    elif same:
        yield "drop is only for a run that ends in two or more Pawns or Courts"


def _loose_card_faults(sight: Sight, names: Sequence[str]) -> Iterator[str]:
    for name in names:
        if not any(_touch(sight, name, other) for other in names):
            yield f"{name} and {next(other for other in names if other != name)} do not touch, and a set follows a path"


def _his_own(sight: Sight) -> list[str]:
    """The cards of which the Sandman must now play one."""
    if not sight.sandman or sight.side != SANDMAN or sight.phase != TURN:
        return []
    return [CODES[card] for pile in sight.sandman.piles for card in pile.cards]


def _stack(sight: Sight, name: str) -> Stack:
    names = sight.board.names
    return sight.stacks[names.index(name)] if name in names else _NO_STACK


def _touch(sight: Sight, first: str, second: str) -> bool:
    return sight.layout.touch(sight.layout.names.index(first), sight.layout.names.index(second))
