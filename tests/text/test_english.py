import json

import pytest

from reverie.text import all_of, any_of, card_arg, duration_arg, english, phrase, place_arg, plural, seat_arg, verbatim


@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        (card_arg("emlekek", "7SK"), "7SK"),
        (seat_arg(0), "Ann"),
        (seat_arg(1), "Player 2"),
        (all_of(map(place_arg, ["a1", "b2", "c3"])), "a1, b2 and c3"),
        (any_of([1, 2]), "1 or 2"),
        (all_of([]), ""),
        (duration_arg(90), "90 seconds"),
        (duration_arg(86_400), "1 day"),
        (12_000, "12000"),
        (2.5, "2.5"),
        (plural("{count} card", "{count} cards", 1), "1 card"),
        (plural("{count} card", "{count} cards", 0), "0 cards"),
    ],
)
def test_each_kind_of_argument_reads_the_same_after_being_stored(argument, expected):
    stored = json.loads(json.dumps(phrase("<{it}>", it=argument)))
    assert english(stored, ["Ann"]) == f"<{expected}>"


def test_text_that_looks_like_a_template_stays_text():
    assert english(phrase("{who} wins {what}.", who=seat_arg(0), what="{who}"), ["{what}"]) == "{what} wins {who}."
    assert english(verbatim("{text} {0}")) == "{text} {0}"


def test_a_number_has_commas_only_where_its_template_asks():
    assert english(phrase("{points} points in {most:grouped} bytes", points=1200, most=4096)) == (
        "1200 points in 4,096 bytes"
    )
