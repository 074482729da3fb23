"""Looking back at a game: a grade for each decision, luck told from choice, and how well each player remembered."""

from reverie.bots.review.attempts import attempt, state_after
from reverie.bots.review.grading import GRADING_VERSION, decisions
from reverie.bots.review.judging import FLAGS
from reverie.bots.review.lapses import recall
from reverie.bots.review.summary import frames, outline, report, review

__all__ = [
    "FLAGS",
    "GRADING_VERSION",
    "attempt",
    "decisions",
    "frames",
    "outline",
    "recall",
    "report",
    "review",
    "state_after",
]
