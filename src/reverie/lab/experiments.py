"""`simulate`, `sweep` and `tournament`: checking what is asked, and turning it into a schedule."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from itertools import combinations, product
from math import prod
from os import PathLike
from typing import Any, TypeVar

from reverie.bots import bot, ratings, rung_of
from reverie.core import Game
from reverie.core.errors import quoted
from reverie.core.words import listed, suggestion
from reverie.games import load
from reverie.lab.checks import check_writable, prepare_records_folder, require
from reverie.lab.entrants import Entrant, line_up, tournament_entrants
from reverie.lab.report.reports import Report, Sweep, report_of, sweep_of
from reverie.lab.report.tournament import Tournament
from reverie.lab.running.batches import AnyTally
from reverie.lab.running.run import RunOptions, run
from reverie.lab.schedule import Schedule, Setting
from reverie.lab.statistics.ratings import PairTally
from reverie.lab.statistics.tally import Tally

MOST_SETTINGS = 24
MOST_JOBS = 1024
BOTS = "bots"

_Outcome = TypeVar("_Outcome", Report, Sweep, Tournament)


class SimulationError(RuntimeError):
    """A bot, a worker, the cluster or the disk failed. The message is one line."""

    report: Report | Sweep | Tournament | None = None
    """The games that were finished before the failure, if there were any."""


def simulate(
    game: Game | str,
    bots: object = "casual",
    *,
    games: int = 1000,
    seed: int | None = None,
    effort: float = 1.0,
    jobs: int | None = None,
    scheduler: str | None = None,
    csv: str | PathLike[str] | None = None,
    records: str | PathLike[str] | None = None,
    progress: bool = False,
) -> Report:
    """Play `games` games, rotating the bots through the seats on each deal, and report on them.

    `bots` is one bot for all seats, a list with one per seat, or a dict of them by name. A bot is a level such as
    "strong" or "strong+no-flips", an object with `choose(view)`, or a function of a seed that makes such an object.
    `jobs` is the number of processes (all cores by default), `scheduler` the address of a Dask cluster to use instead,
    `csv` a file for one row per game, and `records` a folder for a record of each.
    Ctrl-C returns the report so far, with `partial` set.
    """
    loaded = _loaded(game)
    schedule = _schedule([Setting(loaded, line_up(loaded, bots, effort))], games, seed, effort)
    how = RunOptions(jobs, scheduler, csv, records, progress)
    return _reported(schedule, how, Tally, lambda tally: report_of(schedule, tally, 0))


def sweep(
    game: Game | str,
    bots: object = "casual",
    *,
    over: Mapping[str, Iterable[object]],
    games: int = 1000,
    seed: int | None = None,
    effort: float = 1.0,
    jobs: int | None = None,
    scheduler: str | None = None,
    csv: str | PathLike[str] | None = None,
    records: str | PathLike[str] | None = None,
    progress: bool = False,
) -> Sweep:
    """Simulate `games` games under each setting, on the same deals, and compare them.

    `over` gives the values to try for an option of the game, or for "bots": `{"layout": ["diamond", "castle"]}`.
    With several, every combination is played. The other arguments are those of `simulate`.
    """
    base = _loaded(game)
    axes = _axes(base, over)
    chosen = [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
    schedule = _schedule([_setting(base, bots, changes, effort) for changes in chosen], games, seed, effort)
    labels = [setting.label for setting in schedule.settings]
    if repeated := [label for label in labels if labels.count(label) > 1]:
        raise ValueError(f"the sweep has {quoted(repeated[0])} twice")
    sizes = {name: len(values) for name, values in axes.items()}
    how = RunOptions(jobs, scheduler, csv, records, progress)
    return _reported(schedule, how, Tally, lambda tally: sweep_of(schedule, tally, sizes))


def tournament(
    game: Game | str,
    bots: object,
    *,
    games: int = 200,
    seed: int | None = None,
    effort: float = 1.0,
    jobs: int | None = None,
    scheduler: str | None = None,
    csv: str | PathLike[str] | None = None,
    records: str | PathLike[str] | None = None,
    progress: bool = False,
) -> Tournament:
    """Play `games` games between every pair of bots, all on the same deals, and rate the bots.

    With three or four players a pair takes the seats alternately. The other arguments are those of `simulate`.
    """
    loaded = _loaded(game)
    entrants = tournament_entrants(loaded, bots, effort)
    pairs = list(combinations(entrants, 2))
    settings = [Setting(loaded, (one, other), f"{one.label} vs {other.label}") for one, other in pairs]
    schedule = _schedule(settings, games, seed, effort)

    def report(tally: PairTally) -> Tournament:
        return Tournament(
            game=loaded,
            bots=tuple(entrant.label for entrant in entrants),
            results={(one.label, other.label): tally.results[index] for index, (one, other) in enumerate(pairs)},
            anchors=_published_ratings(loaded, entrants) if effort == 1 else {},
            games=sum(tally.games),
            games_asked=schedule.games_in_all,
            seed=schedule.seed,
            effort=schedule.effort,
        )

    return _reported(schedule, RunOptions(jobs, scheduler, csv, records, progress), PairTally, report)


def _published_ratings(game: Game, entrants: Iterable[Entrant]) -> dict[str, float]:
    published = ratings(game.name, max(2, game.players))
    rungs = {entrant.label: rung_of(game.name, entrant.level) for entrant in entrants if entrant.level}
    return {label: published[rung].rating for label, rung in rungs.items() if rung and rung in published}


def _reported(
    schedule: Schedule,
    how: RunOptions,
    new_tally: Callable[[Schedule], AnyTally],
    report: Callable[[AnyTally], _Outcome],
) -> _Outcome:
    """Run a schedule and report on it. A failure raises SimulationError, with the report so far."""
    _check(how)
    tally, failure = run(schedule, how, new_tally)
    if failure is None:
        return report(tally)
    error = SimulationError(str(failure))
    error.report = report(tally) if any(tally.games) else None
    raise error from failure.__cause__


def _check(how: RunOptions) -> None:
    require("scipy.special", *([] if how.scheduler is None else ["distributed"]))
    if how.jobs is not None and _counting_number("jobs", how.jobs) > MOST_JOBS:
        raise ValueError(f"jobs can be at most {MOST_JOBS}; leave it out to use every core")
    if how.scheduler is not None and how.jobs is not None:
        raise ValueError("a scheduler uses all of its workers, so leave out jobs")
    if how.csv is not None:
        check_writable(how.csv)
    if how.records is not None:
        prepare_records_folder(how.records)


def _loaded(game: Game | str) -> Game:
    return game if isinstance(game, Game) else load(game)


def _schedule(settings: list[Setting], games: int, seed: int | None, effort: float) -> Schedule:
    # A drawn seed is short enough to copy from the report and to survive JSON. `bot` validates seed and effort.
    checked = bot("random", secrets.randbelow(10**9) if seed is None else seed, effort)
    return Schedule(tuple(settings), _counting_number("games", games), checked.seed, checked.effort)


def _counting_number(name: str, value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < 1:
        raise ValueError(f"{name} must be a whole number from 1 up, not {quoted(value)}")
    return int(value)


def _axes(base: Game, over: Mapping[str, Iterable[object]]) -> dict[str, list[object]]:
    if not isinstance(over, Mapping) or not over:
        raise ValueError('say what to sweep, as in over={"players": [2, 3, 4]}')
    known = [*base.options, BOTS]
    axes = {}
    for name, values in over.items():
        if name not in known:
            hint = suggestion(str(name), known)
            raise ValueError(f"cannot sweep {quoted(name)}{hint}; {base.title} can sweep {listed(known, 'or')}")
        axes[name] = list(values) if isinstance(values, Iterable) and not isinstance(values, str) else []
        if len(axes[name]) < 2:
            raise ValueError(f"a sweep of {name} needs a list of at least two values")
    if (settings := prod(map(len, axes.values()))) > MOST_SETTINGS:
        raise ValueError(f"a sweep can have at most {MOST_SETTINGS} settings, and this has {settings}")
    return axes


def _setting(base: Game, bots: object, changes: dict[str, object], effort: float) -> Setting:
    # Defaults are left out, since one option may fix another: Sandman has no use for two players.
    options = base.changed_options()
    game = load(base.name, **options | {name: value for name, value in changes.items() if name != BOTS})
    entrants = line_up(game, changes.get(BOTS, bots), effort)
    names = [entrant.name for entrant in entrants]
    played_by = " vs ".join(names if len(set(names)) > 1 else names[:1])
    parts = [played_by if name == BOTS else _option_label(game, name) for name in changes]
    return Setting(game, entrants, ", ".join(parts))


def _option_label(game: Game, name: str) -> str:
    value = game.options[name]
    if value is None or isinstance(value, bool):
        return name if value else f"no {name}"
    # "castle" and "easy" explain themselves, where "1-2-3" and "any" do not.
    is_house_rule = any(option.house for option in game.OPTIONS if option.name == name)
    return value if isinstance(value, str) and not is_house_rule else f"{name} {value}"
