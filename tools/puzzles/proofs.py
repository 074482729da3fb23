"""Proving that a position has one clearly best idea, by trying every legal turn against the best turn after it.

No search can go on to the end of a round, since a player with a full hand can put that off for dozens of turns.
"""

from collections.abc import Iterator
from typing import NamedTuple

from reverie.core.bits import bit, count, mask_of, members
from reverie.core.chance import RandomStream
from reverie.core.position import NONE
from reverie.games.emlekek.puzzles.collection import Theme
from reverie.games.emlekek.puzzles.turns import ending, greed, lead, unsaved
from reverie.games.emlekek.rules.cards import BASIC_DECK, EMPTY, RANK
from reverie.games.emlekek.rules.moves import PASS, PLAY, Collect, SimpleMove
from reverie.games.emlekek.rules.position import TURN, EmlekekPosition
from reverie.games.emlekek.tactics.match_policy import MatchPolicy
from reverie.games.emlekek.tactics.turns import FORBIDDEN, TurnFinder
from reverie.games.emlekek.tactics.whole_turns import WholeTurn, whole_turns

MARGIN = 3
"""The points by which the best idea beats any other."""
MOST_ANSWERS = 10
_FEWEST_CARDS = 6
_MOST_LEAD = 25
_LONG_RUN = 4
_MOST_UNSAVED = 4
_FEWEST_WRONG = 20
_ACES = mask_of([card for card in BASIC_DECK if RANK[card] == 1])
_RNG = RandomStream(0)


class Proof(NamedTuple):
    theme: Theme
    lead: int | None
    answers: list[WholeTurn]


def best_lead(position: EmlekekPosition, themes: set[Theme]) -> Proof | None:
    """With no card under another, one idea leaves the best lead after the rival's best reply."""
    side, now, tableau = position.side, lead(position, position.side), position.tableau
    if tableau.face_down or count(tableau.occupied) < _FEWEST_CARDS or abs(now) > _MOST_LEAD or _has_stack(position):
        return None
    quick = MatchPolicy(position, None)
    if lead(_after_quick_turn(position, quick), side) - now < MARGIN:
        return None
    # A quick reply is one of the legal ones, so it says what a turn is worth at most. Few are then worth proving.
    limits = [(lead(_after_quick_turn(turn.after, quick), side), turn) for turn in whole_turns(position)]
    limits.sort(key=lambda each: -each[0])
    best = limits[0][0]
    answers = [turn for limit, turn in limits if limit == best]
    ideas = {_taken(position, turn) for limit, turn in limits if limit > best - MARGIN}
    if len(ideas) > 1 or len(answers) > MOST_ANSWERS or any(_is_won(turn.after, side) for _, turn in limits):
        return None
    most = max(lead(turn.after, side) for _, turn in limits)
    is_greedy = any(limit > best - MARGIN for limit, turn in limits if lead(turn.after, side) == most)
    theme: Theme = "run" if min(map(_built_run, answers)) >= _LONG_RUN + is_greedy else "deny"
    if theme not in themes or (is_greedy and theme == "deny"):
        return None
    is_proved = all(lead(ending(turn.after), side) == best for turn in answers)
    others = [turn for limit, turn in limits if limit < best]
    return Proof(theme, best, answers) if is_proved and _stay_best(position, answers, others, quick) else None


def winning_pass(position: EmlekekPosition, themes: set[Theme]) -> Proof | None:
    """A pass wins for certain, though points are on offer. After any other turn the rival can take the lead."""
    side, now = position.side, lead(position, position.side)
    if not position.passes or now < 2 or _has_stack(position):
        return None
    quick = MatchPolicy(position, None)
    greedy = _after_quick_turn(position, quick)
    if lead(greedy, side) - now < MARGIN or lead(_after_quick_turn(greedy, quick), side) >= 0:
        return None
    answers, others = [], []
    for turn in whole_turns(position):
        (answers if turn.moves[0].verb == PASS else others).append(turn)
        if turn.moves[0].verb != PASS and lead(_after_quick_turn(turn.after, quick), side) >= 0:
            return None
    return Proof("pass", now, answers)


