"""The puzzles that ship. `python -m tools.puzzles` mines them and estimates their difficulty."""

import json
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from reverie.core import derive_seed
from reverie.text import Phrase, phrase

Theme = Literal["run", "deny", "pass", "ace"]
Difficulty = Literal["easy", "medium", "hard"]

GAME = "emlekek"
FILE = "puzzles.json"
THEMES: dict[str, Phrase] = {
    "run": phrase("Build a run"),
    "deny": phrase("Deny the opponent"),
    "pass": phrase("Pass to win"),
    "ace": phrase("Save an Ace"),
}
_FEWEST_SOLVERS: dict[Difficulty, int] = {"easy": 6, "medium": 3, "hard": 0}


class Puzzle(NamedTuple):
    """A position in which one idea is clearly best."""

    record: str
    """The game up to the turn that is to be found."""
    kind: Literal["emlekek", "sandman"]
    theme: Theme
    lead: int | None
    """What the best turn secures against a rival. Against the Sandman it wins."""
    answers: list[list[str]]
    """Every turn that does so."""
    solved_by: list[int]
    """The rungs that find one."""

    @property
    def id(self) -> str:
        """Make an id from the position, so that what a person has solved outlasts a new collection."""
        return f"{derive_seed(self.record):032x}"[-8:]

    @property
    def difficulty(self) -> Difficulty:
        return next(name for name, fewest in _FEWEST_SOLVERS.items() if len(self.solved_by) >= fewest)


def read(contents: bytes) -> list[Puzzle]:
    return [Puzzle(**each) for each in json.loads(contents)]


@cache
def shipped() -> dict[str, Puzzle]:
    """Load the puzzles by id. The ids' order mixes the themes."""
    return dict(sorted((puzzle.id, puzzle) for puzzle in read(files(__package__).joinpath(FILE).read_bytes())))
