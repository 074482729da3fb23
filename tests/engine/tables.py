"""Short ways to set up and read the tables of the rule tests."""

from pathlib import Path

import reverie
from tests.support.games import emlekek, legal

BLOCK = "oooooo/oooooo/oooooo"
_FOLDERS = {"cases": Path(__file__).parents[1] / "cases", "engine": Path(__file__).parent / "games"}


def case(name, folder="cases"):
    """A stored game, for endings that take a whole game to reach."""
    return reverie.replay((_FOLDERS[folder] / f"{name}.txt").read_bytes(), manual=True)


def steps(state):
    """Each move of a game, with the states before and after it."""
    states = [state.at(count) for count in range(state.move_count + 1)]
    return list(zip(states, map(str, state.history), states[1:], strict=False))


def turn(up="", down="", **options):
    """Emlékek on the block, with nobody having used an opening flip."""
    state = emlekek(up, down, **{"layout": BLOCK} | options)
    while state.view(None).table["phase"] == "opening":
        state.play("end")
    return state


def space(state, name):
    """The face-down card, and the face-up ones from the bottom up."""
    return next((s["hidden"], s["cards"]) for s in state.revealed()["spaces"] if s["space"] == name)


def hand(state, side=0):
    return set(state.revealed()["hands"][side]["cards"])


def row(state, seat=0):
    return [slot["hidden"] for slot in state.revealed()["rows"][seat]]


def collections(state):
    """The spaces of each legal collection, in alphabetical order."""
    return {" ".join(sorted(move.partition(" drop")[0].split()[1:])) for move in legal(state, "collect")}
