"""A person's rating: which games count, what they do to it, and how far it can be trusted."""

import math
import random

import numpy
import pytest

from reverie.app.ratings import career as career_module
from reverie.app.ratings.career import Career, scale_of
from reverie.app.ratings.strength import DRIFT
from reverie.bots import ratings
from reverie.storage.history import FinishedGame
from reverie.table import Seat, Settings, Setup
from tests.app.hosting import Client, hosted
from tests.table.harness import eventually, in_loop

RUNGS = ratings("emlekek")
ONE_ROUND = {"rounds": 1}


async def lose(client, table, before=None):
    """Score nothing. The opponent of these tests always finds something to collect."""
    screen = await client.connect(table)
    if before:
        await eventually(lambda: screen.moves)
        await before(screen)
    while True:
        await eventually(lambda: screen.moves or screen.live.table.state.is_over)
        if not screen.moves:
            return screen
        await screen.move("pass" if "pass" in screen.moves else "end")


async def rating_of(client, game="emlekek"):
    return next(each for each in (await client.ask("GET /ratings"))["ratings"] if each["game"] == game)


def result(scores, *rungs, game="emlekek", ending=None, options=None, **circumstances):
    """A finished game of the person in seat 0."""
    seats = (Seat.person("ann"), *(Seat.bot(str(rung)) for rung in rungs))
    setup = Setup(game, options or {}, seats, Settings(), "ann", **circumstances)
    return FinishedGame(setup, [0], 0.0, scores, [], ending)


def after(*games):
    career = Career(games[0].setup.game if games else "emlekek")
    for game in games:
        career.add(game)
    return career.summary()


@in_loop
async def test_a_game_moves_its_own_rating_and_follows_the_history(tmp_path):
    async with hosted(tmp_path) as app:
        ann, elsewhere, bare = Client(app, "ann"), Client(app, "elsewhere"), Client(app, "bare")
        first = await rating_of(ann)
        table = await ann.open("emlekek", "person", "6", options=ONE_ROUND)
        assert table["unrated"] == []
        await lose(ann, table)
        now = await rating_of(ann)
        assert (first["played"], now["played"], (await rating_of(ann, "memory"))["played"]) == (0, 1, 0)
        assert now["rating"] < first["rating"]
        assert now["margin"] < first["margin"]
        assert [(game["table"], game["change"]) for game in now["games"]] == [
            (table["id"], now["rating"] - first["rating"])
        ]

        await elsewhere.ask("POST /history/import", await ann.ask("GET /history/records.zip"))
        assert (await rating_of(elsewhere))["rating"] == now["rating"]
        # A record alone does not say what help its player had, and a second export must not forget that.
        await bare.ask("POST /history/import", await ann.ask(f"GET /tables/{table['id']}/record"))
        await ann.ask("DELETE /history")
        await ann.ask("POST /history/import", await bare.ask("GET /history/records.zip"))
        assert await rating_of(bare) == await rating_of(ann) == first


@pytest.mark.parametrize(
    ("reasons", "seats", "changes"),
    [
        ([], ["person", "master"], {"options": {"layout": "castle", "burst": True}, "turn_seconds": 60}),
        ([], ["1", "person", "10"], {"game": "memory", "options": {"players": 3, "patience": 0}}),
        ([], ["person", "4"], {"game": "memory", "options": {"patience": 1}}),
        ([], ["person", "4"], {"game": "memory", "options": {"patience": 1, "goal": 5}}),
        ([], ["person", "4"], {"options": {"bonus": "5"}}),
        (["house_rules"], ["person", "4", "4"], {"options": {"players": 3, "bonus": "5"}}),
        (["house_rules"], ["person", "4"], {"game": "memory", "options": {"patience": 1, "goal": 1}}),
        (["hints"], ["person", "4"], {"hints": True}),
        (["memory_aid"], ["person", "4"], {"memory_aid": True}),
        (["house_rules"], ["person", "4"], {"options": {"suits": "chained"}}),
        (["house_rules", "seed"], ["person", "4"], {"game": "memory", "options": {"patience": 2}, "seed": 0}),
        (["prepared"], ["person", "4"], {"script": ["pass"]}),
        (["unmeasured"], ["person", "random"], {}),
        (["people"], ["person", "friend"], {}),
        (["people"], ["person", "person"], {}),
        (["solitaire"], ["person"], {"options": {"sandman": "easy"}}),
    ],
)
@in_loop
async def test_a_table_says_beforehand_why_it_is_unrated(tmp_path, reasons, seats, changes):
    async with hosted(tmp_path) as app:
        ann = Client(app, "ann")
        kinds = [{"kind": seat} if seat in ("person", "friend") else {"kind": "bot", "level": seat} for seat in seats]
        request = {"game": "emlekek", "seats": kinds, **changes}
        assert await ann.ask("POST /tables/check", request) == {"unrated": reasons}
        assert await ann.ask("GET /tables") == {"tables": []}
        assert (await ann.ask("POST /tables", request))["unrated"] == reasons


@in_loop
async def test_a_hint_or_an_undo_makes_a_game_unrated(tmp_path):
    async def hint(screen):
        await screen.live.hint(screen.connection, screen.position)
        await eventually(lambda: screen.all("hint"))

    async def undo(screen):
        await screen.move("end")
        await screen.undo()

    async with hosted(tmp_path) as app:
        ann = Client(app, "ann")
        for reason, help_ in (("hints", hint), ("undo", undo)):
            screen = await lose(ann, await ann.open("emlekek", "6", "person", options=ONE_ROUND), help_)
            assert screen.last("info")["unrated"] == [reason]
        assert (await rating_of(ann))["played"] == 0


