"""What the lab counts in a game of Emlékek."""

from collections import Counter
from collections.abc import Iterator

from reverie.core import Ending
from reverie.core.chance import Shuffler
from reverie.core.moves import SHUFFLE, Move
from reverie.games.emlekek.game import Emlekek
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.moves import DISCARD, FLIP, PASS, PLAY, Collect
from reverie.games.emlekek.rules.paths import find_collections
from reverie.games.emlekek.rules.position import OVER, TURN, EmlekekPosition
from reverie.games.emlekek.rules.sandman import SandmanPosition

SCORE_UNIT = "points"
ENDING_UNIT = "rounds"

_COUNTED_VERBS = {FLIP: "opening_flips", PLAY: "cards_played", DISCARD: "cards_discarded", PASS: "passes"}


def figures(game: Emlekek) -> Iterator[tuple[str, str, str, str]]:
    """Each figure as its name, its label, "share" or "mean", and the count that its own count is divided by."""
    if game.variant.sandman_pairs:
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
    if not game.variant.sandman_pairs:
        yield "opening_flips", "Opening flips a round", "mean", "rounds"
    if game.variant.burst:
        yield "bursts", "Rounds with a burst", "share", "rounds"


def endings(game: Emlekek) -> dict[Ending, str]:
    """The ways in which a round can end, each with its label."""
    if game.variant.sandman_pairs:
        return {
            events.SANDMAN_BEATEN: "His cards all collected",
            events.SANDMAN_LOST: "His card ended a run",
            events.SANDMAN_PASSED: "Two passes",
            events.SANDMAN_STALLED: "No progress",
        }
    return {events.ALL_PASSED: "Everyone passed", events.EMPTIED: "Tableau emptied", events.STALLED: "No progress"}


class FigureCounter:
    """Counts what happens in one game. It is given the position before each move, and then the final one."""

    def __init__(self, game: Emlekek, seed: int) -> None:
        self._never_redealing = Emlekek({**game.options, "redeal": False})
        self._seed = seed
        self._counts: Counter[str] = Counter()

    def begins_turn(self, position: EmlekekPosition) -> bool:
        return position.phase == TURN

    def standing(self, position: EmlekekPosition) -> list[int]:
        """The scores if the round ended now."""
        if position.phase == OVER:
            return list(position.scores)
        return [banked + held for banked, held in zip(position.scores, position.round_points(), strict=True)]

    def count_move(self, position: EmlekekPosition, move: Move) -> None:
        if isinstance(move, Collect):
            self._counts["runs" if position.fates(move)[1] else "sets"] += 1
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
            "points_per_round": sum(last.scores),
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
        """A redeal hides dead shuffles from the game itself, so this makes the one that came first."""
        position = self._never_redealing.start()
        position.apply(position.shuffle(Shuffler(self._seed, round_number)))
        return not find_collections(position.tableau)


def _share_of_win(points: bytes, seat: int) -> float:
    return 1 / points.count(points[seat]) if points[seat] == max(points) else 0
