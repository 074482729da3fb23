"""The data folder that each release wrote still opens, and every route and message still says what it said then."""

import gzip
import json
import re
import shutil

import pytest

from reverie.records.codes import read_code
from tests.release import conversation, later_conversation
from tests.release.conversation import HERE
from tests.support.server import Server

CONVERSATIONS = {"afbe98a": conversation, "fc6b368": later_conversation}

# Only the type is promised of prose, of a bot's judgement, and of what depends on the clock.
FREE = {"message", "help", "html", "reason", "open", "seconds_left", "is_done", "is_advice", "remembered", "tested"}
FREE |= {"goal", "idle", "rating", "margin", "change", "next_at", "solved_by", "difficulty"}
JUDGED = {"decisions", "decision", "players"}
MAY_GROW = {"options", "choices", "levels", "layouts", "log", "presets"}
# Playing on from a review had no origin and lost the player's name, as a deal's link lost the sender's seat.
CORRECTED = [("origin", "review"), ("name", "North")]
NEWLY_ANSWERED = "24 south GET /api/history/records.zip"


def holds_deal_code(value):
    return isinstance(value, str) and bool(re.search(r"\b[123]\w{4}-\w{5}-\w{5}", value))


def changes(old, new, path=()):
    """Where `new` no longer holds what `old` did. It may hold more."""
    key = path[-1] if path else None
    if (key, new) in CORRECTED or (key == "status" and (old, new) == ("waiting", "due")):  # a puzzle's wait ends
        is_kept = True
    elif key in ("code", "url") and new != old and holds_deal_code(old) and holds_deal_code(new):
        is_kept = read_code(old.removesuffix("?seat=1"))._replace(seat=1) == read_code(new)  # now with the seat
    elif key in ("low", "high") and "ladders" in path:  # the rungs are measured again when they change
        is_kept = isinstance(new, int)
    elif key == "label" and old == "":  # only house rules had labels
        is_kept = isinstance(new, str)
    elif key == "share" and isinstance(new, str):
        is_kept = new == old or old == re.sub(r" · par [^·]*(?= ·)", "", new)  # par is added once it is known
    elif key in FREE or (key in JUDGED and not isinstance(old, int)) or path in (("hint", "moves"), ("hint", "text")):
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


@pytest.mark.parametrize("release", CONVERSATIONS)
def test_every_answer_is_kept(release, tmp_path):
    released = json.loads(gzip.decompress((HERE / release / "answers.json.gz").read_bytes()))
    server = Server(tmp_path)
    shutil.copytree(HERE / release / "data", server.data)
    with server:
        answers = CONVERSATIONS[release].ask_everything(server, released["ids"])
    assert list(answers) == list(released["answers"])
    # This person has only a daily that they gave up, which now travels too.
    assert answers[NEWLY_ANSWERED]["status"] == 200
    del released["answers"][NEWLY_ANSWERED]
    found = {label: changes(old, answers[label], (old.get("type"),)) for label, old in released["answers"].items()}
    assert {label: differences for label, differences in found.items() if differences} == {}


@pytest.mark.parametrize("new", [{}, {"seats": [0]}, {"seats": [0, 2]}, {"seats": None}])
def test_a_lost_key_or_changed_value_is_noticed(new):
    assert changes({"seats": [0, 1]}, new)
    assert not changes({"seats": [0, 1]}, {"seats": [0, 1], "more": new})
