"""What afbe98a was asked: first to fill a data folder, and then everything that can be asked about it.

No bot decides anything in these games, since a bot's choices may change between releases.
"""

import io
import json
import re
import zipfile
from pathlib import Path

from tests.personal.playing import day, duel, memory_game, play_out, start_daily, win_daily
from tests.review.planted import missed_run
from tests.support.server import wait_for

HERE = Path(__file__).parent
TOKENS = {name: name.ljust(24, "-") for name in ("north", "south", "stranger", "phone", "west")}


def fill(server):
    """Store one of everything, and return the ids."""
    north, south = server.visitor(TOKENS["north"]), server.visitor(TOKENS["south"])
    ids = {
        "day": day(),
        "won": play_out(north, duel(0), "person", "novice")["id"],
        "memory": play_out(north, memory_game(), "novice", "person")["id"],
        "daily": win_daily(north, day())["id"],
        "given_up": start_daily(south, day())["id"],
        "upload": north.post("/api/reviews", content=missed_run().record()).json()["id"],
    }
    south.post(f"/api/tables/{ids['given_up']}/leave")
    waiting = north.open("emlekek", "person", "friend", "friend", options={"players": 3}, seed=3, turn_seconds=3600)
    rows, friends = north.open("memory", "person", "friend", seed=4), north.open("emlekek", "person", "friend", seed=5)
    ids |= {"waiting": waiting["id"], "invite": waiting["invite"]["code"], "rows": rows["id"], "live": friends["id"]}
    ids["shared"] = north.open("emlekek", "person", "person", options={"rounds": 1}, seed=6, hints=True)["id"]
    for table in (rows, friends):
        south.join(table, "Dél")
    early = south.connect(rows)
    early.send("row", cards=early.prompt["row"]["cards"][:5])
    early.expect("steps")
    first, second = north.connect(friends), south.connect(friends)
    second.move("flip c3")
    first.move("pass")
    first.send("undo", position=first.prompt["position"])
    first.expect("sync")
    first.move()
    north.get("/api/history/recall")
    for review in (ids["upload"], ids["won"]):
        wait_for(lambda review=review: north.get(f"/api/reviews/{review}").json()["is_done"])
    return ids


class Conversation:
    """Keeps each answer under a label, with whatever differs from run to run blanked out."""

    def __init__(self, server, ids):
        self.answers = {}
        self._ids = ids
        self._fresh = [server.url]
        self._visitors = {name: server.visitor(token) for name, token in TOKENS.items()}

    def http(self, who, request, body=None):
        method, path = request.format_map(self._ids).split()
        content = {"content": body} if isinstance(body, str | bytes) else {"json": body}
        response = self._visitors[who].request(method, path, **content)
        kind = response.headers.get("content-type", "").partition(";")[0] if response.content else None
        answer = response.json() if kind == "application/json" else response.text if kind == "text/plain" else None
        if kind == "application/zip":
            with zipfile.ZipFile(io.BytesIO(response.content)) as archive:
                answer = {name[-16:]: archive.read(name).decode() for name in archive.namelist()}
        if response.status_code == 201 and "id" in answer:
            self._fresh += [answer["id"], *([answer["invite"]["code"]] if answer.get("invite") else [])]
        elif response.status_code == 201:
            self._fresh += [answer["code"], answer["url"].rpartition("/")[2]]
        disposition = response.headers.get("content-disposition")
        self._keep(
            f"{who} {request}", {"status": response.status_code, "kind": kind, "file": disposition, "body": answer}
        )
        return answer

    def connect(self, who, table):
        connection = self._visitors[who].connect({"id": self._ids[table]})
        self._keep(f"{who} connects to {table}", connection.sync)
        return connection

    def say(self, connection, kind, answer, **keys):
        """Send a message about the present position, and keep the next one of the type `answer`."""
        connection.send(kind, position=connection.prompt["position"], **keys)
        self.hear(connection, answer)

    def hear(self, connection, kind):
        while (message := connection.receive())["type"] != kind:
            pass
        self._keep(kind, message)

    def _keep(self, label, answer):
        text = re.sub(r"\b1\d{9}\.\d+", "0.0", json.dumps(answer))
        for changing in self._fresh:
            text = text.replace(changing, "*")
        self.answers[f"{len(self.answers)} {label}"] = json.loads(text)


def ask_everything(server, ids):
    talk = Conversation(server, ids)
    _read(talk)
    _open_tables(talk)
    _play(talk, ids)
    _delete(talk)
    return talk.answers


