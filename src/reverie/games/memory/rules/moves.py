"""Competitive Memory's moves, each built once."""

from typing import Final, final

from reverie.core.bits import bit, lowest
from reverie.core.moves import Move, add_each
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.memory.rules.cards import CODES, DECK

LAY: Final = 1
MATCH: Final = 2
DRAW_DECK: Final = 3
DRAW_DISCARD: Final = 4
REPLACE: Final = 5
PROPOSE: Final = 6
AGREE: Final = 7
REFUSE: Final = 8
END: Final = 9

ROW_LENGTHS: Final = {2: 5, 3: 4, 4: 3}


@final
class Action(Move):
    """Any player's move. `slot` is the player's own and `other` an opponent's. Slots are numbered row after row."""

    def __init__(self, verb: i64, text: str, card: i64 = NONE, slot: i64 = NONE, other: i64 = NONE) -> None:
        super().__init__(verb)
        self.text: Final = text
        self.card: Final = card
        self.slot: Final = slot
        self.other: Final = other

    def __str__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[object, ...]:
        return Action, (self.verb, self.text, self.card, self.slot, self.other)


LAYS: Final[list[Move]] = [Action(LAY, f"lay {CODES[card]}", card) for card in DECK]
DECK_DRAWS: Final[list[Move]] = [Action(DRAW_DECK, f"draw deck for {CODES[card]}", card) for card in DECK]
DISCARD_DRAWS: Final[list[Move]] = [Action(DRAW_DISCARD, f"draw discard for {CODES[card]}", card) for card in DECK]
PROPOSAL: Final = Action(PROPOSE, "propose")
AGREEMENT: Final = Action(AGREE, "agree")
REFUSAL: Final = Action(REFUSE, "refuse")
END_TURN: Final = Action(END, "end")


class Rows:
    """The slots for one number of players, and the moves that name them."""

    def __init__(self, players: int) -> None:
        length = ROW_LENGTHS[players]
        names = [f"{row}{number + 1}" for row in "abcd"[:players] for number in range(length)]
        self.players: Final[i64] = players
        self.length: Final[i64] = length
        self.names: Final[tuple[str, ...]] = tuple(names)
        self.owners: Final = bytes([slot // length for slot in range(len(names))])
        self.replaces: Final[list[Move]] = [
            Action(REPLACE, f"replace {name}", NONE, slot) for slot, name in enumerate(names)
        ]
        self.matches: Final[list[list[Move]]] = [
            [Action(MATCH, f"match {name} {second}", NONE, slot, other) for other, second in enumerate(names)]
            for slot, name in enumerate(names)
        ]
        self.all_matches: Final = [self.matches_of(seat, bit(len(names)) - 1) for seat in range(players)]
        """Each seat's matches while no slot is empty, which is most of the time."""

    def matches_of(self, seat: i64, filled: i64) -> list[Move]:
        """List the matches that a seat can try among the filled slots."""
        found: list[Move] = []
        own = filled & self.slots_of(seat)
        others = filled & ~own
        while own:
            add_each(found, self.matches[lowest(own)], others)
            own &= own - 1
        return found

    def slots_of(self, seat: i64) -> i64:
        """Return a seat's slots, as a mask."""
        return (bit(self.length) - 1) << seat * self.length


ROWS: Final = {players: Rows(players) for players in ROW_LENGTHS}
