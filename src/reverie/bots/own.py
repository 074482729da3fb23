"""Bots that users write: how one is found, made for a game, and held to the rules."""

import inspect
import os
import pkgutil
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from traceback import extract_tb
from typing import Any

from reverie.bots.levels import Bot
from reverie.core import IllegalMove, Move, View
from reverie.core.errors import quoted
from reverie.core.words import one_line, words_of
from reverie.text import Phrase, phrase

Choose = Callable[[View], object]
Maker = Callable[[int], Choose]
"""From a seed, the bot for one seat of one game."""

LEVEL_PREFIX = "own:"
LONGEST_NAME = 28
SEEDS = 2**32  # NumPy's global generator takes no larger one
SECONDS_VARIABLE = "REVERIE_BOT_SECONDS"
_USUAL_SECONDS = 30
_PATH = re.compile(r"\w+(\.\w+)*:\w+(\.\w+)*")
_LEVEL = re.compile(rf"{LEVEL_PREFIX}([\w.]{{1,{LONGEST_NAME}}})")


class BotFault(Exception):
    """Raised when a bot gives no legal move. `gist` may be told to its rivals; the whole message may name its cards."""

    def __init__(self, gist: Phrase, whole: str) -> None:
        super().__init__(gist, whole)
        self.gist = gist

    def __str__(self) -> str:
        return str(self.args[1])

    @classmethod
    def raised(cls, error: BaseException) -> "BotFault":
        if isinstance(error, BotFault):
            return error
        return cls(phrase("It raised an error."), f"raised {_located(error)}")

    @classmethod
    def crashed(cls, how: str = "ended the process that it ran in") -> "BotFault":
        return cls(phrase("It crashed."), how)

    @classmethod
    def hung(cls, seconds: float) -> "BotFault":
        whole = f"gave no answer in {seconds:g} seconds (set {SECONDS_VARIABLE} to allow more)"
        return cls(phrase("It gave no answer in time."), whole)


@dataclass(frozen=True)
class NamedBot:
    """A bot given as `package.module:Name`. Any process on this machine can load it from these."""

    path: str
    folder: str
    seconds: float
    """How long it may take over a move."""

    @classmethod
    def at(cls, path: str) -> "NamedBot":
        """Check the form of a path, and note where and how long the bot may run. Nothing is imported yet."""
        if not _PATH.fullmatch(path := path.strip()) or ".py:" in path:
            raise ValueError(
                f"name a bot of your own as package.module:Name (mybot:Greedy is in mybot.py), not {quoted(path)}"
            )
        return cls(path, os.getcwd(), _seconds_allowed())

    @property
    def name(self) -> str:
        return self.path.partition(":")[2]

    def load(self) -> object:
        """Import the bot, or whatever makes it."""
        # Last, so that no file in the folder can stand in for a library.
        if self.folder not in sys.path:
            sys.path.append(self.folder)
        try:
            with redirect_stdout(sys.stderr):
                return _seeded_by_name(pkgutil.resolve_name(self.path))
        except (Exception, SystemExit) as error:
            raise ValueError(f"cannot load the bot {self.path}: {_located(error)}") from error


def is_path(text: str) -> bool:
    """Say whether this is meant as `package.module:Name`, and not as one of our levels."""
    return ":" in text


def own_name(level: str) -> str | None:
    """Return NAME if this is the level `own:NAME`, by which a server's tables refer to a bot that its host named."""
    found = _LEVEL.fullmatch(level)
    return found[1] if found else None


def name_of(given: object) -> str:
    return given.level if isinstance(given, Bot) else getattr(given, "__name__", type(given).__name__)


def can_choose(thing: object) -> bool:
    return not isinstance(thing, type) and callable(getattr(thing, "choose", None))


def maker(given: Any) -> Maker:
    """Turn a bot, a class or a function into something that makes a fresh bot from a seed."""
    if can_choose(given):
        return partial(_copied, given)
    if callable(given):
        factory = _seeded_by_name(given) if "seed" in _parameters(given) else given
        return partial(_built, factory, _takes_seed(factory))
    raise ValueError(
        f"a bot is a level's name, an object with choose(view), or a function of a seed that makes one; "
        f"not {quoted(given)}"
    )


def tried_maker(given: object, name: str) -> Maker:
    """Return a maker after making one bot with it, so that a mistake shows before any game begins."""
    make = maker(given)
    try:
        make(0)
    except (Exception, SystemExit) as error:
        if can_choose(given):
            trouble = "cannot be copied for each game, so pass a function that makes it from a seed"
        elif isinstance(error, TypeError | AttributeError):
            trouble = "should make a bot when called with a seed"
        else:
            raise ValueError(f"{name} could not be made: it raised {_located(error)}") from error
        raise ValueError(f"{name} {trouble} ({error_line(error)})") from error
    return make


def legal_choice(choose: Choose, view: View) -> Move:
    """Ask a bot, and return its answer as one of the view's legal moves, or else raise a `BotFault`."""
    try:
        answer = choose(view)
    except (Exception, SystemExit) as error:
        raise BotFault.raised(error) from error
    if isinstance(answer, Move | str) and (words := words_of(str(answer))):
        with suppress(IllegalMove):
            key = view.game.read_move(words)
            for move in view.legal_moves:
                if move.key() == key:
                    return move
    gist = phrase("It chose a move that is not legal.")
    raise BotFault(gist, f"chose {quoted(answer)}, which is not one of view.legal_moves")


def error_line(error: BaseException) -> str:
    return one_line(f"{type(error).__name__}: {error}").removesuffix(":")


def _located(error: BaseException) -> str:
    """Describe an error, with the innermost line that led to it unless that is in Python's machinery for importing."""
    frame = extract_tb(error.__traceback__)[-1]
    is_telling = not frame.filename.startswith("<frozen") and frame.filename != pkgutil.__file__
    place = f" ({Path(frame.filename).name}, line {frame.lineno})" if is_telling else ""
    return error_line(error) + place


def _seconds_allowed() -> float:
    text = os.environ.get(SECONDS_VARIABLE) or str(_USUAL_SECONDS)
    with suppress(ValueError):
        if 0 < float(text) <= 1e6:
            return float(text)
    raise ValueError(f"{SECONDS_VARIABLE} must be a number above 0, and at most a million; not {quoted(text)}")


def _parameters(factory: Callable[..., object]) -> list[str]:
    with suppress(TypeError, ValueError):
        return list(inspect.signature(factory).parameters)
    return []


def _seeded_by_name(found: Any) -> Any:
    """Pass the seed only to a parameter called `seed`, so that `Search(depth=2)` does not take it for its depth."""
    if can_choose(found) or not callable(found):
        return found
    with suppress(TypeError, ValueError):
        signature = inspect.signature(found)
        if "seed" in signature.parameters:
            signature.bind(seed=0)
            return lambda seed: found(seed=seed)
        signature.bind()
        return lambda: found()
    return found


def _takes_seed(factory: Callable[..., object]) -> bool:
    try:
        inspect.signature(factory).bind(0)
    except (TypeError, ValueError):
        return False
    return True


def _copied(original: Any, seed: int) -> Choose:
    """Copy a bot for one game. If it remembered the last game, results would depend on how games meet workers."""
    choose: Choose = deepcopy(original).choose
    return choose


def _built(factory: Callable[..., Any], takes_seed: bool, seed: int) -> Choose:
    made = factory(seed) if takes_seed else factory()
    if not can_choose(made):
        raise TypeError(f"it gave {quoted(made)}, which has no choose(view)")
    choose: Choose = made.choose
    return choose
