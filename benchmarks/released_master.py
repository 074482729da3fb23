"""Answers for the master of whichever Reverie is on the path, a line of JSON at a time. `against_release` runs it."""

import json
import sys

import reverie

for line in sys.stdin:
    asked = json.loads(line)
    state = reverie.load("emlekek", **asked["options"]).new(seed=asked["deal"])
    for move in asked["moves"]:
        state.play(move)
    print(reverie.bot("master", seed=asked["seed"]).choose(state.view(state.to_move)), flush=True)
