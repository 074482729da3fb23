import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import reverie
from reverie.cli.app import build_app
from reverie.games import GAMES
from reverie.lab import Report, simulate
from tests.lab.processes import PATIENCE, python

WITHOUT = "import sys; sys.modules.update(dict.fromkeys({!r})); from reverie.cli import main; main()"
EXTRA = ["numpy", "scipy", "joblib", "cloudpickle", "dask", "distributed", "matplotlib"]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(flags, **environment):
        game, *rest = flags.split()
        arguments = ["simulate", game, "--bots", "random", "--games", "6", "--jobs", "1", *rest]
        return CliRunner().invoke(build_app(), arguments, env=environment, catch_exceptions=False)

    return invoke


def test_json_is_alone_on_stdout_and_progress_goes_to_stderr(run):
    result = run("emlekek --players 3 --no-redeal --seed 4 --json", FORCE_COLOR="1", TERM="xterm")
    game = reverie.load("emlekek", players=3, redeal=False)
    assert json.loads(result.stdout) == simulate(game, "random", games=6, seed=4, jobs=1).as_dict()
    assert "Playing" in result.stderr


def test_the_help_says_what_can_be_simulated(run):
    assert "emlekek or memory" in run("--help").stdout


def test_the_table_and_both_files_come_from_one_run(run):
    result = run("memory --html report.html --csv games.csv")
    assert result.exit_code == 0
    assert "Hit rate" in result.stdout
    assert "Hit rate" in Path("report.html").read_text(encoding="utf-8")
    assert len(Path("games.csv").read_bytes().splitlines()) == 7


@pytest.mark.parametrize(
    ("flags", "labels"),
    [
        ("emlekek --sweep layout", ["diamond", "castle", "bridge", "long-bridge"]),
        ("emlekek --sweep sandman", ["easy", "normal", "expert"]),
        ("emlekek --sweep layout=Castle,ooooooooo/ooooooooo", ["castle", "ooooooooo/ooooooooo"]),
        ("emlekek --sweep bots=random,random+no-flips/random", ["random", "random+no-flips vs random"]),
        ("emlekek --sweep flips=0,2-1 --players 3", ["flips 0-2-3", "flips 2-1-3"]),
        ("emlekek --sweep sandman-turn --sandman easy", ["sandman_turn yours", "sandman_turn automatic"]),
        ("memory --sweep players", ["players 2", "players 3", "players 4"]),
        ("memory --sweep auto-end=no,yes", ["no auto_end", "auto_end"]),
    ],
)
def test_sweeps(run, flags, labels):
    data = json.loads(run(f"{flags} --json").stdout)
    assert [setting["setting"] for setting in data["settings"]] == labels
    assert (data["differences"][0]["from"], data["differences"][0]["to"]) == tuple(labels[:2])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("chess", "there is no game"),
        ("memory --layout castle", "has no option 'layout'"),
        ("emlekek --players 9", "players must be"),
        ("emlekek --bots mastr", "did you mean master"),
        ("emlekek --bots random,", "there is no bot ''"),
        ("emlekek --bots random,random,random", "3 bots cannot fill 2 seats"),
        ("emlekek --bots random+stall", "has no habit 'stall'; it has no-flips"),
        ("emlekek --games 0", "games must be"),
        ("emlekek --games many", "'--games'"),
        ("emlekek --gmes 5", "see reverie simulate --help"),
        ("emlekek --jobs 0", "jobs must be"),
        ("emlekek --effort nan", "effort must be"),
        ("emlekek --sweep layouts", "did you mean layout"),
        ("emlekek --sweep layout=castle", "at least two values"),
        ("emlekek --sweep layout=castle,ooo", "18"),
        ("emlekek --sweep layout=castle,CASTLE", "'castle' twice"),
        ("emlekek --sweep bonus", "as in --sweep bonus=0-0-0,2"),
        ("emlekek --sweep rounds", "at most 24 settings"),
        ("emlekek --sweep burst --sweep burst", "swept twice"),
        ("emlekek --sweep players --bots random,random", "2 bots cannot fill 3 seats"),
        ("emlekek --games 999999999 --html missing/a.html", "cannot write"),
        ("emlekek --games 999999999 --csv .", "cannot write"),
        ("emlekek --html a --csv ./a", "need different files"),
    ],
)
def test_a_bad_option_gets_one_line_and_leaves_no_file(run, flags, message):
    result = run(flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert re.fullmatch(f"reverie: .*{re.escape(message)}.*\n", result.stderr)
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("game", "option"),
    [(name, option) for name, game in GAMES.items() for option in game.OPTIONS if option.house],
    ids=lambda each: getattr(each, "name", each),
)
def test_every_house_rule_can_be_swept_and_changes_the_games(run, game, option):
    other = "3" if option.numbers else list(option.choices)[-1] if option.choices else 1
    solitaire = "--sandman easy" * option.name.startswith("sandman")
    result = run(f"{game} {solitaire} --sweep {option.name}={option.default},{other} --seed 1 --json")
    usual, changed = json.loads(result.stdout)["settings"]
    assert usual["options"][option.name] == option.default != changed["options"][option.name]
    assert usual["figures"] != changed["figures"]


def test_a_page_that_cannot_be_saved_after_all_does_not_lose_the_report(run, monkeypatch):
    Path("out").mkdir()
    monkeypatch.setattr(Report, "as_html", lambda report: Path("out").rmdir() or "")
    result = run("emlekek --html out/report.html --json")
    assert (result.exit_code, json.loads(result.stdout)["games"]) == (2, 6)
    assert "cannot write" in result.stderr


@pytest.mark.parametrize("missing", [EXTRA, ["matplotlib"]])
def test_without_the_extra_one_line_says_how_to_get_it(missing, tmp_path):
    with python("-c", WITHOUT.format(missing), "simulate", "emlekek", "--html", tmp_path / "a.html") as process:
        output, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, output) == (2, "")
    assert re.fullmatch(r'reverie: .*pip install "\.\[lab\]".*\n', errors)


def test_an_option_may_need_one_that_is_only_swept(run):
    flags = "emlekek --sandman-turn automatic --sweep sandman=easy,expert --bots 2 --games 2 --jobs 1 --json"
    settings = [each["options"] for each in json.loads(run(flags).stdout)["settings"]]
    assert [(each["sandman"], each["sandman_turn"]) for each in settings] == [
        ("easy", "automatic"),
        ("expert", "automatic"),
    ]
