import json
import os
import signal
import socket
import subprocess
import threading
from contextlib import ExitStack

import distributed
import psutil
import pytest

import reverie
from reverie.lab import SimulationError, simulate, sweep
from reverie.lab.running import batches, cluster
from tests.lab.processes import PATIENCE, lines_in, python, simulating, wait_until

ROUND = reverie.load("emlekek", rounds=1)

SCRIPT = """
import random
from reverie.lab import simulate

class Remembering:
    moves = 0
    def choose(self, view):
        self.moves += 1
        return view.legal_moves[self.moves % len(view.legal_moves)]

class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)
    def choose(self, view):
        return self.rng.choice(view.legal_moves)

one, two = (simulate("emlekek", [Remembering(), lambda seed: Seeded(seed)], games=20, seed=1, jobs=n) for n in (1, 2))
print(one == two, two.games)
"""

# However busy the machine, the batches that are out get the time to finish.
PATIENT = "from reverie.lab.running import local; local.GRACE_SECONDS = 99; from reverie.cli import main; main()"

STUCK_AFTER_A_WHILE = """
import pathlib, sys, time
import reverie
from reverie.lab import simulate
from reverie.lab.running import batches, local

rows, jobs, local.GRACE_SECONDS = pathlib.Path(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])
batches._MOST_DEALS = 1

def bot(seed):
    if rows.exists():
        rows.with_suffix(".stuck").touch()
        time.sleep(1000)
    return reverie.bot("random", seed)

print(simulate("emlekek", bot, games=9000000, jobs=jobs, csv=rows).games)
"""


def simulating_patiently(flags, *more):
    return python("-c", PATIENT, "simulate", *flags.split(), *more)


def have_ended(processes):
    return not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in processes)


def test_results_are_the_same_whatever_the_workers_and_batches(tmp_path, monkeypatch):
    def outcome(jobs):
        swept = sweep(ROUND, "random", over={"players": [2, 3]}, games=61, seed=5, jobs=jobs, csv=tmp_path / "a.csv")
        return swept.as_dict(), (tmp_path / "a.csv").read_bytes()

    expected = outcome(1)
    assert outcome(2) == expected
    monkeypatch.setattr(batches, "_MOST_DEALS", 1)
    assert outcome(1) == expected


def test_bots_defined_in_a_script_play_in_workers():
    with python("-c", SCRIPT) as script:
        assert script.communicate(timeout=PATIENCE) == ("True 20\n", "")


def test_a_bot_that_cannot_travel_is_told_to_stay():
    lock = threading.Lock()
    with pytest.raises(ValueError, match=r"cannot be sent to workers .* use jobs=1"):
        simulate(ROUND, lambda seed: lock and reverie.bot("random", seed), games=4, jobs=2)


@pytest.mark.parametrize(
    ("fault", "message"), [(lambda: [][0], "bot Faulty #2 raised IndexError"), (lambda: os._exit(1), "worker .* died")]
)
def test_a_failure_in_a_worker_is_explained(fault, message):
    class Faulty:
        def choose(self, view):
            return fault()

    with pytest.raises(SimulationError, match=message):
        simulate(ROUND, Faulty, games=4, jobs=2)


@pytest.mark.parametrize(("jobs", "stop"), [(1, signal.SIGTERM), (2, signal.SIGINT)])
def test_ctrl_c_gives_the_report_so_far_and_leaves_no_worker(jobs, stop, tmp_path):
    rows = tmp_path / "games.csv"
    with simulating_patiently(
        f"emlekek --bots random --games 9000000 --seed 1 --json --jobs {jobs} --csv", rows
    ) as run:
        wait_until(lambda: lines_in(rows) > 60)
        workers = psutil.Process(run.pid).children(recursive=True)
        os.killpg(run.pid, stop)
        output, errors = run.communicate(timeout=PATIENCE)
    report = json.loads(output)
    assert (run.returncode, report["partial"], report["games"]) == (130, True, lines_in(rows) - 1)
    assert all(line.startswith("Played") for line in errors.splitlines())
    wait_until(lambda: have_ended(workers))


def test_ctrl_c_while_the_workers_are_starting_prints_no_traceback():
    with simulating_patiently("emlekek --bots random --games 9000000 --jobs 2") as run:
        wait_until(lambda: len(psutil.Process(run.pid).children()) >= 4)  # two workers, and two that tidy up
        os.killpg(run.pid, signal.SIGINT)
        _, errors = run.communicate(timeout=PATIENCE)
    assert run.returncode == 130
    assert len(errors.splitlines()) <= 1


