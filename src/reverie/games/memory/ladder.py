"""Memory's rungs. `make ladder` measures how far apart they are."""

from reverie.core.ladder import MASTER, Ladder, QuickRung, SearchRung

NOVICE = QuickRung(span=5.5, capacity=16.0, confusion=0.15, eyesight=0.6)
CASUAL = QuickRung(span=14.0, capacity=30.0, confusion=0.05, eyesight=0.95)

LADDER = Ladder(
    (
        QuickRung(span=3.0, capacity=10.0, confusion=0.25, eyesight=0.4),
        NOVICE,
        CASUAL,
        QuickRung(span=100.0, capacity=100.0, confusion=0.0, eyesight=1.0),
        SearchRung(0.001, is_plain=True),
        SearchRung(0.4, is_plain=True),
        SearchRung(0.001),
        SearchRung(0.05),
        SearchRung(0.25),
        MASTER,
    ),
    {"novice": 2, "casual": 3, "strong": 6, "master": 10},
)
