"""Exporting a history and importing it again, and histories that are long."""

import asyncio
import gzip
import io
import json
import zipfile

import pytest

from reverie.app.history import routes as history
from reverie.app.jobs import run_inline
from reverie.storage import TableStore
from reverie.text import verbatim
from tests.app.hosting import Client, hosted, short_game
from tests.personal.playing import day, duel, known_daily, memory_game
from tests.release.conversation import HERE
from tests.table.harness import in_loop


def zipped(files, method=zipfile.ZIP_DEFLATED, comment=b""):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", method) as opened:
        for name, contents in files.items():
            opened.writestr(name, contents)
            opened.getinfo(name).comment = comment
    return archive.getvalue()


def named(state, *names):
    state = state.copy()
    state.names = names
    return state.record()


def counts(result):
    return result["added"], result["known"], result["unsure"], [each["file"] for each in result["refused"]]


async def without_ids(client):
    page = await client.ask("GET /history")
    return page["summary"], [game | {"id": ""} for game in page["games"]]


@in_loop
async def test_an_export_comes_back_whole_and_once(tmp_path):
    async with hosted(tmp_path) as app:
        north, south, elsewhere = (Client(app, name) for name in ("north", "south", "elsewhere"))
        await short_game(north, south, "Dél")
        await short_game(south, north)
        daily = await north.connect(await north.ask(f"POST /daily/{day()}/easy", {}))
        for move in known_daily(day()).line:
            await daily.live.move(daily.connection, daily.position, move)
        par = (await north.ask(f"GET /tables/{daily.live.table.setup.id}/par"))["par"]
        export = await north.ask("GET /history/records.zip")
        assert b"south" not in export
        assert counts(await north.ask("POST /history/import", export)) == (0, 3, 0, [])
        twice = await asyncio.gather(*(elsewhere.ask("POST /history/import", export) for _ in range(2)))
        assert sorted(map(counts, twice)) == [(0, 3, 0, []), (3, 0, 0, [])]
        assert (await without_ids(elsewhere))[1] == (await without_ids(north))[1]
        assert (await without_ids(elsewhere))[1][0]["par"] == par
        assert (await elsewhere.ask(f"GET /daily/{day()}"))["streak"]["current"] == 1
        onward = await elsewhere.ask("GET /history/records.zip")
        assert counts(await north.ask("POST /history/import", onward)) == (0, 3, 0, [])
        imported = (await elsewhere.ask("GET /history"))["games"][-1]
        assert (await elsewhere.ask(f"GET /reviews/{imported['id']}"))["yours"] == [0]
        assert (await elsewhere.connect(imported)).last("info")["status"] == "over"


@in_loop
async def test_a_released_export_is_read_from_its_names_even_when_zipped_again(tmp_path):
    answers = json.loads(gzip.decompress((HERE / "afbe98a" / "answers.json.gz").read_bytes()))["answers"]
    records = next(
        answer["body"] for label, answer in answers.items() if "north GET /api/history/rec" in label and "zip" in label
    )
    files = {f"history/2026-05-01-1830-emlekek-{name}": text.encode("utf-16") for name, text in records.items()}
    files |= {"__MACOSX/._x.txt": b"\0", "history/.DS_Store": b"\0", "notes.txt": "Buy milk"}
    files |= {"mine.txt": named(duel(1), "South", "North"), "whose.txt": named(duel(0), "East", "West")}
    async with hosted(tmp_path) as app:
        north = Client(app, "north")
        await north.ask("POST /profile", {"name": "North"})
        assert counts(await north.ask("POST /history/import", zipped(files))) == (5, 0, 1, ["notes.txt"])
        assert counts(await north.ask("POST /history/import", zipped(files))) == (0, 5, 0, ["notes.txt"])
        assert counts(await north.ask("POST /history/import", min(records.values()).encode())) == (0, 1, 0, [])
        games = (await north.ask("GET /history"))["games"]
        assert sorted((game["against"], game["yours"]) for game in games) == [
            ("easy", [0]), ("novice", [0]), ("novice", [1]), ("people", [0, 1]), ("people", [1]),
        ]  # fmt: skip


@pytest.mark.parametrize(
    ("upload", "status", "words"),
    [
        (zipped({"big.txt": "#" * 200_000}), 413, "100,000 bytes"),
        (zipped({}), 400, "empty"),
        (zipped({"a.txt": "x" * 500})[:-30], 400, "damaged"),
        (zipped({"a.txt": "x"}, zipfile.ZIP_BZIP2), 400, "unusual"),
        (zipped({"a.txt": "game: memory"}), 400, "not over"),
        (
            zipped({"a.txt": duel(0).record()}, comment=b'{"id":"a","finished":1,"seats":[{"kind":"you"}]}'),
            400,
            "another",
        ),
        (zipped({"a.txt": duel(0).record(), "reverie.json": "{"}), 400, "reverie.json in that zip is damaged"),
        (zipped({"a.txt": duel(0).record(), "reverie.json": '{"format": 2}'}), 400, "newer Reverie"),
        (named(duel(0), "Novice bot", "Master bot").encode(), 400, "only bots"),
    ],
    ids=["large", "empty", "cut short", "bzip2", "unfinished", "wrong comment", "damaged manifest", "newer", "bots"],
)
@in_loop
async def test_what_cannot_be_imported_says_why(tmp_path, upload, status, words):
    async with hosted(tmp_path, unpacked_bytes=100_000) as app:
        assert words in (await Client(app, "north").ask("POST /history/import", upload, status))["error"]["message"]


@in_loop
async def test_results_against_a_friend_follow_them_through_a_new_name(tmp_path):
    async with hosted(tmp_path) as app:
        north, south, west = (Client(app, name) for name in ("north", "south", "west"))
        for friend, name in ((south, "South"), (west, "West"), (south, "Dél")):
            await short_game(north, friend, name)
        await north.ask("POST /profile", {"name": "North"})
        await north.ask("POST /history/import", named(duel(0), "North", "West").encode())
        (summary,) = (await north.ask("GET /history"))["summary"]
        assert summary["friends"] == [
            {"against": "West", "against_phrase": verbatim("West"), "won": 1, "tied": 1, "lost": 0},
            {"against": "Dél", "against_phrase": verbatim("Dél"), "won": 0, "tied": 2, "lost": 0},
        ]


@in_loop
async def test_a_long_history_costs_no_more_than_the_answer_needs(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "CHARTED_GAMES", 5)
    monkeypatch.setattr(history, "MEASURED_AT_A_TIME", 3)
    monkeypatch.setattr(TableStore, "load", None)
    record, jobs = named(memory_game(), "Novice bot", "North"), []

    async def counting(priority, *call):
        jobs.append(call)
        return await run_inline(priority, *call)

    async with hosted(tmp_path, counting) as app:
        north = Client(app, "north")
        await north.ask("POST /history/import", zipped({f"reverie-{number:012}.txt": record for number in range(60)}))
        jobs.clear()
        charts = [await north.ask("GET /history/recall") for _ in range(3)]
        assert [(len(chart["games"]), chart["is_done"]) for chart in charts] == [(3, False), (5, True), (5, True)]
        assert len(jobs) == 5
        await north.ask("DELETE /history")
        assert (await north.ask("GET /history"))["games"] == []
