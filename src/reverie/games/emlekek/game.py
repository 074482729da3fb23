"""How Emlékek's parts meet the engine."""

from collections.abc import Mapping, Sequence

from reverie.contracts.rules_page import rules_page
from reverie.core.events import Event
from reverie.core.game import Game
from reverie.core.moves import Move
from reverie.core.options import Value
from reverie.core.ruleset import Pack
from reverie.core.shapes import GameEvent, Preview
from reverie.core.view import Json
from reverie.games.emlekek.rules import layouts, notation, options, refusals
from reverie.games.emlekek.rules.cards import NAMES, packs
from reverie.games.emlekek.rules.moves import Collect, SimpleMove
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.rules.sandman import PLAYER, SANDMAN, first_position
from reverie.games.emlekek.rules.sight import Sight, sight_of
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.view import as_json, narration
from reverie.games.emlekek.view.previews import previews
from reverie.games.emlekek.view.shapes import EmlekekSight
from reverie.text import Phrase


class Emlekek(Game):
    name = "emlekek"
    title = "Emlékek"
    OPTIONS = options.OPTIONS
    PRESETS = options.PRESETS

    def __init__(self, given: Mapping[str, object]) -> None:
        super().__init__(given)
        self.variant: Variant = Variant(self.options)

    @classmethod
    def catalogue(cls) -> Json:
        return super().catalogue() | {"cards": dict(NAMES), "layouts": dict(layouts.STOCK)}

    def rules(self) -> str:
        return rules_page(self).in_english()

    def start(self) -> EmlekekPosition:
        return first_position(self.variant)

    def deals(self) -> list[list[Pack]]:
        return [packs(self.options["burst"]) for _ in range(self.options["rounds"])]

    def read_shuffle(self, position: EmlekekPosition, words: list[str]) -> Move:
        return notation.read_deal(words, self.variant)

    def read_move(self, words: list[str]) -> str:
        return notation.read_request(words).key()

    def refusal(self, sight: Sight, words: list[str], legal: Sequence[Move]) -> Phrase:
        return refusals.explain(sight, self.variant.runs, notation.read_request(words), legal)

    def sight(self, position: EmlekekPosition, seats: Sequence[int], face_down: bool = False) -> Sight:
        return sight_of(position, seats, face_down)

    def sight_json(self, sight: Sight) -> EmlekekSight:
        return as_json.sight_json(sight, self.variant)

    def previews(self, sight: Sight, legal: Sequence[SimpleMove | Collect]) -> list[Preview]:
        return previews(sight, legal, self.variant)

    def narrate(self, event: Event, names: Sequence[str]) -> GameEvent:
        return narration.narrate(event, self.variant, names)

    def shows_card(self, event: Event, seat: int) -> bool:
        return narration.shows_card(event, (PLAYER, SANDMAN) if self.variant.sandman_pairs else (seat,))

    def _settle(self, given: Mapping[str, object]) -> dict[str, Value]:
        return options.settled(given, self.title)
