"""One CSV row per game, written as the games come in."""

import csv
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from reverie.lab.errors import SimulationError
from reverie.lab.figures import OWN, counted_figures
from reverie.lab.plan import Plan, Setting
from reverie.lab.referee import Result

Row = dict[str, str | int | float]

_COUNTS = ("margin", "turns", "moves", "lead_changes", "comebacks", "cut_off")
_FORMULA_STARTS = tuple("=+-@＝＋－＠\t\r")


def row_of(setting: Setting, result: Result) -> Row:
    fixture, counts = result.fixture, result.counts
    row: Row = {
        "setting": setting.label,
        "game": fixture.number,
        "deal": fixture.deal,
        # In decimal a spreadsheet would round the seed to 15 digits.
        "deal_seed": hex(fixture.seed),
        "ending": result.ending,
    }
    for seat, entrant in enumerate(fixture.seating):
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


def _columns(plan: Plan) -> list[str]:
    seats = range(max(setting.game.players for setting in plan.settings))
    return [
        *(["setting"] if plan.settings[0].label else []),
        *("game", "deal", "deal_seed"),
        *(f"{column}_{seat}" for column in ("bot", "score", "win") for seat in seats),
        "ending",
        *_COUNTS,
        *dict.fromkeys(name for setting in plan.settings for name, _ in _ratios(setting)),
    ]


def _defused(cell: str | float) -> str | float:
    """A spreadsheet runs a cell that looks like a formula, and may take a semicolon for the start of a cell."""
    if not isinstance(cell, str):
        return cell
    text = cell.replace(";", ",")
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


class Spreadsheet:
    """The file is not opened until there is a game for it, so a run that fails to start spoils no earlier one."""

    def __init__(self, path: str | PathLike[str], plan: Plan) -> None:
        self._path = Path(path)
        self._columns = _columns(plan)
        self._is_begun = False

    def write(self, rows: Iterable[Row]) -> None:
        try:
            # The byte-order mark is how Excel knows UTF-8. Python writes it only at the start of a file.
            with self._path.open("a" if self._is_begun else "w", encoding="utf-8-sig", newline="") as file:
                writer = csv.writer(file)
                if not self._is_begun:
                    writer.writerow(self._columns)
                writer.writerows([_defused(row.get(column, "")) for column in self._columns] for row in rows)
        except OSError as error:
            raise SimulationError(f"cannot write {self._path}: {error.strerror}") from error
        self._is_begun = True
