"""Observations hold what a player saw, and nothing else. Reverie's own views are the judge of what that is."""

import random
from itertools import combinations

import numpy as np
import pytest
from open_spiel.python.observation import make_observation

import reverie
from tests.adapters.playing import (
    after_moves,
    every_variant,
    is_between_moves,
    load,
    moments,
    replayed,
    twins,
    walk,
    whole_moves,
)


def seen(state, player):
    return {
        "information state": state.information_state_string(player),
        "string": state.observation_string(player),
        "tensor": tuple(state.observation_tensor(player)),
        "actions": tuple(state.legal_actions(player)),
    }


def sections(state, player):
    observer = make_observation(state.get_game())
    observer.set_from(state, player)
    return observer.dict


@every_variant
def test_a_player_tells_two_deals_apart_exactly_when_its_view_does(name, options):
    game = load(name, options)
    alike = unlike = 0
    for seed in range(2):
        state = after_moves(game, seed, 3 + 3 * seed)
        for twin in twins(state, 25):
            for player in range(game.num_players()):
                ours, theirs = seen(state, player), seen(twin, player)
                if state.view(player) == twin.view(player):
                    assert ours == theirs
                    alike += str(state) != str(twin)
                else:
                    assert ours["information state"] != theirs["information state"]
                    assert ours["tensor"] != theirs["tensor"]
                    unlike += 1
    assert alike
    assert unlike


@every_variant
def test_a_player_tells_two_moves_apart_exactly_when_its_view_does(name, options):
    game = load(name, options)
    for state in filter(is_between_moves, moments(game, seed=3, count=8)):
        children = [child for _, child in whole_moves(state)]
        children = random.Random(3).sample(children, min(len(children), 20))
        for player in range(game.num_players()):
            pairs = combinations([(child.view(player), seen(child, player)) for child in children], 2)
            for (view, ours), (other_view, theirs) in pairs:
                if view == other_view:
                    assert ours == theirs
                    continue
                assert ours["information state"] != theirs["information state"]
                if view.table != other_view.table:
                    assert ours["string"] != theirs["string"]
                    assert ours["tensor"] != theirs["tensor"]


@pytest.mark.parametrize(("name", "verb"), [("emlekek", "discard"), ("memory", "lay")])
def test_the_card_in_a_secret_move_is_known_only_to_its_player(name, verb):
    for state in filter(is_between_moves, walk(load(name, {}), 4)):
        mover = state.current_player()
        moves = [move for move in state.view(mover).legal_moves if str(move).split()[:-1] == [verb]]
        if len(moves) > 1:
            break
    first, second = (replayed(state.get_game(), state.history() + state.actions_for(move)) for move in moves[:2])
    assert seen(first, 1 - mover) == seen(second, 1 - mover)
    assert all(seen(first, mover)[kind] != seen(second, mover)[kind] for kind in ("information state", "tensor"))


@every_variant
def test_recall_is_perfect_and_half_picked_moves_are_private(name, options):
    game = load(name, options)
    players = range(game.num_players())
    before = mover = None
    own_states = []
    for state in walk(game, 5):
        now = [(state.information_state_string(player), state.observation_tensor(player)) for player in players]
        if state.current_player() >= 0:
            own_states.append(now[state.current_player()][0])
        for player in players if before else ():
            assert now[player][0].startswith(before[player][0].split("\npicked")[0])
            if "# picked" in str(state):
                assert (now[player] == before[player]) == (player != mover)
        before, mover = now, state.current_player()
    assert len(set(own_states)) == len(own_states)


@every_variant
def test_catching_up_in_one_go_or_in_a_clone_gives_the_same_observation(name, options):
    game = load(name, options)
    followed = game.new_initial_state()
    for state in moments(game, seed=6, count=5):
        for action in state.history()[len(followed.history()) :]:
            seen_before = followed.observation_tensor(0)
            parent, followed = followed, followed.child(action)
            assert 0 <= min(followed.observation_tensor(0)) <= max(followed.observation_tensor(0)) <= 1
        assert parent.observation_tensor(0) == seen_before
        assert seen(followed, 0) == seen(state, 0)


