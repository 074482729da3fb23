"""The cache of what a seat knows only saves time."""

import pickle
from itertools import zip_longest

import reverie
from reverie.contracts.tactics import tactics_of
from reverie.core.chance import RandomStream
from tests.support.games import STYLES, every_variant, positions


def conclusions(view):
    game = view.game
    sampled = tactics_of(game).sample_position(view, RandomStream(1))
    move = reverie.bot("casual", seed=1).choose(view)
    return move, game.sight_json(game.sight(sampled, range(game.players), True))


@every_variant
def test_games_on_one_deal_and_on_others_side_by_side_give_what_a_fresh_start_does(game):
    games = [positions(game, seed, style) for seed, style in zip((1, 2, 1), STYLES, strict=True)]
    views = [
        state.view(state.to_move)
        for states, _ in zip(zip_longest(*games), range(70), strict=False)
        for state in states
        if state and state.legal_moves()
    ]
    cached = [conclusions(view) for view in views]
    # Backwards, no view holds the events of the one before it. Nor is anything known of a game that has been pickled.
    assert [conclusions(view) for view in reversed(pickle.loads(pickle.dumps(views)))] == cached[::-1]
