"""Every rung plays for Memory's goal, and hints and reviews know of it."""

import pytest

import reverie
from reverie.bots import RUNGS
from reverie.bots.hints import hint
from reverie.bots.review import review
from reverie.contracts.tactics import tactics_of
from reverie.core.chance import RandomStream
from reverie.text import english
from tests.support.games import memory, play

NORTH = "AS 2S 3S 4S 7S / 6S 5S 8S 9S TS"
SOUTH = "JH QH KH 7H 9H / JD QD KD 2D 3D"


def seven_just_shown(goal):
    """Seat 0 is to move, and both sevens have just been shown."""
    return play(memory(NORTH, SOUTH, goal=goal), "match a5 b1", "match b4 a1")


def chance_to_win(state, text):
    move = next(move for move in state.legal_moves() if str(move) == text)
    problem, rng = tactics_of(state.game).problem(state.view(state.to_move), move), RandomStream(10**15)
    plan = [plan[0] for plan in problem.plans].index(move)
    return sum(problem.outcome(problem.sample_position(rng), plan, rng)[1] for _ in range(100)) / 100


@pytest.mark.parametrize("rung", RUNGS)
def test_every_rung_takes_the_winning_set_that_it_remembers(rung):
    view = seven_just_shown(goal=1).view(0)
    taken = [str(reverie.bot(rung, seed=seed).choose(view)) == "match a5 b4" for seed in range(40)]
    assert all(taken) if rung in ("7", "9", "10") else sum(taken) >= 18


def test_a_quick_rung_prepares_the_winning_set_more_often_than_another():
    def replaces(goal):
        view = play(memory(NORTH, SOUTH, goal=goal), "draw deck for 6S", "match b5 a1").view(0)  # shows a 9
        return sum(str(reverie.bot(1, seed=seed).choose(view)).startswith("replace") for seed in range(100))

    assert replaces(goal=1) > 1.4 * replaces(goal=0) > 0


def test_search_counts_reaching_the_goal_as_a_win_and_a_set_for_more_the_nearer_it_is():
    last, near, none = (chance_to_win(seven_just_shown(goal), "match a5 b4") for goal in (1, 3, 0))
    assert 1 == last > near > none


def test_the_hint_and_the_review_know_that_the_set_wins():
    state = seven_just_shown(goal=1)
    assert english(hint(state.view(0)).reason_phrase).endswith("That wins the game at once.")
    result = review(play(state, "draw deck for 6S", "match b4 a5"))
    missed = result["decisions"][-2]
    assert (missed["grade"], missed["expected"], missed["better"]) == ("blunder", 1, ["match a5 b4"])
    assert result["results"] == [-1, 1]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rung", RUNGS)
def test_every_rung_races_to_the_goal(rung, players):
    state, bot = reverie.load("memory", players=players, goal=3).new(seed=2), reverie.bot(rung, seed=1, effort=0.02)
    while not state.is_over:
        state.play(bot.choose(state.view(state.to_move)))
    assert state.ending.reason == "goal"
