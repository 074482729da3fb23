"""The rules pages and the print kits: they describe the game being played, and all of their text can be translated."""

import json
import re

import pytest

import reverie
from reverie.app.catalogue.print_kit import print_kit
from reverie.app.catalogue.rules import RulesQuery, rules
from reverie.text.documents import as_html, element, from_markdown
from reverie.text.passages import all_passages, passages_for
from tools.languages.templates import gather

SANDMAN = {"sandman": "easy"}
CHANGES = [
    ("emlekek", {"suits": "chained"}, "- Chained suits\n", "same suit must be on every card"),
    ("emlekek", {"flips": "0-4", "players": 3}, "has no flips. The third player may flip up to 4 pairs.", "one pair."),
    ("emlekek", {"bonus": "1", "rounds": 1}, "The second player adds 1 point.\n", "after 3 rounds"),
    ("emlekek", {"players": 4}, "The fourth player may flip up to 3 pairs.", "is 6 turns"),
    ("emlekek", {"layout": "long-bridge"}, "\n1 o o . . . . . . . . . . o o\n", "1 . . o . ."),
    ("emlekek", {"layout": "castle"}, "**[reading]** The castle's shape", "1 . . o . ."),
    ("emlekek", {"redeal": False}, "every deal stands", "dealt afresh"),
    ("emlekek", {"burst": True}, "**[reading]** The eight are shuffled", None),
    ("emlekek", SANDMAN, "The Sandman gets 3 pairs", "Opening flips"),
    ("emlekek", {"sandman": "expert"}, "has 10 cards of his own", "share the win"),
    ("emlekek", SANDMAN | {"sandman_turn": "automatic"}, "he follows a fixed rule", None),
    ("memory", {"players": 4}, "a row of 3 cards", "a row of 5 cards"),
    ("memory", {"auto_end": True}, "**No set is possible**", "ends when everyone agrees"),
    ("memory", {"replace": "other"}, "You may not put the same card back", "You may put the same card back"),
    ("memory", {"players": 3, "idle_turns": 7}, "21 turns in a row**, which is 7 per player", "40 turns"),
    ("memory", {"patience": 2}, "After 2 turns of your own in a row", "as long as you like"),
    ("memory", {"goal": 5}, "The first player to make 5 sets wins at once.", None),
]


@pytest.mark.parametrize(("game", "options", "says", "no_longer"), CHANGES)
def test_the_rules_page_describes_the_game_being_played(game, options, says, no_longer):
    usual, page = reverie.load(game).rules(), reverie.load(game, **options).rules()
    assert (says in usual, says in page) == (False, True)
    if no_longer:
        assert (no_longer in usual, no_longer in page) == (True, False)
    assert not any(mark in usual + page for mark in ("<!--", "-->", "{", "\n\n\n"))


@pytest.mark.parametrize(
    ("game", "options", "unsaid"),
    [
        ("emlekek", {}, "Burst|Excuse|Pawn|Sandman|fourth|house rule|bonus"),
        ("emlekek", SANDMAN, "Burst|Excuse|fixed rule|second player"),
        ("emlekek", SANDMAN | {"sandman_turn": "automatic"}, "choices for both|both hands"),
        ("memory", {}, "auto_end|goal|third player|house rule"),
    ],
)
def test_the_rules_page_leaves_out_what_is_not_being_played(game, options, unsaid):
    assert re.findall(unsaid, reverie.load(game, **options).rules()) == []


def test_the_rules_page_opens_with_the_house_rules():
    opening = reverie.load("memory", goal=5, patience=1).rules().split("\n\n")[2]
    assert opening == "- Try a match after 1 turn without\n- First to 5 sets"


def test_one_proposal_a_turn_is_marked_as_a_reading():
    assert "**[reading]** You may propose only once in a turn" in reverie.load("memory").rules()


def phrases_in(value):
    if isinstance(value, dict):
        yield from [value] if "id" in value else []
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from phrases_in(each)


def test_every_block_that_a_game_shows_is_among_the_templates():
    templates, _ = gather()
    for game, options, *_ in CHANGES:
        page = rules(game, RulesQuery(json.dumps(options)))
        for said in phrases_in([page.content, print_kit(reverie.load(game, **options)).content]):
            has_words = re.search("[a-z]", re.sub(r"`.*?`|\{.*?\}", "", said["id"]))
            assert templates.get(said["id"], said.get("context")) or not has_words, said


def test_the_print_kit_gives_its_options_in_words():
    html = print_kit(reverie.load("emlekek", flips="2-2-3")).html
    assert "The second player may flip up to 2 pairs." in html
    assert "2-2-3" not in html


PAGE = """\
Always.
<!-- if not a -->
Without a.
<!-- if reference -->
For the file.
<!-- else
For a game.
-->
<!-- else
With a.
-->
<!-- if a and n=3
With both.
-->
"""


def test_passages_nest_and_those_for_the_file_alone_are_not_translated():
    assert passages_for(PAGE, {"a": False, "n": 3}, []) == "Always.\n\nWithout a.\n\nFor a game.\n"
    assert passages_for(PAGE, {"a": True, "n": 3}, ["a"]) == "Always.\n\nWith a.\n\nWith both.\n"
    assert all_passages(PAGE) == "Always.\n\nWithout a.\n\nFor a game.\n\nWith a.\n\nWith both.\n"


def test_a_passage_for_no_option_or_with_no_end_is_an_error():
    with pytest.raises(ValueError, match="'n', which is not an option"):
        passages_for(PAGE, {"a": True}, ["a"])
    with pytest.raises(ValueError, match="never closed"):
        all_passages("<!-- if a -->\nText.")


def test_what_fills_a_document_stays_text():
    content = [*from_markdown("**{name}** and\n`<i>`", {"name": "<b>"}), element("p", {"title": '"'}, "<&>")]
    expected = '<p><strong>&lt;b&gt;</strong> and <code>&lt;i&gt;</code></p><p title="&quot;">&lt;&amp;&gt;</p>'
    assert as_html(content) == expected
