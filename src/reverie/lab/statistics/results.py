"""The result of one finished game, with counts of what happened in it."""

from dataclasses import dataclass
from itertools import pairwise

from reverie.contracts.figures import figures_of
from reverie.core import State
from reverie.lab.schedule import ScheduledGame

UNIT = 60
"""Totals are kept in sixtieths, in which a win shared by up to six players is whole."""


@dataclass(frozen=True)
class GameResult:
    scheduled: ScheduledGame
    scores: list[int]
    wins: list[float]
    """Each seat's share of the win."""
    ending: str
    counts: dict[str, float]
    """Everything that figures are made from, by name."""


def result_of(state: State, scheduled: ScheduledGame) -> GameResult:
    wins = [(seat in state.winners) / max(1, len(state.winners)) for seat in range(state.game.players)]
    counts = _course(state, scheduled.seed) | _outcome(state, scheduled, wins)
    assert state.ending is not None
    return GameResult(scheduled, state.scores, wins, state.ending.reason, counts)


def _outcome(state: State, scheduled: ScheduledGame, wins: list[float]) -> dict[str, float]:
    scores = state.scores
    ranked = sorted(scores, reverse=True)
    counts: dict[str, float] = {
        "games": 1,
        "seats": len(scores),
        "ties": len(state.winners) > 1,
        "decided": len(state.winners) == 1,
        "score": sum(scores),
        "winning_score": ranked[0],
        "margin": ranked[0] - ranked[1] if len(ranked) > 1 else 0,
    }
    for seat, entrant in enumerate(scheduled.seating):
        counts[f"seat_win_rate.{seat}"] = counts[f"bot_win_rate.{entrant}"] = wins[seat]
        counts[f"seat_score.{seat}"] = counts[f"bot_score.{entrant}"] = scores[seat]
        counts[f"bot_games.{entrant}"] = 1
    return counts


def _course(state: State, seed: int) -> dict[str, float]:
    """Count how the game went, by running through its moves again with the game's own counter."""
    counter = figures_of(state.game).counter(seed)
    position = state.game.start()
    standings: list[list[int]] = []
    choices = moves = 0
    for move in state.history:
        if counter.begins_turn(position):
            standings.append(counter.standing(position))
            choices += len(position.legal_moves())
        moves += position.to_move >= 0
        counter.count_move(position, move)
        position.apply(move)
    counts: dict[str, float] = counter.counts(position)
    counts |= {"turns": len(standings), "moves": moves, "choices_per_turn": choices}
    endings = counter.endings(position)
    counts |= {f"endings.{ending.reason}": endings.count(ending) for ending in endings}
    counts |= {"ends": len(endings), "cut_off": any(ending.added for ending in endings)}
    return counts | lead_counts([*standings, counter.standing(position)])


def lead_counts(standings: list[list[int]]) -> dict[str, float]:
    """Count lead changes and comebacks from the standing before each turn and at the end. A draw takes no lead."""
    leaders = [leader for standing in standings if (leader := _sole_leader(standing)) is not None]
    winner, halfway = _sole_leader(standings[-1]), standings[(len(standings) - 1) // 2]
    return {
        "lead_changes": sum(before != after for before, after in pairwise(leaders)),
        "comebacks": winner is not None and halfway[winner] < max(halfway),
    }


def _sole_leader(standing: list[int]) -> int | None:
    best = max(standing)
    return standing.index(best) if standing.count(best) == 1 else None
