"""A player's name in front of a move, which has to agree with the seat that is to move."""

import re

from reverie.contracts.shorthand import shorthand_of
from reverie.core import State
from reverie.core.errors import PhrasedError, quoted
from reverie.core.words import folded
from reverie.records.fields import KEYS
from reverie.records.typed import verbs_of
from reverie.text import all_of, phrase

# A move's number, a chat's time stamp, or what opens a name, as in <North> and @North.
_LEAD_IN = re.compile(r"^(move|turn)?(\d++\b|(?<=\d )[ap]m\b|[^\w#])++(?=[^\W\d])")
_MARK = r"(?: ?[:>)\]]+| [-–—] )"
_ANY_NAME = re.compile(r"([^#:]{1,40}?)(?: ?:|[>\]]| [-–—] )(?= ?[^\W\d]{3})")


class Speakers:
    """The names by which a record marks who moves, and the seats that each may stand for."""

    def __init__(self, state: State, names: list[str]) -> None:
        self._state = state
        seats = range(state.game.players)
        self._seats = {f"seat {seat}": {seat} for seat in seats}
        self._seats |= {f"{word}{seat + 1}": {seat} for seat in seats for word in ("player ", "p")}
        self._given = {seat: folded(name) for seat, name in enumerate(names) if folded(name)}
        for name in self._given.values():
            self._seats[name] = {seat for seat, other in self._given.items() if other == name}

    def move_in(self, text: str) -> str:
        """Remove any name from the front of a folded line, and refuse one that contradicts the game."""
        state = self._state
        if (seat := state.to_move) is None:
            return text
        sides = {} if seat < 0 else shorthand_of(state.game).named_sides(state.view(seat, state.move_count).sight)
        known = "|".join(map(re.escape, sorted([*self._seats, *sides], key=len, reverse=True)))
        marked = re.compile(rf"({known}){_MARK}")
        if not (found := marked.match(text)):  # a name may itself look like a lead-in
            found = marked.match(text := _LEAD_IN.sub("", text))
        if not found and re.split(r"\W", text, maxsplit=1)[0] not in {"deal", "shuffle", *verbs_of(state)}:
            found = re.match(rf"({known})(['’]s (turn|move))?[^\w#]+(?=\w)", text) or _ANY_NAME.match(text)
            if ":" in text and text.partition(":")[0].strip().replace(" ", "_") in KEYS:
                raise PhrasedError(phrase("header lines (key: value) come before the first move"))
        if not found:
            return text
        if found[1] in sides and found[1] not in self._seats:
            if not sides[found[1]]:
                raise PhrasedError(
                    phrase("this line is marked {name}, but it is not that side's move", name=quoted(found[1]))
                )
        elif seat >= 0:  # anyone may deal
            self._check(found[1], seat)
        return text[found.end() :]

    def _check(self, name: str, seat: int) -> None:
        """Refuse a name that is not this seat's.

        A name may be shortened. Where the header gives a seat none, the first that it is marked with has to hold.
        """
        seats = self._seats.get(name) or {other for other, given in self._given.items() if given.startswith(name)}
        if not seats and seat not in self._given:
            self._given[seat], self._seats[name] = name, {seat}
        elif not seats:
            players = all_of(map(quoted, self._given.values()))
            raise PhrasedError(
                phrase("{name} is not a player here; the record names {players}", name=quoted(name), players=players)
            )
        elif seat not in seats:
            mover = quoted(self._given[seat]) if seat in self._given else phrase("Player {number}", number=seat + 1)
            raise PhrasedError(
                phrase(
                    "this line is marked {name}, but {mover} is to move; is a move missing above?",
                    name=quoted(name),
                    mover=mover,
                )
            )
