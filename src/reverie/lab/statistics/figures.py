"""The figures that a report holds. Each is the count of its own name divided by another count."""

from collections.abc import Iterator
from typing import NamedTuple

from reverie.contracts.figures import figures_of
from reverie.lab.schedule import Setting
from reverie.lab.statistics.intervals import Kind

SEATS = "Win rate by seat"
BOTS = "Win rate by bot"
SCORES = "Ties, scores and margins"
COURSE = "Course of a game"
LUCK = "Luck and skill"
ENDINGS = "Endings"
CUT_OFF = "Endings by an added rule"
OWN = "The play"
SECTIONS = (SEATS, BOTS, LUCK, SCORES, COURSE, ENDINGS, CUT_OFF, OWN)


class Figure(NamedTuple):
    section: str
    name: str
    label: str
    kind: Kind
    per: str = "games"


def counted_figures(setting: Setting) -> list[Figure]:
    own = [Figure(OWN, *figure) for figure in figures_of(setting.game).own]
    return [*_wins(setting), *_scores(setting), *_course(setting), *_endings(setting), *own]


def _wins(setting: Setting) -> Iterator[Figure]:
    for seat in range(setting.game.players):
        yield Figure(SEATS, f"seat_win_rate.{seat}", f"Seat {seat}", "share")
    for index, entrant in enumerate(setting.entrants):
        yield Figure(BOTS, f"bot_win_rate.{index}", entrant.label, "share", f"bot_games.{index}")


def _scores(setting: Setting) -> Iterator[Figure]:
    yield Figure(SCORES, "ties", "Tied games", "share")
    yield Figure(SCORES, "score", "Mean score", "mean", "seats")
    if setting.game.players > 1:
        yield Figure(SCORES, "winning_score", "Winner's score", "mean")
        yield Figure(SCORES, "margin", "Winning margin", "mean")
        for seat in range(setting.game.players):
            yield Figure(SCORES, f"seat_score.{seat}", f"Score of seat {seat}", "mean")
    if len(setting.entrants) > 1:
        for index, entrant in enumerate(setting.entrants):
            yield Figure(SCORES, f"bot_score.{index}", f"Score of {entrant.label}", "mean", f"bot_games.{index}")


def _course(setting: Setting) -> Iterator[Figure]:
    yield Figure(COURSE, "turns", "Turns", "mean")
    yield Figure(COURSE, "moves", "Moves", "mean")
    yield Figure(COURSE, "choices_per_turn", "Choices per turn", "mean", "turns")
    if setting.game.players > 1:
        yield Figure(COURSE, "lead_changes", "Lead changes", "mean")
        yield Figure(COURSE, "comebacks", "Comebacks", "share", "decided")


def _endings(setting: Setting) -> Iterator[Figure]:
    for ending, label in figures_of(setting.game).endings.items():
        yield Figure(CUT_OFF if ending.added else ENDINGS, f"endings.{ending.reason}", label, "share", "ends")
    yield Figure(CUT_OFF, "cut_off", "Games cut off", "share")
