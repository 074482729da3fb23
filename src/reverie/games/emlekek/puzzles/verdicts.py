"""What a puzzle asks, and what is said of a turn that has been tried. Cards are named by their codes."""

from reverie.core.bits import count, mask_of, members
from reverie.core.words import counted, listed
from reverie.games.emlekek.puzzles.collection import Puzzle
from reverie.games.emlekek.puzzles.turns import WholeTurn, ending, lead, reply, turns, unsaved
from reverie.games.emlekek.rules.cards import CODES, points
from reverie.games.emlekek.rules.position import TURN, EmlekekPosition


def goal(puzzle: Puzzle, start: EmlekekPosition) -> str:
    if puzzle.lead is None:
        aim = "Win in two turns. Find the first, and the other hand will finish."
    else:
        aim = "Find the turn that leaves you best off after your rival's best reply."
    return passed(start) + aim


def passed(start: EmlekekPosition) -> str:
    """The table shows no log."""
    if start.passes > 1:
        return f"The last {start.passes} turns were passes. "
    return "The last turn was a pass. " if start.passes else ""


def worth_showing(after: EmlekekPosition) -> WholeTurn | None:
    """The best next turn, unless it achieves nothing."""
    best = reply(after)
    if best is None:
        return None
    if after.marked():
        return best if unsaved(best.after) != unsaved(after) else None
    return best if _gain(after, best) > 0 else None


def allows(after: EmlekekPosition) -> str:
    """What the best next turn achieves, as a clause, if there is a next turn."""
    if after.phase != TURN:
        return ""
    best = worth_showing(after)
    if after.marked():
        saved = count(unsaved(after) & ~unsaved(best.after)) if best else 0
        return f"The next turn can save {saved or 'none'} of his cards"
    return f"The best reply takes {counted(_gain(after, best), 'point') if best else 'nothing'}"


def stranded(after: EmlekekPosition) -> list[str]:
    """The spaces of the Sandman's cards that the best next turn does not save."""
    left, tableau = unsaved(ending(after)), after.tableau
    return [tableau.board.names[space] for space in members(tableau.occupied) if left & mask_of(tableau.stack(space))]


def explanation(puzzle: Puzzle, start: EmlekekPosition, after: EmlekekPosition, is_right: bool) -> str:
    end = ending(after)
    if puzzle.lead is None:
        return _against_the_sandman(after, end)
    standing = f"{allows(after) or 'That ends the round'}, leaving you {_standing(lead(end, start.side))}."
    if not is_right:
        best = "wins at once" if puzzle.theme == "pass" else f"leaves you {_standing(puzzle.lead)}"
        return f"{standing} The best turn {best}."
    choices = [turn.after for turn in turns(start)]
    most = max(lead(choice, start.side) for choice in choices)
    greedy = max(lead(ending(choice), start.side) for choice in choices if lead(choice, start.side) == most)
    return f"{standing} Taking the most would leave you {_standing(greedy)}." if greedy < puzzle.lead else standing


def _against_the_sandman(after: EmlekekPosition, end: EmlekekPosition) -> str:
    if after.ending:
        return f"That loses at once. {after.ending.text}"
    if not unsaved(end):
        return f"The next turn saves {_named(unsaved(after))}, and wins."
    return f"Even the best next turn leaves {_named(unsaved(end))} to be saved."


def _gain(before: EmlekekPosition, turn: WholeTurn) -> int:
    return points(turn.after.hands[before.side]) - points(before.hands[before.side])


def _standing(points_ahead: int) -> str:
    return f"{abs(points_ahead)} {'ahead' if points_ahead > 0 else 'behind'}" if points_ahead else "level"


def _named(cards: int) -> str:
    return listed([f"his {CODES[card]}" for card in members(cards)])
