"""Seating, saving, opening records and drawing, without a subprocess."""

import io
import random
import re

import pytest
from rich.console import Console

import reverie
from reverie.records import MAX_RECORD_BYTES
from reverie.terminal.loading import open_record
from reverie.terminal.painter import Painter
from reverie.terminal.saving import SaveError, SaveFile
from reverie.terminal.seating import bots_flag, open_table, seat_everyone
from tests.terminal.driver import case, saved


@pytest.mark.parametrize(
    ("bots", "recorded", "flag", "names"),
    [
        (None, None, "casual,casual", ("Player 1", "Casual bot 2", "Casual bot 3")),
        ("none", None, "none", ("Player 1", "Player 2", "Player 3")),
        ("Master, person", None, "master,person", ("Player 1", "Master bot", "Player 3")),
        (None, ("North", "Seat 1", "Strong bot"), "strong", ("North", "Player 2", "Strong bot")),
        ("none", ("North", "South", "Strong bot"), "none", ("North", "South", "Player 3")),
    ],
)
def test_seating(bots, recorded, flag, names):
    seats = seat_everyone(3, bots, None, recorded)
    assert (bots_flag(seats), tuple(seat.name for seat in seats)) == (flag, names)
    assert seat_everyone(3, flag, None, names) == seats


@pytest.mark.parametrize(
    ("bots", "names", "cause"),
    [("casul", None, "did you mean casual"), ("random,random,random", None, "3 seats"), (None, "A,B", "2 names")],
)
def test_impossible_seating_is_explained(bots, names, cause):
    with pytest.raises(ValueError, match=cause):
        seat_everyone(2, bots, names, None)


def seated(state):
    return open_table(state, seat_everyone(state.game.players, None, None, None), None)


def file_for(state):
    return SaveFile(seated(state))


def test_another_file_is_replaced_only_on_request(tmp_path):
    path, game = tmp_path / "notes.txt", case("sandman-won")
    path.write_text("my notes")
    with pytest.raises(SaveError, match="holds something else"):
        file_for(game).move_to(path)
    assert path.read_text() == "my notes"
    file_for(game).move_to(path, overwrite=True)
    assert saved(path).history == game.history


def test_another_game_makes_way_and_is_kept(tmp_path):
    path, old, new = tmp_path / "game.txt", case("sandman-won"), case("sandman-stuck")
    file_for(old.at(3)).move_to(path)
    assert file_for(old).move_to(path) == ""
    assert "game-2.txt" in file_for(new).move_to(path)
    assert (saved(tmp_path / "game-2.txt").history, saved(path).history) == (old.history, new.history)


def test_a_record_with_notes_is_not_rewritten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "reverie-emlekek.txt"
    text = case("sandman-won").at(3).record() + "# a note\n"
    path.write_text(text)
    state, contents = open_record(path)
    file = file_for(state)
    file.adopt(path, contents, state.record())
    file.save()
    assert (path.read_text(), file.path.name) == (text, "reverie-emlekek-2.txt")


def test_a_game_whose_folder_has_gone_is_saved_elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stick").mkdir()
    game = case("sandman-won")
    file = file_for(game)
    file.move_to(tmp_path / "stick" / "game.txt")
    (tmp_path / "stick").rename(tmp_path / "gone")
    assert "no such file" in file.save()[0]
    assert saved(tmp_path / "reverie-emlekek.txt").history == game.history


def test_a_write_that_fails_leaves_the_old_record_whole(tmp_path, monkeypatch):
    game = case("sandman-won")
    table = seated(game.at(2))
    file = SaveFile(table)
    file.move_to(tmp_path / "game.txt")
    table.state.play(game.history[2])

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    file.keep_up()
    assert [saved(path).move_count for path in tmp_path.iterdir()] == [2]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [(None, "no such file"), (bytes(range(256)), "not a text file"), (b"#" * (MAX_RECORD_BYTES + 1), "too large")],
    ids=["missing", "binary", "huge"],
)
def test_a_bad_file_is_one_line(tmp_path, contents, cause):
    if contents:
        (tmp_path / "a\nb").write_bytes(contents)
    with pytest.raises(ValueError, match=rf"\A.*{cause}.*\Z"):
        open_record(tmp_path / "a\nb")


def test_a_folder_is_not_a_record(tmp_path):
    with pytest.raises(ValueError, match="is a directory"):
        open_record(tmp_path)


def drawn(renderable):
    console = Console(file=io.StringIO(), width=80, markup=False, color_system=None)
    console.print(renderable)
    return console.file.getvalue()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("emlekek", {"players": 4, "burst": True, "rounds": 1}),
        ("emlekek", {"layout": "bridge", "burst": True, "rounds": 1}),
        ("emlekek", {"layout": "o" * 18, "rounds": 1}),
        ("emlekek", {"sandman": "expert"}),
        ("memory", {"players": 2}),
        ("memory", {"players": 4}),
    ],
)
def test_the_table_fits_and_every_part_of_every_move_is_on_it_and_in_the_list(name, options):
    state, rng = reverie.load(name, **options).new(seed=3), random.Random(1)
    painter = Painter(state, ())
    while not state.is_over and state.move_count < 40:
        if state.move_count % 3 == 1:
            scene, previews = painter.scene(view := state.view(state.to_move)), view.previews()
            table, listing = drawn(painter.frame(scene, (80, 24), [])), drawn(painter.drawing.moves(scene, previews))
            assert len(table.splitlines()) <= 20
            assert len(listing.splitlines()) <= 8 + sum(preview["verb"] == "collect" for preview in previews)
            for preview in previews:
                parts = {*preview["places"], *filter(None, [preview["card"]])}
                assert parts <= set(re.findall(r"\w+", table))
                assert set(preview["move"].split()) <= set(re.findall(r"\w+", listing))
        state.play(rng.choice(state.legal_moves()))
