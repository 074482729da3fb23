"""How the Memory bots play, and how they explain it."""

import re
from collections import Counter
from itertools import islice
from math import isfinite

import pytest

import reverie
from benchmarks.memory_baseline import PerfectRecall
from reverie.bots.review import played
from reverie.contracts.tactics import HumanLimits, tactics_of
from reverie.core.chance import RandomStream, derive_seed
from reverie.games.memory.commentary import COMMENTARY
from reverie.games.memory.inference.knowledge import knowledge_of
from reverie.games.memory.tactics.recall import recalled, recalled_clues
from reverie.text import english
from tests.support.games import memory, play, positions

NORTH = "AS 2S 3S 4S 7S / 6S 5S 8S 9S TS"
SOUTH = "JH QH KH 7H 9H / JD QD KD 2D 3D"
SHOWN = "b4 was shown 2 turns earlier, and is 7H."
QUICK = 0.001  # too little effort for a single playout, which leaves the quick policy


def game_between(bots, seed, **options):
    state = reverie.load("memory", players=len(bots), **options).new(seed=seed)
    while not state.is_over:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    return state


def choice(level, state, seed=1, effort=0.1):
    return str(reverie.bot(level, seed=seed, effort=effort).choose(state.view(state.to_move)))


def move_of(state, text):
    return next(move for move in state.legal_moves() if str(move) == text)


def mean_outcome(state, text, number=300):
    move = move_of(state, text)
    problem, rng = tactics_of(state.game).problem(state.view(state.to_move), move), RandomStream(derive_seed("outcome"))
    plan = next(index for index, plan in enumerate(problem.plans) if plan[0] == move)
    return sum(problem.outcome(problem.sample_position(rng), plan, rng)[0] for _ in range(number)) / number


@pytest.fixture
def sevens():
    """Seat 0 is to move, has a 7 on a5, and saw the 7 on b4 two turns ago."""
    return play(memory(NORTH, SOUTH), "match a1 b4", "draw deck for JD")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("level", ["novice", "casual", "5", "6", "strong", "8", "master"])
def test_every_level_plays_the_cards_out_instead_of_running_into_the_turn_limit(level, players):
    games = [game_between([reverie.bot(level, seed=seed, effort=QUICK)] * players, seed) for seed in range(4)]
    assert Counter(state.ending.reason for state in games)["no_sets"] <= 1
    assert sum(sum(state.scores) for state in games) >= 17 * len(games)


@pytest.mark.parametrize("level", ["strong", "master"])
def test_with_perfect_recall_two_players_vote_exactly_when_no_set_is_left(level):
    bot, asked = reverie.bot(level, seed=1, effort=QUICK), Counter()
    for seed in range(4):
        state = reverie.load("memory").new(seed=seed)
        while not state.is_over:
            none_left = not state._position.deck and not state._position.is_rank_shared()
            if "propose" in map(str, state.legal_moves()):
                vote = play(state.copy(), "propose")
                assert str(bot.choose(vote.view(vote.to_move))) == ("agree" if none_left else "refuse")
                assert (str(bot.choose(state.view(state.to_move))) == "propose") == none_left
                asked[none_left] += 1
            state.play(bot.choose(state.view(state.to_move)))
    assert asked[True]
    assert asked[False]


@pytest.mark.parametrize("level", ["strong", "master"])
def test_a_known_set_is_taken_without_search(level, sevens):
    assert choice(level, sevens) == "match a5 b4"
    assert len(tactics_of(sevens.game).problem(sevens.view(0)).plans) == 1


def test_the_novice_misses_a_known_set_more_often_than_the_casual_player(sevens):
    taken = {level: [choice(level, sevens, seed) for seed in range(200)] for level in ("novice", "casual")}
    assert 50 < taken["novice"].count("match a5 b4") < taken["casual"].count("match a5 b4") < 200


def test_a_muddled_memory_puts_a_card_next_to_where_it_is(sevens):
    view = sevens.view(0)
    seen = knowledge_of(sevens.game.variant, view)
    seven = seen.slots[8].card
    assert recalled(seen, HumanLimits(1e9, 1e9, 0, 1, 1), view.sight.filled).index(seven) == 8
    assert recalled(seen, HumanLimits(1e9, 1e9, 1, 1, 1), view.sight.filled).index(seven) in (7, 9)
    assert seven not in recalled(seen, HumanLimits(1e-9, 1, 0, 1, 1), view.sight.filled)


def test_a_card_counter_forgets_a_rivals_card_until_it_has_been_shown_often_enough(sevens):
    def recalls_b4(state):
        knowledge = knowledge_of(state.game.variant, state.view(0))
        return bool(recalled_clues(knowledge, HumanLimits(1e-9, 1, 0, 1, 1), looks_to_learn=2).shown >> 8 & 1)

    assert not recalls_b4(sevens)
    assert recalls_b4(play(sevens, "match a1 b4", "replace b1", "lay JH"))


