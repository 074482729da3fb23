"""Playing rounds one turn ahead by a network, and noting what each position led to, by TD(λ)."""

import random
from typing import NamedTuple

import reverie
from reverie.core.chance import Shuffler
from reverie.games.emlekek.rules.cards import BASIC_CARDS, points
from reverie.games.emlekek.rules.position import OPENING, EmlekekPosition
from reverie.games.emlekek.rules.sandman import SandmanPosition
from reverie.games.emlekek.tactics.player import lookahead_for
from reverie.games.emlekek.tactics.search.lookahead import Lookahead, is_round_over
from reverie.games.emlekek.tactics.search.masking import masked, still_unseen
from reverie.games.emlekek.tactics.search.match_lookahead import MatchLookahead
from reverie.games.emlekek.tactics.search.network import Network
from reverie.games.emlekek.tactics.search.sandman_lookahead import SandmanLookahead
from reverie.games.emlekek.tactics.turns import Turn

# The λ: how much of a surprise is carried back to the turn before. Against the Sandman a player can put off a loss for
# many turns, and with a low one the network would go on believing its own hopes.
_TRACE_IN_MATCHES = 0.6
_TRACE_ALONE = 0.7
# The shares of turns on which something else is tried than the likely turn that seems best.
_UNUSUAL_TURNS = 0.03
_RUNNERS_UP = 0.12
_ANY_TURN = 0.015
_ANY_OPENING_FLIP = 0.25


class Example(NamedTuple):
    """A position's description, and what the network should make of it."""

    codes: bytes
    targets: list[float]
    """The points that each seat went on to gain on the table's mean, or against the Sandman the chance and prize."""
    misses: list[float]
    """How far the round's real end was from each estimate."""


class _Step(NamedTuple):
    """A turn of self-play. The values are those of `_values`."""

    codes: bytes
    secured: list[float]
    """The part of the values that is already in the hands, and so needs no estimate."""
    after_best: list[float]
    after_taken: list[float]


def played_round(game: reverie.Game, network: Network, rng: random.Random) -> list[Example]:
    """Play a round until its result is settled, and give an example for each turn."""
    position = game.start()
    position.apply(position.shuffle(Shuffler(rng.getrandbits(64), 0)))
    lookahead, unseen = lookahead_for(position, network), BASIC_CARDS & ~position.hands[0]
    steps: list[_Step] = []
    while not steps or (steps[-1].codes and not is_round_over(position)):
        unseen = still_unseen(position, unseen)
        seen = masked(position, unseen)
        best, taken = _best_and_taken(lookahead, seen, unseen, rng)
        after_best = None if best is taken else _values(lookahead, _after(seen, best), unseen)
        taken.apply_to(position)
        taken.apply_to(seen)
        after_taken = _values(lookahead, seen, unseen)
        steps.append(_Step(lookahead.description.as_bytes(), _secured(seen), after_best or after_taken, after_taken))
    end = _values(lookahead, position, unseen) if is_round_over(position) else after_taken
    if isinstance(position, SandmanPosition):
        return _examples(steps, end, _TRACE_ALONE, [1.0, lookahead.tuning.discount])
    return _examples(steps, end, _TRACE_IN_MATCHES, [1.0] * len(end))


def _best_and_taken(lookahead: Lookahead, seen: EmlekekPosition, unseen: int, rng: random.Random) -> tuple[Turn, Turn]:
    """Find the turn that seems best, and choose the one to take."""
    turns = lookahead.ranked(seen, lookahead.likely_turns(seen, unseen), unseen)
    if rng.random() < (_ANY_OPENING_FLIP if seen.phase == OPENING else _ANY_TURN):
        return turns[0], rng.choice(lookahead.other_turns(seen) or turns)
    if rng.random() < _UNUSUAL_TURNS:
        return turns[0], rng.choice(lookahead.ranked(seen, lookahead.other_turns(seen), unseen)[:3] or turns)
    return turns[0], rng.choice(turns[:4]) if rng.random() < _RUNNERS_UP else turns[0]


def _examples(steps: list[_Step], end: list[float], trace: float, discounts: list[float]) -> list[Example]:
    """Work back from the end. Only what was not foreseen is carried, so a turn tried for its own sake costs nothing."""
    examples, targets, real = [], end, end
    for codes, secured, after_best, after_taken in reversed(steps):
        misses = [value - taken for value, taken in zip(real, after_taken, strict=True)]
        if codes:
            examples.append(Example(codes, [t - sure for t, sure in zip(targets, secured, strict=True)], misses))
        targets = [best + trace * (t - taken) for best, t, taken in zip(after_best, targets, after_taken, strict=True)]
        targets = [discount * target for discount, target in zip(discounts, targets, strict=True)]
        real = [best + miss for best, miss in zip(after_best, misses, strict=True)]
    return examples


def _after(position: EmlekekPosition, turn: Turn) -> EmlekekPosition:
    after = position.copy()
    turn.apply_to(after)
    return after


def _values(lookahead: Lookahead, position: EmlekekPosition, unseen: int) -> list[float]:
    """Estimate each seat's points over the table's mean at the round's end, or the Sandman's chance and prize."""
    if isinstance(lookahead, SandmanLookahead) and isinstance(position, SandmanPosition):
        return list(lookahead.chance_and_prize(position, unseen))
    assert isinstance(lookahead, MatchLookahead)
    return _over_their_mean(lookahead.expected_scores(position, unseen)[0])


def _secured(position: EmlekekPosition) -> list[float]:
    if position.variant.sandman_pairs:
        return [0.0, 0.0]
    return _over_their_mean([points(hand) for hand in position.hands])


def _over_their_mean(scores: list[float]) -> list[float]:
    mean = sum(scores) / len(scores)
    return [score - mean for score in scores]
