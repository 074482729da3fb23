"""The command that trains Emlékek's networks."""

import json
import random

import numpy as np
import pytest

import reverie
from benchmarks.emlekek_training import __main__ as training
from benchmarks.emlekek_training.learner import Learner
from benchmarks.emlekek_training.self_play import played_round
from reverie.games.emlekek.tactics.search.network import Network


def mean_square_miss(network, options):
    game, rng = reverie.load("emlekek", **options), random.Random(1)
    examples = [example for _ in range(150) for example in played_round(game, network, rng)]
    return np.mean([miss**2 for example in examples for miss in example.misses])


@pytest.mark.parametrize(
    ("name", "options"),
    [("match", {"players": 3, "rounds": 9}), ("automatic_sandman", {"sandman": "expert", "sandman_turn": "automatic"})],
)
def test_a_short_course_writes_a_network_that_foresees_more_than_an_untrained_one(name, options, tmp_path, monkeypatch):
    course = training.COURSES[name]._replace(generations=3, rounds=700)
    monkeypatch.setitem(training.COURSES, name, course)
    training.train(name, 1.0, 1, tmp_path)
    trained = Network(json.loads((tmp_path / f"{name}.json").read_bytes()))
    untrained = Network(Learner(course.inputs, course.units, name != "match", np.random.default_rng(1)).rounded())
    assert mean_square_miss(trained, options) < 0.9 * mean_square_miss(untrained, options)


@pytest.mark.parametrize("name", training.COURSES)
def test_a_trial_run_too_small_to_fill_a_batch_still_writes_a_network(name, tmp_path, monkeypatch):
    monkeypatch.setitem(training.COURSES, name, training.COURSES[name]._replace(generations=2))
    training.train(name, 0.0001, 1, tmp_path)
    assert np.any(json.loads((tmp_path / f"{name}.json").read_bytes())["inputs"])


@pytest.mark.parametrize("name", training.COURSES)
def test_the_stored_networks_have_the_shape_that_their_course_gives(name):
    course, rows = training.COURSES[name], json.loads((training.FOLDER / f"{name}.json").read_bytes())["inputs"]
    assert (len(rows), len(rows[0])) == (course.inputs, course.units)
