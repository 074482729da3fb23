"""How a match of Emlékek is scored at a real table."""

from collections import Counter
from typing import cast

from reverie.contracts.score_pad import PadItem, PadRound, ScorePad
from reverie.core.errors import option_error
from reverie.core.state import State
from reverie.games.emlekek.game import Emlekek
from reverie.games.emlekek.rules.cards import BASIC_DECK, RANK
from reverie.games.emlekek.rules.position import OPENING, EmlekekPosition
from reverie.text import phrase, phrase_in, plural, seat_arg, sentences

OPTIONS = ("players", "rounds", "flips", "bonus")

_RANK_NAMES = {1: phrase_in("a rank", "Ace"), 10: phrase_in("a rank", "Crown")}


def score_pad(game: Emlekek) -> ScorePad:
    """Describe the ranks and the rounds. The rounds are read from the rules, by playing a match in which all pass."""
    if game.variant.sandman_pairs:
        raise option_error(phrase("The score pad is for two or more players."))
    instruction = phrase("When the round is over, tap the rank of each card in the hand.")
    if game.variant.burst:
        instruction = sentences(instruction, phrase("Pawns and Courts score nothing, so leave them out."))
    supplies = Counter(RANK[card] for card in BASIC_DECK)
    state = game.new(seed=0)
    return {
        "instruction_phrase": instruction,
        "items": [_rank(points, supply) for points, supply in supplies.items()],
        "rounds": [_pass_through_round(state) for _ in range(game.variant.rounds)],
        "goal": None,
    }


def _rank(points: int, supply: int) -> PadItem:
    too_many = plural(
        "The deck has only {count} card of that rank.", "The deck has only {count} cards of that rank.", supply
    )
    return {"name_phrase": _RANK_NAMES.get(points), "points": points, "supply": supply, "too_many_phrase": too_many}


def _pass_through_round(state: State) -> PadRound:
    """Play a round in which nobody does anything, noting who may flip, who starts, and what empty hands score."""
    position = cast("EmlekekPosition", state.position)
    opening = []
    while position.phase == OPENING:
        flips, player = position.flips_left, seat_arg(position.to_move)
        opening.append(
            plural("{player} may flip {count} pair.", "{player} may flip up to {count} pairs.", flips, player=player)
        )
        state.play("end")
    opening.append(phrase("{player} starts.", player=seat_arg(position.to_move)))
    bonus = position.round_points()
    for _ in position.hands:
        state.play("pass")
    return {"opening": opening, "bonus": bonus}
