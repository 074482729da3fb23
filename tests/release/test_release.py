"""The data folder that afbe98a wrote still opens, and every route and message still says what it said then."""

import gzip
import json
import re
import shutil

import pytest

from tests.release.conversation import HERE, ask_everything
from tests.support.server import Server

RELEASED = json.loads(gzip.decompress((HERE / "answers.json.gz").read_bytes()))

# Only the type is promised of prose, of a bot's judgement, and of what depends on the clock.
FREE = {"message", "help", "html", "reason", "open", "seconds_left", "is_done", "is_advice", "remembered", "tested"}
JUDGED = {"decisions", "decision", "players"}
MAY_GROW = {"options", "choices", "levels", "layouts", "log"}
# Playing on from a review had no origin and lost the player's name, as a deal's link lost the sender's seat.
CORRECTED = [("origin", "review"), ("name", "North")]


def changes(old, new, path=()):
    """Where `new` no longer holds what `old` did. It may hold more."""
    key = path[-1] if path else None
    if (key, new) in CORRECTED or (key == "url" and new == f"{old}?seat=1"):
        is_kept = True
    elif key == "share" and isinstance(new, str):
        is_kept = old == re.sub(r" · par [^·]*(?= ·)", "", new)  # par is added once it is known
    elif key in FREE or (key in JUDGED and not isinstance(old, int)) or path == ("hint", "moves"):
        is_kept = type(old) is type(new)
    elif isinstance(old, dict) and isinstance(new, dict):
        return [change for name in old for change in changes(old[name], new.get(name, ...), (*path, name))]
    elif isinstance(old, list) and isinstance(new, list) and key in MAY_GROW:
        is_kept = all(any(not changes(item, other) for other in new) for item in old)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [change for number, item in enumerate(old) for change in changes(item, new[number], (*path, number))]
    else:
        is_kept = old == new
    return [] if is_kept else [(path, old, new)]


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("release"))
    shutil.copytree(HERE / "data", server.data)
    with server:
        return ask_everything(server, RELEASED["ids"])


def test_every_answer_is_kept(answers):
    assert list(answers) == list(RELEASED["answers"])
    found = {label: changes(old, answers[label], (old.get("type"),)) for label, old in RELEASED["answers"].items()}
    assert {label: differences for label, differences in found.items() if differences} == {}


@pytest.mark.parametrize("new", [{}, {"seats": [0]}, {"seats": [0, 2]}, {"seats": None}])
def test_a_lost_key_or_changed_value_is_noticed(new):
    assert changes({"seats": [0, 1]}, new)
    assert not changes({"seats": [0, 1]}, {"seats": [0, 1], "more": new})
