"""Plays one game, then goes over it to count what happened."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from traceback import extract_tb

from reverie.core import Ending, IllegalMove, State
from reverie.core.errors import quoted
from reverie.lab.errors import SimulationError, described
from reverie.lab.plan import Fixture, Setting

UNIT = 60
"""Totals are kept in sixtieths, in which a win shared by up to six players is whole."""


@dataclass(frozen=True)
class Result:
    fixture: Fixture
    scores: list[int]
    wins: list[float]
    """Each seat's share of the win."""
    ending: str
    counts: dict[str, float]
    """Everything that figures are made from, by name."""


def referee(setting: Setting, fixture: Fixture) -> Result:
    state = played(setting, fixture)
    wins = [(seat in state.winners) / max(1, len(state.winners)) for seat in range(setting.game.players)]
    counts = _course(state, fixture.seed) | _outcome(state, fixture, wins)
    assert state.ending is not None
    return Result(fixture, state.scores, wins, state.ending.reason, counts)


def played(setting: Setting, fixture: Fixture) -> State:
    state = setting.game.new(seed=fixture.seed)
    seated = [setting.entrants[index] for index in fixture.seating]
    bots = {}
    while (seat := state.to_move) is not None:
        legal = state.legal_moves()
        move: object = legal[0]
        try:
            # Our bots keep nothing between moves, so a forced one needs no view.
            if len(legal) > 1 or not seated[seat].is_ours:
                if seat not in bots:
                    bots[seat] = seated[seat].make(fixture.bot_seeds[seat])
                move = bots[seat](state.view(seat))
        except (Exception, SystemExit) as error:
            frame = extract_tb(error.__traceback__)[-1]
            fault = f"raised {described(error)} ({Path(frame.filename).name}, line {frame.lineno})"
            raise _blame(seated[seat].label, fault, state, fixture) from error
        try:
            state.play(move)
        except IllegalMove as error:
            fault = f"chose {quoted(move)}, which is not legal: {error}"
            raise _blame(seated[seat].label, fault, state, fixture) from None
    return state


def _blame(label: str, fault: str, state: State, fixture: Fixture) -> SimulationError:
    where = f"game {fixture.number}, seat {state.to_move}, move {state.move_count}, deal seed {fixture.seed}"
    return SimulationError(f"bot {label} {fault} [{where}]")


def _outcome(state: State, fixture: Fixture, wins: list[float]) -> dict[str, float]:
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
    for seat, entrant in enumerate(fixture.seating):
        counts[f"seat_win_rate.{seat}"] = counts[f"bot_win_rate.{entrant}"] = wins[seat]
        counts[f"seat_score.{seat}"] = counts[f"bot_score.{entrant}"] = scores[seat]
        counts[f"bot_games.{entrant}"] = 1
    return counts


def _course(state: State, seed: int) -> dict[str, float]:
    """Runs through the moves again on a bare position, for the game's own watcher to see."""
    watcher = state.game.part("figures").Watcher(state.game, seed)
    position = state.game.start()
    standings: list[list[int]] = []
    choices = moves = 0
    for move in state.history:
        if watcher.begins_turn(position):
            standings.append(watcher.standing(position))
            choices += len(position.legal_moves())
        moves += position.to_move >= 0
        watcher.see(position, move)
        position.apply(move)
    counts: dict[str, float] = watcher.counts(position)
    counts |= {"turns": len(standings), "moves": moves, "choices_per_turn": choices}
    counts |= _ending_counts(watcher.endings(position))
    return counts | lead_counts([*standings, watcher.standing(position)])


def _ending_counts(endings: list[Ending]) -> dict[str, float]:
    counts: dict[str, float] = {f"endings.{ending.reason}": endings.count(ending) for ending in endings}
    return counts | {"ends": len(endings), "cut_off": any(ending.added for ending in endings)}


def lead_counts(standings: list[list[int]]) -> dict[str, float]:
    """From the standing before each turn and at the end. Drawing level does not take the lead."""
    leaders = [leader for standing in standings if (leader := _sole_leader(standing)) is not None]
    winner, halfway = _sole_leader(standings[-1]), standings[(len(standings) - 1) // 2]
    return {
        "lead_changes": sum(before != after for before, after in pairwise(leaders)),
        "comebacks": winner is not None and halfway[winner] < max(halfway),
    }


def _sole_leader(standing: list[int]) -> int | None:
    best = max(standing)
    return standing.index(best) if standing.count(best) == 1 else None
