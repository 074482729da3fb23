"""Variants and random games that the adapters' tests share."""

import random

import pyspiel
import pytest

import reverie.adapters.openspiel

VARIANTS = {
    "emlekek": ("emlekek", {}),
    "castle for 3": ("emlekek", {"players": 3, "layout": "castle", "rounds": 2}),
    "bridge for 4": ("emlekek", {"players": 4, "layout": "bridge", "rounds": 1, "redeal": False}),
    "burst": ("emlekek", {"burst": True, "rounds": 2}),
    "own layout with burst": ("emlekek", {"layout": "ooooooooo/ooooooooo", "burst": True, "rounds": 1, "players": 3}),
    "easy sandman": ("emlekek", {"sandman": "easy"}),
    "normal sandman": ("emlekek", {"sandman": "normal"}),
    "expert sandman": ("emlekek", {"sandman": "expert"}),
    "memory": ("memory", {}),
    "memory for 3": ("memory", {"players": 3, "auto_end": True}),
    "memory for 4": ("memory", {"players": 4}),
}
every_variant = pytest.mark.parametrize(("name", "options"), VARIANTS.values(), ids=VARIANTS)


def load(name, options):
    return pyspiel.load_game(f"reverie_{name}", options)


def lively_action(state, rng):
    """A random action that avoids ending the game early, so that tests reach Bursts, reshuffles and empty decks."""
    actions = state.legal_actions()
    if state.is_chance_node():
        return rng.choice(actions)
    return rng.choice([a for a in actions if state.action_to_string(a) not in ("agree", "pass")] or actions)


def walk(game, seed):
    """Yields one state after every action of a game, and once before the first."""
    rng = random.Random(seed)
    state = game.new_initial_state()
    yield state
    while not state.is_terminal():
        state.apply_action(lively_action(state, rng))
        yield state


def moments(game, seed, count):
    """Copies of a few players' states, spread over one game, and of the last."""
    history = finished(game, seed).full_history()
    decisions = [index for index, step in enumerate(history) if step.player >= 0]
    chosen = set(random.Random(seed).sample(decisions, min(count, len(decisions))))
    return [state.clone() for index, state in enumerate(walk(game, seed)) if index in chosen or state.is_terminal()]


def finished(game, seed):
    *_, state = walk(game, seed)
    return state


def replayed(game, actions):
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


def whole_moves(state):
    """Each row of actions that the masks allow from here to the end of a move, with the state that it leads to."""
    moves = state.view(0).move_count
    unfinished = [((), state)]
    for actions, reached in unfinished:
        assert reached.legal_actions(), "a dead end"
        for action in reached.legal_actions():
            child = reached.child(action)
            if "# picked" in str(child):
                unfinished.append(((*actions, action), child))
            else:
                assert child.view(0).move_count == moves + 1
                yield (*actions, action), child


def is_between_moves(state):
    return state.current_player() >= 0 and "# picked" not in str(state)


def after_moves(game, seed, count):
    return next(state for state in walk(game, seed) if state.view(0).move_count == count)


def with_cards_swapped(state, first, second):
    """The same game with two cards changing places throughout, or None if that makes it another game or no game."""
    swap = {first: second, second: first}
    try:
        twin = replayed(state.get_game(), [swap.get(action, action) for action in state.history()])
    except reverie.IllegalMove:
        return None
    return twin if twin.current_player() == state.current_player() else None


def twins(state, count):
    rng = random.Random(len(state.history()))
    cards = state.get_game().new_initial_state().legal_actions()
    return [twin for _ in range(count) if (twin := with_cards_swapped(state, *rng.sample(cards, 2)))]