@pytest.mark.parametrize(("jobs", "grace"), [(1, 0.1), (2, 0.1), (2, 1000)])
def test_ctrl_c_does_not_wait_for_a_stuck_bot_beyond_the_grace_or_a_second_press(jobs, grace, tmp_path):
    rows = tmp_path / "games.csv"
    with python("-c", STUCK_AFTER_A_WHILE, rows, jobs, grace) as run:
        wait_until(rows.with_suffix(".stuck").exists)
        workers = psutil.Process(run.pid).children(recursive=True)
        os.killpg(run.pid, signal.SIGINT)
        if grace > PATIENCE:
            with pytest.raises(subprocess.TimeoutExpired):
                run.wait(0.5)
            os.killpg(run.pid, signal.SIGINT)
        output, _ = run.communicate(timeout=PATIENCE)
    assert int(output) == lines_in(rows) - 1 > 0
    wait_until(lambda: have_ended(workers))


class Cluster:
    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder
        file = folder / "scheduler.json"
        flags = "--host 127.0.0.1 --port 0 --no-dashboard --dashboard-address 127.0.0.1:0 --scheduler-file"
        self.scheduler = self._start("dask_scheduler", *flags.split(), file)
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def add_worker(self):
        flags = "--host 127.0.0.1 --nthreads 1 --no-nanny --no-dashboard --dashboard-address 127.0.0.1:0"
        return self._start("dask_worker", self.address, *flags.split(), "--local-directory", self._folder)

    def _start(self, module, *flags):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return self._stack.enter_context(python("-m", f"distributed.cli.{module}", *flags, **quiet))


@pytest.fixture
def dask(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", PATIENCE)
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path)


def test_a_cluster_survives_a_killed_worker_and_gives_the_same_report(dask, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "NO_WORKER_SECONDS", 0.1)
    with pytest.raises(SimulationError, match="has had no worker"):
        simulate(ROUND, "random", games=2, scheduler=dask.address)
    monkeypatch.setattr(cluster, "NO_WORKER_SECONDS", PATIENCE)
    victim, _ = dask.add_worker(), dask.add_worker()
    doomed, caught, killed = victim.pid, tmp_path / "caught", tmp_path / "killed"

    def bot(seed):
        """The doomed worker stops in the middle of a batch, and the other waits for it to be killed."""
        import time

        if os.getpid() == doomed:
            caught.touch()
        while os.getpid() != tester and not killed.exists():
            time.sleep(0.02)
        return reverie.bot("random", seed)

    def kill():
        wait_until(caught.exists)
        os.kill(doomed, signal.SIGKILL)
        killed.touch()

    tester, killer = os.getpid(), threading.Thread(target=kill)
    with distributed.Client(dask.address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=PATIENCE)
    killer.start()
    report = simulate(ROUND, bot, games=101, seed=1, scheduler=dask.address)
    killer.join()
    assert victim.wait(PATIENCE) == -signal.SIGKILL
    assert report == simulate(ROUND, bot, games=101, seed=1, jobs=1)


def test_a_lost_scheduler_gets_one_line_and_the_report_so_far(dask, tmp_path):
    dask.add_worker()
    rows = tmp_path / "games.csv"
    with simulating(f"emlekek --bots random --games 9000000 --json --scheduler {dask.address} --csv", rows) as run:
        wait_until(lambda: lines_in(rows) > 10)
        dask.scheduler.kill()
        output, errors = run.communicate(timeout=PATIENCE)
    assert (run.returncode, json.loads(output)["games"]) == (2, lines_in(rows) - 1)
    [line] = [line for line in errors.splitlines() if not line.startswith("Played")]
    assert line.startswith(f"reverie: the Dask cluster at {dask.address} failed")


@pytest.mark.parametrize("address", ["127.0.0.1", "", " ", "ftp://127.0.0.1:1", "127.0.0.1:port", 8786])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(ValueError, match="a scheduler is an address like"):
        simulate(ROUND, "random", scheduler=address)


def test_an_unreachable_scheduler_is_named_and_spoils_no_file(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
    earlier = tmp_path / "games.csv"
    earlier.write_text("earlier results")
    with pytest.raises(SimulationError, match=f"^no Dask scheduler answers at '{address}'$"):
        simulate(ROUND, "random", scheduler=address, csv=earlier)
    assert earlier.read_text() == "earlier results"
    assert capfd.readouterr().err == ""


def test_a_port_that_stays_silent_is_given_up_on(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(SimulationError, match="no Dask scheduler"):
        simulate(ROUND, "random", scheduler=f"127.0.0.1:{silent.getsockname()[1]}")
