"""Games that end in a known blunder."""

from pathlib import Path

import reverie
from tests.support.games import emlekek, memory, play

LONG_RUN = "c1=CM c2=9MS c3=8MS c4=7ML c5=6MW c6=5ML d5=4MS d4=3MW d3=2MK d2=AM"
SANDMAN_WIN, SANDMAN_LOSS = "collect a2 b3 c2", "collect c2 d2 c3"


def before_long_run(down=""):
    """Seat 0 is to move, and a run that keeps 44 points is there for whoever takes it."""
    return play(emlekek(up=LONG_RUN, down=down), "end")


def before_known_set(other_hand="9C 9D TC TD JC", deck="QS QH"):
    """Seat 0 is to move, and both players have just seen the sevens on a1 and b1."""
    state = memory("7S 2S 3S 4S 5S / AS AH AD 8S 8H", f"7H 6H 6D KC KD / {other_hand}", deck=deck)
    return play(state, "match a1 b2", "match b1 a2")


def recorded(name):
    return reverie.replay((Path(__file__).parent / f"{name}.txt").read_bytes(), manual=True)


def before_last_card():
    return recorded("sandman-last-card")


def missed_run():
    """A whole game, in which move number 2 is the blunder."""
    state = play(before_long_run(), "pass", "collect c1 c2 c3 c4 c5 c6 d5 d4 d3 d2", "pass", "pass")
    state.names = ["North", "South"]
    return state


def missed_set():
    """An unfinished game, in which move number 13 is the blunder."""
    state = play(before_known_set(), "draw deck for 8S", "match b1 a1")
    state.names = ["North", "South"]
    return state


def played_by(levels, game, seed, moves=10_000, effort=1.0):
    state = game.new(seed=seed)
    bots = [reverie.bot(level, seed=seed + 1, effort=effort) for level in levels]
    while not state.is_over and state.move_count < moves:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    return state