def _read(talk):
    for path in ("/", "/healthz", "/static/icon.svg", "/nowhere", "/api/nowhere", "/api/catalogue"):
        talk.http("stranger", f"GET {path}")
    for game in ("emlekek", "memory", "chess"):
        talk.http("stranger", f"GET /api/games/{game}/rules")
        talk.http("stranger", f"POST /api/games/{game}/check", {"options": {"players": 3}})
    for who in ("north", "south", "stranger"):
        for path in ("tables", "history", "history/recall", "history/records.zip", "reviews", "daily/{day}"):
            talk.http(who, f"GET /api/{path}")
        for path in ("daily/{day}/easy/solution", "tables/{waiting}", "tables/{waiting}/invite.svg"):
            talk.http(who, f"GET /api/{path}")
    for table in ("won", "memory", "daily", "given_up", "live", "day"):
        for part in ("", "/record", "/deal"):
            talk.http("north", f"GET /api/tables/{{{table}}}{part}")
    for query in ("kind=sandman", "page=7", "page=0", "page=x", "other=1"):
        talk.http("north", f"GET /api/history?{query}")
    for path in (
        "{upload}",
        "{won}",
        "{live}",
        "{won}/frames?first=1&count=3",
        "{memory}/frames?seat=1&first=12&count=2",
    ):
        talk.http("north", f"GET /api/reviews/{path}")
    talk.http("south", "GET /api/reviews/{upload}")
    for moves in ([], ["pass"], ["nonsense"]):
        talk.http("north", "POST /api/reviews/{upload}/attempt", {"index": 2, "moves": moves})
    talk.http("north", "POST /api/daily/{day}/easy", {})
    talk.http("north", "POST /api/daily/2001-01-01/easy", {"name": "North"})
    talk.http("north", "PUT /api/tables", {})


def _open_tables(talk):
    code = talk.http("north", "GET /api/tables/{won}/deal")["code"]
    seats = [{"kind": "person", "name": "<North>"}, {"kind": "friend", "name": None}]
    for route in ("check", "open"):
        talk.http("stranger", f"POST /api/deals/{route}", {"code": code[:-1] + "Z"})
    talk.http("stranger", "POST /api/deals/check", {"code": code.lower()})
    talk.http("stranger", "POST /api/deals/open", {"code": code, "seats": seats})
    for request in (
        {"game": "memory", "seats": seats, "memory_aid": True, "hints": "true", "turn_seconds": 30.0, "seed": "9"},
        {"record": missed_run().at(2).record(), "seats": seats, "script": [], "origin": "tutorial"},
        {"game": "emlekek", "options": {"sandman": "easy"}, "seed": 1},
        {"game": "emlekek", "options": {"players": 5}},
        {"game": "memory", "misspelt": 1},
    ):
        talk.http("stranger", "POST /api/tables", request)
    talk.http("stranger", "POST /api/reviews", missed_run().at(3).record())
    talk.http("north", "POST /api/reviews/{upload}/table", {"index": 2, "level": "novice"})


def _play(talk, ids):
    for invite in ("wrong", ids["invite"]):
        talk.http("south", "POST /api/tables/{waiting}/join", {"invite": invite, "name": "South"})
    host = talk.connect("north", "waiting")
    talk.http("south", "POST /api/tables/{waiting}/leave")
    talk.hear(host, "notice")
    talk.say(host, "hand_over", "notice", seat=1, level="novice")
    talk.say(host, "reclaim", "error")
    talk.say(host, "ping", "pong")

    rows = talk.connect("north", "rows")
    talk.say(rows, "row", "steps", cards=rows.prompt["row"]["cards"][:5])
    talk.say(rows, "move", "steps", move="match a1 b1")
    talk.connect("stranger", "rows")
    south = talk.connect("south", "live")
    south.send("seen", position=south.prompt["position"])
    talk.say(south, "move", "error", move="collect c1")
    talk.say(south, "move", "steps", move="pass")
    talk.say(south, "undo", "sync")

    shared = talk.connect("north", "shared")
    talk.say(shared, "look", "sync", seat=1)
    talk.say(shared, "hint", "hint")
    for seat, move in ((1, "end"), (0, "pass"), (1, "pass")):
        shared.send("look", seat=seat)
        shared.expect("sync")
        talk.say(shared, "move", "steps", move=move)
    talk.hear(shared, "info")
    shared.send("rematch")
    shared.until(lambda: shared.info["rematch"])
    shared.socket.close()


def _delete(talk):
    for path in ("reviews/{won}", "reviews/{upload}", "reviews", "history/{live}", "history/{won}", "history"):
        talk.http("north", f"DELETE /api/{path}")
    for path in ("history", "reviews", "daily/{day}", "tables/{won}"):
        talk.http("north", f"GET /api/{path}")
