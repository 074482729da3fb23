"""The search, its rng, and the human limits of the lower levels."""

from reverie.bots.search import best_plan
from reverie.contracts.tactics import HumanLimits, tactics_of
from reverie.core import derive_seed
from reverie.core.chance import RandomStream
from tests.bots.test_emlekek_tactics import LONG_RUN
from tests.support.games import emlekek, play


def test_search_finds_a_long_run_from_the_back_of_the_list():
    state = play(emlekek(up=LONG_RUN), "end")
    problem = tactics_of(state.game).problem(state.view(0))
    problem.plans.reverse()
    chosen = problem.plans[best_plan(problem, 1.0, RandomStream(derive_seed(1)))]
    assert {"b2", "a3", "a4", "b5"} <= set(str(chosen[0]).split())


def test_a_random_stream_is_even():
    rng = RandomStream(derive_seed(1))
    rolls = [rng.below(6) for _ in range(60_000)]
    assert all(abs(rolls.count(face) - 10_000) < 400 for face in range(6))


def test_a_limited_player_forgets_with_time_and_with_load_and_what_is_forgotten_stays_so():
    limits = HumanLimits(span=8, capacity=4, confusion=0.1, eyesight=0.5, seed=derive_seed(1))

    def recalled(turns_ago, seen_since):
        return {sighting for sighting in range(4000) if limits.recalls(sighting, turns_ago, seen_since)}

    assert recalled(0, 0) > recalled(8, 0) > recalled(16, 0) > recalled(16, 4)
    assert abs(len(recalled(8, 0)) - 2000) < 150
    assert abs(sum(map(limits.confuses, range(4000))) - 400) < 80
