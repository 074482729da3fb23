"""Says which rule an illegal Emlékek move breaks. Nothing here decides: the move was already refused."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from reverie.core.bits import bit
from reverie.core.moves import Move
from reverie.games.emlekek.rules.cards import EXCUSE, RANK, SUITS, named_card
from reverie.games.emlekek.rules.moves import Collect
from reverie.games.emlekek.rules.notation import Request
from reverie.games.emlekek.rules.position import COLLECTING, OPENING, TURN
from reverie.games.emlekek.rules.runs import ANY_SUIT, SHORTEST, RunRule
from reverie.games.emlekek.rules.sandman import SANDMAN
from reverie.games.emlekek.rules.sight import Sight, Stack
from reverie.text import Phrase, all_of, any_of, phrase, place_arg, plural

_NO_STACK = Stack((), False, None)


def explain(sight: Sight, runs: RunRule, request: Request, legal: Sequence[Move]) -> Phrase:
    """Name the first rule that a refused move breaks."""
    return next(_faults(sight, runs, request, legal), phrase("that move is not legal here"))


def _faults(sight: Sight, runs: RunRule, request: Request, legal: Sequence[Move]) -> Iterator[Phrase]:
    """Yield the move's faults. Only the first is ever asked for, so each check may assume that those before passed."""
    yield from _timing_faults(sight, request.verb)
    if request.card is not None:
        yield from _card_faults(sight, request.card)
    for name in request.spaces:
        if name not in sight.layout.names[: sight.layout.size] and not _stack(sight, name).cards:
            yield phrase("{place} is not a space of the tableau", place=place_arg(name))
    if request.verb == "collect":
        yield from _collection_faults(sight, runs, request, legal)
    elif request.verb == "play":
        place = place_arg(request.spaces[0])
        yield phrase("{place} is empty and touches no card; play on a card or next to one", place=place)
    elif request.spaces:
        place = place_arg(request.spaces[0])
        yield phrase("{place} is not a pair: only one face-up card on one face-down card can be flipped", place=place)


def _timing_faults(sight: Sight, verb: str) -> Iterator[Phrase]:
    if sight.phase == OPENING:
        if verb not in ("flip", "end"):
            yield plural(
                "the opening flips come first: flip up to {count} pair, or end",
                "the opening flips come first: flip up to {count} pairs, or end",
                sight.flips_left,
            )
    elif _sandman_must_play(sight) and verb != "play":
        cards = any_of(map(named_card, _sandman_must_play(sight)))
        yield phrase("the Sandman must first play one of his own cards: {cards}", cards=cards)
    elif sight.phase == COLLECTING and verb not in ("collect", "end"):
        yield phrase("you have already played or discarded this turn: now collect, or end")
    elif verb == "flip":
        yield phrase("after the opening a flip costs a card from your hand, like: discard 2MK flip c3")
    elif verb == "end":
        yield phrase("end follows a play or a discard; to do nothing this turn, pass")


def _card_faults(sight: Sight, card: int) -> Iterator[Phrase]:
    if own := _sandman_must_play(sight):
        if card not in own:
            cards = any_of(map(named_card, own))
            yield phrase("the Sandman must play one of his own face-up cards: {cards}", cards=cards)
    elif card not in (sight.hands[sight.side].cards or ()):
        if sight.sandman and sight.side == SANDMAN:
            yield phrase("{card} is not in the Sandman's hand, and it is his turn", card=named_card(card))
        yield phrase("{card} is not in your hand", card=named_card(card))


