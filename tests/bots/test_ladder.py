"""The rungs, their stored ratings, and the command that measures them."""

import re
import shutil
from itertools import pairwise
from statistics import mean

import pytest

import reverie
from benchmarks import ladder
from benchmarks.ladder import NEIGHBOURS, TABLE_SIZES, ratings_from_results, read_lines, results_by_pair, settings_of
from reverie.bots import LEVELS, RUNGS, ratings, rung_of
from reverie.contracts.ladder import ladder_of
from reverie.games import GAMES
from reverie.lab import tournament
from reverie.lab.statistics.ratings import win_rate

every_game = pytest.mark.parametrize("name", GAMES)


@every_game
def test_the_names_are_rungs_in_rising_order(name):
    game, rungs = reverie.load(name), [rung_of(name, level) for level in LEVELS[1:]]
    assert (
        1
        < rungs[0]
        < rungs[1]
        < rungs[2]
        < rungs[3]
        == len(RUNGS)
        == len(ladder_of(type(game)).rungs_for(game.variant))
    )


@every_game
def test_the_ratings_are_fitted_to_games_between_the_rungs_as_they_now_are(name):
    for pair, line in read_lines().items():
        if pair.game == name:
            game = reverie.load(name, players=pair.players)
            assert line["settings"] == settings_of(game, (pair.lower, pair.higher)), f"measure {pair} again"
    for players in TABLE_SIZES:
        assert ratings(name, players) == ratings_from_results(name, players)


@pytest.mark.parametrize(("name", "file"), [("emlekek", "search/match.json"), ("memory", "weights.json")])
def test_one_changed_weight_makes_a_measurement_stale(name, file, tmp_path, monkeypatch):
    game, folder = reverie.load(name), f"games/{name}/tactics"
    before = settings_of(game, (9, 10))
    shutil.copytree(ladder.PACKAGE / folder, tmp_path / folder)
    monkeypatch.setattr(ladder, "PACKAGE", tmp_path)
    assert settings_of(game, (9, 10)) == before
    weights = tmp_path / folder / file
    weights.write_text(weights.read_text().replace("2", "3", 1))
    assert settings_of(game, (9, 10)) != before


@every_game
def test_the_measured_steps_are_even_and_none_is_a_cliff(name):
    results = results_by_pair(name, 2)
    for lower, higher in NEIGHBOURS:
        assert 0.55 < win_rate(results[str(higher), str(lower)]).value <= 0.82
    steps = [higher.rating - lower.rating for lower, higher in pairwise(ratings(name).values())]
    assert 0.5 * mean(steps) < min(steps) <= max(steps) < 1.5 * mean(steps)


@every_game
@pytest.mark.parametrize("players", [3, 4])
def test_the_rungs_were_measured_to_keep_their_order_at_larger_tables(name, players):
    results = results_by_pair(name, players)
    for lower, higher in NEIGHBOURS:
        assert 0.52 < win_rate(results[str(higher), str(lower)]).value <= 0.82


def test_a_measured_pair_is_stored_as_its_tournament_went(tmp_path, monkeypatch):
    game = reverie.load("emlekek", rounds=1)
    monkeypatch.setattr(ladder, "RESULTS", shutil.copy(ladder.RESULTS, tmp_path / "results.jsonl"))
    ladder.measure(game, (1, 4), games=8, jobs=1)
    played = tournament(game, "4,1", games=8, seed=1, jobs=1)
    assert win_rate(results_by_pair("emlekek", 2)["4", "1"]) == played.cross_table["4"]["1"]
    assert len(results_by_pair("emlekek", 2)) == len(NEIGHBOURS) + 1


def test_the_gentlest_rung_overlooks_collections_but_does_not_pass_a_plain_one():
    overlooked = 0
    for seed in range(6):
        state = reverie.load("emlekek", rounds=1).new(seed=seed)
        while not state.is_over:
            view = state.view(state.to_move)
            move, novices = (reverie.bot(level, seed=seed).choose(view) for level in (1, "novice"))
            overlooked += move != novices
            if any(re.fullmatch(r"collect \w+ \w+ \w+", str(legal)) for legal in view.legal_moves):
                assert str(move) != "pass"
            state.play(move)
    assert overlooked > 10
