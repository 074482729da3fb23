import pytest

import reverie
from reverie.lab import simulate
from reverie.lab.entrants import line_up


def decisions(game, name, seed):
    """Each view of a game in which all seats have the habit, with the move made and the move that it replaced."""
    habitual, plain = (line_up(game, each, 0.01)[0].make(seed) for each in (name, name.partition("+")[0]))
    state = game.new(seed=seed)
    while not state.is_over:
        view = state.view(state.to_move)
        move = habitual(view)
        yield view, str(move), str(plain(view))
        state.play(move)


def test_no_flips_changes_the_opening_and_nothing_else():
    made = list(decisions(reverie.load("emlekek", players=4), "random+no-flips", 1))
    assert [move for view, move, _ in made if view.table["phase"] == "opening"] == ["end"] * 9
    assert all(move == usual for view, move, usual in made if view.table["phase"] != "opening")


@pytest.mark.parametrize("players", [2, 4])
def test_a_staller_starts_no_match_while_it_leads_and_plays_as_usual_otherwise(players):
    stalled = 0
    for view, move, usual in decisions(reverie.load("memory", players=players), "casual+stall", 1):
        own = view.scores[view.seat]
        if own < max(view.scores) or view.scores.count(own) > 1:
            assert move == usual
        elif view.table["phase"] == "turn":
            assert move.startswith("replace")
            stalled += 1
    assert stalled


@pytest.mark.parametrize("options", [{}, {"patience": 1, "replace": "other"}], ids=str)
def test_a_greedy_staller_differs_only_by_taking_sure_sets(options):
    game, taken = reverie.load("memory", **options), 0
    greedy, staller = (line_up(game, f"novice+{habit}", 1)[0].make(1) for habit in ("stall-greedy", "stall"))
    for seed in range(4):
        state = game.new(seed=seed)
        while not state.is_over:
            view = state.view(state.to_move)
            state.play(greedy(view))
            if state.scores[view.seat] == view.scores[view.seat]:
                assert greedy(view) == staller(view)
            taken += greedy(view) != staller(view)
    assert taken


@pytest.mark.parametrize("players", [2, 3])
def test_forgetting_changes_only_which_slots_of_the_same_rows_are_matched(players):
    made = decisions(reverie.load("memory", players=players), "casual+forgetful", 1)
    changed = [(move.split(), usual.split()) for _, move, usual in made if move != usual]
    assert changed
    for move, usual in changed:
        assert move[0] == usual[0] == "match"
        assert [slot[0] for slot in move[1:]] == [slot[0] for slot in usual[1:]]


def test_forgetting_costs_sets():
    report = simulate("memory", ["casual", "casual+forgetful"], games=20, seed=1, jobs=1)
    assert report.figures["bot_score.0"].value > report.figures["bot_score.1"].value