def win_in_two(position: EmlekekPosition, themes: set[Theme]) -> Proof | None:
    """One idea lets the next turn save the last of the Sandman's cards, and it needs no card that is out of sight."""
    left, side = unsaved(position), position.side
    theme: Theme = "ace" if left & _ACES else "run"
    if theme not in themes or left & ~position.tableau.showing or count(left) > _MOST_UNSAVED:
        return None
    finder = TurnFinder(position.tableau, None)
    for card in members(left):
        finder.keep[card], finder.lose[card] = 1, FORBIDDEN

    def wins_next(after: EmlekekPosition) -> bool:
        """Without a flip, which would be luck."""
        if after.phase != TURN:
            return _is_won(after, 0)
        return finder.best_turn(after.tableau, after.hands[after.side], False, count(unsaved(after)) - 1) is not None

    if wins_next(position):
        return None
    in_sight, answers, others = position.tableau.showing | position.hands[side], [], []
    for turn in whole_turns(position):
        if not wins_next(turn.after):
            others.append(turn)
        elif turn.flipped() != NONE or turn.after.tableau.showing & ~in_sight or len(answers) == MOST_ANSWERS:
            return None
        else:
            answers.append(turn)
    if len(others) < _FEWEST_WRONG or len({_taken(position, turn) or _spent(turn) for turn in answers}) != 1:
        return None
    if max(greed(turn, side)[:-1] for turn in answers) >= max(greed(turn, side)[:-1] for turn in others):
        return None
    finishes = [[last for last in whole_turns(turn.after) if _is_won(last.after, 0)] for turn in answers]
    if theme == "run" and not all(any(map(_is_run, each)) for each in finishes):
        return None
    if not all(any(last.flipped() == NONE for last in each) for each in finishes):
        return None
    can_be_lucky = any(_is_won(last.after, 0) for turn in others for last in whole_turns(turn.after))
    return None if can_be_lucky else Proof(theme, None, answers)


def _stay_best(
    position: EmlekekPosition, answers: list[WholeTurn], others: list[WholeTurn], quick: MatchPolicy
) -> bool:
    """Whether the answers are also best when, after every possible reply, the round is played out greedily."""
    side, idea = position.side, _taken(position, answers[0])

    def results(turn: WholeTurn) -> Iterator[int]:
        yield _played_out(turn.after, side, quick)
        yield from (_played_out(answer.after, side, quick) for answer in whole_turns(turn.after))

    def is_worse(turn: WholeTurn) -> bool:
        bar = secured - (1 if _taken(position, turn) == idea else MARGIN)
        return any(result <= bar for result in results(turn))

    secured = min(result for turn in answers for result in results(turn))
    return all(map(is_worse, others))


def _played_out(position: EmlekekPosition, side: int, quick: MatchPolicy) -> int:
    quick.finish_round(position := position.copy(), _RNG)
    return lead(position, side)


def _after_quick_turn(position: EmlekekPosition, quick: MatchPolicy) -> EmlekekPosition:
    if position.phase == TURN:
        quick.take_turn(position := position.copy(), _RNG)
    return position


def _is_won(position: EmlekekPosition, seat: int) -> bool:
    return position.ending is not None and seat in position.winners()


def _has_stack(position: EmlekekPosition) -> bool:
    """Whether a face-up card is covered."""
    tableau = position.tableau
    return any(tableau.beneath[tableau.top[space]] != EMPTY for space in members(tableau.occupied & ~tableau.pairs))


def _taken(position: EmlekekPosition, turn: WholeTurn) -> int:
    """The top cards that a turn collects, which are its idea."""
    last = turn.moves[-1]
    if not isinstance(last, Collect):
        return 0
    return position.tableau.cards_on(last.spaces & position.tableau.occupied & ~_played_on(turn))


def _played_on(turn: WholeTurn) -> int:
    first = turn.moves[0]
    return bit(first.space) if isinstance(first, SimpleMove) and first.verb == PLAY else 0


def _spent(turn: WholeTurn) -> tuple[int, int]:
    """The idea of a turn that collects nothing: what is done with a card of which rank, wherever."""
    first = turn.moves[0]
    return first.verb, RANK[first.card] if isinstance(first, SimpleMove) and first.card != NONE else NONE


def _is_run(turn: WholeTurn) -> bool:
    last = turn.moves[-1]
    return isinstance(last, Collect) and last.high != NONE


def _built_run(turn: WholeTurn) -> int:
    """The length of a run that holds the card just played, or else 0."""
    last = turn.moves[-1]
    return count(last.spaces) if isinstance(last, Collect) and _is_run(turn) and last.spaces & _played_on(turn) else 0
