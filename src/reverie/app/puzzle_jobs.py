"""A puzzle's work, for the job runner: setting it, playing a turn in it and judging that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from reverie.app.protocol import PuzzleEntry, PuzzlePage, PuzzleStep, PuzzleVerdict
from reverie.bots.hints import ADVISOR
from reverie.bots.review import FLAGS
from reverie.bots.review.attempts import turn_goes_on
from reverie.bots.review.grading import grade_move
from reverie.bots.review.played import PlayedMove, play
from reverie.bots.review.summary import snapshot
from reverie.core import Move, State
from reverie.core.shapes import Preview
from reverie.core.view import seat_names
from reverie.games.emlekek.puzzles import verdicts
from reverie.games.emlekek.puzzles.collection import Puzzle
from reverie.games.emlekek.puzzles.showing import table_for
from reverie.games.emlekek.puzzles.turns import position_of
from reverie.records import replay


class Task(NamedTuple):
    """A puzzle that ships, or else the number of a flagged move in a whole game."""

    record: str
    move_number: int | None
    puzzle: Puzzle | None


class _Sitting:
    """A puzzle's game, which is played on from the position that was set."""

    def __init__(self, task: Task) -> None:
        whole = replay(task.record, manual=True)
        self.state: State = whole if task.move_number is None else whole.at(task.move_number)
        self.seat = cast("int", self.state.to_move)
        self.start, self.position = self.state.view(self.seat), position_of(self.state)
        names = ["Rival"] * 2 if task.puzzle else seat_names(whole.names, whole.game.players)
        self.names = ["You" if seat == self.seat else names[seat] for seat in range(whole.game.players)]
        self.played: list[PlayedMove] = []

    def goes_on(self) -> bool:
        return not self.played or turn_goes_on(self.state, self.start)

    def offered(self) -> list[Preview]:
        return cast("list[Preview]", self.state.view(self.seat).previews() if self.goes_on() else [])

    def play(self, move: Move | str) -> PuzzleStep:
        self.played.append(played := play(self.state, move))
        shown = snapshot(played.after, table_for(self.state, self.seat))
        text = self.state.game.tactics().in_words(played.view, [played.move])
        return PuzzleStep(str(played.move), text, events=played.after.narrated(self.names), **shown)


def page(task: Task, entry: PuzzleEntry) -> PuzzlePage:
    sitting = _Sitting(task)
    if task.puzzle:
        goal = verdicts.goal(task.puzzle, sitting.position)
    else:
        goal = f"{verdicts.passed(sitting.position)}The review flagged your move here. Find a better one."
    game, start = sitting.state.game, snapshot(sitting.start, table_for(sitting.state, sitting.seat))
    return PuzzlePage(entry, game.name, dict(game.options), sitting.names, sitting.seat, goal, start, sitting.offered())


def attempt(task: Task, moves: Sequence[str] | None) -> tuple[list[PuzzleStep], list[Preview], PuzzleVerdict | None]:
    """The moves as made, and then what may follow them or else the verdict. Without `moves`, an answer is played."""
    sitting, steps = _Sitting(task), []
    for move in _answer(task, sitting) if moves is None else moves:
        if not sitting.goes_on():
            raise ValueError("the turn was already over")
        steps.append(sitting.play(move))
    if sitting.goes_on():
        return steps, sitting.offered(), None
    after = position_of(sitting.state)
    if task.puzzle:
        is_right = [step.move for step in steps] in task.puzzle.answers
        text = verdicts.explanation(task.puzzle, sitting.position, after, is_right)
    else:
        is_right, text = _graded(sitting.played)
        text += f" {allowed}." if (allowed := verdicts.allows(after)) else ""
    best = verdicts.worth_showing(after)
    reply = [sitting.play(str(move)) for move in best.moves] if best else []
    return steps, [], PuzzleVerdict(is_right, text, reply, verdicts.stranded(after))


def _answer(task: Task, sitting: _Sitting) -> Iterator[Move | str]:
    """Advice reaches only as far as the next card that comes to light, so it is asked for as the moves are made."""
    while sitting.goes_on():
        yield from task.puzzle.answers[0] if task.puzzle else ADVISOR.plan(sitting.state.view(sitting.seat))


def _graded(played: Sequence[PlayedMove]) -> tuple[bool, str]:
    """As in a review, so any turn is right that is not worse than master's beyond sampling error."""
    decisions = [grade_move(move, previous) for move, previous in zip(played, [None, *played], strict=False)]
    loss = sum(decision["loss"] for decision in decisions if decision["grade"] in FLAGS)
    if not loss:
        return True, "Master finds nothing clearly better."
    is_chance = played[0].view.game.tactics().unit == "percent"
    cost = "percentage points of the chance to win" if is_chance else "points by the end of the round"
    return False, f"That gives up about {loss:.0f} {cost}."
