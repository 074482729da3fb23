"""A puzzle's work, for the job runner: setting it, playing a turn in it and judging that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from reverie.app.puzzles.shapes import OwnError, PuzzleEntry, PuzzlePage, PuzzleStep, PuzzleVerdict
from reverie.bots.hints import ADVISOR
from reverie.bots.review import FLAGS, decisions
from reverie.bots.review.attempts import still_valid, turn_goes_on
from reverie.bots.review.grading import Known, first_fault
from reverie.bots.review.played import play
from reverie.bots.review.summary import name_of
from reverie.contracts.commentary import commentary_of
from reverie.core import Move, State
from reverie.core.errors import PhrasedError
from reverie.core.shapes import Preview
from reverie.games.emlekek.puzzles import verdicts
from reverie.games.emlekek.puzzles.collection import Puzzle
from reverie.games.emlekek.puzzles.turns import position_of
from reverie.records import replay
from reverie.records.shapes import frame_of
from reverie.storage.puzzles import FlaggedMove
from reverie.text import Phrase, english, phrase, plural, sentences


class Task(NamedTuple):
    """What a job needs to set a puzzle."""

    record: str
    source: Puzzle | FlaggedMove
    """A puzzle that ships, whose record ends at the position, or a flagged move of a whole game."""
    known: Known
    """The grades that the game's review has for the flagged turn."""


class _PuzzleGame:
    """A puzzle's game, which is played on from the position that was set."""

    def __init__(self, task: Task) -> None:
        self.whole = replay(task.record, manual=True)
        self.first = self.whole.move_count if isinstance(task.source, Puzzle) else task.source.number
        self.state: State = self.whole.at(self.first)
        self.seat = cast("int", self.state.to_move)
        self.start, self.position = self.state.view(self.seat, since=self.first), position_of(self.state)
        self.commentary = commentary_of(self.state.game)
        self.name_phrases = [self._name(seat, task) for seat in range(self.state.game.players)]
        self.names = [english(name) for name in self.name_phrases]

    def goes_on(self) -> bool:
        """Say whether the turn that is to be found is still being played."""
        return self.state.move_count == self.first or turn_goes_on(self.state, self.start)

    def offered(self) -> list[Preview]:
        """List the moves that may come next in that turn."""
        return cast("list[Preview]", self.state.view(self.seat).previews() if self.goes_on() else [])

    def play(self, move: Move | str) -> PuzzleStep:
        """Make a move, and return it with the position that it led to."""
        played = play(self.state, move)
        frame = frame_of(played.after, self.names, verdicts.table_for(self.state, self.seat))
        said = self.commentary.in_words(played.view, [played.move])
        return {**frame, "move": str(played.move), "text": self.commentary.say(said), "text_phrase": said}

    def _name(self, seat: int, task: Task) -> Phrase:
        if seat == self.seat:
            return phrase("You")
        return phrase("Rival") if isinstance(task.source, Puzzle) else name_of(self.whole, seat)


def page(task: Task, entry: PuzzleEntry) -> PuzzlePage:
    """Set a puzzle."""
    game, source, error = _PuzzleGame(task), task.source, None
    if isinstance(source, FlaggedMove):
        move = game.whole.history[source.number]
        said = game.commentary.in_words(game.start, [move])
        error = OwnError(source.setup.id, source.number, str(move), said, source.grade)
    goal = verdicts.goal(source if isinstance(source, Puzzle) else None, game.position)
    return PuzzlePage(
        entry=entry,
        game=game.state.game.name,
        options=dict(game.state.game.options),
        names=game.names,
        name_phrases=game.name_phrases,
        seat=game.seat,
        goal=english(goal),
        goal_phrase=goal,
        start=frame_of(game.start, game.names, verdicts.table_for(game.state, game.seat)),
        moves=game.offered(),
        error=error,
    )


def attempt(task: Task, moves: Sequence[str] | None) -> tuple[list[PuzzleStep], list[Preview], PuzzleVerdict | None]:
    """Play some moves, or without them an answer. Return them as made, and what may follow them or else the verdict."""
    game, steps = _PuzzleGame(task), []
    for move in _answer(task, game) if moves is None else moves:
        if not game.goes_on():
            raise PhrasedError(phrase("The turn was already over."))
        steps.append(game.play(move))
    if game.goes_on():
        return steps, game.offered(), None
    after = position_of(game.state)
    if isinstance(task.source, Puzzle):
        is_right = [step["move"] for step in steps] in task.source.answers
        said = verdicts.explanation(task.source, game.position, after, is_right)
    else:
        is_right, said = _as_reviewed(game, task.known)
        said = sentences(said, verdicts.allows(after))
    best = verdicts.worth_showing(after)
    reply = [game.play(str(move)) for move in best.moves] if best else []
    return steps, [], PuzzleVerdict(is_right, game.commentary.say(said), said, reply, verdicts.stranded(after))


def _answer(task: Task, game: _PuzzleGame) -> Iterator[Move | str]:
    """Yield an answer's moves as they are played. A hint stops where a card comes to light, so it is asked again."""
    if isinstance(task.source, Puzzle):
        yield from task.source.answers[0]
    while game.goes_on():
        yield from ADVISOR.plan(game.state.view(game.seat))


def _as_reviewed(game: _PuzzleGame, known: Known) -> tuple[bool, Phrase]:
    """Judge the turn as a review would: it is right unless a move of it is flagged or is a lapse."""
    graded = list(decisions(game.state, game.first, game.seat, still_valid(known, game.whole, game.state)))
    fault = first_fault(graded)
    if fault is None:
        return True, phrase("Master finds nothing clearly better.")
    loss = round(sum(decision["loss"] for decision in graded if decision["grade"] in FLAGS))
    if not loss and fault["memory"]:
        return False, fault["memory"]["text_phrase"]
    if game.position.marked():
        return False, plural(
            "That gives up about {count} percentage point of the chance to win.",
            "That gives up about {count} percentage points of the chance to win.",
            loss,
        )
    return False, plural(
        "That gives up about {count} point by the end of the round.",
        "That gives up about {count} points by the end of the round.",
        loss,
    )
