"""Wherever a move takes a space, the card on top of it may be named instead. See `reverie.contracts.shorthand`."""

from reverie.core.errors import IllegalMove, quoted
from reverie.core.words import join_names
from reverie.games.emlekek.rules.cards import CODES, named_card
from reverie.games.emlekek.rules.notation import is_card, read_card
from reverie.games.emlekek.rules.sandman import SANDMAN
from reverie.games.emlekek.rules.sight import Sight
from reverie.text import any_of, phrase, place_arg

_RANK_WORDS = {"ace": "A", "crown": "C", "pawn": "P", "court": "Q"}
_BEFORE_SPACES = ("collect", "flip", "on")


def spelled_out(sight: Sight, words: list[str]) -> list[str]:
    terms = list(join_names(words, is_card))
    if words[0] == "collect" and terms[-1] == "end":
        raise IllegalMove(
            phrase("end could be the card or the move; write CL for the card, and a collection needs no end")
        )
    if words[0] == "play":
        terms = ["on" if term in ("to", "at", "onto") else term for term in terms]
    first_space = next((index + 1 for index, term in enumerate(terms) if term in _BEFORE_SPACES), len(terms))
    tops = {stack.cards[-1]: name for name, stack in zip(sight.board.names, sight.stacks, strict=True) if stack.cards}
    spaces = [_space_named_by(term, tops) for term in terms[first_space:]]
    return [" ".join([*terms[:first_space], *spaces])]


def named_sides(sight: Sight) -> dict[str, bool]:
    return dict.fromkeys(("sandman", "the sandman"), sight.side == SANDMAN) if sight.sandman else {}


def _space_named_by(term: str, tops: dict[int, str]) -> str:
    """Return the space under a card, or the term itself if it names no card. `tops` gives each top card's space."""
    if is_card(term):
        card = read_card(term)
        if card not in tops:
            raise IllegalMove(phrase("{card} is not on top of any space", card=named_card(card)))
        return tops[card]
    rank = term.removeprefix("the ")
    if alike := [card for card in tops if CODES[card][0] == _RANK_WORDS.get(rank, rank)]:
        each = [phrase("{card} on {place}", card=named_card(card), place=place_arg(tops[card])) for card in alike]
        raise IllegalMove(
            phrase("{word} is only a rank; name the card or its space: {cards}", word=quoted(term), cards=any_of(each))
        )
    return term