def codes_in(flags, state):
    codes = list(state.view(0).game.catalogue()["cards"])
    return {codes[card] for card in np.flatnonzero(flags)}


@pytest.mark.parametrize("options", [{}, {"burst": True, "players": 3}, {"sandman": "easy"}], ids=str)
def test_emlekek_sections_agree_with_the_true_table(options):
    game = load("emlekek", options)
    remembered = 0
    for state in (state for seed in range(3) for state in moments(game, seed, 10)):
        player = game.num_players() - 1
        parts, truth = sections(state, player), reverie.replay(str(state), manual=True).revealed()
        codes = list(state.view(0).game.catalogue()["cards"])
        for space in truth["spaces"]:
            place = next(p for p in range(50, 99) if state.action_to_string(0, p) == space["space"]) - 50
            known = codes_in(parts["location"][:, place], state)
            assert known - {space["hidden"]} == set(space["cards"])
            assert sorted(space["cards"], key=lambda code: parts["height"][codes.index(code)]) == space["cards"]
            assert (parts["face_down"][place], parts["pair"][place]) == (space["face_down"], space["pair"])
            top = space["cards"][-1] if space["cards"] else ""
            assert {"MSWLYK"[suit] for suit in np.flatnonzero(parts["top"][place, 11:17])} == set(top[1:])
            remembered += space["hidden"] in known
        hands = truth["hands"][player:] + truth["hands"][:player]
        assert codes_in(parts["hands"][0], state) == set(hands[0]["cards"])
        for tracked, size, hand in zip(parts["hands"], parts["hand_sizes"], hands, strict=True):
            assert codes_in(tracked, state) >= set(hand["cards"])
            assert round(size * 45) == hand["count"]
        assert round(parts["scores"][0] * 198 * truth["rounds"]) == state.view(0).scores[player]
        if truth["sandman"]:
            assert [bool(flag) for flag in parts["pile_pairs"]] == [p["face_down"] for p in truth["sandman"]["pairs"]]
            assert codes_in(parts["marked"], state) == set(state.view(0).table["sandman"]["marked"])
    assert remembered


@pytest.mark.parametrize("players", [2, 4])
def test_memory_sections_agree_with_the_true_table(players):
    remembered = 0
    for state in (state for seed in range(3) for state in moments(load("memory", {"players": players}), seed, 10)):
        parts, truth = sections(state, 1), reverie.replay(str(state), manual=True).revealed()
        rows, hands = truth["rows"][1:] + truth["rows"][:1], truth["hands"][1:] + truth["hands"][:1]
        for index, slot in enumerate(slot for row in rows for slot in row):
            assert parts["filled"][index] == slot["filled"]
            assert parts["gap"][index] == (slot["slot"] == truth["gap"])
            assert index >= len(rows[0]) or parts["certain"][index] == slot["filled"]
            if parts["certain"][index]:
                rank, suit = np.flatnonzero(parts["rows"][index])
                assert "A23456789TJQK"[rank] + "CDHS"[suit - 13] == slot["hidden"]
                remembered += index >= len(rows[0])
        assert codes_in(parts["held"][0], state) == set(hands[0]["cards"])
        for held, row, hand in zip(parts["held"], rows, hands, strict=True):
            assert codes_in(held, state) <= {*hand["cards"], *(slot["hidden"] for slot in row)}
        assert np.count_nonzero(parts["discards"]) == truth["discard"]["count"]
        assert ["A23456789TJQK"[rank] for rank in np.flatnonzero(parts["top_discard"])] == list(
            (truth["discard"]["top"] or "")[:1]
        )
        assert parts["in_sets"].sum() == 2 * sum(state.view(0).scores)
        assert round(parts["scores"][0] * 26) == state.view(0).scores[1]
    assert remembered
