"""What fc6b368 was asked: all that afbe98a was, and about people, presets, par, puzzles, ratings and exports.

`python -m tests.release.later_conversation FOLDER`, with a release's source on PYTHONPATH, writes that release's
samples into the folder.
"""

import gzip
import json
import shutil
import sys
import tempfile
from pathlib import Path

from tests.personal.playing import play_out
from tests.release import conversation
from tests.release.conversation import TOKENS, Conversation
from tests.review.planted import missed_run
from tests.support.server import Server, wait_for


def fill(server):
    """Store one of everything, and return the ids."""
    ids = conversation.fill(server)
    north, phone, west = (server.visitor(TOKENS[name]) for name in ("north", "phone", "west"))
    north.post("/api/profile", json={"name": "Észak"})
    for name, options in (("Friday", {"bonus": "5", "players": 3}), ("Alone", {"sandman": "expert"})):
        north.post("/api/profile/presets", json={"game": "emlekek", "name": name, "options": options})
    phone.post("/api/profile/link/use", json={"code": north.post("/api/profile/link").json()["code"]})
    north.get(f"/api/tables/{ids['daily']}/par")

    ids["blunder"] = play_out(north, missed_run(), "person", "novice")["id"]
    wait_for(lambda: north.get(f"/api/reviews/{ids['blunder']}").json()["is_done"])
    ids["error"] = f"{ids['blunder']}-2"
    shipped = [each["id"] for each in north.get("/api/puzzles").json()["puzzles"] if each["theme"] != "own"]
    ids["missed"], ids["solved"] = shipped[:2]
    right = west.post(f"/api/puzzles/{ids['solved']}/answer").json()["steps"]
    north.post(f"/api/puzzles/{ids['solved']}/attempt", json={"moves": [step["move"] for step in right]})
    for puzzle in (ids["missed"], ids["error"]):
        north.post(f"/api/puzzles/{puzzle}/answer")

    rated = north.open("emlekek", "person", "novice", options={"rounds": 1})
    north.connect(rated).finish()
    ids["rated"] = rated["id"]
    north.get("/api/history/recall")
    west.post("/api/history/import", content=north.get("/api/history/records.zip").content)
    return ids


def ask_everything(server, ids):
    talk = Conversation(server, ids)
    for who in ("north", "phone", "west"):
        for path in ("profile", "ratings", "history", "daily/{day}", "tables/{daily}/par"):
            talk.http(who, f"GET /api/{path}")
    for path in ("puzzles", "puzzles/{solved}", "puzzles/{error}", "tables/{won}/hands?move_count=1"):
        talk.http("north", f"GET /api/{path}")
    talk.http("north", "POST /api/puzzles/{missed}/attempt", {"moves": []})
    talk.http("north", "POST /api/tables/check", {"game": "memory", "hints": True})
    talk.http("north", "POST /api/games/memory/print", {"options": {"players": "3"}})
    talk.http("west", "POST /api/history/import", missed_run().at(3).record())
    talk.http("west", "POST /api/profile", {"name": " West "})
    talk.http("west", "POST /api/profile/presets", {"game": "memory", "name": "Three", "options": {"players": 3}})
    talk.http("west", "DELETE /api/profile/presets/3")
    talk.http("west", "DELETE /api/profile/devices/none")
    code = talk.http("west", "POST /api/profile/link")["code"]
    for typed in ("0000-0000", code):
        talk.http("stranger", "POST /api/profile/link/check", {"code": typed})
    earlier = conversation.ask_everything(server, ids)
    return {f"later {label}": answer for label, answer in talk.answers.items()} | earlier


def main(folder):
    with tempfile.TemporaryDirectory() as scratch:
        with Server(Path(scratch), messages_per_second=10_000) as server:
            ids = fill(server)
            export = server.visitor(TOKENS["north"]).get("/api/history/records.zip").content
        shutil.copytree(server.data, folder / "data", ignore=shutil.ignore_patterns("server.*"))
        with Server(Path(scratch)) as server:
            answers = ask_everything(server, ids)
    (folder / "export.zip").write_bytes(export)
    (folder / "answers.json.gz").write_bytes(
        gzip.compress(json.dumps({"ids": ids, "answers": answers}).encode(), mtime=0)
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