def test_results_count_by_the_opponents_strength_and_by_place():
    win, tie, loss = ([after(result(s, rung)).rating for rung in (2, 9)] for s in ([9, 1], [5, 5], [1, 9]))
    start = after().rating
    assert loss[0] < loss[1] < start < win[0] < win[1]
    assert tie[0] < start < tie[1]
    places = [after(result([own, 10, 20], 5, 5)).rating for own in (5, 15, 25)]
    assert places == sorted(set(places))
    assert after(*[result([1, 9], 1)] * 60).rating == 100


def test_coming_first_of_four_is_one_result():
    """The posterior's mean, worked out here by brute force: a normal prior times the chance of winning."""
    prior, deviation = after().rating, math.hypot(after().margin / 1.96, DRIFT)
    among_four = scale_of("emlekek", 4).convert
    weights = {
        rating: math.exp(-(((rating - prior) / deviation) ** 2) / 2) / (1 + 3 * 10 ** (2.5 - among_four(rating) / 400))
        for rating in range(-2000, 4000)
    }
    exact = sum(rating * weight for rating, weight in weights.items()) / sum(weights.values())
    own = after(result([9, 1, 2, 3], 5, 5, 5))
    assert own.rating == pytest.approx(exact, abs=2)
    assert (own.rung, own.has_earned, own.must_beat, own.provisional) == (6, True, True, True)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("game", ["emlekek", "memory"])
def test_a_rungs_equal_is_its_equal_at_every_table(game, players):
    convert, here = scale_of(game, players).convert, ratings(game, players)
    assert [convert(rung.rating) for rung in ratings(game).values()] == pytest.approx([r.rating for r in here.values()])
    converted = [convert(rating) for rating in range(-1000, 4000, 10)]
    assert converted == sorted(set(converted))


def test_a_win_says_less_at_a_table_where_the_rungs_were_measured_to_lie_closer(monkeypatch):
    win = result([9, 1, 2, 3], 8, 8, 8)
    measured = after(win).rating
    monkeypatch.setattr(career_module, "ratings", lambda game, players=2: ratings(game))
    monkeypatch.setattr(career_module, "scale_of", lambda game, players: scale_of.__wrapped__(game, 2))
    assert after().rating < measured < after(win).rating - 20


def test_the_rungs_are_earned_one_by_one_each_by_beating_the_one_below():
    career, earned = Career("emlekek"), []
    for _ in range(30):
        career.add(result([9, 1], career.summary().rung))
        now = career.summary()
        earned += [now.rung] * now.has_earned
    assert (earned, now.next_at, now.must_beat) == ([6, 7, 8, 9, 10], None, False)
    assert not after(result([1, 9], 10)).has_earned
    farmer = after(*[result([9, 1], 1)] * 30)
    assert (farmer.rung, farmer.has_earned, farmer.must_beat) == (2, False, True)
    assert after(*[result([5, 5], 9)] * 30).rung == 5


def test_the_number_is_provisional_until_it_has_narrowed():
    even = [result([9, 1], 5), result([1, 9], 5)]
    assert [after(*even * pairs).provisional for pairs in (0, 3, 10)] == [True, True, False]


@pytest.mark.parametrize(
    ("reason", "circumstances"),
    [
        ("stand_in", {"bot_moved_for": frozenset({0})}),
        ("turn_limit", {"ending": "no_sets"}),
        (None, {"ending": "no_sets", "options": {"patience": 1}}),
        (None, {"ending": "vote"}),
    ],
)
def test_a_win_by_a_stand_in_or_by_stalling_gains_nothing_and_such_a_loss_counts(reason, circumstances):
    won, lost = (after(result(scores, 4, game="memory", **circumstances)) for scores in ([9, 1], [1, 9]))
    assert [game.reason for game in won.withheld] == ([reason] if reason else [])
    assert (won.rating > 1000, won.has_earned, won.played) == (not reason, not reason, int(not reason))
    assert lost.rating == after(result([1, 9], 4, game="memory")).rating < 1000


def test_resigning_is_coming_last_whatever_the_score():
    assert after(result([9, 1, 2], 5, 6, resigned=(0,))).rating == after(result([0, 1, 2], 5, 6)).rating


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("game", ["emlekek", "memory"])
def test_the_range_holds_the_strength_of_simulated_players(game, players):
    """Each plays the rung that they are offered. A performance is a strength plus Gumbel noise, as Elo's odds imply."""
    rng, rungs, people = random.Random(players), ratings(game), 300
    here = [rung.rating for rung in ratings(game, players).values()]
    held = dict.fromkeys((1, 3, 10, 50), 0)
    for _ in range(people):
        strength, career = rng.uniform(rungs[1].rating, rungs[10].rating), Career(game)
        own, strength_here = career.summary(), numpy.interp(strength, [rung.rating for rung in rungs.values()], here)
        for played in range(1, max(held) + 1):
            strengths = [strength_here, *[here[own.rung - 1]] * (players - 1)]
            scores = [each - 400 * math.log10(rng.expovariate(1)) for each in strengths]
            career.add(result(scores, *[own.rung] * (players - 1), game=game))
            own = career.summary()
            if played in held:
                held[played] += abs(own.rating - strength) <= own.margin
    assert all(0.9 <= count / people <= 0.995 for count in held.values()), held
