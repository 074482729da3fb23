"""Emlékek's events in words. Sentences are in the past tense, so that a seat may be called "You"."""

from collections.abc import Sequence

from reverie.core.events import Event
from reverie.core.narration import Sentences, cards_on_places, either_way, outline, worded
from reverie.core.shapes import EventOutline, GameEvent
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.cards import CODES, named_card
from reverie.games.emlekek.rules.sandman import SANDMAN
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.view import shapes
from reverie.games.emlekek.view.as_json import round_result
from reverie.games.emlekek.view.previews import collection_json
from reverie.text import Argument, Phrase, all_of, in_a_row, phrase, place_arg, plural, seat_arg

_KINDS = {
    events.DEALT: "deal",
    events.PAIRS_DEALT: "pairs",
    events.HAND_DEALT: "hand",
    events.FLIPPED: "flip",
    events.PLAYED: "play",
    events.UNCOVERED: "uncover",
    events.DISCARDED: "discard",
    events.COLLECTED: "collect",
    events.TURNED_UP: "turn_up",
    events.BURST: "burst",
    events.ENDED: "end",
    events.PASSED: "pass",
    events.ROUND_ENDED: "round_end",
}
_NO_NEW_CARDS = {events.DISCARDED, events.COLLECTED, events.ENDED, events.PASSED, events.ROUND_ENDED}


def narrate(event: Event, variant: Variant, names: Sequence[str]) -> GameEvent:
    """Give an event's facts and sentences as JSON."""
    spaces = variant.board.layout.names
    facts = outline(event, _KINDS[event.kind], spaces, CODES)
    who = phrase("The Sandman") if variant.sandman_pairs and event.seat == SANDMAN else seat_arg(event.seat)
    match event.kind:
        case events.DEALT:
            sentence = phrase("Round {round} was dealt.", round=event.numbers[0])
            return shapes.DealEvent(**worded(facts, either_way(sentence), names), round=event.numbers[0])
        case events.PLAYED:
            return shapes.PlayEvent(**worded(facts, _sentences(event, facts, who), names), marked=bool(event.numbers))
        case events.BURST:
            centre = spaces[event.numbers[0]]
            sentence = phrase(
                "A Burst of inspiration! Pawns and Courts surrounded the Excuse on {place}.", place=place_arg(centre)
            )
            return shapes.BurstEvent(**worded(facts, either_way(sentence), names), centre=centre)
        case events.COLLECTED:
            taken = collection_json(event.cards, event.numbers)
            path = in_a_row(map(place_arg, facts["places"]))
            said = _collection_sentences(taken, in_a_row(map(named_card, event.cards)), who=who, path=path)
            return shapes.CollectEvent({**worded(facts, said, names), **taken})
        case events.ROUND_ENDED:
            result = round_result(event.numbers)
            told = worded(facts, either_way(_scores_sentence(result, any(variant.bonus))), names)
            return shapes.RoundEndEvent(**told, points=result["points"], reason=result["reason"])
    return worded(facts, _sentences(event, facts, who), names)


def shows_card(event: Event, own_sides: Sequence[int]) -> bool:
    """Tell whether the event showed a new card to the seat that holds those hands."""
    return event.seat not in own_sides if event.kind == events.PLAYED else event.kind not in _NO_NEW_CARDS


