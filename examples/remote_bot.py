"""A bot of your own at a Reverie table. Invite a friend in the browser, and give the link to this program:

    python examples/remote_bot.py 'http://127.0.0.1:8737/#/join/TABLE/INVITE'

Put your own ideas in `choose`. docs/researcher/protocol.md describes the messages.
"""

import json
import random
import secrets
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]


def choose(previews: list[Json]) -> str:
    """The collection that keeps most, or else any match, or else anything."""
    best = max(previews, key=lambda preview: (preview.get("points", 0), preview["verb"] == "match", random.random()))
    return str(best["move"])


def take_seat(table_url: str, invite: str, identity: dict[str, str]) -> None:
    body = json.dumps({"invite": invite, "name": "Remote bot"}).encode()
    try:
        urlopen(Request(f"{table_url}/join", body, {"Content-Type": "application/json", **identity})).close()
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["error"]["message"])


def play(socket: ClientConnection) -> None:
    """Answer every prompt until the game has ended."""
    prompt: Json = {}
    answered = None
    while True:
        message = json.loads(socket.recv())
        prompt = message.get("prompt", prompt)
        if message.get("info", {}).get("status") in ("over", "abandoned"):
            print(f"The game has ended. Scores: {message['info']['scores']}")
            return
        if message["type"] == "error" and message["code"] in ("too_fast", "storage"):
            time.sleep(1)
            answered = None
        elif message["type"] == "error" and message["code"] != "stale":
            sys.exit(message["message"])
        if prompt["moves"] and prompt["position"] != answered:
            answered = prompt["position"]
            socket.send(json.dumps({"type": "move", "position": answered, "move": choose(prompt["moves"])}))


def main(link: str) -> None:
    server, _, invitation = link.partition("/#/join/")
    table, _, invite = invitation.partition("/")
    table_url = f"{server}/api/tables/{table}"
    identity = {"Authorization": f"Bearer {secrets.token_urlsafe()}"}
    take_seat(table_url, invite, identity)
    while True:
        try:
            with connect(f"ws{table_url.removeprefix('http')}/socket", additional_headers=identity) as socket:
                return play(socket)
        except (OSError, WebSocketException):
            print("The connection was lost. Trying again.")
            time.sleep(2)


if __name__ == "__main__":
    if len(sys.argv) != 2 or "/#/join/" not in sys.argv[1]:
        sys.exit(__doc__)
    main(sys.argv[1])
