from math import exp

from reverie.games.tricks.rules.moves import DECK

from reverie.contracts.tactics import Problem, Tactics


def sample_position(view, rng):
    position, sight = view.game.start(), view.sight
    seen = {*sight.played, *(card for hand in sight.hands for card in hand or ())}
    unseen = [card for card in DECK if card not in seen]
    rng.shuffle(unseen)
    for seat, size in enumerate(sight.sizes):
        position.hands[seat] = sight.hands[seat] or tuple(unseen.pop() for _ in range(size))
    position.played, position.scores, position.to_move = sight.played, list(view.scores), view.to_move
    return position


class TricksProblem(Problem):
    def __init__(self, view):
        super().__init__([(move,) for move in view.legal_moves], 60)
        self.view = view

    def sample_position(self, rng):
        return sample_position(self.view, rng)

    def outcome(self, sampled, plan, rng):
        position = sampled.copy()
        position.apply(self.plans[plan][0])
        while legal := position.legal_moves():
            position.apply(legal[rng.below(len(legal))])
        lead = float(position.scores.pop(self.view.seat) - max(position.scores))
        return lead, 1 / (1 + exp(-lead))


class TricksTactics(Tactics):
    def __init__(self):
        super().__init__("points")

    def quick_move(self, view, limits, rng):
        return view.legal_moves[-1]

    def sample_position(self, view, rng):
        return sample_position(view, rng)

    def problem(self, view, including=None):
        return TricksProblem(view)
