"""An export is the whole person, a game is one game however it arrives, and a large change happens whole."""

import asyncio
import gzip
import io
import itertools
import json
import shutil
import zipfile

import pytest

from reverie.app.jobs import run_inline
from reverie.games import load
from reverie.games.emlekek.daily import daily_deal
from reverie.records.codes import read_code
from reverie.server.gate import device_of
from reverie.storage.people import PeopleStore
from tests.app.hosting import Client, hosted, short_game
from tests.app.test_people import link
from tests.app.test_transfer import counts, named, zipped
from tests.personal.playing import duel
from tests.release.conversation import HERE, TOKENS
from tests.table.harness import eventually, in_loop

RELEASE = HERE / "fc6b368"


def files_of(export):
    with zipfile.ZipFile(io.BytesIO(export)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repacked(export):
    """As Safari unpacks a zip and Finder packs it again."""
    files = {f"reverie-history 2/{name}": contents for name, contents in files_of(export).items()}
    return zipped({"reverie-history 2/": b"", **files, "__MACOSX/reverie-history 2/._reverie.json": b"\0\5"})


def many_games(count):
    return zipped({f"reverie-{number:012}.txt": named(duel(0), "North", "Novice bot") for number in range(count)})


def released_ids():
    return json.loads(gzip.decompress((RELEASE / "answers.json.gz").read_bytes()))["ids"]


def released_person(app, name):
    return Client(app, device_of(TOKENS[name]))


def rules_of(game):
    """A stored game lacks the options that came after it, where an imported one has their defaults."""
    return load("emlekek" if game["kind"] == "sandman" else game["kind"], **game["options"])


async def all_about(client, day):
    """What a person can see of themselves, without the ids that differ from server to server."""
    profile, history = await client.ask("GET /profile"), await client.ask("GET /history")
    daily = await client.ask(f"GET /daily/{day}")
    return {
        "profile": (profile["name"], profile["language"], [each | {"id": 0} for each in profile["presets"]]),
        "games": [game | {"id": "", "options": rules_of(game)} for game in history["games"]],
        "ratings": [(each["played"], each["rating"]) for each in (await client.ask("GET /ratings"))["ratings"]],
        "daily": (daily["streak"], daily["recent"], [level["status"] for level in daily["levels"]]),
        "puzzles": [
            (each["theme"], each["status"], each["due"]) for each in (await client.ask("GET /puzzles"))["puzzles"]
        ],
        "uploads": len((await client.ask("GET /reviews"))["uploads"]),
    }


async def played(client):
    return sum(kind["played"] for kind in (await client.ask("GET /history"))["summary"])


async def without_daily_search(priority, *call):
    """Looking at a day starts the search for its other deals, which takes seconds."""
    if daily_deal in call:
        await asyncio.Event().wait()
    return await run_inline(priority, *call)


@pytest.mark.parametrize("who", ["north", "south"])
@in_loop
async def test_all_that_a_person_has_survives_being_packed_again(tmp_path, who):
    shutil.copytree(RELEASE / "data", tmp_path / "old")
    (tmp_path / "new").mkdir()
    day = released_ids()["day"]
    async with hosted(tmp_path / "old", without_daily_search) as app:
        person = released_person(app, who)
        await person.ask("POST /profile", {"language": "hu"})
        before, export = await all_about(person, day), await person.ask("GET /history/records.zip")
    if who == "north":
        assert before["puzzles"][0][:2] in (("own", "waiting"), ("own", "due"))
        assert (len(before["profile"][2]), before["ratings"][0][0], before["uploads"]) == (2, 1, 1)
    else:
        assert before["daily"][2][0] == "given_up"
    async with hosted(tmp_path / "new", without_daily_search) as app:
        person = Client(app, "new phone")
        first = await person.ask("POST /history/import", repacked(export))
        assert (first["added"], first["refused"]) == (len(before["games"]), [])
        assert await all_about(person, day) == before
        again = await person.ask("POST /history/import", await person.ask("GET /history/records.zip"))
        assert (again["added"], again["completed"], again["presets"], again["puzzles"]) == (0, 0, 0, 0)
        assert await all_about(person, day) == before
        if who == "north":
            error = (await person.ask("GET /puzzles"))["puzzles"][0]
            assert (await person.ask(f"GET /puzzles/{error['id']}"))["moves"]
        await person.ask("DELETE /history")
        emptied = await all_about(person, day)
        assert (emptied["games"], emptied["uploads"], emptied["profile"]) == ([], 0, before["profile"])
        assert {status for _, status, _ in emptied["puzzles"]} | set(emptied["daily"][2]) == {"new"}


@pytest.mark.parametrize("order", list(itertools.permutations(["bare", "names only", "whole"])), ids=" then ".join)
@pytest.mark.parametrize("by_link", [False, True])
@in_loop
async def test_a_released_export_counts_once_however_it_arrives(tmp_path, order, by_link):
    export = (RELEASE / "export.zip").read_bytes()
    records = files_of(export)
    uploads = {"whole": [export], "names only": [repacked(export)], "bare": list(records.values())}
    async with hosted(tmp_path, without_daily_search) as app:
        person = Client(app, "north")
        for form in order:
            device = Client(app, form) if by_link else person
            for upload in uploads[form]:
                await device.ask("POST /history/import", upload)
            if by_link:
                await link(person, device)
            assert await played(person) == len(records) == 5
        about = await all_about(person, released_ids()["day"])
        assert (about["ratings"][0][0], about["daily"][0]["days_won"]) == (1, 1)
        assert app.context.database.read("SELECT count(*) FROM tables") == [(5,)]


@in_loop
async def test_an_import_says_which_games_it_completed(tmp_path):
    export = (RELEASE / "export.zip").read_bytes()
    async with hosted(tmp_path) as app:
        north = Client(app, "north")
        await north.ask("POST /history/import", min(files_of(export).values()))
        result = await north.ask("POST /history/import", export)
        assert (*counts(result), result["completed"]) == (4, 1, 0, [], 1)


@in_loop
async def test_a_resignation_is_listed_and_travels(tmp_path):
    async with hosted(tmp_path) as app:
        north, south, elsewhere = (Client(app, name) for name in ("north", "south", "elsewhere"))
        table = await north.open("emlekek", "person", "friend")
        await south.join(table, "South")
        await (await south.connect(table)).move("end")
        await north.ask(f"POST /tables/{table['id']}/resign", {})
        await elsewhere.ask("POST /history/import", repacked(await north.ask("GET /history/records.zip")))
        for person in (north, elsewhere):
            history = await person.ask("GET /history")
            [game], [friend] = history["games"], history["summary"][0]["friends"]
            assert (game["resigned"], game["places"], game["outcome"], friend["lost"]) == ([0], [2, 1], "lost", 1)
            assert (await person.ask(f"GET /tables/{game['id']}/record")).endswith(b"# Player 1 resigned.\n")
            assert len(read_code((await person.ask(f"GET /tables/{game['id']}/deal"))["code"]).moves) == 3


@in_loop
async def test_a_file_that_the_manifest_gets_wrong_is_named_and_the_rest_comes_in(tmp_path):
    async with hosted(tmp_path) as app:
        north, south, elsewhere = (Client(app, name) for name in ("north", "south", "elsewhere"))
        for _ in range(4):
            await short_game(north, south)
        files = files_of(await north.ask("GET /history/records.zip"))
        manifest = json.loads(files["reverie.json"])
        missing, broken_name, wrong_seat, _ = manifest["games"]
        del files[missing]
        manifest["games"][broken_name]["former"] = [[0, 1, {"id": "{nobody}", "args": {}}]]
        manifest["games"][wrong_seat]["resigned"] = [5]
        manifest["presets"] = [{"game": "memory", "name": "Crowd", "options": {"players": 9}}]
        result = await elsewhere.ask("POST /history/import", zipped(files | {"reverie.json": json.dumps(manifest)}))
        assert counts(result) == (1, 0, 0, [missing, "Crowd", broken_name, wrong_seat])


@pytest.mark.parametrize("action", ["import", "delete all", "open a table", "save a preset"])
@in_loop
async def test_an_action_goes_to_the_right_person_whenever_a_link_is_used_during_it(tmp_path, action):
    games = many_games(120)
    requests = {
        "import": ("POST /history/import", games),
        "delete all": ("DELETE /history",),
        "open a table": ("POST /tables", {"game": "memory"}),
        "save a preset": ("POST /profile/presets", {"game": "memory", "name": "Quick", "options": {}}),
    }
    async with hosted(tmp_path) as app:
        for delay in (0, 1, 2, 3, 5, 8, 13, 21):
            laptop, phone = Client(app, f"laptop {delay}"), Client(app, f"phone {delay}")
            if action == "delete all":
                await phone.ask("POST /history/import", games)
            code = (await laptop.ask("POST /profile/link"))["code"]
            acting = asyncio.create_task(phone.ask(*requests[action]))
            for _ in range(delay):
                await asyncio.sleep(0)
            await phone.ask("POST /profile/link/use", {"code": code})
            await acting
            tables, presets = (await laptop.ask("GET /tables"))["tables"], (await laptop.ask("GET /profile"))["presets"]
            found = {"import": await played(laptop), "open a table": len(tables), "save a preset": len(presets)}
            assert {name: count for name, count in found.items() if count} == (
                {} if action == "delete all" else {action: 120 if action == "import" else 1}
            )
            assert not PeopleStore(app.context.database).is_known(phone.token)


@pytest.mark.parametrize("action", ["import", "delete all"])
@in_loop
async def test_a_kill_at_any_commit_leaves_all_of_a_large_change_or_none(tmp_path, action):
    (folder := tmp_path / "live").mkdir()
    snapshots = []
    async with hosted(folder) as app:
        north, database = Client(app, "north"), app.context.database
        if action == "delete all":
            await north.ask("POST /history/import", many_games(120))
        write = database._commit

        async def commit_and_copy(batch):
            await write(batch)
            snapshots.append(shutil.copytree(folder, tmp_path / str(len(snapshots))))

        database._commit = commit_and_copy
        await (
            north.ask("POST /history/import", many_games(120)) if action == "import" else north.ask("DELETE /history")
        )
    found = []
    for snapshot in snapshots:
        async with hosted(snapshot) as app:
            found.append(await played(Client(app, "north")))
            await eventually(lambda app=app: app.context.database.read("SELECT count(*) FROM tables") == [(found[-1],)])
    assert len(found) > 3
    assert set(found) == ({0, 120} if action == "import" else {0})


@in_loop
async def test_a_deleted_game_cannot_be_read_in_any_file(tmp_path):
    def on_disk(word):
        return [path.name for path in tmp_path.iterdir() if word.encode() in path.read_bytes()]

    async with hosted(tmp_path) as app:
        north, south, west = (Client(app, name) for name in ("north", "south", "west"))
        for batch in range(3):  # so that the two people's games share pages, which are then split and joined
            for person in (north, west):
                record = named(duel(0), f"{person.token}-imported", "Novice bot")
                await person.ask(
                    "POST /history/import", zipped({f"reverie-{batch}{n:011}.txt": record for n in range(40)})
                )
        table, *_ = await short_game(north, south, "Dél-played")
        await north.ask("POST /reviews", named(duel(1), "Észak-uploaded", "South").encode())
        assert all(map(on_disk, ("north-imported", "Dél-played", "Észak-uploaded")))
        await north.ask("DELETE /history")
        assert on_disk("north-imported") == on_disk("Észak-uploaded") == []
        assert on_disk("Dél-played")
        await south.ask(f"DELETE /history/{table['id']}")
        assert on_disk("Dél-played") == []
        assert await played(west) == 120


@pytest.mark.parametrize("joins_the_seats_owner", [True, False])
@in_loop
async def test_a_claim_on_a_seat_follows_its_device_when_that_is_linked(tmp_path, joins_the_seats_owner):
    async with hosted(tmp_path) as app:
        north, south, phone, tablet = (Client(app, token) for token in ("north", "south", "phone", "tablet"))
        table = await north.open("emlekek", "person", "friend")
        path = f"/tables/{table['id']}"
        await south.join(table)
        host = await north.connect(table)
        await phone.ask(f"POST {path}/claim", {"invite": table["invite"]["code"], "seat": 1})

        await link(south if joins_the_seats_owner else tablet, phone)
        claims = (await north.ask(f"GET {path}"))["claims"]
        for claim in claims:
            await host.live.answer_claim(host.connection, claim["id"], True)

        assert (await phone.ask(f"GET {path}"))["yours"] == [1]
        assert len(claims) == (0 if joins_the_seats_owner else 1)