def test_master_waits_only_while_its_rival_does():
    def considers_drawing(*moves):
        state = play(memory(NORTH, SOUTH), *moves)
        return any(str(plan[0]).startswith("draw deck") for plan in tactics_of(state.game).problem(state.view(1)).plans)

    assert not considers_drawing("replace a1", "lay AS")
    assert considers_drawing("draw deck for 6S")
    tries = ["match b1 a1", "match a2 b2", "replace b1", "lay JH", "match a3 b1", "replace b1", "lay JH", "match a4 b1"]
    assert not considers_drawing("draw deck for 6S", *tries)


def test_master_seldom_draws_against_itself():
    games = [game_between([reverie.bot("master", seed=seed, effort=0.02)] * 2, seed) for seed in range(4)]
    assert sum(str(game.record()).count("draw ") for game in games) < 30 * len(games)


def test_master_reads_a_card_laid_against_its_own_shown_one():
    state = play(memory(NORTH, SOUTH), "match a2 b1", "replace b3", "lay 2D")
    assert choice("master", state, effort=0.5) == "match a2 b3"


@pytest.mark.parametrize("level", ["novice", "casual", "6", "strong", "8", "master"])
def test_cards_that_the_seat_has_not_seen_do_not_change_its_move(level):
    first = play(memory(NORTH, SOUTH), "match a1 b1", "replace b3", "lay 2D")
    second = play(memory(NORTH, "JH AH 2H 3H 4H / 5H 6H 8H TH AD", deck="2C"), "match a1 b1", "replace b3", "lay 5H")
    assert [choice(level, first, seed) for seed in range(5)] == [choice(level, second, seed) for seed in range(5)]


def test_the_quick_policy_alone_beats_perfect_recall():
    bots = [reverie.bot("master", seed=1, effort=QUICK), PerfectRecall(1)]
    assert sum(game_between(bots, seed, auto_end=True).winners == [0] for seed in range(4)) >= 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_any_legal_move_can_be_valued_and_explained(players):
    game, rng, verbs = reverie.load("memory", players=players), RandomStream(derive_seed(players)), set()
    tactics = tactics_of(game)
    for style, stride in (("eager", 5), ("varied", 3)):
        for state in islice(positions(game, 1, style), 1, 130, stride):
            if not state.legal_moves():
                continue
            view = state.view(state.to_move)
            for move in {move.verb: move for move in view.legal_moves}.values():
                problem = tactics.problem(view, move)
                plan = next(index for index, plan in enumerate(problem.plans) if plan[0] == move)
                sampled = problem.sample_position(rng)
                before = game.sight(sampled, range(players), True)
                result, chance = problem.outcome(sampled, plan, rng)
                assert isfinite(result)
                assert 0 <= chance <= 1
                assert game.sight(sampled, range(players), True) == before
                if move.verb not in verbs:
                    assert len(english(COMMENTARY.reason(view, problem.plans[plan])).split()) > 4
                verbs.add(move.verb)
            assert all(plan[0] in view.legal_moves for plan in problem.plans)
    assert len(verbs) == 9


def test_passing_over_a_known_set_costs_about_a_set(sevens):
    assert mean_outcome(sevens, "match a5 b4") - mean_outcome(sevens, "match a2 b4") > 0.5


def test_reasons_quote_the_table(sevens):
    def reason(*texts):
        state, plan = sevens.copy(), []
        for text in texts:
            plan.append(move_of(state, text))
            state.play(text)
        return english(COMMENTARY.reason(sevens.view(0), plan))

    assert reason("match a5 b4") == "a5 and b4 are known to have the same rank."
    probe = r"Turning up b1 has a chance of [6-9]% for a set, and of \d\d% to fit your other cards\."
    assert re.fullmatch(probe, reason("match a2 b1"))
    assert reason("replace a1", "lay 6S").startswith("Everyone has seen a1. The chance that another player ")


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("match a5 b4", (True, SHOWN)),
        ("match a1 b4", (False, f"{SHOWN} a5 was laid before the first turn, and is 7S.")),
        (
            "draw deck for 6S",
            (False, f"{SHOWN} a5 was laid before the first turn, and is 7S."),
        ),
        ("propose", None),
    ],
)
def test_recollection_tells_remembering_from_forgetting(sevens, move, expected):
    found = COMMENTARY.recollection(*played.play(sevens.copy(), move))
    assert (found and (found.remembered, english(found.text))) == expected


def test_a_try_at_an_unseen_card_is_no_test_of_memory():
    state = memory(NORTH, SOUTH)
    assert COMMENTARY.recollection(*played.play(state, "match a5 b4")) is None
