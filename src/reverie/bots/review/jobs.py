"""A review's work in pieces for a worker process. Games travel as records, and answers as JSON text, so that whoever
asks has nothing left to compute."""

import hashlib
import json
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar, TypeVarTuple, cast

from reverie.bots.review import attempts, summary
from reverie.bots.review.grading import decisions
from reverie.bots.review.shapes import Outline
from reverie.core import State
from reverie.core.game import Json
from reverie.records import replay

_PACKAGE = Path(__file__).parents[2]

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class Fault(NamedTuple):
    message: str


@cache
def engine() -> str:
    """A digest of all the code and weights that a grade depends on. Grades with different digests are not mixed."""
    digest = hashlib.sha256()
    for folder in ("core", "games", "bots"):
        for path in sorted((_PACKAGE / folder).rglob("*")):
            if path.suffix in (".py", ".json"):
                digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def checked(job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer | Fault:
    """Run a job whose arguments came from outside."""
    try:
        return job(*arguments)
    except ValueError as error:
        return Fault(str(error))


def read(record: str | bytes) -> tuple[str, Json]:
    """A record in its clean form, and its outline."""
    state = replay(record, manual=True)
    return state.record(), dict(summary.outline(state))


def grade(record: str, first: int, count: int) -> list[tuple[int, str]]:
    """The next few decisions from move number `first` on, each with its index."""
    return [(each["index"], json.dumps(each)) for each in islice(decisions(_state(record), first), count)]


def assemble(game: Json, graded: Sequence[str]) -> str:
    return json.dumps(summary.report(cast(Outline, game), [json.loads(decision) for decision in graded]))


def frames(record: str, seat: int | None, first: int, count: int) -> str:
    return json.dumps({"frames": summary.frames(_state(record), seat, first, count)})


def attempt(record: str, index: int, moves: Sequence[str]) -> str:
    return json.dumps(attempts.attempt(_state(record), index, moves))


def position(record: str, index: int) -> tuple[State, int]:
    return attempts.state_before(_state(record), index)


@lru_cache(maxsize=8)
def _state(record: str) -> State:
    return replay(record, manual=True)
