"""What the lab counts in a game of Emlékek."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from reverie.contracts.figures import Figures, OwnFigure
from reverie.core import Ending
from reverie.core.chance import Shuffler
from reverie.core.moves import SHUFFLE, Move
from reverie.core.position import NONE
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.cards import BASIC_DECK
from reverie.games.emlekek.rules.moves import DISCARD, FLIP, PASS, PLAY, Collect
from reverie.games.emlekek.rules.paths import has_collection
from reverie.games.emlekek.rules.position import OVER, TURN, EmlekekPosition
from reverie.games.emlekek.rules.sandman import SandmanPosition
from reverie.games.emlekek.rules.tableau import dealt_tableau
from reverie.games.emlekek.rules.variant import Variant

_COUNTED_VERBS = {FLIP: "opening_flips", PLAY: "cards_played", DISCARD: "cards_discarded", PASS: "passes"}


def figures_for(variant: Variant) -> Figures:
    return Figures("points", "rounds", list(_own(variant)), _endings(variant), partial(_Counter, variant))


def _own(variant: Variant) -> Iterator[OwnFigure]:
    if variant.sandman_pairs:
        yield "sandman_cards_collected", "Marked cards collected", "share", "sandman_cards"
    else:
        yield "starter_wins", "Rounds won by starter", "share", "rounds"
        yield "points_per_round", "Total points a round", "mean", "rounds"
    yield "dead_deals", "Dead deals", "share", "rounds"
    yield "runs", "Runs a round", "mean", "rounds"
    yield "sets", "Sets a round", "mean", "rounds"
    yield "collection_size", "Cards in a collection", "mean", "collections"
    yield "cards_played", "Cards played a round", "mean", "rounds"
    yield "cards_discarded", "Discards a round", "mean", "rounds"
    yield "passes", "Passes a round", "mean", "rounds"
    if not variant.sandman_pairs:
        yield "opening_flips", "Opening flips a round", "mean", "rounds"
    if variant.burst:
        yield "bursts", "Rounds with a burst", "share", "rounds"


def _endings(variant: Variant) -> dict[Ending, str]:
    if variant.sandman_pairs:
        return {
            events.SANDMAN_BEATEN: "His cards all collected",
            events.SANDMAN_LOST: "His card ended a run",
            **({events.PLAYER_PASSED: "A pass"} if variant.automatic else {events.SANDMAN_PASSED: "Two passes"}),
            events.SANDMAN_STALLED: "No progress",
        }
    return {events.ALL_PASSED: "Everyone passed", events.EMPTIED: "Tableau emptied", events.STALLED: "No progress"}


class _Counter:
    """Counts what happens in one game, as the lab plays it."""

    def __init__(self, variant: Variant, seed: int) -> None:
        self._variant = variant
        self._seed = seed
        self._counts: Counter[str] = Counter()

    def begins_turn(self, position: EmlekekPosition) -> bool:
        return position.phase == TURN

    def standing(self, position: EmlekekPosition) -> list[int]:
        """List the scores if the round ended now."""
        if position.phase == OVER:
            return list(position.scores)
        return [banked + held for banked, held in zip(position.scores, position.round_points(), strict=True)]

    def count_move(self, position: EmlekekPosition, move: Move) -> None:
        if isinstance(move, Collect):
            self._counts["runs" if move.high != NONE else "sets"] += 1
            self._counts["collections"] += 1
            self._counts["collection_size"] += len(move.path())
        elif move.verb == SHUFFLE:
            self._counts["dead_deals"] += self._first_shuffle_is_dead(len(position.results))
            self._counts["unburst"] += bool(position.burst_cards)
        elif move.verb in _COUNTED_VERBS:
            self._counts[_COUNTED_VERBS[move.verb]] += 1

    def counts(self, last: EmlekekPosition) -> dict[str, float]:
        rounds = [result[1:] for result in last.results]
        counts: dict[str, float] = {
            **self._counts,
            "rounds": len(rounds),
            "points_per_round": sum(last.scores) - len(rounds) * sum(self._variant.bonus),
            "starter_wins": sum(_share_of_win(points, number % len(points)) for number, points in enumerate(rounds)),
            "bursts": len(rounds) - self._counts["unburst"] - bool(last.burst_cards),
        }
        if isinstance(last, SandmanPosition):
            counts["sandman_cards"] = int(last.own).bit_count()
            counts["sandman_cards_collected"] = int(last.own & last.collected & ~last.discarded).bit_count()
        return counts

    def endings(self, last: EmlekekPosition) -> list[Ending]:
        return [events.ENDINGS[result[0]] for result in last.results]

    def _first_shuffle_is_dead(self, round_number: int) -> bool:
        """Tell whether a round's first shuffle offered nothing to collect. A redeal hides that, so it is made again."""
        return not has_collection(dealt_tableau(self._variant, Shuffler(self._seed, round_number).shuffled(BASIC_DECK)))


def _share_of_win(points: bytes, seat: int) -> float:
    return 1 / points.count(points[seat]) if points[seat] == max(points) else 0
