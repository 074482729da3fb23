import json
import sqlite3
import time
from contextlib import closing

import psutil
import pytest

import reverie
from reverie.app.reviews import grader
from reverie.bots.review import review
from reverie.records import MAX_RECORD_BYTES
from reverie.table import Refusal
from reverie.text import verbatim
from tests.app.hosting import hosted
from tests.review.planted import before_long_run, missed_run, missed_set, played_by
from tests.support.server import Server, wait_for
from tests.table.harness import in_loop


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("reviews"), messages_per_second=10_000) as running:
        yield running


def upload(visitor, record):
    response = visitor.post("/api/reviews", content=record)
    assert response.status_code == 201, response.text
    return f"/api/reviews/{response.json()['id']}"


def when(visitor, path, condition=lambda report: report["is_done"]):
    def ready():
        report = visitor.get(path).json()
        # Asking without a pause would starve the low-priority worker.
        return report if condition(report) else time.sleep(0.2)

    return wait_for(ready, "the review")


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def query(server, sql, *parameters):
    with closing(sqlite3.connect(server.data / "reverie.sqlite3")) as database, database:
        return database.execute(sql, parameters).fetchall()


def stored_rows(server, path):
    review_id = path.rpartition("/")[2]
    sql = "SELECT 1 FROM reviews WHERE id = ? UNION ALL SELECT 1 FROM grades WHERE review_id = ?"
    return len(query(server, sql, review_id, review_id))


def test_an_upload_comes_in_progressively_and_is_the_same_review(server):
    north = server.visitor()
    path = upload(north, missed_set().record().encode("utf-16"))
    first = north.get(path).json()
    assert (first["is_done"], first["decisions"], first["decision_count"]) == (False, [], 14)
    assert when(north, path).items() >= review(missed_set()).items()
    assert upload(north, missed_set().record()) == path
    assert north.get(path).json()["is_done"]


def test_an_upload_is_its_owners_alone_and_can_be_deleted(server):
    north, south = server.visitor(), server.visitor()
    path, second = (upload(north, missed_run().at(moves).record()) for moves in (2, 3))
    when(north, path)
    for method, suffix in [("GET", ""), ("GET", "/frames"), ("POST", "/attempt"), ("POST", "/table"), ("DELETE", "")]:
        assert refusal(south.request(method, path + suffix, json={"index": 2})) == (404, "gone")
    south.delete("/api/reviews")
    assert [len(each.get("/api/reviews").json()["uploads"]) for each in (north, south)] == [2, 0]
    assert north.delete(path).status_code == 204
    assert (stored_rows(server, path), refusal(north.get(path))) == (0, (404, "gone"))
    north.get(second)
    north.delete("/api/reviews")
    assert stored_rows(server, second) == 0


def test_a_table_is_reviewed_only_once_it_is_over_and_goes_with_its_game(server):
    north = server.visitor()
    table = north.open("emlekek", "person", "random", record=before_long_run().record())
    path = f"/api/reviews/{table['id']}"
    for method, suffix in [("GET", ""), ("GET", "/frames"), ("POST", "/attempt"), ("POST", "/table")]:
        assert refusal(north.request(method, path + suffix, json={"index": 1})) == (409, "unavailable")
    north.connect(table).finish()
    assert north.get(path).json()["yours"] == [0]
    assert server.visitor().get(path).json()["yours"] == []
    assert refusal(north.delete(path)) == (403, "forbidden")
    assert north.delete("/api/history").is_success
    assert (stored_rows(server, path), refusal(north.get(path))) == (0, (404, "gone"))


