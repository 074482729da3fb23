"""Guessing the deals and the others' discards that could lie behind what one seat has witnessed."""

from functools import lru_cache
from random import Random

from reverie.core.events import Event
from reverie.core.position import NONE
from reverie.games.emlekek.encoding.actions import spell_discard
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.cards import BASIC_DECK, EXCUSE, PAWNS_AND_COURTS, RANK
from reverie.games.emlekek.rules.position import Setup

Holding = tuple[int, int]
"""A card's points, and how many of its holder's unseen discards came after it was collected."""


def sample_hidden_moves(setup: Setup, witnessed: list[Event], rng: Random) -> dict[int, bytes]:
    rounds: list[list[Event]] = []
    for event in witnessed:
        if event.kind == events.DEALT:
            rounds.append([])
        rounds[-1].append(event)
    secrets = {}
    for played in rounds:
        secrets[played[0].move] = _guess_deal(setup, played, rng)
        flips = {event.move: event.places[0] for event in played if event.kind == events.FLIPPED}
        for side in range(setup.sides):
            for move, card in _guess_discards(side, played, rng).items():
                secrets[move] = spell_discard(card, flips.get(move, NONE))
    return secrets


def _guess_deal(setup: Setup, played: list[Event], rng: Random) -> bytes:
    """In the order of the dealer's choices."""
    spaces = setup.board.size
    seen = _seen_in_deal(setup, played, rng)
    unseen = list(BASIC_DECK.translate(None, bytes(seen.values())))
    rng.shuffle(unseen)
    deck = range(len(BASIC_DECK))
    deal = bytes([unseen.pop() if seen.get(index, EXCUSE) == EXCUSE else seen[index] for index in deck])
    if not setup.burst:
        return deal
    found = [index for index, card in seen.items() if card == EXCUSE]
    excuse = rng.choice(found or [index for index in range(spaces, 2 * spaces) if index not in seen])
    burst = next((event.cards for event in played if event.kind == events.BURST), None)
    return deal + bytes([deal[excuse], *(burst or rng.sample(PAWNS_AND_COURTS, len(PAWNS_AND_COURTS)))])


def _seen_in_deal(setup: Setup, played: list[Event], rng: Random) -> dict[int, int]:
    """The cards that have shown where they were dealt, by their number in the dealer's order."""
    spaces, pairs = setup.board.size, setup.sandman_pairs
    seen = dict(enumerate(played[0].cards))
    piles = last_played = b""
    for event in played:
        if event.kind in (events.FLIPPED, events.TURNED_UP):
            for place, card in zip(event.places, event.cards, strict=False):
                seen.setdefault(spaces + place, card)
        elif event.kind == events.PAIRS_DEALT:
            piles = event.cards
            seen.update(enumerate(piles, 2 * spaces + pairs))
        elif event.kind == events.HAND_DEALT:
            seen.update(enumerate(rng.sample(event.cards, len(event.cards)), 2 * (spaces + pairs)))
        elif event.kind == events.PLAYED:
            last_played = event.cards
        elif event.kind == events.UNCOVERED:
            seen[2 * spaces + piles.index(last_played)] = event.cards[0]
    return seen


def _guess_discards(side: int, played: list[Event], rng: Random) -> dict[int, int]:
    """A card for each unseen discard, by move. Every way that fits the round's score is equally likely."""
    moves = [e.move for e in played if e.kind == events.DISCARDED and e.seat == side and not e.cards]
    if not moves:
        return {}
    kept = _never_seen_again(side, played)
    cards = sorted(kept, key=kept.__getitem__, reverse=True)
    holdings = tuple((RANK[card], sum(move > kept[card] for move in moves)) for card in cards)
    ended = played[-1].kind == events.ROUND_ENDED
    points = sum(RANK[card] for card in cards) - played[-1].numbers[1 + side] if ended else None
    guesses: dict[int, int] = {}
    for index, card in enumerate(cards):
        ways = _ways(holdings[index:], len(guesses), len(moves), points)
        if rng.randrange(ways) >= _ways(holdings[index + 1 :], len(guesses), len(moves), points):
            guesses[rng.choice([move for move in moves if move > kept[card] and move not in guesses])] = card
            points = None if points is None else points - RANK[card]
    return guesses


def _never_seen_again(side: int, played: list[Event]) -> dict[int, int]:
    """The cards last seen going into that hand, and the move that put each there."""
    kept = {}
    for event in played:
        if event.seat == side and event.kind == events.COLLECTED:
            fates = zip(event.cards, event.numbers, strict=True)
            kept.update({card: event.move for card, fate in fates if fate == events.KEPT})
        elif event.seat == side and event.kind == events.PLAYED:
            del kept[event.cards[0]]
    return kept


@lru_cache(maxsize=65536)
def _ways(holdings: tuple[Holding, ...], explained: int, discards: int, points: int | None) -> int:
    """In how many ways these cards, the latest first, can be the remaining discards and be worth `points` in all."""
    if explained == discards:
        return int(not points)
    if len(holdings) < discards - explained or (points or 0) < 0:
        return 0
    (worth, later), rest = holdings[0], holdings[1:]
    ways = _ways(rest, explained, discards, points)
    if later > explained:
        ways += (later - explained) * _ways(rest, explained + 1, discards, None if points is None else points - worth)
    return ways
