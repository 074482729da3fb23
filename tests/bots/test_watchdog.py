"""A user's bot runs in a process of its own, which is ended if it takes too long."""

import pytest

from reverie.bots.own import BotFault, NamedBot
from reverie.bots.watchdog import watched_maker
from tests.support import own_bots
from tests.support.games import emlekek


def made(folder, name, seconds):
    own_bots.install(folder)
    return watched_maker(NamedBot(f"mine:{name}", str(folder), seconds))


def test_a_bot_plays_and_what_it_prints_goes_to_the_errors(tmp_path, capfd):
    view, make = emlekek().view(1), made(tmp_path, "Last", 30)
    assert [make(seed)(view) for seed in (1, 2)] == [view.legal_moves[-1]] * 2
    assert capfd.readouterr() == ("", "thinking\n" * 2)


@pytest.mark.parametrize(
    ("name", "seconds", "fault"),
    [("StuckInC", 1, "gave no answer in 1 second"), ("Crashes", 30, "ended the process"), ("Raises", 30, "KeyError")],
)
def test_a_fault_is_named_and_the_next_game_starts_afresh(tmp_path, name, seconds, fault):
    make = made(tmp_path, name, seconds)
    for seed in (1, 2):
        with pytest.raises(BotFault, match=fault):
            make(seed)(emlekek().view(1))