def test_bad_requests_are_explained(server):
    north = server.visitor()
    wrong = north.post("/api/reviews", content="game: memory\nmatch a1 b1")
    assert "line 2" in wrong.json()["error"]["message"]
    assert refusal(north.post("/api/reviews", content="game: memory")) == (400, "invalid")
    assert refusal(north.post("/api/reviews", content=b"#" * 1_100_000)) == (413, "too_large")
    path = upload(north, missed_run().record())
    for suffix in ("?seat=2", "?seat=-1", "?first=99", "?first=-1", f"?first={10**30}", "?count=0"):
        assert north.get(f"{path}/frames{suffix}").status_code == 400
    for body in ({"index": 0}, {"index": 6}, {"index": -1}, {"index": 2, "moves": ["pass", "pass"]}):
        assert refusal(north.post(f"{path}/attempt", json=body)) == (400, "invalid")
    illegal = north.post(f"{path}/attempt", json={"index": 2, "moves": ["collect c1 c3 c5"]})
    assert "touch" in illegal.json()["error"]["message"]
    assert refusal(north.post(f"{path}/table", json={"index": 2, "level": "wizard"})) == (400, "invalid")


def test_uploads_and_tables_take_records_of_the_size_that_the_reader_does(server):
    north, largest = server.visitor(), missed_run().at(3).record().ljust(MAX_RECORD_BYTES, "#")
    upload(north, largest)
    north.open(record=largest)
    for response in (
        north.post("/api/reviews", content=largest + "#"),
        north.post("/api/tables", json={"record": largest + "#"}),
    ):
        assert f"{MAX_RECORD_BYTES:,} bytes" in response.json()["error"]["message"]


def test_playing_on_seats_the_visitor_as_the_mover(server):
    north = server.visitor()
    path = upload(north, missed_run().record())
    table = north.post(f"{path}/table", json={"index": 3, "level": "novice"}).json()
    assert (table["yours"], table["seats"][0]["level"], table["prepared"]) == ([1], "novice", True)
    assert (table["seats"][1]["name"], table["origin"]) == ("South", "review")
    assert north.connect(table).view["table"] == missed_run().at(3).view(1).table


def test_grades_of_another_engine_are_not_used(server):
    north = server.visitor()
    path = upload(north, missed_run().at(2).record())
    result, review_id = when(north, path), path.rpartition("/")[2]
    altered = json.dumps(result["decisions"][0] | {"reason_phrase": verbatim("stored")})
    query(server, "UPDATE grades SET decision = ? WHERE review_id = ? AND number = 1", altered, review_id)
    assert north.get(path).json()["decisions"][0]["reason"] == "stored"
    query(server, "UPDATE reviews SET engine = 'older' WHERE id = ?", review_id)
    assert when(north, path) == result


def test_a_review_goes_on_at_low_priority_after_the_server_is_killed(tmp_path):
    state = played_by(["casual", "casual"], reverie.load("emlekek", rounds=2), seed=1, moves=14)
    with Server(tmp_path) as own:
        north = own.visitor()
        path = upload(north, state.record())
        begun = when(north, path, lambda report: report["decisions"])["decisions"]
        own.kill()
        own.start()
        assert north.get(path).json()["decisions"][: len(begun)] == begun
        assert when(north, path).items() >= review(state).items()
        # No bot has played on this server, so all of its workers are the review's.
        process = psutil.Process(own.process.pid)
        assert min(worker.nice() for worker in process.children()) >= min(19, process.nice() + 10)


@in_loop
async def test_the_queue_is_bounded_for_each_visitor_and_in_all(tmp_path):
    async with hosted(tmp_path) as app:
        queue = grader.Grader(None, app.context.jobs)
        for number in range(grader.QUEUE):
            queue.request(f"review {number}", f"visitor {number // grader.QUEUE_PER_PERSON}")
            if number == grader.QUEUE_PER_PERSON:
                with pytest.raises(Refusal, match="You have"):
                    queue.request("one more", "visitor 0")
        with pytest.raises(Refusal, match="busy"):
            queue.request("one more", "newcomer")
        queue.request("review 0", "newcomer")


def test_a_game_played_on_from_a_review_is_in_the_history_but_not_in_the_win_rate(server):
    north = server.visitor()
    table = north.post(f"{upload(north, missed_run().record())}/table", json={"index": 3, "level": "random"}).json()
    north.connect(table).finish()
    (summary,) = north.get("/api/history").json()["summary"]
    assert (summary["played"], summary["results"]) == (1, [])
