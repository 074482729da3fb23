from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.tactics import Mind, Tactics
from reverie.core.view import View


class _Interim:
    def mind(self, level: str, seed: int) -> Mind:
        return Mind(1, 1, 0, 1, seed)

    def instinct(self, view: View, mind: Mind, dice: Dice) -> Move:
        best = [m for m in view.legal_moves if str(m).split()[0] in ("collect", "match")] or list(view.legal_moves)
        return best[dice.below(len(best))]


def tactics_for(*setup: object) -> Tactics:
    return _Interim()  # type: ignore[return-value]
