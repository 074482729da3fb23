"""One CSV row per game, written as the games come in."""

import csv
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from reverie.lab.errors import RunFailure
from reverie.lab.schedule import Schedule, Setting
from reverie.lab.statistics.counting import GameResult
from reverie.lab.statistics.figures import OWN, counted_figures

Row = dict[str, str | int | float]

_COUNTS = ("margin", "turns", "moves", "lead_changes", "comebacks", "cut_off")
_FORMULA_STARTS = tuple("=+-@＝＋－＠\t\r")


def row_of(setting: Setting, result: GameResult) -> Row:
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
    """A spreadsheet runs a cell that looks like a formula, and may take a semicolon for the start of a cell."""
    if not isinstance(cell, str):
        return cell
    text = cell.replace(";", ",")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


class Spreadsheet:
    """The file is not opened until there is a game for it, so a run that fails to start keeps the old file."""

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
