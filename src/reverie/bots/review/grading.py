"""Grading one decision: a quick look at every move, and master's full attention for those that look bad."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from reverie.bots.hints import ADVISOR
from reverie.bots.review.memory import recollection
from reverie.bots.review.moments import Moment, moments
from reverie.bots.review.trial import Comparison, Trial
from reverie.core import State
from reverie.core.game import Json
from reverie.core.tactics import Plan, Recollection

GRADING_VERSION = "1"
"""Stored grades are kept only while this stays the same. Raise it with any change to what a decision says."""

FLAGS = ("inaccuracy", "mistake", "blunder")
LEAST_LOSSES = {"points": (4.0, 8.0, 15.0), "sets": (0.4, 0.8, 1.5), "percent": (10.0, 20.0, 35.0)}
"""For each unit, what a move must lose to earn each flag."""

_GLANCE_EFFORT = 0.15
_GLANCE_WORLDS = (96, 192)
_VERDICT_WORLDS = (128, 256, 512)
# A loss must be this many standard errors. By chance that happens once in 4,300 looks, so in under one game in ten
# even if 100 decisions got all three looks. It cannot depend on the game's real length, which the player did not know.
_BEYOND_DOUBT = 3.5
# Smaller losses earn no flag, but if they are this clear the chart does not put them down to luck.
_MEASURABLE = 2.0
_NEGLIGIBLE = 0.25  # of an inaccuracy


@dataclass(frozen=True, slots=True)
class Decision:
    """Amounts are in the game's unit. docs/researcher/grading.md describes the fields."""

    index: int
    seat: int
    move: str
    grade: str
    expected: float | None = None
    loss: float = 0.0
    error: float = 0.0
    better: tuple[str, ...] = ()
    reason: str | None = None
    memory: Recollection | None = None

    def as_dict(self) -> Json:
        fields = {name: getattr(self, name) for name in self.__slots__}
        return fields | {"better": list(self.better), "memory": self.memory and self.memory._asdict()}

    @classmethod
    def from_dict(cls, fields: Json) -> "Decision":
        memory = fields["memory"] and Recollection(**fields["memory"])
        return replace(cls(**fields), better=tuple(fields["better"]), memory=memory)


def decisions(state: State, first: int = 0) -> Iterator[Decision]:
    """Each player's move from number `first` on, graded as it is asked for."""
    before = None
    for moment in moments(state, max(0, first - 1)):
        if moment.view.move_count >= first:
            yield judge(moment, before)
        before = moment


def judge(moment: Moment, before: Moment | None = None) -> Decision:
    """`before` is the move just before, in case this one completes a turn that a hint had spelled out."""
    view, move = moment
    assert view.seat is not None
    if moment.is_forced:
        return Decision(view.move_count, view.seat, str(move), "forced")
    decision = Decision(view.move_count, view.seat, str(move), "good", memory=recollection(moment))
    tactics = view.game.tactics()
    least = LEAST_LOSSES[tactics.unit]
    trial = Trial(moment)
    glance = _glance(trial, least[0])
    if not _is_loss(glance, least[0], _MEASURABLE):
        return _measured(decision, glance, least[0])
    advice = ADVISOR.plan(view)
    if advice[0] == move or _completes_advice(moment, before):
        return _measured(decision, glance._replace(loss=0.0, error=0.0), least[0])
    verdict = _verdict(trial, advice, least[0])
    decision = _measured(decision, verdict, least[0])
    if not _is_loss(verdict, least[0], _BEYOND_DOUBT):
        return decision
    grade = FLAGS[sum(verdict.loss >= loss for loss in least) - 1]
    return replace(decision, grade=grade, better=tuple(map(str, advice)), reason=tactics.reason(view, advice))


def _glance(trial: Trial, least: float) -> Comparison:
    rival = trial.best(_GLANCE_EFFORT)
    played = rival if rival in trial.played_plans else trial.best_played(24)
    for comparison in trial.compare(played, rival, _GLANCE_WORLDS):
        if abs(comparison.loss - least) >= _MEASURABLE * comparison.error:
            break
    return comparison


def _verdict(trial: Trial, advice: Plan, least: float) -> Comparison:
    for comparison in trial.compare(trial.best_played(96), advice, _VERDICT_WORLDS):
        if abs(comparison.loss - least) >= _BEYOND_DOUBT * comparison.error:
            break
    return comparison


def _is_loss(comparison: Comparison, least: float, errors: float) -> bool:
    return comparison.wins_less and comparison.loss >= max(least, errors * comparison.error)


def _completes_advice(moment: Moment, before: Moment | None) -> bool:
    view = moment.view
    if before is None or (before.view.seat, before.view.move_count + 1) != (view.seat, view.move_count):
        return False
    turn = (before.move, moment.move)
    # Master searches only if the turn was among those that it could have advised.
    could_be = any(plan[:2] == turn for plan in view.game.tactics().problem(before.view).plans)
    return could_be and ADVISOR.plan(before.view)[:2] == turn


def _measured(decision: Decision, comparison: Comparison, least: float) -> Decision:
    loss = comparison.loss if _is_loss(comparison, least * _NEGLIGIBLE, _MEASURABLE) else 0.0
    expected = comparison.played + loss
    return replace(decision, expected=round(expected, 2), loss=round(loss, 2), error=round(comparison.error, 2))
