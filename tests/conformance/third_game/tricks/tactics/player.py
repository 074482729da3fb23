from math import exp

from reverie.games.tricks.rules.moves import DECK

from reverie.core.tactics import Problem, Tactics


def sample_position(view, dice):
    position, sight = view.game.start(), view.sight
    seen = {*sight.played, *(card for hand in sight.hands for card in hand or ())}
    unseen = [card for card in DECK if card not in seen]
    dice.shuffle(unseen)
    for seat, size in enumerate(sight.sizes):
        position.hands[seat] = sight.hands[seat] or tuple(unseen.pop() for _ in range(size))
    position.played, position.scores, position.to_move = sight.played, list(view.scores), view.to_move
    return position


class TricksProblem(Problem):
    def __init__(self, view):
        super().__init__([(move,) for move in view.legal_moves], 60)
        self.view = view

    def sample_position(self, dice):
        return sample_position(self.view, dice)

    def outcome(self, world, plan, dice):
        position = world.copy()
        position.apply(self.plans[plan][0])
        while legal := position.legal_moves():
            position.apply(legal[dice.below(len(legal))])
        lead = float(position.scores.pop(self.view.seat) - max(position.scores))
        return lead, 1 / (1 + exp(-lead))


class TricksTactics(Tactics):
    def __init__(self):
        super().__init__("points")

    def quick_move(self, view, mind, dice):
        return view.legal_moves[-1]

    def sample_position(self, view, dice):
        return sample_position(view, dice)

    def problem(self, view, including=None):
        return TricksProblem(view)

    def reason(self, view, plan):
        return "it takes the most tricks"

    def recollection(self, view, move, after):
        return None
