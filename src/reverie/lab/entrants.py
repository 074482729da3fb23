"""The bots that take part: ours by name, with any habits, or the caller's own."""

import inspect
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from reverie.bots import Bot, bot
from reverie.core import Game, Move, View
from reverie.core.errors import quoted
from reverie.core.figures import Habit
from reverie.core.words import as_name, counted, listed, suggestion
from reverie.lab.errors import error_line

Choose = Callable[[View], object]

MOST_SOLITAIRE_BOTS = 8


@dataclass(frozen=True)
class Entrant:
    name: str
    label: str
    """The name, numbered if others in the line-up have it too."""
    make: Callable[[int], Choose]
    """From a seed, the bot for one game."""
    is_ours: bool


def line_up(game: Game, bots: object, effort: float) -> tuple[Entrant, ...]:
    """One entrant per seat. In a solitaire there may be several, who each play every deal."""
    given = [_entrant(game, each, name, effort) for name, each in _named(bots)]
    if game.players == 1 and not 1 <= len(given) <= MOST_SOLITAIRE_BOTS:
        raise ValueError(f"a solitaire compares from 1 to {MOST_SOLITAIRE_BOTS} bots, not {len(given)}")
    if game.players > 1 and len(given) not in (1, game.players):
        raise ValueError(
            f"{counted(len(given), 'bot')} cannot fill {game.players} seats: name one for each seat, or one for all"
        )
    return _numbered(given * game.players if len(given) == 1 else given)


def _named(bots: object) -> list[tuple[object, object]]:
    if isinstance(bots, Mapping):
        return list(bots.items())
    if isinstance(bots, str):
        bots = bots.split(",")
    return [(None, each) for each in (bots if isinstance(bots, Sequence) else [bots])]


def _numbered(entrants: list[Entrant]) -> tuple[Entrant, ...]:
    total = Counter(entrant.name for entrant in entrants)
    seen: Counter[str] = Counter()
    numbered = []
    for entrant in entrants:
        seen[entrant.name] += 1
        label = f"{entrant.name} #{seen[entrant.name]}" if total[entrant.name] > 1 else entrant.name
        numbered.append(replace(entrant, label=label))
    return tuple(numbered)


def _entrant(game: Game, given: object, name: object, effort: float) -> Entrant:
    usual_name, make = _ours(game, given, effort) if isinstance(given, str) else _own(given)
    name = as_name(usual_name if name is None else str(name))
    return Entrant(name, name, make, isinstance(given, str))


def _ours(game: Game, text: str, effort: float) -> tuple[str, Callable[[int], Choose]]:
    level, *habits = [part.strip().lower() for part in text.split("+")]
    bot(level, 0, effort)
    known = game.habits()
    for habit in habits:
        if habit not in known:
            raise ValueError(
                f"{game.title} has no habit {quoted(habit)}{suggestion(habit, known)}; it has {listed(known)}"
            )
    return "+".join([level, *habits]), partial(_with_habits, level, effort, [known[habit] for habit in habits])


def _with_habits(level: str, effort: float, habits: list[Habit], seed: int) -> Choose:
    choose: Callable[[View], Move] = bot(level, seed, effort).choose
    for habit in habits:
        choose = partial(habit, choose=choose, seed=seed)
    return choose


def _own(given: Any) -> tuple[str, Callable[[int], Choose]]:
    name = given.level if isinstance(given, Bot) else getattr(given, "__name__", type(given).__name__)
    if _can_choose(given):
        make = partial(_copied, given)
        trouble = "cannot be copied for each game, so pass a function that makes it from a seed"
    elif callable(given):
        make = partial(_built, given, _takes_seed(given))
        trouble = "should make a bot when called with a seed"
    else:
        raise ValueError(
            f"a bot is a level's name, an object with choose(view), or a function of a seed that makes one; "
            f"not {quoted(given)}"
        )
    try:
        make(0)
    except Exception as error:
        raise ValueError(f"{name} {trouble} ({error_line(error)})") from error
    return name, make


def _can_choose(thing: object) -> bool:
    return not isinstance(thing, type) and callable(getattr(thing, "choose", None))


def _takes_seed(factory: Callable[..., object]) -> bool:
    try:
        inspect.signature(factory).bind(0)
    except (TypeError, ValueError):
        return False
    return True


def _copied(original: Any, seed: int) -> Choose:
    """Whatever a bot remembers must not reach the next game, or results would depend on how games meet workers."""
    choose: Choose = deepcopy(original).choose
    return choose


def _built(factory: Callable[..., Any], takes_seed: bool, seed: int) -> Choose:
    made = factory(seed) if takes_seed else factory()
    if not _can_choose(made):
        raise TypeError(f"it gave {quoted(made)}, which has no choose(view)")
    choose: Choose = made.choose
    return choose
