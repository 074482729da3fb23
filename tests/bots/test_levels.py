"""What holds for every level in every game."""

import pickle
from itertools import islice

import pytest

import reverie
from reverie import CHANCE
from reverie.bots import LEVELS, RUNGS
from reverie.bots.hints import ADVISOR, hint
from reverie.contracts.commentary import commentary_of
from reverie.contracts.tactics import tactics_of
from tests.conformance.test_secrecy import with_seen_cards, with_unseen_cards_moved
from tests.support.games import emlekek, every_variant, play, positions

QUICK = 0.01
EVERY_BOT = ("random", *RUNGS)


def decisions(game, every):
    """Some positions of a game with a real choice, each beside a twin that differs only in cards unseen by seat 0."""
    chosen = 0
    for state, seen in with_seen_cards(game, 0):
        if state.to_move == 0 and len(state.legal_moves()) > 1:
            chosen += 1
            if chosen % every == 1:
                yield state, with_unseen_cards_moved(state, seen)


@every_variant
@pytest.mark.parametrize("level", EVERY_BOT)
def test_every_level_finishes_every_variant(game, level):
    state, bot = game.new(seed=3), reverie.bot(level, seed=1, effort=QUICK)
    while not state.is_over:
        move = bot.choose(state.view(state.to_move))
        assert move in state.legal_moves()
        state.play(move)
    assert reverie.replay(state.record()).scores == state.scores


@every_variant
def test_unseen_cards_change_no_bots_move(game):
    compared = 0
    for state, twin in decisions(game, every=9):
        for level in EVERY_BOT:
            first, second = (reverie.bot(level, seed=5, effort=QUICK).choose(s.view(0)) for s in (state, twin))
            assert first == second
        compared += twin.revealed() != state.revealed()
    assert compared


@pytest.mark.parametrize("options", [{"rounds": 1}, {"sandman": "easy"}, None], ids=["emlekek", "sandman", "memory"])
def test_a_hint_is_masters_move_and_ignores_unseen_cards(options):
    game = reverie.load("memory") if options is None else reverie.load("emlekek", **options)
    for state, twin in islice(decisions(game, every=4), 2):
        advice = hint(state.view(0))
        assert advice == hint(twin.view(0))
        assert advice.moves[0] == str(ADVISOR.choose(state.view(0)))
        assert advice.reason_phrase
        play(state.copy(), *advice.moves)


@every_variant
def test_search_can_weigh_and_explain_any_legal_move(game):
    tactics, commentary = tactics_of(game), commentary_of(game)
    for state in positions(game, seed=2, style="varied"):
        if state.to_move not in (CHANCE, None) and state.move_count % 5 == 1:
            view = state.view(state.to_move)
            move = view.legal_moves[state.move_count % len(view.legal_moves)]
            plans = tactics.problem(view, including=move).plans
            assert move in [plan[0] for plan in plans]
            for plan in plans:
                play(state.copy(), *plan)
                assert commentary.say(commentary.reason(view, plan)).endswith(".")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_remembers_nothing_between_moves_and_survives_pickling(level):
    view = reverie.load("emlekek").new(seed=4).view(1)
    bot = reverie.bot(level, seed=9, effort=QUICK)
    first = bot.choose(view)
    bot.choose(reverie.load("memory").new(seed=1).view(0))
    assert bot.choose(view) == first == pickle.loads(pickle.dumps(bot)).choose(pickle.loads(pickle.dumps(view)))


def test_seeds_matter():
    view = reverie.load("emlekek").new(seed=4).view(1)
    assert len({reverie.bot("random", seed=seed).choose(view) for seed in range(20)}) > 5


def test_a_forced_move_is_answered_without_search():
    state = next(state for state in positions(reverie.load("emlekek"), 1, "random") if len(state.legal_moves()) == 1)
    assert reverie.bot("master", effort=1e12).choose(state.view(state.to_move)) == state.legal_moves()[0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level": "mastre"}, "did you mean master"),
        ({"level": "master", "effort": 0}, "effort must be a number above 0"),
        ({"level": "master", "effort": float("inf")}, "effort must be a number above 0"),
        ({"level": "master", "effort": "much"}, "effort must be a number above 0"),
        ({"level": "master", "seed": "one"}, "seed must be a whole number"),
    ],
)
def test_a_bad_bot_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        reverie.bot(**arguments)


def test_a_bot_takes_only_a_whole_view_of_the_seat_to_move():
    state, bot = emlekek(), reverie.bot("casual")
    with pytest.raises(TypeError, match="only a view"):
        bot.choose(state)
    with pytest.raises(ValueError, match="not the one to move"):
        bot.choose(state.view(0))
    with pytest.raises(ValueError, match="whole view"):
        bot.choose(state.view(1, since=1))
