"""The rungs, their stored ratings, and the command that measures them."""

import re
from itertools import pairwise
from statistics import mean

import pytest

import reverie
from benchmarks import ladder_duels
from benchmarks.ladder import NEIGHBOURS, ratings_from_results, read_results
from benchmarks.ladder_duels import duel, settings_of
from benchmarks.ladder_fit import fit, win_rate
from reverie.bots import LEVELS, RUNGS, ratings, rung_of
from reverie.games import GAMES

every_game = pytest.mark.parametrize("name", GAMES)


@every_game
def test_the_released_names_are_rungs_in_rising_order(name):
    rungs = [rung_of(name, level) for level in LEVELS[1:]]
    assert 1 < rungs[0] < rungs[1] < rungs[2] < rungs[3] == len(RUNGS) == len(reverie.load(name).LADDER.rungs)


@every_game
def test_the_ratings_are_fitted_to_games_between_the_rungs_as_they_now_are(name):
    for (game, *rungs), line in read_results().items():
        if game == name:
            assert line["settings"] == settings_of(reverie.load(name), rungs), f"measure {name} {rungs} again"
    assert ratings(name) == ratings_from_results(name)


@every_game
def test_the_measured_steps_are_even_and_none_is_a_cliff(name):
    results = read_results()
    for rungs in NEIGHBOURS:
        assert 0.55 < win_rate(results[name, *rungs]["deals"]).value <= 0.82
    steps = [higher.rating - lower.rating for lower, higher in pairwise(ratings(name).values())]
    assert 0.5 * mean(steps) < min(steps) <= max(steps) < 1.5 * mean(steps)


def test_the_fit_finds_known_odds_and_is_surer_with_more_games():
    three_to_one = [1, 0, 6, 0, 9]
    few, many = (fit({key: [deals * scale for deals in three_to_one] for key in NEIGHBOURS}, 2) for scale in (10, 1000))
    assert [many[rung].rating for rung in (1, 2, 3, 10)] == [809, 1000, 1191, 2527]
    assert few[10].low < many[10].low < many[10].high < few[10].high
    with pytest.raises(ValueError, match="not yet joined"):
        fit(dict.fromkeys(NEIGHBOURS[1:], three_to_one), 2)


def test_an_interrupted_duel_goes_on_where_it_stopped(tmp_path, monkeypatch):
    game, play_deal, played = reverie.load("emlekek", rounds=1), ladder_duels.play_deal, []
    monkeypatch.setattr(ladder_duels, "play_deal", lambda *given: played.append(given[-1]) or play_deal(*given))
    first = list(duel(game, (1, 2), 3, 1, tmp_path))
    second = list(duel(game, (1, 2), 5, 1, tmp_path))
    assert played == [0, 1, 2, 0, 3, 4]
    assert second[1:3] == first[1:3]
    assert len({deal.digest for deal in second}) == 5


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
