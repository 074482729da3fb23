"""Drawing the cards that a seat has not seen, so that they agree with all that it has.

A round hides only parts of its deal, and the others' discards. Search wants them in a position, and OpenSpiel as moves.
"""

from reverie.core.bits import bit, lowest, mask_of, members
from reverie.core.chance import RandomStream
from reverie.core.events import Event
from reverie.core.moves import Move, Shuffle
from reverie.core.native import i64
from reverie.games.emlekek.inference.knowledge import Knowledge, rounds_of
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.board import DISCARDS
from reverie.games.emlekek.rules.cards import BASIC_DECK, CODES, EMPTY, EXCUSE, PAWNS_AND_COURTS, RANK, points
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.rules.sandman import SandmanPosition, first_position
from reverie.games.emlekek.rules.variant import Variant


def sample_position(knowledge: Knowledge, rng: RandomStream) -> EmlekekPosition:
    """Draw a whole position that agrees with what the seat knows."""
    position = knowledge.visible.copy()
    deal = _sample_deal(knowledge, rng)
    for space, cover in knowledge.covering:
        sighting = knowledge.sightings.get(space)
        position.tableau.put_under(space, cover, deal[space] if sighting is None else sighting.card)
    if not knowledge.burst_cards:
        position.burst_cards = deal[len(BASIC_DECK) :]
    for side, suspects in enumerate(knowledge.suspects):
        for card in _sample_discards(suspects, rng, True, None):
            position.hands[side] &= ~bit(card)
            position.discarded |= bit(card)
    if isinstance(position, SandmanPosition):
        position.own_cards = position.own_cards_in(deal)
        position.unplayed |= mask_of(position.own_cards) & ~position.own
        position.own |= position.unplayed
    return position


def sample_hidden_moves(variant: Variant, witnessed: list[Event], rng: RandomStream) -> dict[int, Move]:
    """Draw every deal and unseen discard of a whole game, by move number. It assumes nothing of how others choose."""
    moves: dict[int, Move] = {}
    for played in rounds_of(witnessed):
        knowledge = Knowledge(first_position(variant), played)
        moves[played[0].move] = Shuffle("deal", _sample_deal(knowledge, rng), CODES)
        flips = {event.move: event.places[0] for event in played if event.kind == events.FLIPPED}
        for side, suspects in enumerate(knowledge.suspects):
            numbers = [e.move for e in played if e.kind == events.DISCARDED and e.seat == side and not e.cards]
            total = None
            if numbers and played[-1].kind == events.ROUND_ENDED:
                held = played[-1].numbers[1 + side] - variant.bonus_of(side, played[0].seat)
                total = int(points(knowledge.hands[side])) - held
            for number, card in zip(numbers, _sample_discards(suspects, rng, False, total), strict=True):
                moves[number] = variant.board.discards[card][flips[number]] if number in flips else DISCARDS[card]
    return moves


def _sample_deal(knowledge: Knowledge, rng: RandomStream) -> bytes:
    """Fill the gaps in what is known of the deal with the unseen cards."""
    unseen = list(knowledge.unseen)
    rng.shuffle(unseen)
    burst_cards = list(knowledge.burst_cards)
    if knowledge.variant.burst and not burst_cards:
        unseen[rng.below(len(unseen))] = EXCUSE
        burst_cards = list(PAWNS_AND_COURTS)
        rng.shuffle(burst_cards)
    deal = bytearray(knowledge.deal)
    for index in range(len(deal)):
        if deal[index] == EMPTY:
            deal[index] = unseen.pop()
    deal.extend(burst_cards)
    return bytes(deal)


def _sample_discards(suspects: list[int], rng: RandomStream, favour_cheapest: bool, total: int | None) -> list[int]:
    """Draw one card from each mask, all different, and worth `total` together if the round's score has told that."""
    cards: list[int] = []
    for index, suspected in enumerate(suspects):
        taken = mask_of(cards)
        held: i64 = suspected & ~taken
        if total is not None:
            later, left = suspects[index + 1 :], total - points(taken)
            held = mask_of([card for card in members(held) if _can_total(later, taken | bit(card), left - RANK[card])])
        # People throw away their cheapest card far more often than not.
        cards.append(lowest(held) if favour_cheapest and rng.below(3) else rng.member(held))
    return cards


def _can_total(suspects: list[int], taken: i64, total: int) -> bool:
    """Say whether one card from each mask, all different and none of them `taken`, can be worth `total`."""
    totals = [1] + [0] * len(suspects)  # for each number of cards, the totals that so many can make, as bits
    for needed, suspected in enumerate(suspects, 1):
        for card in members(suspected & ~taken):
            totals = totals[:1] + [totals[n] | totals[n - 1] << RANK[card] for n in range(1, len(totals))]
        taken |= suspected
        totals[needed - 1] = 0
    return total >= 0 and bool(totals[-1] >> total & 1)
