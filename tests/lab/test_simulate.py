import csv
import json
import pickle
import random
import re
from collections import Counter
from pathlib import Path
from statistics import mean, stdev

import pytest
from scipy.stats import t

import reverie
from reverie.contracts.ladder import habits_of
from reverie.lab import SimulationError, simulate, sweep
from reverie.lab.entrants import line_up
from reverie.lab.running.batches import play_batch
from reverie.lab.schedule import Schedule, Setting
from reverie.lab.statistics.tally import Tally
from tests.support.games import every_variant

ROUND = reverie.load("emlekek", rounds=1)


class Collector:
    def choose(self, view):
        return view.legal_moves[0]


class Passer:
    def choose(self, view):
        return str(view.legal_moves[-1])


class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        return self.rng.choice(view.legal_moves)


class Faulty:
    def __init__(self, fault):
        self.fault = fault

    def choose(self, view):
        return self.fault()


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def rows(tmp_path):
    def play(experiment, *arguments, **settings):
        report = experiment(*arguments, **{"seed": 1, "jobs": 1} | settings, csv=tmp_path / "games.csv")
        return report, read_rows(tmp_path / "games.csv")

    return play


@every_variant
def test_every_variant_gives_a_whole_report(game):
    report = simulate(game, "random", games=2 * game.players + 1, seed=1, jobs=1)
    data = json.loads(json.dumps(report.as_dict(), allow_nan=False))
    assert (data["games"], data["deals"], data["partial"]) == (2 * game.players + 1, 3, False)
    assert len(data["seat_win_rate"]) == len(data["bot_win_rate"]) == game.players
    if game.players > 1:
        assert sum(data["seat_win_rate"]) == pytest.approx(1) == sum(data["bot_win_rate"])
    assert sum(each.value for name, each in report.figures.items() if name.startswith("endings.")) == pytest.approx(1)
    assert all(each.low <= each.value <= each.high for each in report.figures.values() if each.low is not None)


def test_bots_take_every_seat_of_each_deal_and_deals_differ(rows):
    game = reverie.load("emlekek", players=3, rounds=1)
    _, played = rows(simulate, game, {"a": "random", "b": Collector(), "c": Passer}, games=32)
    assert [int(row["game"]) for row in played] == list(range(32))
    assert list(Counter(row["deal_seed"] for row in played).values()) == [3] * 10 + [2]
    assert ["".join(row[f"bot_{seat}"] for seat in range(3)) for row in played[:4]] == ["abc", "bca", "cab", "abc"]
    deals = {str(game.new(seed=int(row["deal_seed"], 16)).history[0]) for row in played}
    assert len(deals) == 11


def test_deals_depend_on_the_seed_and_not_on_the_bots(rows):
    def seeds(bots, seed):
        return {row["deal_seed"] for row in rows(simulate, ROUND, bots, games=20, seed=seed)[1]}

    assert seeds("random", 1) == seeds(Collector, 1)
    assert not seeds("random", 1) & seeds("random", 2)


def test_a_row_can_be_played_again_from_its_seed(rows):
    for row in rows(simulate, "emlekek", Collector, games=4)[1]:
        state = reverie.load("emlekek").new(seed=int(row["deal_seed"], 16))
        while not state.is_over:
            state.play(state.legal_moves()[0])
        assert state.scores == [int(row["score_0"]), int(row["score_1"])]


def test_figures_agree_with_the_rows(rows):
    report, played = rows(simulate, ROUND, ["random", Seeded], games=60)
    won = [float(row["win_0" if row["bot_0"] == "Seeded" else "win_1"]) for row in played]
    assert 0.5 in won
    assert report.bot_win_rate[1].value == pytest.approx(mean(won))
    assert report.figures["ties"].value == pytest.approx(won.count(0.5) / 60)
    assert report.seat_win_rate[0].value == pytest.approx(mean(float(row["win_0"]) for row in played))
    assert report.histograms["margin"] == Counter(abs(int(row["score_0"]) - int(row["score_1"])) for row in played)
    by_deal = [mean(int(row["moves"]) for row in played[start : start + 2]) for start in range(0, 60, 2)]
    moves = report.figures["moves"]
    assert moves.value == pytest.approx(mean(by_deal))
    assert moves.high - moves.value == pytest.approx(t.ppf(0.975, 29) * stdev(by_deal) / 30**0.5, rel=0.01)


def test_skill_and_luck_in_real_games():
    lopsided = simulate(ROUND, [Collector, Passer], games=60, seed=1, jobs=1)
    assert min(lopsided.bot_win_rate[0].value, lopsided.figures["skill"].value) > 0.95
    twins = simulate(ROUND, Collector, games=200, seed=1, jobs=1)
    assert twins.figures["skill"].value == 0
    assert twins.figures["luck_of_deal"].value + twins.figures["luck_of_seat"].value == pytest.approx(1)


def test_several_bots_each_play_every_deal_of_a_solitaire(rows):
    report, played = rows(simulate, reverie.load("emlekek", sandman="easy"), ["random", Collector], games=6)
    assert [(row["deal"], row["bot_0"]) for row in played[1:3]] == [("0", "Collector"), ("1", "random")]
    assert (report.deals, len(report.bot_win_rate), len(report.seat_win_rate)) == (3, 2, 1)


def test_a_drawn_seed_is_reported_and_repeats_the_run():
    first, second = (simulate(ROUND, "random", games=6, jobs=1) for _ in range(2))
    assert first.seed != second.seed
    assert simulate(ROUND, "random", games=6, jobs=1, seed=first.seed) == first


def test_effort_reaches_our_bots():
    [entrant, _] = line_up(ROUND, " Strong ", 0.25)
    assert entrant.make(7).__self__ == reverie.bot("strong", 7, 0.25)


