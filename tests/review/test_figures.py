"""What is shown: amounts that add up and make sense, and sentences that name cards."""

import random
import re
from decimal import Decimal

import pytest

from reverie.bots.hints import hint
from reverie.bots.review import outline, report, review
from reverie.bots.review.played import played_moves
from reverie.contracts.commentary import commentary_of
from reverie.contracts.tactics import tactics_of
from reverie.text import english, phrase
from tests.review.planted import before_known_set, before_last_card, missed_run, missed_set, recorded
from tests.support.games import VARIANTS, every_variant, finished

CODE = re.compile(r"\b[2-9ACPQTJK][MSWLYKHDC]{1,3}\b|\bX\b")
SAID = phrase("Pass the turn")
BLANK = dict.fromkeys(["better_text_phrase", "reason_phrase", "memory"]) | {
    "text_phrase": SAID,
    "public_text_phrase": SAID,
    "grade": "good",
}


def invented(game, rng, highest):
    """Grades with any amounts at all."""
    for index in range(1, 1 + game["decision_count"]):
        expected, seat = round(rng.uniform(0, highest), 2), rng.randrange(len(game["names"]))
        loss = round(rng.uniform(0, expected), 2)
        yield {**BLANK, "index": index, "seat": seat, "expected": expected, "loss": loss}


@pytest.mark.parametrize("state", [missed_run(), missed_set(), finished(VARIANTS["memory-four"], seed=1)])
def test_the_shown_figures_add_up_digit_for_digit(state):
    game, rng = outline(state), random.Random(1)
    for _ in range(20):
        for player in report(game, list(invented(game, rng, 40)))["players"]:
            shown = player["shown"]
            start, luck, expected, *choices = (
                Decimal(f"{amount:.{game['decimals']}f}")
                for amount in (shown["start"], shown["luck"], shown["expected"], *shown["choices"])
            )
            assert start + luck + sum(choices) == expected
            assert shown["choices"] == pytest.approx(player["choices"], abs=0.51 * 10 ** -game["decimals"] + 0.01)


@pytest.mark.parametrize("state", [recorded("sandman-lapse"), before_last_card()])
def test_no_part_of_a_chance_to_win_is_beyond_a_hundred_percent(state):
    game, rng = outline(state), random.Random(2)
    for _ in range(50):
        (player,) = report(game, list(invented(game, rng, 100)))["players"]
        assert -100 <= player["choices"][0] <= 0
        assert -0.02 <= player["start"] + player["luck"] <= 100.02
        assert all(0 <= point["expected"] <= 100 for point in player["chart"])


def test_a_chance_that_is_thrown_away_for_good_is_put_down_to_errors():
    result = review(recorded("sandman-lapse"))
    assert result["decisions"][-2]["expected"] == pytest.approx(100, abs=0.1)
    assert result["players"][0]["shown"]["choices"] == [-100]


@every_variant
def test_every_kind_of_move_and_its_reason_are_in_words(game):
    state, told = finished(game, seed=2, style="varied"), set()
    tactics, commentary = tactics_of(game), commentary_of(game)
    for view, move, _ in played_moves(state):
        if (kind := (move.verb, len(str(move).split()), view.sight.phase)) not in told:
            told.add(kind)
            for plan in [(move,), *tactics.problem(view).plans[:2]]:
                said = commentary.in_words(view, plan), commentary.reason(view, plan)
                words, reason = map(commentary.say, said)
                assert re.fullmatch(r"[A-Z]\w+ [^.{}]+", words)
                assert re.fullmatch(r"(([A-Z]|[a-d]\d)[^.{}]+\. ?)+", reason)
                assert not CODE.search(f"{words} {reason}")
    assert len(told) >= 3


def test_a_hint_is_a_sentence_in_which_places_keep_their_case():
    said = english(hint(before_known_set().view(0)).text_phrase)
    assert said == "Match a1 with b1. a1 and b1 are known to have the same rank."
