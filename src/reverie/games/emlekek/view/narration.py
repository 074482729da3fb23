"""Emlékek's events in words. Sentences are in the past tense, so that a seat may be called "You"."""

from collections.abc import Sequence

from reverie.core.events import Event
from reverie.core.narration import Wording, outline, worded
from reverie.core.shapes import GameEvent
from reverie.core.words import counted, listed
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.cards import CODES
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.view import shapes
from reverie.games.emlekek.view.as_json import collection, round_result

_WORDINGS = {
    events.DEALT: Wording("deal", "Round {round} was dealt."),
    events.PAIRS_DEALT: Wording("pairs", "The Sandman was dealt his pairs.", "The Sandman's pairs showed {all}."),
    events.HAND_DEALT: Wording("hand", "{who} started with the cards left over.", "{who} started with {all}."),
    events.FLIPPED: Wording(
        "flip", "{who} flipped {where}.", "{who} flipped {where}: {cards[0]} came up and {cards[1]} went under."
    ),
    events.PLAYED: Wording("play", "{who} played a card on {where}.", "{who} played {all} on {where}."),
    events.UNCOVERED: Wording("uncover", "That turned up another of his cards.", "That turned up his {all}."),
    events.DISCARDED: Wording("discard", "{who} discarded a card.", "{who} discarded {all}."),
    events.COLLECTED: Wording(
        "collect",
        "{who} collected a {shape} from {path}, {outcome}.",
        "{who} collected the {shape} {run} from {path}, {outcome}.",
    ),
    events.TURNED_UP: Wording("turn_up", "That turned up {where}.", "That turned up {each}."),
    events.BURST: Wording("burst", "A Burst of inspiration! Pawns and Courts surrounded the Excuse on {centre}."),
    events.ENDED: Wording("end", "{who} {stopped}."),
    events.PASSED: Wording("pass", "{who} passed."),
    events.ROUND_ENDED: Wording("round_end", "{why} {scored}."),
}
_NO_NEW_CARDS = {events.DISCARDED, events.COLLECTED, events.ENDED, events.PASSED, events.ROUND_ENDED}


def narrate(event: Event, variant: Variant, names: Sequence[str]) -> GameEvent:
    layout, sides = variant.board.layout, [*names, "The Sandman"] if variant.sandman_pairs else names
    wording = _WORDINGS[event.kind]
    told = outline(event, wording, layout.names, CODES)

    def said(**phrases: object) -> GameEvent:
        return worded(told, wording, sides, phrases)

    match event.kind:
        case events.DEALT:
            return shapes.DealEvent(**said(round=event.numbers[0]), round=event.numbers[0])
        case events.ENDED:
            unused = [counted(flips, "opening flip") for flips in event.numbers]
            return said(stopped=f"gave up {unused[0]}" if unused else "ended the turn")
        case events.PLAYED:
            return shapes.PlayEvent(**said(), marked=bool(event.numbers))
        case events.BURST:
            centre = layout.names[event.numbers[0]]
            return shapes.BurstEvent(**said(centre=centre), centre=centre)
        case events.COLLECTED:
            taken = collection(event.cards, event.numbers)
            run, path = " ".join(told["cards"]), " ".join(told["places"])
            words = said(shape=taken["shape"], run=run, path=path, outcome=_outcome(taken))
            return shapes.CollectEvent({**words, **taken})
        case events.ROUND_ENDED:
            result = round_result(event.numbers)
            scored = (f"{name} scored {points}" for name, points in zip(sides, result["points"], strict=False))
            words = said(why=result["text"], scored=listed(scored) + (", with bonuses" if any(variant.bonus) else ""))
            return shapes.RoundEndEvent(**words, points=result["points"], reason=result["reason"])
    return said()


def shows_card(event: Event, own_sides: Sequence[int]) -> bool:
    return event.seat not in own_sides if event.kind == events.PLAYED else event.kind not in _NO_NEW_CARDS


def _outcome(collected: shapes.Collection) -> str:
    keeping = f"keeping {counted(collected['points'], 'point')}"
    return f"{keeping} and saving {len(collected['saved'])} of the Sandman's cards" if collected["saved"] else keeping
