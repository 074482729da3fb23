from reverie.games.tricks.rules.position import PLAYED_OUT

from reverie.contracts.figures import Figures


class FigureCounter:
    def __init__(self, seed):
        pass

    def begins_turn(self, position):
        return position.to_move >= 0

    def standing(self, position):
        return list(position.scores)

    def count_move(self, position, move):
        pass

    def counts(self, last):
        return {"sweeps": max(last.scores) == sum(last.scores)}

    def endings(self, last):
        return [last.ending]


_SWEEPS = "sweeps", "One player took every trick", "share", "games"


def figures_for(variant):
    return Figures("tricks", "games", [_SWEEPS], {PLAYED_OUT: "Played out"}, FigureCounter)
