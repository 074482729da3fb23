"""Who sits where: people and bots, and what they are called."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

from reverie.bots import LEVELS, bot
from reverie.core.words import as_name, counted, listed

PERSON = "person"
_DEFAULT_LEVEL = "casual"
_BOT_NAME = re.compile(rf"({'|'.join(LEVELS)}) bot( \d)?", re.IGNORECASE)
_STAND_IN_NAME = re.compile(r"(Seat|Player) \d")


@dataclass(frozen=True)
class Seating:
    kinds: tuple[str, ...]
    """Per seat, PERSON or a bot's level."""
    names: tuple[str, ...]

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.kinds) if kind == PERSON]

    @property
    def flag(self) -> str:
        """The value of `--bots` that seats everyone in the same way again."""
        return ",".join(dropwhile(PERSON.__eq__, self.kinds)) or "none"

    def spoken_names(self) -> tuple[str, ...]:
        """The names as the screen gives them: a person who plays alone is "You"."""
        return tuple("You" if self.people == [seat] else name for seat, name in enumerate(self.names))

    def described(self) -> str:
        if len(self.kinds) == 1:
            return "You decide for both sides." if self.people else f"{self.names[0]} plays alone."
        if len(self.people) == 1:
            return f"You play against {listed(name for name in self.spoken_names() if name != 'You')}."
        sharing = " Only people sit, sharing this keyboard." if len(self.people) == len(self.kinds) else ""
        return f"{listed(self.names)} play.{sharing}"


def seat_everyone(players: int, bots: str | None, names: str | None, recorded: Sequence[str] | None) -> Seating:
    """The seating that the flags ask for. `recorded` are the names in the record, if a game is being resumed."""
    earlier = list(recorded or [""] * players)
    if bots is not None:
        kinds = _kinds_asked_for(players, bots)
    elif recorded is None:
        kinds = [PERSON] + [_DEFAULT_LEVEL] * (players - 1)
    else:
        kinds = [found[1].lower() if (found := _BOT_NAME.fullmatch(name)) else PERSON for name in earlier]
    people = [seat for seat, kind in enumerate(kinds) if kind == PERSON]
    chosen = [as_name(name) for name in names.split(",")] if names else []
    if len(chosen) > len(people):
        raise ValueError(
            f"--names gives {counted(len(chosen), 'name')}, but people have {counted(len(people), 'seat')}"
        )
    for seat, name in zip(people, chosen, strict=False):
        earlier[seat] = name
    return Seating(tuple(kinds), tuple(_name(seat, kinds, earlier[seat]) for seat in range(players)))


def _kinds_asked_for(players: int, bots: str) -> list[str]:
    words = bots.lower().replace(",", " ").split()
    kinds = [] if words == ["none"] else [word if word == PERSON else bot(word).level for word in words]
    if len(kinds) > players:
        raise ValueError(f"--bots fills {len(kinds)} seats, but the game has {players}; see --players")
    return [PERSON] * (players - len(kinds)) + kinds


def _name(seat: int, kinds: Sequence[str], given: str) -> str:
    kind = kinds[seat]
    if kind != PERSON:
        return f"{kind.capitalize()} bot" + (f" {seat + 1}" if kinds.count(kind) > 1 else "")
    is_own = given and not _BOT_NAME.fullmatch(given) and not _STAND_IN_NAME.fullmatch(given)
    return given if is_own else f"Player {seat + 1}"
