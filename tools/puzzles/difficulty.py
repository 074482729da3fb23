"""Which rungs solve a puzzle. They see only their own view, and are not told that it ends after two turns."""

from reverie.bots import RUNGS, bot
from reverie.games.emlekek.puzzles.collection import Puzzle
from reverie.records import replay


def solvers(puzzle: Puzzle) -> list[int]:
    return [int(rung) for rung in RUNGS if solves(rung, puzzle)]


def solves(level: str, puzzle: Puzzle) -> bool:
    state, player = replay(puzzle.record, manual=True), bot(level, seed=0)
    made: list[str] = []
    while made not in puzzle.answers:
        move = player.choose(state.view(state.to_move))
        made.append(str(move))
        if not any(answer[: len(made)] == made for answer in puzzle.answers):
            return False
        state.play(move)
    return True
