"""The yardstick for load.py: a bare FastAPI relay that commits each message to SQLite and passes it on.

It has the server's own uvicorn settings and SQLite durability, and no rules, views or checks.
"""

import sqlite3
import sys
from collections import defaultdict
from pathlib import Path

from fastapi import FastAPI, WebSocket

from reverie.server.network import listen
from reverie.server.run import serve_on
from reverie.storage.database import DURABILITY


def relay(folder: Path) -> FastAPI:
    database = sqlite3.connect(folder / "relay.sqlite3")
    for statement in (*DURABILITY, "CREATE TABLE messages (room TEXT, message TEXT)"):
        database.execute(statement)
    rooms: defaultdict[str, list[WebSocket]] = defaultdict(list)
    app = FastAPI()

    @app.websocket("/api/tables/{room}/socket")
    async def pass_on(socket: WebSocket, room: str) -> None:
        await socket.accept()
        rooms[room].append(socket)
        async for message in socket.iter_text():
            with database:
                database.execute("INSERT INTO messages VALUES (?, ?)", (room, message))
            for member in rooms[room]:
                await member.send_text(message)

    return app


if __name__ == "__main__":
    listener = listen("127.0.0.1", 0)
    print(f"The relay is at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    serve_on(listener, relay(Path(sys.argv[1])))
