"""Tournaments, the ratings that they fit, and saving a run's records."""

import csv
import json
from collections import Counter
from importlib import metadata
from itertools import combinations, pairwise
from random import Random

import pytest
from typer.testing import CliRunner

import reverie
from reverie.bots import ratings
from reverie.cli.app import build_app
from reverie.lab import SimulationError, simulate, sweep, tournament
from reverie.lab.statistics.ratings import DealResult, fit_ratings

ROUND = reverie.load("emlekek", rounds=1)


class Passer:
    def choose(self, view):
        return next((move for move in view.legal_moves if str(move) in ("pass", "end")), view.legal_moves[0])


def test_the_cross_table_agrees_with_the_saved_games_and_every_pair_has_the_same_deals(tmp_path):
    result = tournament(ROUND, ["random", "novice", Passer()], games=9, seed=3, jobs=1, records=tmp_path)
    wins, deals = Counter(), {}
    for path in tmp_path.iterdir():
        state = reverie.replay(path.read_text(encoding="utf-8"))
        deals.setdefault(frozenset(state.names), set()).add(str(state.history[0]))
        for seat in state.winners:
            wins[state.names[seat], state.names[1 - seat]] += 1 / len(state.winners)
    assert result.games == len(list(tmp_path.iterdir())) == 27
    assert [len(each) for each in deals.values()] == [5, 5, 5]
    assert len(set.union(*deals.values())) == 5
    for bot, row in result.cross_table.items():
        assert {rival: rate.value for rival, rate in row.items()} == {rival: wins[bot, rival] / 9 for rival in row}
    assert list(result.ratings) == ["novice", "random", "Passer"]
    assert result.ratings["novice"].value == 1000


def test_only_plain_rungs_at_their_usual_effort_are_anchors():
    result = tournament(ROUND, "1,3,novice+no-flips,random", games=2, seed=1, jobs=1)
    published = ratings("emlekek")
    assert result.anchors == {"1": published[1].rating, "3": published[3].rating}
    assert result.ratings["1"].value + result.ratings["3"].value == pytest.approx(sum(result.anchors.values()), abs=1)
    of_four = tournament(reverie.load("emlekek", rounds=1, players=4), "1,3", games=4, seed=1, jobs=1)
    assert of_four.anchors["1"] == ratings("emlekek", 4)[1].rating != published[1].rating
    assert "centred on 1000" in str(tournament(ROUND, "1,3", games=2, effort=0.5, jobs=1))


@pytest.mark.parametrize("players", [3, 4])
def test_a_pair_shares_a_larger_table_evenly(players, tmp_path):
    game = reverie.load("emlekek", rounds=1, players=players)
    result = tournament(game, [Passer(), "novice"], games=4, seed=1, jobs=1, csv=tmp_path / "games.csv")
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert all([row[f"bot_{seat}"] for row in rows].count("novice") == 2 for seat in range(players))
    assert result.cross_table["novice"]["Passer"].value == 1


def test_workers_do_not_change_the_result():
    alone, shared = (tournament(ROUND, "random,1,random", games=8, seed=2, jobs=jobs).as_dict() for jobs in (1, 2))
    assert alone == shared
    assert alone["bots"] == ["random #1", "1", "random #2"]


def test_the_fit_finds_known_odds_and_is_surer_with_more_games():
    chain = list(pairwise("dcba"))
    three_to_one = {DealResult(0, 2): 1, DealResult(1, 2): 6, DealResult(2, 2): 9}
    few, many = (
        fit_ratings({pair: {deal: n * scale for deal, n in three_to_one.items()} for pair in chain}, {"b": 1000})
        for scale in (10, 1000)
    )
    assert [many[bot].value for bot in "abcd"] == [809, 1000, 1191, 1382]
    assert few["d"].low < many["d"].low < many["d"].high < few["d"].high
    with pytest.raises(ValueError, match="not yet joined"):
        fit_ratings(dict.fromkeys([chain[0], chain[2]], three_to_one), {})


def test_intervals_cover_the_true_ratings_even_where_some_pairs_are_clean_sweeps():
    rng, truth, covered = Random(1), {"a": 1000, "b": 1150, "c": 1500, "d": 1900}, []
    for _ in range(150):
        pairs = {}
        for one, other in combinations(truth, 2):
            chance = 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400))
            pairs[one, other] = Counter(
                DealResult((rng.random() < chance) + (rng.random() < chance), 2) for _ in range(100)
            )
        fitted = fit_ratings(pairs, {"a": 1000})
        covered += [not fitted[bot].excludes(truth[bot]) for bot in "bcd"]
    assert 0.9 < sum(covered) / len(covered) < 0.995


def test_a_failing_bot_leaves_the_report_and_the_records_so_far(tmp_path):
    made = []

    def fragile(seed):
        made.append(seed)
        if len(made) > 6:
            raise RuntimeError("worn out")
        return Passer()

    with pytest.raises(SimulationError, match="worn out") as raised:
        tournament(ROUND, ["random", fragile], games=40, seed=1, jobs=1, records=tmp_path)
    assert raised.value.report.partial
    assert 0 < raised.value.report.games == len(list(tmp_path.iterdir()))


def test_simulations_and_sweeps_save_records_and_never_mix_two_runs(tmp_path):
    report = simulate(ROUND, "random", games=11, seed=1, jobs=1, records=tmp_path / "one")
    paths = sorted((tmp_path / "one").iterdir())
    states = [reverie.replay(path.read_text(encoding="utf-8")) for path in paths]
    assert [path.name for path in paths] == [f"{number:02}.txt" for number in range(11)]
    assert states[1].names == ("random #2", "random #1")
    assert sum(sum(state.scores) for state in states) / 22 == pytest.approx(report.figures["score"].value)
    with pytest.raises(ValueError, match="already has"):
        simulate(ROUND, "random", games=1, records=tmp_path / "one")
    swept = sweep(ROUND, "random", over={"players": [2, 3]}, games=1, jobs=1, records=tmp_path / "two")
    assert sorted(path.name for path in (tmp_path / "two").iterdir()) == ["0-0.txt", "1-0.txt"]
    assert (swept.as_dict()["bots"], swept.as_dict()["version"]) == (["random"], metadata.version("reverie"))


def run(flags):
    return CliRunner().invoke(build_app(), ["tournament", *flags.split(), "--jobs", "1"], catch_exceptions=False)


def test_the_command_prints_tables_or_json():
    flags = "emlekek --rounds 1 --bots random,novice,1 --games 4 --seed 5"
    expected = tournament(ROUND, "random,novice,1", games=4, seed=5, jobs=1)
    assert json.loads(run(f"{flags} --json").stdout) == expected.as_dict()
    assert run(flags).stdout.split() == str(expected).split()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("emlekek --bots casual", "from 2 to 16 bots"),
        ("emlekek --bots casual,mastr", "did you mean master"),
        ("emlekek --bots 1,2 --sandman easy", "a solitaire has no opponents"),
        ("memory --bots 1,2 --games 0", "games must be"),
        ("memory", "--bots"),
    ],
)
def test_what_cannot_be_played_is_refused_in_a_line(flags, cause):
    result = run(flags)
    assert result.exit_code == 2
    assert cause in result.stderr.splitlines()[-1]
