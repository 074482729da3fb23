"""A person's rating: which games count, what they do to it, and how far it can be trusted."""

import random

import pytest

from reverie.app.rating import Estimate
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


def result(scores, *rungs):
    seats = (Seat.person("ann"), *(Seat.bot(str(rung)) for rung in rungs))
    return FinishedGame(Setup("emlekek", {}, seats, Settings(), "ann"), [0], 0.0, scores, [])


def after(*games):
    estimate = Estimate("emlekek")
    for game in games:
        estimate.add(game)
    return estimate.summary()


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


def test_the_next_rung_is_earned_by_the_win_that_makes_it_nearest():
    estimate, earned = Estimate("emlekek"), []
    for _ in range(40):
        before = estimate.summary()
        estimate.add(result([9, 1], before.rung))
        now = estimate.summary()
        assert now.has_earned == (before.next_at is not None and now.rating >= before.next_at)
        earned += [now.rung] * now.has_earned
    assert earned == sorted(set(earned))
    assert (earned[-1], now.next_at) == (10, None)
    assert not after(result([1, 9], 10)).has_earned


def test_the_range_holds_the_strength_of_simulated_players():
    dice, errors, held = random.Random(1), [], 0
    for _ in range(100):
        strength, estimate = dice.uniform(RUNGS[1].rating, RUNGS[10].rating), Estimate("emlekek")
        for _ in range(30):
            rung = estimate.summary().rung
            wins = dice.random() < 1 / (1 + 10 ** ((RUNGS[rung].rating - strength) / 400))
            estimate.add(result([wins, not wins], rung))
        own = estimate.summary()
        errors.append(abs(own.rating - strength))
        held += errors[-1] <= own.margin
    assert held >= 88
    assert own.margin / 4 < sum(errors) / len(errors) < own.margin / 1.8
