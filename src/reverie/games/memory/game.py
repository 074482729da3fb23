"""Competitive Memory's options, and how its parts meet the engine."""

from collections.abc import Mapping, Sequence
from functools import cache

from reverie.core.bits import count
from reverie.core.codes import Pack
from reverie.core.drawing import Drawing
from reverie.core.encoding import Encoding
from reverie.core.events import Event
from reverie.core.figures import Figures, Habit
from reverie.core.game import Game, Json
from reverie.core.moves import Move
from reverie.core.options import Option, Preset
from reverie.core.print_kit import PrintKit
from reverie.core.shapes import GameEvent, Preview
from reverie.core.tactics import Tactics
from reverie.core.words import counted
from reverie.games.memory import codes
from reverie.games.memory.encoding import MemoryEncoding
from reverie.games.memory.figures import figures_for
from reverie.games.memory.habits import HABITS
from reverie.games.memory.ladder import LADDER
from reverie.games.memory.rules import notation, refusals
from reverie.games.memory.rules.cards import CODES, NAMES
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.position import LAYING_ROW, MemoryPosition, first_position
from reverie.games.memory.rules.sight import Sight, sight_of
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.tactics import tactics_for
from reverie.games.memory.view import as_json, narration
from reverie.games.memory.view.cautions import caution
from reverie.games.memory.view.print_kit import print_kit
from reverie.games.memory.view.shapes import MemorySight

# Equal games share one variant, so that they also share what is cached for it.
_variant = cache(Variant)


class Memory(Game):
    name = "memory"
    title = "Competitive Memory"
    OPTIONS = (
        Option("players", "int", 2, "How many play.", low=2, high=4),
        Option("auto_end", "bool", False, "End without a vote as soon as no set can be made."),
        Option(
            "patience",
            "int",
            0,
            "After this many of your turns in a row without trying a match, you must try one. 0 is no limit.",
            high=9,
            house=True,
            label="Patience",
        ),
        Option(
            "replace",
            "choice",
            "any",
            "With other, the card that you pick up may not go straight back, so replacing needs a card in hand.",
            choices=("any", "other"),
            house=True,
            label="Card laid after a replace",
        ),
        Option(
            "idle_turns",
            "int",
            20,
            "The game ends when every player has had this many turns with no set made.",
            low=1,
            high=100,
            house=True,
            label="Turns each without a set",
        ),
    )
    PRESETS = (
        Preset(
            "balanced",
            "Balanced",
            "You must try a match at least every other turn, so sitting on a lead gains little.",
            {"patience": 1},
        ),
    )
    LADDER = LADDER
    FORMAT_1 = codes.FORMAT_1

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        self.variant: Variant = _variant(**self.options)
        self.rows = self.variant.rows

    @classmethod
    def catalogue(cls) -> Json:
        return super().catalogue() | {"cards": dict(NAMES)}

    def start(self) -> MemoryPosition:
        return first_position(self.variant)

    def deals(self) -> list[list[Pack]]:
        return [[Pack(CODES, len(CODES))]]

    def read_shuffle(self, position: MemoryPosition, words: list[str]) -> Move:
        return notation.read_deal_or_shuffle(words, position)

    def read_move(self, words: list[str]) -> str:
        return notation.read_request(words).key()

    def spelled_out(self, sight: Sight, words: list[str]) -> list[str]:
        return notation.one_lay_per_card(words)

    def refusal(self, sight: Sight, words: list[str], legal: Sequence[Move]) -> str:
        return refusals.explain(sight, self.variant, notation.read_request(words))

    def sight(self, position: MemoryPosition, seats: Sequence[int], face_down: bool = False) -> Sight:
        return sight_of(position, seats, face_down)

    def sight_json(self, sight: Sight) -> MemorySight:
        return as_json.sight_json(sight, self.variant)

    def preview(self, sight: Sight, move: Action) -> Preview:
        return as_json.preview_json(sight, self.rows, move, caution(sight, move, self.variant))

    def open_rows(self, sight: Sight) -> dict[int, int]:
        gaps = [count(self.rows.slots_of(seat) & ~sight.filled) for seat in range(self.players)]
        return {seat: slots for seat, slots in enumerate(gaps) if slots} if sight.phase == LAYING_ROW else {}

    def row_moves(self, sight: Sight, seat: int) -> dict[str, str]:
        return {CODES[card]: f"lay {CODES[card]}" for card in sight.hands[seat].cards or ()}

    def narrate(self, event: Event, names: Sequence[str]) -> GameEvent:
        return narration.narrate(event, self.variant, names)

    def shows_card(self, event: Event, seat: int) -> bool:
        return narration.shows_card(event, seat)

    def _page_words(self) -> Mapping[str, object]:
        turns = {name: counted(self.options[name], "turn") for name in ("patience", "idle_turns")}
        return turns | {
            "idle_limit": self.variant.idle_limit,
            "patience_rule": f"after {turns['patience']} of yours in a row without trying a match, you must try one.",
            "replace_rule": "another than the one picked up, so replacing needs a card in hand.",
            "idle_turns_rule": f"after {turns['idle_turns']} each with no set made, the game ends.",
        }

    def tactics(self) -> Tactics:
        return tactics_for(self.variant)

    def drawing(self) -> Drawing:
        from reverie.games.memory.view import drawing

        return drawing

    def print_kit(self) -> PrintKit:
        return print_kit(self.title, self.variant)

    def encoding(self) -> Encoding:
        return MemoryEncoding(self.variant)

    def figures(self) -> Figures:
        return figures_for(self.variant)

    def habits(self) -> Mapping[str, Habit]:
        return HABITS
