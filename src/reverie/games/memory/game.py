"""How Competitive Memory's parts meet the engine."""

from collections.abc import Mapping, Sequence
from functools import cache

from reverie.contracts.rules_page import rules_page
from reverie.core.events import Event
from reverie.core.game import Game
from reverie.core.moves import Move
from reverie.core.ruleset import Pack
from reverie.core.shapes import GameEvent, Preview
from reverie.core.view import Json
from reverie.games.memory.rules import notation, options, refusals
from reverie.games.memory.rules.cards import CODES, NAMES
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.position import MemoryPosition, first_position
from reverie.games.memory.rules.sight import Sight, sight_of
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.view import as_json, narration
from reverie.games.memory.view.previews import previews
from reverie.games.memory.view.shapes import MemorySight
from reverie.text import Phrase

# Equal games share one variant, so that they also share what is cached for it.
_variant = cache(Variant)


class Memory(Game):
    name = "memory"
    title = "Competitive Memory"
    OPTIONS = options.OPTIONS
    PRESETS = options.PRESETS

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        self.variant: Variant = _variant(**self.options)
        self.rows = self.variant.rows

    @classmethod
    def catalogue(cls) -> Json:
        return super().catalogue() | {"cards": dict(NAMES)}

    def rules(self) -> str:
        return rules_page(self).in_english()

    def start(self) -> MemoryPosition:
        return first_position(self.variant)

    def deals(self) -> list[list[Pack]]:
        return [[Pack(CODES, len(CODES))]]

    def read_shuffle(self, position: MemoryPosition, words: list[str]) -> Move:
        return notation.read_deal_or_shuffle(words, position)

    def read_move(self, words: list[str]) -> str:
        return notation.read_request(words).key()

    def refusal(self, sight: Sight, words: list[str], legal: Sequence[Move]) -> Phrase:
        return refusals.explain(sight, self.variant, notation.read_request(words))

    def sight(self, position: MemoryPosition, seats: Sequence[int], face_down: bool = False) -> Sight:
        return sight_of(position, seats, face_down)

    def sight_json(self, sight: Sight) -> MemorySight:
        return as_json.sight_json(sight, self.variant)

    def previews(self, sight: Sight, legal: Sequence[Action]) -> list[Preview]:
        return previews(sight, legal, self.variant)

    def narrate(self, event: Event, names: Sequence[str]) -> GameEvent:
        return narration.narrate(event, self.variant, names)

    def shows_card(self, event: Event, seat: int) -> bool:
        return narration.shows_card(event, seat)
