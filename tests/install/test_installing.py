"""Installed outside the checkout, from a wheel or a git URL, with or without a C compiler, it plays."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SERVE_AND_FETCH = """
import re, subprocess, sys, urllib.request
command = [sys.executable, "-m", "reverie", "serve", "--port", "0", "--data", "data", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        url = re.search(r"http://127.0.0.1:[0-9]+", server.stdout.readline())[0]
        for path in ("/healthz", "/", "/static/cards/index.js"):
            print(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url + path).status)
    finally:
        server.terminate()
"""


def run(*command, cwd, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | variables
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=environment, capture_output=True, text=True, input="")
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture
def source(tmp_path):
    """What a clone would hold, as a git repository of its own."""
    folder = tmp_path / "source"
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("*.so", "__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "Copy", cwd=folder)
    return folder


def install_with_uv(folder, *requirements, **variables):
    """Into a new environment, whose `reverie` is returned. uv is many times quicker than pip at fetching libraries."""
    venv.create(folder / "venv")
    python = folder / "venv" / "bin" / "python"
    run(sys.executable, "-m", "uv", "pip", "install", "--python", python, *requirements, cwd=folder, **variables)
    return python.with_name("reverie")


def check_that_it_plays(reverie, folder):
    """Returns what it said on standard error while playing."""
    for game in ("memory", "emlekek"):
        played = run(reverie, "play", game, "--bots", "casual,novice", "--seed", "1", "--save", game, cwd=folder)
        assert json.loads(run(reverie, "replay", game, "--json", cwd=folder).stdout)["is_over"]
    python = reverie.with_name("python")
    assert "Decktet" in run(python, "-c", "import reverie; print(reverie.load('emlekek').rules())", cwd=folder).stdout
    assert run(python, "-c", SERVE_AND_FETCH, cwd=folder).stdout.split() == ["200"] * 3
    return played.stderr


def test_from_a_git_url_without_a_compiler(source, tmp_path):
    reverie = install_with_uv(tmp_path, f"reverie @ git+{source.as_uri()}", CC=str(tmp_path / "no-compiler"))
    assert "(interpreted)" in run(reverie, "--version", cwd=tmp_path).stdout
    assert check_that_it_plays(reverie, tmp_path).count("bots will be slower") == 1

    without_the_lab = subprocess.run([reverie, "simulate", "memory"], capture_output=True, text=True)
    assert without_the_lab.returncode != 0
    assert len(without_the_lab.stderr.splitlines()) == 1
    assert "[lab]" in without_the_lab.stderr


def test_from_a_compiled_wheel(source, tmp_path):
    build = (sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist")
    run(*build, "--sdist", source, cwd=tmp_path)
    run("tar", "-xzf", *tmp_path.glob("dist/*.tar.gz"), cwd=tmp_path)
    [project] = tmp_path.glob("reverie-*")
    # Everything is compiled afresh from the source distribution. Leaving it unoptimised keeps that short.
    run(*build, "--wheel", project, cwd=tmp_path, REVERIE_COMPILE="1", MYPYC_OPT_LEVEL="0")
    [wheel] = tmp_path.glob("dist/*.whl")

    reverie = install_with_uv(tmp_path, "--requirement", source / "pyproject.toml")
    run(sys.executable, "-m", "pip", "--python", reverie.with_name("python"), "install", wheel, cwd=tmp_path)
    assert "(compiled)" in run(reverie, "--version", cwd=tmp_path).stdout
    assert "slower" not in check_that_it_plays(reverie, tmp_path)
