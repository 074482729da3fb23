"""The bots that take part: ours by name, with any habits, or the caller's own."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from reverie.bots import bot
from reverie.bots.own import Choose, Maker, NamedBot, is_path, name_of, tried_maker
from reverie.bots.watchdog import watched_maker
from reverie.contracts.ladder import Habit, habits_of
from reverie.core import Game, Move, View
from reverie.core.errors import quoted
from reverie.core.words import as_name, counted, listed, suggestion

MOST_SOLITAIRE_BOTS = 8
MOST_TOURNAMENT_BOTS = 16


@dataclass(frozen=True)
class Entrant:
    """One bot in a run."""

    name: str
    label: str
    """The name, numbered if others in the line-up have it too."""
    make: Maker
    is_ours: bool
    level: str | None
    """The level of one of ours that has no habits, and so may have a published rating."""


def line_up(game: Game, bots: object, effort: float) -> tuple[Entrant, ...]:
    """Choose an entrant for each seat. In a solitaire there may be several, who each play every deal."""
    given = [_entrant(game, each, name, effort) for name, each in _named(bots)]
    if game.players == 1 and not 1 <= len(given) <= MOST_SOLITAIRE_BOTS:
        raise ValueError(f"a solitaire compares from 1 to {MOST_SOLITAIRE_BOTS} bots, not {len(given)}")
    if game.players > 1 and len(given) not in (1, game.players):
        raise ValueError(
            f"{counted(len(given), 'bot')} cannot fill {game.players} seats: name one for each seat, or one for all"
        )
    return _numbered(given * game.players if len(given) == 1 else given)


def tournament_entrants(game: Game, bots: object, effort: float) -> tuple[Entrant, ...]:
    """Choose the entrants of a tournament, who play in pairs."""
    if game.players == 1:
        raise ValueError("a solitaire has no opponents; simulate compares several bots on its deals")
    given = [_entrant(game, each, name, effort) for name, each in _named(bots)]
    if not 2 <= len(given) <= MOST_TOURNAMENT_BOTS:
        raise ValueError(f"a tournament takes from 2 to {MOST_TOURNAMENT_BOTS} bots, not {len(given)}")
    return _numbered(given)


def _named(bots: object) -> list[tuple[object, object]]:
    """List the bots, however they were given, each after its name or None."""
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
    is_ours = isinstance(given, str | int) and not is_path(str(given))
    usual_name, make = _ours(game, str(given), effort) if is_ours else _own(given)
    name = as_name(usual_name if name is None else str(name))
    return Entrant(name, name, make, is_ours, usual_name if is_ours and "+" not in usual_name else None)


def _ours(game: Game, text: str, effort: float) -> tuple[str, Maker]:
    level, *habits = [part.strip().lower() for part in text.split("+")]
    bot(level, 0, effort)  # refuses a level or an effort that does not exist
    known = habits_of(game)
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


def _own(given: object) -> tuple[str, Maker]:
    if isinstance(given, str):
        named = NamedBot.at(given)
        return named.name, watched_maker(named)
    return name_of(given), tried_maker(given, name_of(given))
