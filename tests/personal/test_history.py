"""Your history, and only yours."""

import io
import sqlite3
import zipfile
from contextlib import closing

import reverie
from reverie.app.history.routes import PAGE_SIZE
from reverie.bots.review import recall
from tests.personal.playing import answer, duel, lose_quickly, memory_game, play_out, refusal


def history(visitor, query=""):
    return answer(visitor.get(f"/api/history{query}"))


def ids(visitor, query=""):
    return [game["id"] for game in history(visitor, query)["games"]]


def lost_solitaire(visitor):
    table = visitor.open(options={"sandman": "expert"})
    lose_quickly(visitor, table)
    return table


def game_between(north, south):
    table = north.open("emlekek", "person", "friend", options={"rounds": 1})
    south.join(table)
    first, second = north.connect(table), south.connect(table)
    second.move("end")
    first.move("pass")
    second.move("pass")
    return table


def test_a_newcomer_has_nothing(north):
    north.open()
    assert history(north) == {"summary": [], "page": 1, "pages": 1, "games": [], "bests": [], "unfinished": 1}
    assert answer(north.get("/api/history/recall")) == {"games": [], "is_done": True}
    assert refusal(north.get("/api/history/records.zip"))[0] == "unavailable"


def test_results_are_summed_by_game_and_level(north, south):
    play_out(north, duel(0), "person", "novice")
    play_out(north, duel(0), "novice", "person")
    play_out(north, duel(1, players=3), "master", "person", "novice")
    play_out(north, duel(0), "person", "person")
    game_between(north, south)
    lost_solitaire(north)
    emlekek, sandman = history(north)["summary"]
    assert (emlekek["played"], sandman["played"]) == (5, 1)
    assert emlekek["results"] == [
        {"against": "novice", "against_phrase": None, "won": 1, "tied": 0, "lost": 1},
        {"against": "master", "against_phrase": None, "won": 1, "tied": 0, "lost": 0},
        {"against": "people", "against_phrase": None, "won": 0, "tied": 1, "lost": 0},
    ]
    assert sandman["results"] == [
        {"against": "expert", "against_phrase": {"id": "Expert"}, "won": 0, "tied": 0, "lost": 1}
    ]
    assert [game["outcome"] for game in history(north)["games"]] == ["lost", "tied", None, "won", "lost", "won"]
    assert len(ids(north, "?kind=sandman")) == 1


def test_a_long_history_comes_in_pages_with_the_last_game_first(north):
    state = duel(0)
    played = [play_out(north, state, "person", "novice", start=-3)["id"] for _ in range(PAGE_SIZE + 2)]
    assert history(north)["pages"] == 2
    assert ids(north) + ids(north, "?page=2") == played[::-1]
    assert history(north, "?page=9")["page"] == 2
    assert refusal(north.get("/api/history?page=0"))[0] == "malformed"


def test_recall_is_measured_once_and_only_where_nothing_helped(north, shared_server):
    state = memory_game()
    table = play_out(north, state, "novice", "person")
    play_out(north, state, "novice", "person", memory_aid=True)
    play_out(north, state, "novice", "person", start=-6)
    (measured,) = answer(north.get("/api/history/recall"))["games"]
    assert (measured["id"], measured["remembered"], measured["tested"]) == (table["id"], *recall(state, 1))
    assert recall(state, 1) != recall(state, 0)
    with closing(sqlite3.connect(shared_server.data / "reverie.sqlite3")) as database, database:
        database.execute("UPDATE recalls SET tested = 999 WHERE table_id = ?", (table["id"],))
    assert answer(north.get("/api/history/recall"))["games"][0]["tested"] == 999


def test_the_export_holds_a_record_of_each_of_ones_own_games(north, south):
    state = duel(1)
    tables = [play_out(north, state, "person", "novice"), lost_solitaire(north)]
    lost_solitaire(south)
    with zipfile.ZipFile(io.BytesIO(north.get("/api/history/records.zip").content)) as archive:
        records = {name[-16:-4]: archive.read(name) for name in archive.namelist() if name != "reverie.json"}
    assert set(records) == {table["id"] for table in tables}
    assert reverie.replay(records[tables[0]["id"]]).history == state.history


def test_nobody_sees_or_deletes_the_games_of_another(north, south):
    table = lost_solitaire(north)
    assert ids(south) == []
    assert refusal(south.delete(f"/api/history/{table['id']}"))[0] == "gone"
    answer(south.delete("/api/history"), 204)
    assert ids(north) == [table["id"]]


def test_a_shared_game_lasts_until_its_last_player_deletes_it(north, south):
    table = game_between(north, south)
    before = history(south)
    answer(north.delete(f"/api/history/{table['id']}"), 204)
    assert (ids(north), ids(south), history(south)) == ([], [table["id"]], before)
    answer(south.delete("/api/history"), 204)
    assert refusal(south.get(f"/api/tables/{table['id']}/record"))[0] == "gone"


def test_deleting_one_or_all_spares_the_rest_and_unfinished_games(north):
    first, second, unfinished = lost_solitaire(north), lost_solitaire(north), north.open()
    assert refusal(north.delete(f"/api/history/{unfinished['id']}"))[0] == "gone"
    answer(north.delete(f"/api/history/{first['id']}"), 204)
    assert ids(north) == [second["id"]]
    answer(north.delete("/api/history"), 204)
    assert ids(north) == []
    assert [table["id"] for table in answer(north.get("/api/tables"))["tables"]] == [unfinished["id"]]
