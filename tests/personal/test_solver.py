"""The daily deal is a function of date and level alone, and can be won."""

import os
import random
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

import reverie
from reverie.games.emlekek.daily import daily_deal, daily_game
from reverie.games.emlekek.solver import winning_line
from tests.support.builds import copy_interpreted
from tests.support.games import play

LINES = Path(__file__).with_name("dailies.txt").read_text(encoding="utf-8").splitlines()
PINNED = [line.split(maxsplit=4) for line in LINES if not line.startswith("#")]


def position_after(level, deal):
    game = daily_game(level)
    position = game.start()
    position.apply(game.find_move(position, deal, ()))
    return position


@pytest.mark.parametrize(("day", "level", "passed_over", "length", "deal"), PINNED, ids=[row[0] for row in PINNED])
def test_a_pinned_day_keeps_its_deal_and_its_line_wins(day, level, passed_over, length, deal):
    daily = daily_deal(date.fromisoformat(day), level)
    assert (daily.deal, daily.passed_over, len(daily.line)) == (deal, int(passed_over), int(length))
    assert play(reverie.load("emlekek", sandman=level).new(manual=True), deal, *daily.line).winners == [0]


class Disordered:
    """A position that lists its legal moves in any order."""

    rng = random.Random(1)

    def __init__(self, position):
        self.position = position

    def __getattr__(self, name):
        return getattr(self.position, name)

    def copy(self):
        return Disordered(self.position.copy())

    def legal_moves(self):
        moves = self.position.legal_moves()
        return self.rng.sample(moves, len(moves))


def test_the_order_of_the_legal_moves_does_not_matter():
    _, level, _, _, deal = PINNED[4]
    line = winning_line(position_after(level, deal))
    assert line
    assert winning_line(Disordered(position_after(level, deal))) == line


def test_the_interpreted_build_finds_the_same_deal_and_line(tmp_path):
    copy_interpreted(tmp_path)
    program = (
        "import datetime; from reverie.core.build import COMPILED; from reverie.games.emlekek.daily import daily_deal;"
        "print(COMPILED, daily_deal(datetime.date(2040, 12, 31), 'expert'))"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True, timeout=300)
    assert printed == f"False {daily_deal(date(2040, 12, 31), 'expert')}\n"
