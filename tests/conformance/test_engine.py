"""What must hold for every game and variant."""

import copy
import json
import pickle
from functools import cache

import pytest

import reverie
from reverie import CHANCE
from reverie.games import GAMES
from tests.conformance.facts import facts_of, last_deal
from tests.support.games import STYLES, VARIANTS, every_variant, finished, legal, live_bytes, play, positions


@cache
def _played(game):
    return [state.copy() for state in positions(game, seed=3)]


def sample(game, count=8):
    """Fresh copies of positions spread over one game, the first and the last included."""
    states = _played(game)
    return [state.copy() for state in [*states[: -1 : max(1, len(states) // count)], states[-1]]]


def everything(state):
    views = [state.view(seat) for seat in [*range(state.game.players), None]]
    return state.record(), state.revealed(), legal(state), state.to_move, state.scores, state.winners, views


@pytest.mark.parametrize("name", GAMES)
def test_every_option_has_a_variant_that_changes_it(name):
    for option in GAMES[name].OPTIONS:
        values = {game.options.get(option.name, option.default) for game in VARIANTS.values() if game.name == name}
        assert values - {option.default}, f"add a variant with {option.name} to tests/support/games.py"


@pytest.mark.parametrize("name", GAMES)
def test_every_preset_has_its_own_name_and_loads_as_it_is_written(name):
    presets = GAMES[name].catalogue()["presets"]
    assert len({preset["name"] for preset in presets}) == len(presets)
    for preset in presets:
        assert preset["options"].items() <= reverie.load(name, **preset["options"]).options.items()


@every_variant
def test_cards_are_conserved(game):
    for state in _played(game)[1:]:
        dealt = str(state.history[last_deal(state)]).split()[1:]
        cards, unnamed = facts_of(game).placed_cards(state)
        assert len(set(cards) & set(dealt)) == len(cards) == len(dealt) - unnamed


@every_variant
def test_every_game_ends_and_says_why(game):
    for seed in range(20):
        state = game.new(seed=seed)
        while moves := state.legal_moves():
            assert (state.is_over, state.winners, state.ending) == (False, [], None)
            assert state.move_count < 20_000
            state.play(moves[(seed + 1) * (state.move_count + 7) ** 2 % 1009 % len(moves)])
        assert (state.is_over, state.to_move, len(state.scores)) == (True, None, game.players)
        assert state.ending.text in state.view(None, since=state.move_count - 1).events[-1]["text"]


@every_variant
def test_notation_round_trips_and_each_move_is_listed_once(game):
    for state in sample(game):
        moves = state.legal_moves()
        assert len(set(moves)) == len(set(map(str, moves))) == len(moves)
        for move in moves[::3]:
            assert play(state.copy(), str(move).swapcase()).history[-1] == move


@every_variant
@pytest.mark.parametrize("style", STYLES)
def test_a_finished_record_round_trips(game, style):
    state = finished(game, seed=4, style=style)
    assert everything(reverie.replay(state.record())) == everything(state)


@every_variant
def test_an_unfinished_record_round_trips(game):
    for state in sample(game, 4):
        assert everything(reverie.replay(state.record(), manual=True)) == everything(state)


@every_variant
def test_only_the_seat_to_move_is_shown_legal_moves_and_each_has_a_preview(game):
    for state in sample(game):
        for seat in [*range(game.players), None]:
            view = state.view(seat)
            expected = legal(state) if seat is not None and seat == state.to_move else []
            assert view.as_dict()["legal_moves"] == [preview["move"] for preview in view.previews()] == expected


@every_variant
def test_views_survive_json(game):
    for state in sample(game, 4):
        told = [state.view(0).as_dict(), state.view(0).previews(), state.revealed(), game.catalogue()]
        assert json.loads(json.dumps(told)) == told


@every_variant
def test_a_view_is_a_snapshot_that_cannot_be_changed(game):
    state = sample(game)[1]
    view, before = state.view(0), state.view(0).as_dict()
    for part in view.as_dict()["table"].values():
        if isinstance(part, list | dict):
            part.clear()
    state.scores.append(99)
    assert state.view(0).as_dict() == before
    state.play(_played(game)[-1].history[state.move_count])
    assert view.as_dict() == before


@every_variant
@pytest.mark.parametrize("duplicate", [reverie.State.copy, copy.copy, copy.deepcopy])
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(game, duplicate):
    end = _played(game)[-1]
    for state in sample(game, 3):
        before = everything(state)
        twin = play(duplicate(state), *end.history[state.move_count :])
        assert (twin.revealed(), twin.view(0)) == (end.revealed(), end.view(0))
        assert everything(state) == before


@every_variant
def test_copies_and_pickles_go_on_to_shuffle_as_the_original_does(game):
    state = game.new()
    twins = [state.copy(), pickle.loads(pickle.dumps(state))]
    while moves := sorted(legal(state)):
        for each in (state, *twins):
            each.play(moves[len(moves) // 20])
    assert [twin.record() for twin in twins] == [state.record()] * 2


@every_variant
def test_states_views_and_moves_pickle(game):
    for state in sample(game, 3):
        state.names = ["North"]
        kept = [game, state.view(0), state.legal_moves(), state.history]
        assert pickle.loads(pickle.dumps(kept)) == kept
        assert everything(pickle.loads(pickle.dumps(state))) == everything(state)


@every_variant
def test_at_gives_each_earlier_position(game):
    end = _played(game)[-1]
    for state in sample(game):
        assert everything(end.at(state.move_count)) == everything(state)
    for count in (-1, end.move_count + 1):
        with pytest.raises(ValueError, match="no position"):
            end.at(count)


@every_variant
def test_events_are_the_same_whenever_they_are_asked_for(game):
    events = []
    for state in positions(game, seed=3):
        events += state.view(0, since=max(0, state.move_count - 1)).events
    late = _played(game)[-1].copy()
    assert late.view(0).events == events
    assert {event["move"] for event in events} == set(range(late.move_count))
    for since in (1, late.move_count // 2, late.move_count, late.move_count + 5):
        assert late.view(0, since=since).events == [event for event in events if event["move"] >= since]


@every_variant
def test_a_card_newly_in_sight_counts_as_shown(game):
    def named(state):
        return set(json.dumps(state.view(0).table).split('"')) & set(game.catalogue()["cards"])

    known = set()
    for state in _played(game)[1:40]:
        if named(state) - known:
            assert state.shown_since(0, state.move_count - 1)
        assert not state.shown_since(0, state.move_count)
        known |= named(state)


@every_variant
def test_a_manual_game_waits_for_chance_and_a_seeded_one_shuffles_the_same_cards(game):
    manual = game.new(manual=True)
    assert (manual.to_move, manual.legal_moves(), manual.is_over) == (CHANCE, (), False)
    assert play(manual, manual.shuffled(9)).record() == game.new(seed=9).record()
    with pytest.raises(ValueError, match="no deal or shuffle is due"):
        manual.shuffled(9)


@every_variant
def test_unseeded_deals_differ_and_so_do_those_of_different_seeds(game):
    assert len({game.new(seed=seed).record() for seed in [None] * 5 + [0, 1, -1, 2**64, 2**127]}) == 10


@every_variant
def test_a_live_state_stays_under_100_kb(game):
    assert live_bytes(_played(game)[-1]) < 100_000
