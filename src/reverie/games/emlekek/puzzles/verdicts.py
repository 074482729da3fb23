"""What a puzzle shows and asks, and what is said of a turn that has been tried."""

from reverie.core import State
from reverie.core.bits import count, mask_of, members
from reverie.core.view import Json
from reverie.games.emlekek.inference.knowledge import knowledge_of
from reverie.games.emlekek.puzzles.collection import Puzzle
from reverie.games.emlekek.puzzles.turns import ending, lead, reply, unsaved
from reverie.games.emlekek.rules.cards import CODES, named_card, points
from reverie.games.emlekek.rules.position import TURN, EmlekekPosition
from reverie.games.emlekek.tactics.whole_turns import WholeTurn, whole_turns
from reverie.text import Argument, Phrase, all_of, phrase, plural, sentences


def table_for(state: State, seat: int) -> Json:
    """Show a seat what a perfect memory would: the other hands, and the face-down cards that it has seen."""
    view = state.view(seat)
    names, sightings = view.sight.board.names, knowledge_of(state.game.variant, view).sightings
    seen = {names[space]: CODES[sighting.card] for space, sighting in sightings.items()}
    spaces = [{**space, "hidden": seen.get(space["space"])} for space in view.table["spaces"]]
    return {**view.table, "spaces": spaces, "hands": state.revealed()["hands"]}


def goal(puzzle: Puzzle | None, start: EmlekekPosition) -> Phrase:
    """Say what a puzzle asks: one that ships, or else one from the player's own error."""
    if puzzle is None:
        aim = phrase("The review flagged your move here. Find a better one.")
    elif puzzle.lead is None:
        aim = phrase("Win in two turns. Find the first, and the other hand will finish.")
    else:
        aim = phrase("Find the turn that leaves you best off after your rival's best reply.")
    if not start.passes:
        return aim
    # A puzzle shows no log, and passes bear on when the round ends.
    return sentences(
        plural("{count} pass has just been made.", "{count} passes have just been made.", start.passes), aim
    )


def worth_showing(after: EmlekekPosition) -> WholeTurn | None:
    """Find the best next turn, unless it achieves nothing."""
    best = reply(after)
    if best is None:
        return None
    if after.marked():
        return best if unsaved(best.after) != unsaved(after) else None
    return best if _gain(after, best) > 0 else None


def allows(after: EmlekekPosition) -> Phrase:
    """Say what the best next turn achieves."""
    if after.phase != TURN:
        return phrase("That ends the round.")
    best = worth_showing(after)
    if not after.marked():
        if best is None:
            return phrase("The best reply takes nothing.")
        return plural("The best reply takes {count} point.", "The best reply takes {count} points.", _gain(after, best))
    if best is None:
        return phrase("The next turn can save none of his cards.")
    saved = count(unsaved(after) & ~unsaved(best.after))
    return plural("The next turn can save {count} of his cards.", "The next turn can save {count} of his cards.", saved)


def stranded(after: EmlekekPosition) -> list[str]:
    """List the spaces of the Sandman's cards that the best next turn does not save."""
    left, tableau = unsaved(ending(after)), after.tableau
    return [tableau.board.names[space] for space in members(tableau.occupied) if left & mask_of(tableau.stack(space))]


def explanation(puzzle: Puzzle, start: EmlekekPosition, after: EmlekekPosition, is_right: bool) -> Phrase:
    """Say what a turn leads to, and how that compares with the answer or with the greediest turn."""
    end = ending(after)
    if puzzle.lead is None:
        return _against_the_sandman(after, end)
    result = sentences(allows(after), _result(lead(end, start.side)))
    if not is_right:
        best = phrase("The best turn wins at once.") if puzzle.theme == "pass" else _best_result(puzzle.lead)
        return sentences(result, best)
    choices = [turn.after for turn in whole_turns(start)]
    most = max(lead(choice, start.side) for choice in choices)
    greedy = max(lead(ending(choice), start.side) for choice in choices if lead(choice, start.side) == most)
    return sentences(result, _greedy_result(greedy)) if greedy < puzzle.lead else result


def _against_the_sandman(after: EmlekekPosition, end: EmlekekPosition) -> Phrase:
    if after.ending:
        return sentences(phrase("That loses at once."), after.ending.text_phrase)
    if not unsaved(end):
        return phrase("The next turn saves {cards:object}, and wins.", cards=_named(unsaved(after)))
    return phrase("Even the best next turn leaves {cards:object} to be saved.", cards=_named(unsaved(end)))


def _result(ahead: int) -> Phrase:
    if ahead > 0:
        return plural("That leaves you {count} point ahead.", "That leaves you {count} points ahead.", ahead)
    if ahead < 0:
        return plural("That leaves you {count} point behind.", "That leaves you {count} points behind.", -ahead)
    return phrase("That leaves you level.")


def _best_result(ahead: int) -> Phrase:
    if ahead > 0:
        return plural(
            "The best turn leaves you {count} point ahead.", "The best turn leaves you {count} points ahead.", ahead
        )
    if ahead < 0:
        return plural(
            "The best turn leaves you {count} point behind.", "The best turn leaves you {count} points behind.", -ahead
        )
    return phrase("The best turn leaves you level.")


def _greedy_result(ahead: int) -> Phrase:
    if ahead > 0:
        return plural(
            "Taking the most would leave you {count} point ahead.",
            "Taking the most would leave you {count} points ahead.",
            ahead,
        )
    if ahead < 0:
        return plural(
            "Taking the most would leave you {count} point behind.",
            "Taking the most would leave you {count} points behind.",
            -ahead,
        )
    return phrase("Taking the most would leave you level.")


def _gain(before: EmlekekPosition, turn: WholeTurn) -> int:
    return points(turn.after.hands[before.side]) - points(before.hands[before.side])


def _named(cards: int) -> Argument:
    return all_of(named_card(card) for card in members(cards))
