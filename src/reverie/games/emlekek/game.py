"""Emlékek's options, and how its parts meet the engine."""

from collections.abc import Mapping, Sequence

from reverie.core.codes import Pack
from reverie.core.drawing import Drawing
from reverie.core.encoding import Encoding
from reverie.core.events import Event
from reverie.core.figures import Figures, Habit
from reverie.core.game import Game, Json
from reverie.core.moves import Move
from reverie.core.options import Option, Value
from reverie.core.shapes import GameEvent, Preview
from reverie.core.tactics import Tactics
from reverie.games.emlekek import codes
from reverie.games.emlekek.encoding import EmlekekEncoding
from reverie.games.emlekek.figures import figures_for
from reverie.games.emlekek.habits import HABITS
from reverie.games.emlekek.rules import layouts, notation, refusals
from reverie.games.emlekek.rules.cards import NAMES
from reverie.games.emlekek.rules.moves import Collect, Step
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.rules.sandman import PLAYER, SANDMAN, first_position
from reverie.games.emlekek.rules.sight import Sight, sight_of
from reverie.games.emlekek.rules.variant import PAIRS_BY_LEVEL, Variant
from reverie.games.emlekek.tactics.player import EmlekekTactics
from reverie.games.emlekek.view import as_json, narration
from reverie.games.emlekek.view.cautions import caution
from reverie.games.emlekek.view.shapes import EmlekekSight

_SANDMAN = Option("sandman", "choice", None, "Play the Sandman solitaire at this level.", choices=tuple(PAIRS_BY_LEVEL))
# What the Sandman solitaire fixes, and why another value is refused.
_SOLITAIRE: dict[str, tuple[Value, str]] = {
    "players": (1, "is for one player"),
    "rounds": (1, "lasts one round"),
    "layout": (None, "has a layout of its own"),
    "burst": (False, "is played without burst"),
}


class Emlekek(Game):
    name = "emlekek"
    title = "Emlékek"
    OPTIONS = (
        Option("players", "int", 2, "How many play.", low=2, high=4),
        Option("rounds", "int", 3, "Rounds in a match.", low=1, high=100),
        Option(
            "layout",
            "text",
            "diamond",
            "The tableau's shape: diamond, castle, bridge, or 18 spaces of your own like oooooo/oooooo/oooooo.",
            choices=tuple(layouts.STOCK),
        ),
        Option("burst", "bool", False, "Burst of inspiration: add the Excuse, the Pawns and the Courts."),
        _SANDMAN,
        Option("redeal", "bool", True, "Deal again when the face-up cards offer nothing to collect."),
    )
    FORMAT_1 = codes.FORMAT_1

    def __init__(self, given: Mapping[str, object]) -> None:
        if _SANDMAN.check(given.get("sandman") or "none"):
            for name, (value, reason) in _SOLITAIRE.items():
                if given.get(name) not in (None, value):
                    raise ValueError(f"Sandman {reason}, so leave out {name}")
            given = {name: value for name, value in given.items() if name not in _SOLITAIRE}
        elif given.get("players") == 1:
            raise ValueError("players must be from 2 to 4; to play alone, choose a sandman level")
        super().__init__(given)
        self.variant: Variant = Variant(self.options)

    @classmethod
    def catalogue(cls) -> Json:
        return super().catalogue() | {"cards": dict(NAMES), "layouts": dict(layouts.STOCK)}

    def start(self) -> EmlekekPosition:
        return first_position(self.variant)

    def deals(self) -> list[list[Pack]]:
        return [codes.packs(self.options["burst"]) for _ in range(self.options["rounds"])]

    def read_shuffle(self, position: EmlekekPosition, words: list[str]) -> Move:
        return notation.read_deal(words, self.variant)

    def read_move(self, words: list[str]) -> str:
        return notation.read_request(words).key()

    def refusal(self, sight: Sight, words: list[str], legal: Sequence[Move]) -> str:
        return refusals.explain(sight, self.variant.runs, notation.read_request(words), legal)

    def sight(self, position: EmlekekPosition, seats: Sequence[int], face_down: bool = False) -> Sight:
        return sight_of(position, seats, face_down)

    def sight_json(self, sight: Sight) -> EmlekekSight:
        return as_json.sight_json(sight, self.variant)

    def preview(self, sight: Sight, move: Step | Collect) -> Preview:
        return as_json.preview_json(sight, move, caution(sight, move, self.variant))

    def narrate(self, event: Event, names: Sequence[str]) -> GameEvent:
        sides = [*names, "The Sandman"] if self.variant.sandman_pairs else names
        return narration.narrate(event, self.variant.board.layout, sides)

    def shows_card(self, event: Event, seat: int) -> bool:
        return narration.shows_card(event, (PLAYER, SANDMAN) if self.variant.sandman_pairs else (seat,))

    def tactics(self) -> Tactics:
        return EmlekekTactics(self.variant)

    def drawing(self) -> Drawing:
        from reverie.games.emlekek.view import drawing

        return drawing

    def encoding(self) -> Encoding:
        return EmlekekEncoding(self.variant)

    def figures(self) -> Figures:
        return figures_for(self.variant)

    def habits(self) -> Mapping[str, Habit]:
        return HABITS

    def _settle(self, given: dict[str, Value]) -> dict[str, Value]:
        fixed = {name: value for name, (value, _) in _SOLITAIRE.items()} if given.get("sandman") else {}
        return super()._settle(given) | fixed
