"""Moves as people type and paste them, in a record or at the terminal's prompt."""

import re

from reverie.contracts.shorthand import shorthand_of
from reverie.core import IllegalMove, State
from reverie.core.errors import quoted
from reverie.core.words import folded
from reverie.text import phrase

_SUITS = str.maketrans("♧♢♡♤", "♣♦♥♠")
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs")
_RANK = "(10|[2-9atjqk])"
_TWO_MOVES = re.compile(r"([^#]+)\bthen ([a-z]{3}.*)", re.IGNORECASE)
# Each pattern, and what takes its place, in this order.
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^(move )?\d+[.):]* (?=[^\W\d]{2})", ""),  # 12 pass
        (r"\b(ends?|ended) (\w+ )?turn\b", "end"),  # as the button says
        (rf"\b{_RANK}[cdhs] ?([♣♦♥♠])(?!\w)", r"\1\2"),  # 7H ♥, as the terminal draws it
        (rf"(?<!\w)([♣♦♥♠]){_RANK}\b", r"\2\1"),  # ♥7
        (rf"{_RANK} ?([♣♦♥♠])", r"\1\2 "),  # 7 ♥, and 7♥8♠
        (r"[-‐-―−<>→⇒,;:.!?/\\|&+*_`'\"‘’‚“”„«»()\[\]]|\b(and|then|to|with)\b", " "),
    )
]


def tidied(text: str) -> list[str]:
    """Return a move's words, without its number, punctuation and filler, and with letters for suit symbols."""
    text = folded(text.partition("#")[0]).translate(_SUITS)
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    return text.translate(_SUIT_LETTERS).split()


def verbs_of(state: State) -> set[str]:
    """Return the words that the legal moves start with."""
    return {str(move).partition(" ")[0] for move in state.legal_moves()}


def play_typed(state: State, text: str) -> None:
    """Make the move that `text` means, or the several of one seat. Some may be made before one is refused."""
    before, seat = state.move_count, state.to_move
    try:
        _play_words(state, text)
    except IllegalMove:
        # A hint reads "play 5ML c2, then collect c2 d3 c3". Within one move, "then" is only filler.
        if not (halves := _TWO_MOVES.match(text)) or state.move_count > before:
            raise
        _play_words(state, halves[1])
        if state.to_move != seat:
            raise IllegalMove(
                phrase("the turn is over after {move}", move=quoted(" ".join(tidied(halves[1]))))
            ) from None
        _play_words(state, halves[2])


def _play_words(state: State, text: str) -> None:
    words, seat = tidied(text), state.to_move
    if not words or seat is None or seat < 0:
        state.play(" ".join(words))
        return
    for verb in verbs_of(state):
        if re.fullmatch(f"{verb}(e?s|e?d)", words[0]):  # South passes
            words[0] = verb
    for made, move in enumerate(shorthand_of(state.game).spelled_out(state.view(seat, state.move_count).sight, words)):
        # Trying it for the next seat would play their turn, or tell what they hold.
        if state.to_move != seat:
            raise IllegalMove(phrase("that is too many cards: there is room for {room}", room=made))
        state.play(move)
