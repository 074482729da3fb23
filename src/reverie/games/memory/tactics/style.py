"""The numbers behind the quick policy and the evaluation. `benchmarks/memory_tuning.py` writes them to weights.json."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from reverie.games.memory.inference.odds import ClueWeights


class Weights:
    """What each consideration is worth in one stage of the game, roughly in sets."""

    def __init__(self, named: Mapping[str, float]) -> None:
        # A match.
        self.hit: Final = named["hit"]
        self.hopeful: Final = named["hopeful"]  # it could be a set at all
        self.look: Final = named["look"]  # it turns up an unknown card...
        self.find_row: Final = named["find_row"]  # ...that another card of the row matches
        self.find_hand: Final = named["find_hand"]  # ...or a card in the hand
        self.find_fleeting: Final = named["find_fleeting"]  # ...but whose owner tends to hide such cards
        self.show: Final = named["show"]  # it gives away one's own card
        self.stop: Final = named["stop"]  # ending the turn after a set
        # The danger to a card whose place is known, and how nearly known the place of an unshown card is.
        self.row_risk: Final = named["row_risk"]
        self.hand_risk: Final = named["hand_risk"]
        self.suspected: Final = named["suspected"]
        self.traced: Final = named["traced"]
        # A card in the row.
        self.aimed: Final = named["aimed"]  # it matches a card on show
        self.aimed_late: Final = named["aimed_late"]  # ...whose owner moves first, and tends to see it coming
        self.best_odds: Final = named["best_odds"]
        self.row_odds: Final = named["row_odds"]
        self.hand_odds: Final = named["hand_odds"]
        self.twin: Final = named["twin"]  # the row has that rank already
        self.safe: Final = named["safe"]  # it is the row's only card that nobody can match
        self.known: Final = named["known"]  # the others know who holds it
        self.tempo: Final = named["tempo"]  # extra for its odds when one may match straight after laying it
        # A replace.
        self.replace: Final = named["replace"]
        self.cover: Final = named["cover"]  # it takes up a shown card
        self.rescue: Final = named["rescue"]  # ...that is in danger
        self.put_back: Final = named["put_back"]  # it lays the same card again
        self.feint: Final = named["feint"]  # it looks like the making of a set
        self.aimed_fleeting: Final = named["aimed_fleeting"]
        # A draw.
        self.draw: Final = named["draw"]
        self.draw_odds: Final = named["draw_odds"]
        self.retrieve: Final = named["retrieve"]
        self.keep_aimed: Final = named["keep_aimed"]
        self.keep_odds: Final = named["keep_odds"]
        self.keep_twin: Final = named["keep_twin"]
        self.keep_safe: Final = named["keep_safe"]
        self.keep_known: Final = named["keep_known"]
        self.gift: Final = named["gift"]  # the discard matches one's own shown card


class Pace:
    """What keeps the bots from waiting each other out. It is not tuned, since waiting longer always wins."""

    def __init__(self, named: Mapping[str, float]) -> None:
        self.idles: Final = bool(named["idles"])  # whether it draws from the deck while there is a card to turn up
        self.calm_rounds: Final = int(named["calm_rounds"])  # rounds without a set, after which...
        self.urgency: Final = named["urgency"]  # ...each further round adds this to whatever could lead to one
        # Rounds without a set after which only the policy's best two are searched, which by then aim for a set.
        self.overdue_rounds: Final = int(named["overdue_rounds"])


class Style:
    """One way to play: weights for while there is a deck and for afterwards, and how much it reads into moves."""

    def __init__(self, named: Mapping[str, Mapping[str, float]], reads: bool, hides: bool = True) -> None:
        self.early: Final = Weights(named["early"])
        self.late: Final = Weights(named["late"])
        self.pace: Final = Pace(named["pace"])
        self.hides: Final = hides
        self.clue_weights: Final = ClueWeights(named["reading"] if reads else None)
        self.early_prospects: Final = list(named["early_prospects"].values())
        self.late_prospects: Final = list(named["late_prospects"].values())
