"""The games' own counts, checked against what a spectator is told."""

from collections import Counter

import pytest

import reverie
from reverie.lab import simulate
from reverie.lab.entrants import line_up
from reverie.lab.running.playing import final_state
from reverie.lab.schedule import Schedule, Setting
from reverie.lab.statistics.results import lead_counts, result_of


def games_of(name, bots, **options):
    game = reverie.load(name, **options)
    setting = Setting(game, line_up(game, bots, 1))
    schedule = Schedule((setting,), 100, 1, 1)
    for deal in range(8):
        scheduled = schedule.games_on(setting, deal)[0]
        state = final_state(setting, scheduled)
        yield Counter(result_of(state, scheduled).counts), state, state.view(None).events


def test_emlekek():
    burst_counts = set()
    for counts, state, events in games_of("emlekek", "random", burst=True, layout="castle"):
        kinds = Counter(event.get("shape", event["kind"]) for event in events)
        told = {"runs": "run", "sets": "set", "cards_played": "play", "cards_discarded": "discard", "bursts": "burst"}
        assert {name: counts[name] for name in told} == {name: kinds[kind] for name, kind in told.items()}
        verbs = Counter(str(move).split()[0] for move in state.history)
        assert (counts["opening_flips"], counts["moves"]) == (verbs["flip"], state.move_count - 3)
        assert counts["turns"] == verbs["collect"] + verbs["pass"] + verbs["end"] - (3 - verbs["flip"])
        results = state.view(None).table["results"]
        assert counts["cut_off"] == any(result["added"] for result in results)
        leads = [result["points"][index % 2] - result["points"][1 - index % 2] for index, result in enumerate(results)]
        assert counts["starter_wins"] == sum(lead > 0 for lead in leads) + leads.count(0) / 2
        burst_counts.add(counts["bursts"])
    assert len(burst_counts) > 1


class BlindToScores:
    """Plays the same with any bonus, where our bots' luck follows all that they have seen."""

    def choose(self, view):
        return view.legal_moves[view.move_count % len(view.legal_moves)]


def test_a_bonus_counts_towards_winning_but_is_not_among_the_points_collected():
    plain, helped = (next(games_of("emlekek", BlindToScores(), bonus=bonus))[0] for bonus in ("0", "50"))
    assert helped["score"] == plain["score"] + 150
    assert helped["points_per_round"] == plain["points_per_round"]
    assert helped["starter_wins"] == 0


def test_sandman():
    for counts, state, _ in games_of("emlekek", "random", sandman="normal"):
        saved = state.view(0).table["sandman"]["saved"]
        assert (counts["sandman_cards_collected"], counts["sandman_cards"]) == (len(saved), 8)


def test_memory():
    longest = 0
    for counts, _, events in games_of("memory", "casual", players=3):
        shown = "".join("x" if event.get("hit") else " " for event in events if event["kind"] in ("match", "end"))
        streaks = [len(streak) for streak in shown.split()]
        kinds = Counter(event["kind"] for event in events)
        assert (counts["hit_rate"], counts["matches"]) == (sum(streaks), kinds["match"])
        assert (counts["streaks"], counts["longest_streak"]) == (len(streaks), max(streaks))
        assert (counts["votes"], counts["replaces"]) == (kinds["propose"], kinds["take"])
        assert counts["draws"] == kinds["discard"]
        longest = max(longest, *streaks)
    assert longest > 1


@pytest.mark.parametrize("burst", [False, True])
def test_dead_deals_are_counted_even_when_they_are_dealt_again(burst):
    def report(redeal):
        game = reverie.load("emlekek", layout="castle", rounds=1, redeal=redeal, burst=burst)
        return simulate(game, "random+no-flips", games=160, seed=1, jobs=1).figures["dead_deals"]

    dead = report(True)
    assert dead == report(False)
    assert 0 < dead.low < 0.14 < dead.high < 0.3


def test_a_dead_deal_is_one_in_which_all_must_pass():
    games = list(games_of("emlekek", "random+no-flips", layout="o" * 18, rounds=1, redeal=False))
    stuck = [len(state.at(2).legal_moves()) == 1 for _, state, _ in games]
    assert [counts["dead_deals"] for counts, _, _ in games] == stuck
    assert any(stuck)
    assert not all(stuck)


@pytest.mark.parametrize(
    ("standings", "changes", "comeback"),
    [
        ([[0, 0], [1, 0], [1, 1], [2, 1]], 0, False),
        ([[0, 0], [1, 0], [2, 0], [2, 2], [2, 3]], 1, True),
        ([[0, 0], [0, 1], [2, 1], [2, 3], [4, 3]], 3, False),
        ([[0, 0], [1, 0], [1, 1]], 0, False),
        ([[0, 0, 0], [1, 1, 0], [1, 1, 2]], 0, True),
    ],
)
def test_lead_changes_and_comebacks(standings, changes, comeback):
    assert lead_counts(standings) == {"lead_changes": changes, "comebacks": comeback}
