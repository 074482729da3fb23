"""The whole product runs with no web framework, thread or process."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import reverie
from reverie.app.jobs import MOST_ANSWERS_AWAITED, Priority, run_inline
from reverie.app.tables.bots import BotService
from tests.app.hosting import Client, hosted
from tests.personal.playing import day
from tests.table.harness import eventually, in_loop, refusal

BARE = """
import asyncio, pathlib, sys
sys.modules.update(dict.fromkeys(["fastapi", "starlette", "uvicorn", "pydantic", "reverie.server"]))
from tests.app.test_application import play_review_and_list

def forbid(event, _):
    assert not event.startswith(("_thread.start", "subprocess", "os.fork", "os.posix_spawn", "socket.bind")), event

sys.addaudithook(forbid)
asyncio.run(play_review_and_list(pathlib.Path(sys.argv[1])))
print("done")
"""


async def play_review_and_list(folder):
    async with hosted(folder) as app:
        north = Client(app, "north")
        seats = [{"kind": "person"}, {"kind": "bot", "level": "novice"}]
        table = await north.ask(
            "POST /tables", {"game": "emlekek", "options": {"rounds": 1}, "seats": seats, "seed": 1}
        )
        screen = await north.connect(table)
        while screen.last("prompt")["waiting_for"]:
            await eventually(lambda: screen.moves or not screen.last("prompt")["waiting_for"])
            await screen.session.receive(json.dumps({"type": "move", "position": screen.position, "move": "pass"}))
        while not (review := await north.ask(f"GET /reviews/{table['id']}"))["is_done"]:
            await asyncio.sleep(0.01)
        assert len(review["decisions"]) == review["decision_count"] > 2
        assert [game["id"] for game in (await north.ask("GET /history"))["games"]] == [table["id"]]
        code = (await north.ask(f"GET /tables/{table['id']}/deal"))["code"]
        again = await north.ask("POST /deals/open", {"code": code})
        daily = await north.ask(f"POST /daily/{day()}/easy", {})
        assert {each["id"] for each in (await north.ask("GET /tables"))["tables"]} == {again["id"], daily["id"]}


def test_a_game_is_played_reviewed_and_listed_with_no_server(tmp_path):
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", BARE, tmp_path], cwd=root, capture_output=True, text=True, timeout=300)
    assert (run.stdout, run.returncode) == ("done\n", 0), run.stderr


@in_loop
async def test_a_search_that_keeps_failing_does_not_stop_the_game(tmp_path):
    async def runner(priority, *call):
        if priority == Priority.SEARCH:
            raise MemoryError
        return await run_inline(priority, *call)

    view = reverie.load("memory").new(seed=1).view(0)
    async with hosted(tmp_path, runner) as app:
        bots = BotService(app.context.jobs, app.context.budgets, {})
        assert await bots.choose("master", 1, view) in map(str, view.legal_moves)


@in_loop
async def test_jobs_that_fail_or_pile_up_are_refused(tmp_path):
    async with hosted(tmp_path) as app:
        jobs = app.context.jobs
        assert await refusal(jobs.run(Priority.ANSWER, int, "x")) == "invalid"
        assert await refusal(jobs.run(Priority.ANSWER, divmod, 1, 0)) == "unavailable"
        flood = [refusal(jobs.run(Priority.ANSWER, int)) for _ in range(MOST_ANSWERS_AWAITED + 1)]
        assert await asyncio.gather(*flood) == [None] * MOST_ANSWERS_AWAITED + ["too_many"]


@in_loop
async def test_the_rules_route_describes_the_game_with_the_options_given(tmp_path):
    async with hosted(tmp_path) as app:
        client, line = Client(app, "reader"), "GET /games/emlekek/rules"
        assert "most points after" in (await client.ask(line))["html"]
        sandman = (await client.ask(line, options='{"sandman": "easy"}'))["html"]
        assert sandman.index("Collect all of his cards") < sandman.index("<h2>The cards")
        assert "most points after" not in sandman
        for options in ("[]", "{", '{"suits": "<b>"}', '{"name": 1}'):
            await client.ask(line, status=400, options=options)
