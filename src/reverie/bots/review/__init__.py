"""Looking back at a game: a grade for each decision, luck told from choice, and how well each player remembered."""

from reverie.bots.review.grading import FLAGS, GRADING_VERSION, Decision, decisions, judge
from reverie.bots.review.memory import Recall, recall
from reverie.bots.review.summary import outline, report, review

__all__ = [
    "FLAGS",
    "GRADING_VERSION",
    "Decision",
    "Recall",
    "decisions",
    "judge",
    "outline",
    "recall",
    "report",
    "review",
]