def _collection_faults(sight: Sight, runs: RunRule, request: Request, legal: Sequence[Move]) -> Iterator[Phrase]:
    names = request.spaces
    for index, name in enumerate(names):
        if name in names[:index]:
            yield phrase("{place} is named twice; a path uses each space once", place=place_arg(name))
        if not _stack(sight, name).cards:
            yield phrase("{place} is empty", place=place_arg(name))
        if _stack(sight, name).cards[-1] == EXCUSE:
            yield phrase("the Excuse on {place} can never be collected", place=place_arg(name))
    if len(names) < SHORTEST:
        yield phrase("a run or a set needs at least three cards")
    yield from _drop_faults(request, legal)
    cards = {name: _stack(sight, name).cards[-1] for name in names}
    path = sorted(names, key=lambda name: -RANK[cards[name]])
    if RANK[cards[path[0]]] == RANK[cards[path[-1]]]:
        yield from _set_faults(sight, names)
    yield from _run_card_faults(runs, [cards[name] for name in path])
    yield from _run_path_faults(sight, runs, path, zeros=[name for name in path if not RANK[cards[name]]])


def _drop_faults(request: Request, legal: Sequence[Move]) -> Iterator[Phrase]:
    spaces = set(request.spaces)
    collections = [move for move in legal if isinstance(move, Collect)]
    same = [move for move in collections if {move.names[space] for space in move.path()} == spaces]
    if same and same[0].is_tied:
        choices = any_of(f"drop {move.names[move.low]}" for move in same)
        yield phrase("this run ends in several Pawns or Courts, so name the one to discard: {choices}", choices=choices)
    elif same:
        yield phrase("drop is only for a run that ends in two or more Pawns or Courts")


def _set_faults(sight: Sight, names: Sequence[str]) -> Iterator[Phrase]:
    for name in names:
        if not any(_touch(sight, name, other) for other in names):
            first, second = place_arg(name), place_arg(next(other for other in names if other != name))
            yield phrase("{first} and {second} do not touch, and a set follows a path", first=first, second=second)
    yield phrase("no single path of touching spaces passes through all of these cards")


def _run_card_faults(runs: RunRule, cards: Sequence[int]) -> Iterator[Phrase]:
    """Yield why these cards, sorted from the highest down, would be no run wherever they lay."""
    for card, following in pairwise(cards):
        if not runs.cards_after(card, ANY_SUIT) & bit(following):
            yield phrase(
                "{first} and {second} have the same rank: a run's ranks must fall, and a set's must all be equal",
                first=named_card(card),
                second=named_card(following),
            )
    if runs.chained and not RANK[cards[-2]]:
        # Several Pawns and Courts have no order but the path's, and a chain depends on the order.
        cards = [card for card in cards if RANK[card]]
    suits = ANY_SUIT
    for card, following in pairwise(cards):
        suits = runs.suits_beyond(card, suits)
        if suits & SUITS[following]:
            continue
        if runs.chained:
            yield phrase(
                "{first} and {second} share no suit, and each card must share one with the next",
                first=named_card(card),
                second=named_card(following),
            )
        yield phrase("no suit is on all of these cards")


def _run_path_faults(sight: Sight, runs: RunRule, path: list[str], zeros: list[str]) -> Iterator[Phrase]:
    """Yield why a run's spaces make no path. `zeros` are those of its Pawns and Courts, which come in any order."""
    ordered = path if len(zeros) < 2 else path[: -len(zeros)]
    for first, second in pairwise(ordered):
        if not _touch(sight, first, second):
            yield phrase(
                "{first} and {second} do not touch, and a run goes from its highest card down to its lowest",
                first=place_arg(first),
                second=place_arg(second),
            )
    args = {"place": place_arg(ordered[-1]), "places": all_of(map(place_arg, zeros))}
    if runs.chained:
        yield phrase(
            "no path of touching spaces leads on from {place} through {places}, each sharing a suit with the next",
            **args,
        )
    yield phrase("no path of touching spaces leads on from {place} through {places}", **args)


def _sandman_must_play(sight: Sight) -> list[int]:
    """List the cards of which the Sandman must now play one."""
    if not sight.sandman or sight.side != SANDMAN or sight.phase != TURN:
        return []
    return [card for pile in sight.sandman.piles for card in pile.cards]


def _stack(sight: Sight, name: str) -> Stack:
    names = sight.board.names
    return sight.stacks[names.index(name)] if name in names else _NO_STACK


def _touch(sight: Sight, first: str, second: str) -> bool:
    return sight.layout.touch(sight.layout.names.index(first), sight.layout.names.index(second))
