"""Proves shipped puzzles again, with none of the miner's code. For all of them: python -m tests.puzzles.proving"""

import reverie
from reverie.games.emlekek.puzzles.collection import shipped
from reverie.games.emlekek.rules.cards import points
from reverie.games.emlekek.rules.position import COLLECTING


def whole_turns(position, made=()):
    for move in position.legal_moves():
        after = position.copy()
        after.apply(move)
        yield from whole_turns(after, (*made, move)) if after.phase == COLLECTING else [((*made, move), after)]


def worths(puzzle):
    """For every legal turn, the lead after the best reply; or against the Sandman, whether the next turn can win."""
    state = reverie.replay(puzzle.record, manual=True)
    start = state.game.start()
    for move in state.history:
        start.apply(move)
    found = {}
    for moves, after in whole_turns(start):
        ends = [end for _, end in whole_turns(after)] or [after]
        if puzzle.kind == "sandman":
            worth = any(end.winners() for end in ends)
        else:
            worth = min(points(end.hands[start.side]) - points(end.hands[1 - start.side]) for end in ends)
        found[tuple(map(str, moves))] = worth
    return found


def prove(puzzle):
    found = worths(puzzle)
    best = max(found.values())
    assert best == (True if puzzle.lead is None else puzzle.lead), puzzle.id
    assert sorted(turn for turn in found if found[turn] == best) == sorted(map(tuple, puzzle.answers)), puzzle.id
    if puzzle.theme == "pass":
        assert [turn for turn in found if found[turn] >= 0] == [("pass",)], puzzle.id


if __name__ == "__main__":
    for each in shipped().values():
        prove(each)
    print(f"proved {len(shipped())} puzzles")
