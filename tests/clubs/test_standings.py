"""The rule of the standings, and what can and cannot change a result."""

import csv
import io
import time

from tests.app.hosting import hosted
from tests.clubs.evening import Evening, names_at
from tests.table.harness import in_loop


@in_loop
async def test_tables_of_any_size_average_a_half_and_one_win_does_not_top_a_good_season(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"ABCDEF")
        (table,) = (await club.enter("four", A=5, B=3, C=3, D=0))["tables"]
        assert [seat["share"] for seat in table["seats"]] == [1, 0.5, 0.5, 0]
        for game in range(4):
            await club.enter(str(game), A=game, D=0 if game else 1)
        await club.enter("once", E=1, F=0)
        assert await club.percents() == {"A": 71.4, "E": 66.7, "B": 50, "C": 50, "F": 33.3, "D": 28.6}
        assert [row["rank"] for row in (await club.ask("GET"))["standings"]] == [1, 2, 3, 3, 5, 6]


@in_loop
async def test_with_the_same_deals_each_is_compared_with_the_same_seat_at_tables_of_that_size(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"ABCDEFG")
        tables = await club.seat(same_deals=True)
        await club.end(tables)
        for table, scores in zip(tables, ([30, 10], [50, 45], [1, 2, 3]), strict=True):
            info = await club.ask(f"POST /games/{table['id']}/scores", {"scores": scores})
        shares = [[seat["share"] for seat in table["seats"]] for table in info["tables"]]
        assert shares == [[1, 0], [0, 1], [0, 0.5, 1]]


@in_loop
async def test_leaving_and_deleting_change_nobodys_results(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"AB")
        (table,) = await club.seat()
        leaver, stayer = names_at(table)
        for name in (leaver, stayer):
            await club.client(name).ask(f"POST /tables/{table['id']}/leave")
        assert await club.percents() == {stayer: 66.7, leaver: 33.3}
        await club.ask(f"DELETE /members/{(await club.member_ids())[leaver]}", by=leaver)
        for name in "AB":
            await club.client(name).ask("DELETE /history")
        await club.client("A").ask(f"GET /tables/{table['id']}", status=404)
        assert await club.percents() == {stayer: 66.7, leaver: 33.3}


@in_loop
async def test_a_result_with_real_cards_counts_once_and_is_corrected_visibly(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"ABC")
        await club.enter("key", 403, by="C", A=1, B=2)
        for _ in range(2):
            await club.enter("key", by="A", A=1, B=2)
        await club.enter("key", 403, by="A", A=3, B=2)
        await club.enter("key", 409, A=3, C=2)
        await club.enter("key", A=3, B=2)
        (table,) = (await club.enter("key", by="A", A=1, B=2))["tables"]
        assert [each["scores_before"] for each in table["corrections"]] == [[1, 2]]
        assert await club.percents() == {"A": 66.7, "B": 33.3}
        await club.ask(f"POST /games/{table['id']}/scores", {"scores": [1]}, 400)


@in_loop
async def test_a_void_table_is_ended_and_does_not_count_until_it_is_restored(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"AB")
        (table,) = await club.seat()
        info = await club.ask(f"POST /games/{table['id']}/void", {})
        assert (info["standings"], info["tables"][0]["status"]) == ([], "over")
        info = await club.ask(f"POST /games/{table['id']}/void", {"is_void": False})
        assert [each["kind"] for each in info["tables"][0]["corrections"]] == ["voided", "restored"]
        assert await club.percents() == {"A": 50, "B": 50}


@in_loop
async def test_a_week_later_is_another_evening_and_a_new_season_keeps_the_old(tmp_path, monkeypatch):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"ABC")
        await club.enter("1", A=1, B=0)
    next_week = time.time() + 7 * 86400
    monkeypatch.setattr(time, "time", lambda: next_week)
    async with hosted(tmp_path) as club.app:
        assert await club.percents("evening") == {"A": 66.7, "B": 33.3}
        await club.enter("2", A=1, C=0)
        assert await club.percents("evening") == {"A": 66.7, "C": 33.3}
        for _ in range(2):
            info = await club.ask("POST /seasons", {"after": 1})
        assert (info["season"], info["standings"]) == (2, [])
        assert (await club.ask("GET /season", season="1"))["standings"][0]["percent"] == 75
        await club.ask("GET /season", status=404, season="3")


@in_loop
async def test_names_stay_text_in_the_csv(tmp_path):
    names = ["=1+1", "-Ann", "007", 'Ő, "Zsófi"']
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *names)
        await club.enter("1", **dict(zip(names, (4, 3, 2, 1), strict=True)))
        rows = csv.DictReader(io.StringIO((await club.ask("GET /standings.csv")).decode("utf-8-sig")))
        assert [row["name"] for row in rows] == ["'=1+1", "'-Ann", "'007", 'Ő, "Zsófi"']
