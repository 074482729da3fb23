"""Options, and the corners of the public interface that are not the same for every game."""

import re

import pytest

import reverie
from reverie.games import GAMES
from tests.engine.tables import turn
from tests.support.games import emlekek, every_variant, memory, play


def test_the_defaults():
    house = {"patience": 0, "replace": "any", "idle_turns": 20, "goal": 0}
    assert reverie.load("memory").options == {"players": 2, "auto_end": False} | house
    expected = {"players": 2, "rounds": 3, "layout": "diamond", "burst": False, "sandman": None, "redeal": True}
    house = {"suits": "shared", "flips": "1-2-3", "bonus": "0-0-0", "sandman_turn": "yours"}
    assert reverie.load("emlekek").options == expected | house


@pytest.mark.parametrize("given", [{}, {"players": 1}, {"rounds": 1, "burst": False}])
def test_sandman_has_one_player_and_one_round(given):
    game = reverie.load("emlekek", sandman="normal", **given)
    assert (game.players, game.options["rounds"]) == (1, 1)


def test_names_and_choices_are_read_in_any_case_and_none_means_not_given():
    assert reverie.load("Emlékek", layout="Castle", players=None) == reverie.load("emlekek", layout="castle")
    assert reverie.load("Competitive Memory") == reverie.load("memory") != reverie.load("memory", players=3)


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("chess", {}, "choose emlekek or memory"),
        ("memroy", {}, "did you mean memory?"),
        ("sandman", {}, "emlekek with the sandman option"),
        ("memory", {"layout": "castle"}, "has no option 'layout'"),
        ("memory", {"players": 1}, "from 2 to 4"),
        ("memory", {"players": 5}, "from 2 to 4"),
        ("memory", {"players": 2.5}, "whole number"),
        ("memory", {"auto_end": "no"}, "true or false"),
        ("emlekek", {"players": 1}, "from 2 to 4"),
        ("emlekek", {"rounds": 0}, "from 1 to 100"),
        ("emlekek", {"rounds": True}, "whole number"),
        ("emlekek", {"sandman": "hard"}, "easy, normal, expert"),
        ("emlekek", {"sandman": "easy", "players": 2}, "one player"),
        ("emlekek", {"sandman": "easy", "rounds": 3}, "one round"),
        ("emlekek", {"sandman": "easy", "burst": True}, "without burst"),
        ("emlekek", {"sandman": "easy", "layout": "castle"}, "a layout of its own"),
        ("emlekek", {"layout": "castel"}, "did you mean castle?"),
        ("emlekek", {"layout": ""}, "there is no layout"),
        ("emlekek", {"layout": 3}, "layout must be"),
        ("emlekek", {"layout": "oooooo/oooooo/ooooo"}, "exactly 18 spaces, and this one has 17"),
        ("emlekek", {"layout": "ooooooooo/........./ooooooooo"}, "must be connected"),
        ("emlekek", {"layout": "." + "o" * 18}, "at most 18 rows and 18 columns"),
        ("emlekek", {"layout": "." + "/o" * 18}, "at most 18 rows and 18 columns"),
    ],
)
def test_a_bad_game_or_option_is_explained(name, options, reason):
    with pytest.raises(ValueError, match=re.escape(reason)):
        reverie.load(name, **options)


@every_variant
def test_a_games_options_load_it_again_and_cannot_be_changed(game):
    assert reverie.load(game.name, **game.options) == eval(repr(game)) == game
    with pytest.raises(TypeError):
        game.options["players"] = 3


@pytest.mark.parametrize("kind", GAMES.values())
def test_a_game_describes_its_options_and_rules(kind):
    catalogue = kind.catalogue()
    assert {option["name"]: option["default"] for option in catalogue["options"]} == reverie.load(kind.name).options
    assert kind.title in kind({}).rules()


@pytest.mark.parametrize("arguments", [{"seed": "7"}, {"seed": 1.5}, {"seed": 1, "manual": True}])
def test_a_bad_seed_is_refused(arguments):
    with pytest.raises(ValueError, match="seed"):
        reverie.load("memory").new(**arguments)


def test_a_seed_deals_later_rounds_whatever_was_played_before():
    game = reverie.load("emlekek")
    states = [play(game.new(seed=1), first, "pass", "pass") for first in ("end", "flip c3")]
    assert states[0].history[-1] == states[1].history[-1] != states[0].history[0]


@pytest.mark.parametrize("seat", [-1, 2, "0", 0.5])
def test_there_is_no_view_for_a_seat_that_does_not_exist(seat):
    with pytest.raises(ValueError, match="seats run from 0 to 1"):
        memory().view(seat)


def test_events_use_the_names_given():
    state = play(turn(), "pass")
    assert state.view(1).as_dict(["North {0}", "South"])["events"][-1]["text"] == "North {0} passed."


@pytest.mark.parametrize(
    ("moves", "shown_to"),
    [
        (["propose", "refuse"], []),
        (["replace a1"], [0]),
        (["match a1 b1"], [0, 1]),
        (["draw deck for 3S"], [0, 1]),
    ],
)
def test_which_moves_show_a_card_in_memory(moves, shown_to):
    state = memory("7H / 3S", "")
    start = state.move_count
    play(state, *moves)
    assert [seat for seat in (0, 1) if state.shown_since(seat, start)] == shown_to


@pytest.mark.parametrize(
    ("move", "shown_to"), [("pass", []), ("discard 7ML", []), ("play 7ML f3", [1]), ("discard 7ML flip f3", [0, 1])]
)
def test_which_moves_show_a_card_in_emlekek(move, shown_to):
    state = play(turn("a1=7ML b1=7SK c1=7WY"), "collect a1 b1 c1", "pass", move)
    assert [seat for seat in (0, 1) if state.shown_since(seat, state.move_count - 1)] == shown_to


def test_a_preview_tells_what_a_collection_keeps_and_loses():
    state = play(emlekek("c1=CM b2=8MS a3=6MW a4=AM"), "end")
    preview = next(p for p in state.view(0).previews() if p["move"] == "collect c1 b2 a3 a4")
    outcome = {"shape": "run", "kept": ["8MS", "6MW"], "lost": ["CM", "AM"], "saved": [], "points": 14}
    assert preview.items() >= outcome.items()
    assert play(state, preview["move"]).view(1).events[-2].items() >= outcome.items()
