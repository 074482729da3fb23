"""Intervals are tried on made-up games whose true figures are known, to see how often they hold the truth."""

import random
from math import sqrt

import pytest
from scipy.stats import binomtest

from reverie.lab.schedule import ScheduledGame
from reverie.lab.statistics.intervals import Estimate, Ratio, difference, estimate
from reverie.lab.statistics.luck import LuckTally
from reverie.lab.statistics.results import GameResult

RUNS = 1000


def ratio_of(deals):
    x, y = (sum(counts) for counts in zip(*deals, strict=True))
    return Ratio(len(deals), x, y, sum(b * b for _, b in deals), sum((a - b * x / y) ** 2 for a, b in deals))


def coverage(estimates, truth):
    return sum(not each.excludes(truth) for each in estimates) / len(estimates)


def independent(rng, p):
    return sum(rng.random() < p for _ in range(4)), 4


def all_alike(rng, p):
    return 4 * (rng.random() < p), 4


def deals_differ(rng, p):
    return independent(rng, rng.betavariate(2 * p, 2 * (1 - p)))


def sizes_differ(rng, p):
    size, chance = rng.randint(5, 40), rng.betavariate(20 * p, 20 * (1 - p))
    return sum(rng.random() < chance for _ in range(size)), size


@pytest.mark.parametrize("deal", [independent, all_alike, deals_differ, sizes_differ])
@pytest.mark.parametrize(("deals", "p"), [(1, 0.3), (3, 0.5), (10, 0.1), (40, 0.02), (60, 0.57), (30, 0.9)])
def test_a_share_holds_the_truth_however_games_of_a_deal_are_related(deal, deals, p):
    rng = random.Random(1)
    found = [estimate(ratio_of([deal(rng, p) for _ in range(deals)]), "share") for _ in range(RUNS)]
    # Wins are whole, so no interval gives exactly 95%: Wilson's holds 93% of the time for 10 deals at 0.1.
    assert coverage(found, p) >= 0.91
    assert all(0 <= each.low <= each.value <= each.high <= 1 for each in found)


def test_treating_games_as_independent_would_not():
    rng = random.Random(1)
    runs = [[all_alike(rng, 0.5) for _ in range(60)] for _ in range(200)]
    naive = [estimate(ratio_of([(won // 4, 1) for won, _ in deals for _ in range(4)]), "share") for deals in runs]
    assert coverage(naive, 0.5) < 0.8


def test_a_share_is_no_wider_than_it_need_be():
    rng = random.Random(1)
    found = estimate(ratio_of([independent(rng, 0.5) for _ in range(2000)]), "share")
    assert found.high - found.low == pytest.approx(2 * 1.96 * sqrt(0.25 / 8000), rel=0.05)


@pytest.mark.parametrize("wins", [0, 1, 7, 20])
def test_one_game_a_deal_gives_wilsons_interval(wins):
    found = estimate(ratio_of([(game < wins, 1) for game in range(20)]), "share")
    assert (found.low, found.high) == pytest.approx(binomtest(wins, 20).proportion_ci(method="wilson"))


@pytest.mark.parametrize("wins", [0, 1, 2])
def test_deals_that_all_agree_do_not_give_certainty(wins):
    found = estimate(ratio_of([(wins, 2)] * 10), "share")
    assert found.high - found.low > 0.2


def test_tiny_samples_claim_little():
    assert estimate(Ratio(0, 0, 0, 0, 0), "share") == Estimate(None)
    assert estimate(ratio_of([(30, 2)]), "mean") == Estimate(15)
    assert estimate(ratio_of([(0, 2)] * 5), "mean").high > 0.3


@pytest.mark.parametrize("deals", [2, 5, 50])
def test_a_mean_holds_the_truth(deals):
    rng = random.Random(2)
    runs = [[(2 * rng.gauss(80, 15) + rng.gauss(0, 10), 2) for _ in range(deals)] for _ in range(RUNS)]
    assert 0.93 <= coverage([estimate(ratio_of(run), "mean") for run in runs], 80) <= 0.97


def test_a_difference_is_newcombes():
    """His first example: 56 of 70 against 48 of 80."""
    first, second = (estimate(ratio_of([(game < k, 1) for game in range(n)]), "share") for k, n in [(48, 80), (56, 70)])
    gap = difference(first, second, 0, 0)
    assert (gap.value, gap.low, gap.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def luck_of(rng, deals, players, skill, seat, cards):
    """Each game is settled for bot 0, for seat 0, for the seat with the best cards, or else by the toss of a coin."""
    tally = LuckTally(players, players)
    for deal in range(deals):
        best_cards, results = rng.randrange(players), []
        for turn in range(players):
            seating = tuple((each + turn) % players for each in range(players))
            winners = [seating.index(0), 0, best_cards, rng.randrange(players)]
            [winner] = rng.choices(winners, [skill, seat, cards, 1 - skill - seat - cards])
            wins = [float(each == winner) for each in range(players)]
            results.append(GameResult(ScheduledGame(0, deal, 0, seating, ()), [], wins, "", {}))
        tally.add_deal(results)
    return tally.estimates()


@pytest.mark.parametrize(
    ("players", "skill", "seat", "cards"),
    [(2, 0, 0, 0), (2, 0.5, 0.125, 0.25), (2, 0, 0, 1), (3, 0.25, 0, 0.625), (4, 0.75, 0.125, 0)],
)
def test_luck_and_skill_find_what_was_planted(players, skill, seat, cards):
    rng = random.Random(3)
    truth = {"skill": skill**2, "luck": 1 - skill**2, "luck_of_seat": seat**2, "luck_of_deal": cards**2}
    truth["luck_in_play"] = 1 - skill**2 - seat**2 - cards**2
    runs = [luck_of(rng, 60, players, skill, seat, cards) for _ in range(100)]
    long_run = luck_of(rng, 5000, players, skill, seat, cards)
    for name, share in truth.items():
        assert coverage([run[name] for run in runs], share) >= 0.9
        assert long_run[name].value == pytest.approx(share, abs=0.04)
        assert long_run[name].high - long_run[name].low < 0.08