def test_totals_do_not_grow_with_the_games():
    schedule = Schedule((Setting(ROUND, line_up(ROUND, Collector, 1)),), 1000, 1, 1)
    few, many = (len(pickle.dumps(play_batch(schedule, Tally, range(deals)))) for deals in (40, 200))
    assert many < 1.1 * few


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda: 1 / 0, r"bot Faulty raised ZeroDivisionError: division by zero \(test_simulate.py, line \d+\)"),
        (lambda: "collect a1", r"bot Faulty chose 'collect a1', which is not legal: .* \[game 0, seat 1, move 1,"),
        (lambda: None, "chose None, which is not legal"),
    ],
)
def test_a_faulty_bot_is_named_with_what_it_did(fault, message):
    with pytest.raises(SimulationError, match=message) as caught:
        simulate(ROUND, ["random", Faulty(fault)], games=4, jobs=1)
    assert caught.value.report is None


@pytest.mark.parametrize("stop", [RuntimeError, KeyboardInterrupt])
def test_a_run_cut_short_is_the_same_as_a_shorter_run(stop, tmp_path):
    games = iter(range(40))

    def tiring(seed):
        if next(games, None) is None:
            raise stop
        return Seeded(seed)

    try:
        report = simulate(ROUND, {"a": "random", "b": tiring}, games=500, seed=1, jobs=1, csv=tmp_path / "a.csv")
    except SimulationError as error:
        report = error.report
    assert report.partial
    assert 0 < report.games == len(read_rows(tmp_path / "a.csv")) < 40
    assert report.figures == simulate(ROUND, ["random", Seeded], games=report.games, seed=1, jobs=1).figures
    assert f"Partial report: stopped after {report.games} of 500 games" in str(report)
    assert "Partial report" in report.as_html()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": 7.5}, "a bot is a level's name"),
        ({"bots": []}, "0 bots cannot fill 2 seats"),
        ({"bots": lambda view: view.legal_moves[0]}, "should make a bot when called with a seed"),
        ({"bots": lambda seed: "random"}, "which has no choose"),
        ({"bots": Faulty(each for each in ())}, "cannot be copied"),
        ({"games": 2.5}, "games must be a whole number"),
        ({"seed": "x"}, "a seed must be a whole number"),
        ({"bots": Collector, "effort": 0}, "effort must be"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        simulate(ROUND, **{"bots": "random", "games": 2, "jobs": 1} | arguments)


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-1", "@x", " \t=1", "a;=1", 'a",=1', "a\r\n=1"])
def test_no_cell_can_become_a_formula(name, rows):
    _, played = rows(simulate, ROUND, {name: "random", "é": "random"}, games=2)
    assert len(played) == 2
    assert played[0]["bot_1"] == "é"
    parts = [part for row in played for cell in row.values() for line in cell.splitlines() for part in line.split(";")]
    assert not [part for part in parts if part.strip().startswith(tuple("=+-@"))]


def test_a_sweep_gives_the_reports_that_separate_runs_would(rows):
    own = "oooooo/oooooo/oooooo"
    swept, played = rows(sweep, ROUND, "random", over={"layout": ["castle", own], "players": [2, 3]}, games=13)
    assert list(swept.reports) == ["castle, players 2", "castle, players 3", f"{own}, players 2", f"{own}, players 3"]
    assert Counter(row["setting"] for row in played) == dict.fromkeys(swept.reports, 13)
    alone = simulate(reverie.load("emlekek", rounds=1, layout=own, players=3), "random", games=13, seed=1, jobs=1)
    assert swept.reports[f"{own}, players 3"].figures == alone.figures
    assert len(swept.differences) == 4
    assert ("castle, players 2", f"{own}, players 3") not in swept.differences


def test_a_difference_is_paired_over_the_deals(rows):
    swept, played = rows(sweep, ROUND, Collector, over={"burst": [False, True]}, games=200)
    plain, burst = ([int(row["moves"]) for row in played if row["setting"] == label][::2] for label in swept.reports)
    gaps = [after - before for before, after in zip(plain, burst, strict=True)]
    gap = swept.differences["no burst", "burst"]["moves"]
    assert gap.value == pytest.approx(mean(gaps))
    assert gap.high - gap.value == pytest.approx(t.ppf(0.975, 99) * stdev(gaps) / 100**0.5, rel=0.05)


def test_sandman_levels_can_be_swept_from_the_ordinary_game():
    swept = sweep("emlekek", "random", over={"sandman": [None, "easy"]}, games=2, seed=1, jobs=1)
    assert {label: report.game.players for label, report in swept.reports.items()} == {"no sandman": 2, "easy": 1}
    assert "no sandman" in str(swept)
    assert "no sandman" in swept.as_html()


def test_the_manual_names_every_figure_and_habit():
    manual = (Path(__file__).parents[2] / "docs/designer/lab.md").read_text(encoding="utf-8")
    for game in (reverie.load("emlekek", burst=True), reverie.load("emlekek", sandman="easy"), reverie.load("memory")):
        names = [*simulate(game, "random", games=1, jobs=1).figures, *habits_of(game)]
        assert [name for name in names if not re.search(f"`{name.partition('.')[0]}[`.]", manual)] == []


def test_a_class_gets_its_seed_by_name_and_a_rung_may_be_a_number():
    made = []

    class Search:
        def __init__(self, depth=2, seed=None):
            made.append((depth, type(seed)))

        def choose(self, view):
            return view.legal_moves[-1]

    report = simulate(reverie.load("emlekek", rounds=1), [Search, 3], games=2, seed=1, jobs=1)
    assert (set(made), list(report.bots)) == ({(2, int)}, ["Search", "3"])
