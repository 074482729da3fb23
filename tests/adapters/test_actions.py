"""The masks allow exactly the legal moves."""

from pathlib import Path

import pytest

import reverie
from tests.adapters.playing import every_variant, is_between_moves, load, moments, whole_moves

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.txt"))


def assert_masks_spell_the_legal_moves(state):
    legal = reverie.replay(str(state), manual=True).legal_moves()
    reached = {actions: str(child).splitlines()[-1] for actions, child in whole_moves(state)}
    assert sorted(reached.values()) == sorted(map(str, legal))
    assert {tuple(state.actions_for(move)): str(move) for move in legal} == reached


def deal(state, move):
    """Make a written deal or reshuffle through the chance nodes, in the order that the docs give."""
    cards = str(move).split()[1:]
    if "emlekek" in str(state.get_game()):
        spaces = 13 if state.num_players() == 1 else 18
        cards = cards[spaces : 2 * spaces] + cards[:spaces] + cards[2 * spaces :]
    replaced = []
    if "X" in cards:
        numbered = reverie.load("emlekek").catalogue()["cards"]
        replaced = [code for code in numbered if code not in cards]
        cards = [replaced[0] if code == "X" else code for code in cards[:36]] + replaced + cards[36:]
    for code in cards:
        state.apply_action(state.string_to_action(code))


@every_variant
def test_masks_spell_the_legal_moves_in_random_games(name, options):
    states = [state for state in moments(load(name, options), seed=1, count=16) if is_between_moves(state)]
    assert states
    for state in states:
        assert_masks_spell_the_legal_moves(state)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_recorded_game_can_be_played_action_by_action(path):
    recorded = reverie.replay(path.read_text(encoding="utf-8"), manual=True)
    options = {name: value for name, value in recorded.game.options.items() if value is not None}
    state = load(recorded.game.name, options | ({"redeal": False} if "redeal" in options else {})).new_initial_state()
    for move in recorded.history:
        if state.is_chance_node():
            deal(state, move)
            continue
        if "drop" in str(move):
            assert_masks_spell_the_legal_moves(state)
        for action in state.actions_for(move):
            state.apply_action(action)
    played = reverie.replay(str(state), manual=True)
    assert played.history == recorded.history
    assert state.is_terminal() == recorded.is_over
    assert [seat for seat, value in enumerate(state.returns()) if value > 0] in (recorded.winners, [])
    for player in range(state.num_players()):
        assert state.resample_from_infostate(player, lambda: 0.5).view(player) == state.view(player)


def test_the_cases_hold_a_drop_and_an_outside_space():
    words = {word for path in CASES for word in path.read_text(encoding="utf-8").split()}
    assert "drop" in words
    assert words & {"z1", "z2", "z3", "z4", "a0", "b0", "c0", "d0", "a1", "a2"}


def test_actions_for_finishes_a_half_picked_move():
    state = next(s for s in moments(load("memory", {}), 2, 30) if is_between_moves(s) and "propose" in names(s))
    match, *_, other = (move for move in state.view(state.current_player()).legal_moves if "match" in str(move))
    first, second = state.actions_for(match)
    assert [state.action_to_string(action) for action in (first, second)] == str(match).split()[1:]
    state.apply_action(first)
    assert state.actions_for(str(match)) == [second]
    with pytest.raises(reverie.IllegalMove, match="does not go on from"):
        state.actions_for(other)
    with pytest.raises(reverie.IllegalMove):
        state.actions_for("agree")


def names(state):
    return [state.action_to_string(action) for action in state.legal_actions()]
