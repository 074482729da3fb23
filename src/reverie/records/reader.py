"""Replaying a record."""

from collections import deque

from reverie.core import CHANCE, IllegalMove, State
from reverie.core.chance import shuffling_seed
from reverie.core.state import restore
from reverie.core.words import folded
from reverie.records.fields import field_of
from reverie.records.header import after_round_heading, split_header, starts_a_round
from reverie.records.speakers import Speakers
from reverie.records.text import Line, RecordError, blaming, lines_of
from reverie.records.typed import play_typed, tidied
from reverie.text import phrase


def replay(record: str | bytes, *, seed: int | None = None, manual: bool = False) -> State:
    """Return the state at the end of a record. A bad one raises RecordError, a ValueError that names the line.

    An unfinished game can be played on. It shuffles for itself, unless `manual` is set or the record stops just where
    a deal or shuffle is due and no `seed` is given.
    """
    shuffling = shuffling_seed(seed, manual)
    header, rest = split_header(lines_of(record))
    state = header.game.new(manual=True)
    state.names = header.names
    _play_lines(state, Speakers(state, header.names), deque(rest))
    if manual or state.is_over or (seed is None and state.to_move == CHANCE):
        return state
    return restore(state.game, state.history, state.names, shuffling)


def _play_lines(state: State, speakers: Speakers, lines: deque[Line]) -> None:
    """Play the lines after the header, reading leniently any that the game does not take as it stands."""
    shuffles, rounds = 0, len(state.game.deals())
    # Sorted, since a card's suits may come in any order.
    cards = {"".join(sorted(code.lower())) for pack in state.game.deals()[0] for code in pack.codes}
    while lines and not (state.is_over and _is_postscript(lines)):
        line, is_shuffle_due = lines.popleft(), state.to_move == CHANCE
        with blaming(line.number):
            try:
                state.play(line.text.partition("#")[0])  # Nearly every line is as Reverie wrote it.
            except IllegalMove:
                text = after_round_heading(folded(line.text), min(shuffles + is_shuffle_due, rounds), rounds)
                if tidied(text) in ([], ["moves"]):
                    continue
                words = tidied(speakers.move_in(text))
                while is_shuffle_due and lines and _lists_cards(more := tidied(lines[0].text), cards):
                    words += more
                    lines.popleft()
                play_typed(state, " ".join(words))
        shuffles += is_shuffle_due


def _lists_cards(words: list[str], cards: set[str]) -> bool:
    """Tell whether a line carries on a deal. It takes two cards to tell, since a name such as Al is a card too."""
    return bool(words) and all("".join(sorted(word.replace("10", "t"))) in cards for word in words[:2])


def _is_postscript(lines: deque[Line]) -> bool:
    """Tell whether the lines left are only words under a closing code fence or a signature's dashes.

    Another record or round must not vanish there.
    """
    if not lines[0].follows_divider:
        return False
    if second := next((field for line in lines if (field := field_of(line)) and field.key == "game"), None):
        raise RecordError(phrase("a second game starts here; keep each record in a file of its own"), second.line)
    return not any(map(starts_a_round, lines))
