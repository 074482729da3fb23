"""All that the engine says to a player is a phrase, whose English is the text that programs are given."""

import pickle

import pytest

import reverie
from reverie import IllegalMove
from reverie.core.errors import UnknownVerb
from reverie.games import GAMES
from reverie.text import card_arg, english, place_arg, seat_arg
from tests.support.games import every_variant, finished, memory, play

NAMES = ["North", "East", "South", "West"]


def cards_in(value):
    if isinstance(value, dict):
        return [value["card"]] if "game" in value else cards_in(list(value.values()))
    return [card for item in value for card in cards_in(item)] if isinstance(value, list) else []


@every_variant
def test_an_events_phrases_give_its_english_and_name_only_the_cards_that_were_seen(game):
    end = finished(game, seed=1, style="varied")
    for event in end.view(0).as_dict(NAMES[: game.players])["events"]:
        assert (english(event["text_phrase"], NAMES), english(event["log_phrase"], NAMES)) == (
            event["text"],
            event["log"],
        )
        assert set(cards_in(event["text_phrase"])) <= set(event["cards"])
        assert cards_in(event["log_phrase"]) == []
    assert english(end.ending.text_phrase) == end.ending.text


def test_seats_cards_and_places_are_typed_arguments():
    state = play(memory("AS 2S 3S 4S 7S", ""), "replace a1")
    arguments = state.view(0).events[-1]["text_phrase"]["args"]
    assert arguments == {"who": seat_arg(0), "card": card_arg("memory", "AS"), "place": place_arg("a1")}


def test_a_refusal_keeps_its_phrase_and_its_kind_between_processes():
    state = memory("AS 2S 3S 4S 7S", "")
    with pytest.raises(IllegalMove) as refused:
        state.play("draw deck for AS")
    copy = pickle.loads(pickle.dumps(refused.value))
    assert (str(copy), cards_in(copy.phrase)) == ("AS is not in your hand", ["AS"])
    assert not isinstance(copy, UnknownVerb)
    with pytest.raises(UnknownVerb):
        state.play("hlep")


def test_an_option_error_gives_programs_the_name_and_players_the_label():
    with pytest.raises(ValueError, match="goal") as refused:
        reverie.load("memory", goal=14)
    error = pickle.loads(pickle.dumps(refused.value))
    assert str(error) == "goal must be a whole number from 0 to 13, not 14"
    assert english(error.phrase) == "Sets to win must be a whole number from 0 to 13, not 14"


@pytest.mark.parametrize(
    ("name", "options", "readings"),
    [
        ("memory", {"goal": 1, "replace": "other"}, ["A replaced card cannot go straight back", "First to 1 set"]),
        ("emlekek", {"flips": "2-2-3"}, ["Opening flips for going later: 2"]),
        ("emlekek", {"players": 3, "bonus": "1-6"}, ["3 players", "Bonus for going later: 1 and 6"]),
        ("emlekek", {"layout": "castle", "burst": True}, ["Castle", "Burst of inspiration"]),
        ("emlekek", {"layout": "o" * 18}, ["Your own layout"]),
    ],
)
def test_an_options_value_reads_by_itself(name, options, readings):
    assert [english(each) for each in reverie.load(name, **options).readings().values()] == readings


@pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)
def test_every_choice_that_an_option_offers_is_one_that_the_rules_take(kind):
    for option in kind.OPTIONS:
        needs = {"sandman": "easy"} if option.name == "sandman_turn" else {}
        for choice in option.choices:
            assert kind({option.name: choice} | needs).options[option.name] == choice