def _sentences(event: Event, facts: EventOutline, who: Argument) -> Sentences:
    cards = [named_card(card) for card in event.cards]
    card = cards[0] if cards else ""
    places = [place_arg(name) for name in facts["places"]]
    match event.kind:
        case events.PAIRS_DEALT:
            return (
                phrase("The Sandman's pairs showed {cards}.", cards=all_of(cards)),
                phrase("The Sandman was dealt his pairs."),
            )
        case events.HAND_DEALT:
            return (
                phrase("{who} started with {cards}.", who=who, cards=all_of(cards)),
                phrase("{who} started with the cards left over.", who=who),
            )
        case events.FLIPPED:
            up, down = cards
            flip = {"who": who, "place": places[0]}
            return (
                phrase("{who} flipped {place}: {up} came up and {down} went under.", up=up, down=down, **flip),
                phrase("{who} flipped {place}.", **flip),
            )
        case events.PLAYED:
            return (
                phrase("{who} played {card} on {place}.", who=who, card=card, place=places[0]),
                phrase("{who} played a card on {place}.", who=who, place=places[0]),
            )
        case events.UNCOVERED:
            return phrase("That turned up his {card:bare}.", card=card), phrase("That turned up another of his cards.")
        case events.DISCARDED:
            return phrase("{who} discarded {card}.", who=who, card=card), phrase("{who} discarded a card.", who=who)
        case events.TURNED_UP:
            return (
                phrase("That turned up {cards}.", cards=cards_on_places("emlekek", facts)),
                phrase("That turned up {places}.", places=all_of(places)),
            )
        case events.ENDED if event.numbers:
            unused = event.numbers[0]
            return either_way(
                plural("{who} gave up {count} opening flip.", "{who} gave up {count} opening flips.", unused, who=who)
            )
        case events.ENDED:
            return either_way(phrase("{who} ended the turn.", who=who))
    return either_way(phrase("{who} passed.", who=who))


def _collection_sentences(taken: shapes.Collection, cards: Argument, **args: Argument) -> Sentences:
    points, is_run = taken["points"], taken["shape"] == "run"
    if taken["saved"]:
        return _rescue_sentences(is_run, points, cards, saved=len(taken["saved"]), **args)
    if is_run:
        return plural(
            "{who} collected the run {cards:bare} from {path}, keeping {count} point.",
            "{who} collected the run {cards:bare} from {path}, keeping {count} points.",
            points,
            cards=cards,
            **args,
        ), plural(
            "{who} collected a run from {path}, keeping {count} point.",
            "{who} collected a run from {path}, keeping {count} points.",
            points,
            **args,
        )
    return plural(
        "{who} collected the set {cards:bare} from {path}, keeping {count} point.",
        "{who} collected the set {cards:bare} from {path}, keeping {count} points.",
        points,
        cards=cards,
        **args,
    ), plural(
        "{who} collected a set from {path}, keeping {count} point.",
        "{who} collected a set from {path}, keeping {count} points.",
        points,
        **args,
    )


def _rescue_sentences(is_run: bool, points: int, cards: Argument, **args: Argument) -> Sentences:
    """Word a collection that holds some of the Sandman's cards."""
    if is_run:
        return plural(
            "{who} collected the run {cards:bare} from {path}, keeping {count} point and saving {saved} of the Sandman's cards.",  # noqa: E501
            "{who} collected the run {cards:bare} from {path}, keeping {count} points and saving {saved} of the Sandman's cards.",  # noqa: E501
            points,
            cards=cards,
            **args,
        ), plural(
            "{who} collected a run from {path}, keeping {count} point and saving {saved} of the Sandman's cards.",
            "{who} collected a run from {path}, keeping {count} points and saving {saved} of the Sandman's cards.",
            points,
            **args,
        )
    return plural(
        "{who} collected the set {cards:bare} from {path}, keeping {count} point and saving {saved} of the Sandman's cards.",  # noqa: E501
        "{who} collected the set {cards:bare} from {path}, keeping {count} points and saving {saved} of the Sandman's cards.",  # noqa: E501
        points,
        cards=cards,
        **args,
    ), plural(
        "{who} collected a set from {path}, keeping {count} point and saving {saved} of the Sandman's cards.",
        "{who} collected a set from {path}, keeping {count} points and saving {saved} of the Sandman's cards.",
        points,
        **args,
    )


def _scores_sentence(result: shapes.RoundResult, has_bonus: bool) -> Phrase:
    """Say why a round ended, which is a sentence of its own, and list what each seat scored."""
    scores = all_of(
        phrase("{who} scored {points}", who=seat_arg(seat), points=points)
        for seat, points in enumerate(result["points"])
    )
    if has_bonus:
        return phrase("{why} {scores}, with bonuses.", why=result["text_phrase"], scores=scores)
    return phrase("{why} {scores}.", why=result["text_phrase"], scores=scores)
