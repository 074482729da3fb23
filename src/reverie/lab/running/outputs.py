"""The files that a run writes as its games come in: a CSV row for each game, and a record of each."""

import csv
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from reverie.core import State
from reverie.lab.checks import RunFailure
from reverie.lab.schedule import Schedule, ScheduledGame, Setting
from reverie.lab.statistics.figures import OWN, counted_figures
from reverie.lab.statistics.results import GameResult

Row = dict[str, str | int | float]

_COUNTS = ("margin", "turns", "moves", "lead_changes", "comebacks", "cut_off")
_FORMULA_STARTS = tuple("=+-@＝＋－＠\t\r")


def record_file(schedule: Schedule, setting: int, game: ScheduledGame, state: State) -> tuple[str, str]:
    """Give a finished game's file name, which sorts in the order of play, and its record with the bots' names."""
    state.names = [schedule.settings[setting].entrants[entrant].label for entrant in game.seating]
    name = str(game.number).zfill(len(str(schedule.games - 1)))
    if len(schedule.settings) > 1:
        name = f"{str(setting).zfill(len(str(len(schedule.settings) - 1)))}-{name}"
    return f"{name}.txt", state.record()


def write_records(folder: str | PathLike[str], records: Mapping[str, str]) -> None:
    for name, text in records.items():
        try:
            Path(folder, name).write_text(text, encoding="utf-8")
        except OSError as error:
            raise RunFailure(f"cannot write {Path(folder, name)}: {error.strerror}") from error


def row_of(setting: Setting, result: GameResult) -> Row:
    """Give a game's row of the CSV, by column."""
    scheduled, counts = result.scheduled, result.counts
    row: Row = {
        "setting": setting.label,
        "game": scheduled.number,
        "deal": scheduled.deal,
        # In decimal a spreadsheet would round the seed to 15 digits.
        "deal_seed": hex(scheduled.seed),
        "ending": result.ending,
    }
    for seat, entrant in enumerate(scheduled.seating):
        row[f"bot_{seat}"] = setting.entrants[entrant].label
        row[f"score_{seat}"] = result.scores[seat]
        row[f"win_{seat}"] = _tidy(result.wins[seat])
    row |= {name: _tidy(counts[name]) for name in _COUNTS}
    for name, per in _ratios(setting):
        row[name] = _tidy(counts.get(name, 0) / counts[per]) if counts.get(per) else ""
    return row


def _ratios(setting: Setting) -> list[tuple[str, str]]:
    own = [(figure.name, figure.per) for figure in counted_figures(setting) if figure.section == OWN]
    return [("choices_per_turn", "turns"), *own]


def _tidy(number: float) -> float:
    return int(number) if number == int(number) else round(number, 6)


def _columns(schedule: Schedule) -> list[str]:
    seats = range(max(setting.game.players for setting in schedule.settings))
    return [
        *(["setting"] if schedule.settings[0].label else []),
        *("game", "deal", "deal_seed"),
        *(f"{column}_{seat}" for column in ("bot", "score", "win") for seat in seats),
        "ending",
        *_COUNTS,
        *dict.fromkeys(name for setting in schedule.settings for name, _ in _ratios(setting)),
    ]


def _as_text(cell: str | float) -> str | float:
    """Keep text as text. A spreadsheet runs what looks like a formula, and may start a new cell at a semicolon."""
    if not isinstance(cell, str):
        return cell
    text = cell.replace(";", ",")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


class Spreadsheet:
    """A CSV file. It is not opened until there is a game for it, so a run that fails to start keeps the old file."""

    def __init__(self, path: str | PathLike[str], schedule: Schedule) -> None:
        self._path = Path(path)
        self._columns = _columns(schedule)
        self._is_begun = False

    def write(self, rows: Iterable[Row]) -> None:
        try:
            # The byte-order mark is how Excel knows UTF-8. Python writes it only at the start of a file.
            with self._path.open("a" if self._is_begun else "w", encoding="utf-8-sig", newline="") as file:
                writer = csv.writer(file)
                if not self._is_begun:
                    writer.writerow(self._columns)
                writer.writerows([_as_text(row.get(column, "")) for column in self._columns] for row in rows)
        except OSError as error:
            raise RunFailure(f"cannot write {self._path}: {error.strerror}") from error
        self._is_begun = True
