"""Bots as a user might write them, good and bad. Tests copy this file to where they run a command."""

import os
import shutil
import time


def install(folder):
    shutil.copy(__file__, folder / "mine.py")


class Last:
    def __init__(self, depth=2, *, seed):
        assert depth == 2
        assert 0 <= seed < 2**32

    def choose(self, view):
        print("thinking")
        return str(view.legal_moves[-1]).upper()


class Raises:
    def choose(self, view):
        raise KeyError("a secret card")


class Exits:
    def choose(self, view):
        raise SystemExit(3)


class Illegal:
    def choose(self, view):
        return "collect z9 z8 z7"


class Silent:
    def choose(self, view):
        pass


class Hangs:
    def choose(self, view):
        time.sleep(3600)


class StuckInC:
    def choose(self, view):
        sum(range(10**15))  # holds the interpreter's lock, and heeds no signal


class Crashes:
    def choose(self, view):
        os._exit(1)


class NeedsMore:
    def __init__(self, seed, model):
        pass


class LacksWeights:
    def __init__(self, path="weights.npz"):
        os.stat(path)


last = Last(seed=0)
