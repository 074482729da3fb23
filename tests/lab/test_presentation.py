import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

import reverie
from reverie.lab import Estimate, simulate, sweep
from reverie.lab.report.wording import in_full

ODD_NAME = "<script>[/red] $\\x$ 夢 &"


@pytest.fixture(scope="module")
def report():
    return simulate(reverie.load("emlekek", rounds=1), {ODD_NAME: "random", "b": "random"}, games=40, seed=1, jobs=1)


@pytest.fixture(scope="module")
def swept():
    layouts = ["diamond", "castle", "bridge", "oooooo/oooooo/oooooo"]
    return sweep(reverie.load("emlekek", rounds=1), "random", over={"layout": layouts}, games=40, seed=1, jobs=1)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= dict(attributes).keys()

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("which", ["report", "swept"])
def test_the_page_stands_alone_and_has_the_summary_and_plots(which, request):
    outcome = request.getfixturevalue(which)
    html = outcome.as_html()
    page = Page(html)
    assert page.tags.count("svg") >= 6
    assert not {"script", "link", "img", "use"} & set(page.tags)
    assert not {"src", "href", "xlink:href", "id"} & page.attributes
    assert not re.search(r"https?:|url\(|#00000", html)
    assert all(sentence in page.text for sentence in outcome.summary)


def test_a_name_is_only_ever_text(report):
    assert ODD_NAME in Page(report.as_html()).text
    assert f"Score of {ODD_NAME}" in str(report)


def test_tables_fit_80_columns_with_each_figure_on_one_line(report, swept):
    for outcome in (report, swept):
        assert max(map(len, str(outcome).splitlines())) <= 80
        assert "…" not in str(outcome)
    assert re.search(r"Choices per turn +[\d.]+ +[\d.]+ to [\d.]+\n", str(report))
    assert re.search(r"Total points a round( +[\d.]+ +[\d.]+–[\d.]+){2}\n", str(swept))


@pytest.mark.parametrize(
    ("low", "sentence"),
    [
        (0.49, "No seat is clearly favoured: each may win 20.0% to 80.0% of games."),
        (0.51, "Seat 0 wins 70.0% (51.0 to 80.0), more than an even share."),
    ],
)
def test_the_summary_claims_an_advantage_only_if_the_interval_allows(report, low, sentence):
    rates = {"seat_win_rate.0": Estimate(0.7, low, 0.8), "seat_win_rate.1": Estimate(0.3, 0.2, 1 - low)}
    assert sentence in replace(report, figures=report.figures | rates).summary


def test_a_sweep_names_only_the_changes_that_are_clear(swept):
    gaps = {"turns": Estimate(-9, -10, -8), "score": Estimate(5, -1, 11)}
    summary = replace(swept, differences={("diamond", "castle"): gaps}).summary
    assert summary[0] == "From diamond to castle: turns a game down 9.00 (8.00 to 10.00)."


@pytest.mark.parametrize("game", [reverie.load("memory", players=4), reverie.load("emlekek", sandman="easy")], ids=repr)
def test_a_single_game_can_be_shown_and_proves_nothing(game):
    report = simulate(game, "random", games=1, seed=1, jobs=1)
    assert not re.search(r"\b(nan|None|inf)\b", str(report) + Page(report.as_html()).text)
    assert "even share" not in " ".join(report.summary)


def test_a_sweep_leads_with_the_most_direct_effect_of_its_rule_and_folds_the_rest():
    flips = sweep(reverie.load("emlekek", rounds=1), "random", over={"flips": ["0", "6"]}, games=60, seed=1, jobs=1)
    assert flips.summary[0].startswith("From flips 0-2-3 to flips 6-2-3: opening flips a round up")
    in_sight = flips.as_html().partition("<details>")[0]
    assert re.findall("<figcaption>(.*?)<", in_sight)[0] == "Opening flips a round"
    assert "Dead deals" not in in_sight
    assert "Dead deals" in flips.as_html()


def test_copies_of_one_bot_are_not_compared_but_the_json_keeps_its_keys(report):
    alike = simulate(report.game, "random", games=40, seed=1, jobs=1)
    for words in ("Win rate by bot", "Skill: which bot"):
        assert words in str(report)
        assert words in report.as_html()
        assert words not in str(alike) + alike.as_html()
    assert alike.as_dict().keys() == report.as_dict().keys()
    assert alike.figures.keys() == report.figures.keys()


def test_the_length_of_a_game_is_given_as_its_spread(report):
    spread = replace(report, histograms={"turns": {20: 1, 48: 3, 50: 2, 52: 2, 74: 2}}).summary
    assert "A typical game lasts 50 turns. One in ten takes 20 or fewer, and one in ten 74 or more." in spread


def test_a_rare_event_is_not_rounded_to_never():
    assert in_full(Estimate(0.0004, 0.0002, 0.0008), "share") == "0.04% (0.02 to 0.08)"
