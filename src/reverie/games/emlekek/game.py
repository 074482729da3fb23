"""How Emlékek's parts meet the engine."""

from collections.abc import Mapping, Sequence

from reverie.core.codes import Pack
from reverie.core.drawing import Drawing
from reverie.core.encoding import Encoding
from reverie.core.events import Event
from reverie.core.figures import Figures, Habit
from reverie.core.game import Game, Json
from reverie.core.moves import Move
from reverie.core.options import Value
from reverie.core.print_kit import PrintKit
from reverie.core.rules_page import leading_with
from reverie.core.shapes import Encode, GameEvent, Preview
from reverie.core.tactics import Tactics
from reverie.games.emlekek import codes
from reverie.games.emlekek.encoding import EmlekekEncoding
from reverie.games.emlekek.figures import figures_for
from reverie.games.emlekek.habits import HABITS
from reverie.games.emlekek.ladder import LADDER
from reverie.games.emlekek.rules import layouts, notation, options, refusals
from reverie.games.emlekek.rules.cards import NAMES
from reverie.games.emlekek.rules.moves import Collect, Step
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.rules.sandman import PLAYER, SANDMAN, first_position
from reverie.games.emlekek.rules.sight import Sight, sight_of
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.tactics.player import EmlekekTactics
from reverie.games.emlekek.view import as_json, narration
from reverie.games.emlekek.view.cautions import caution, risky_verbs
from reverie.games.emlekek.view.page_words import page_words
from reverie.games.emlekek.view.print_kit import print_kit
from reverie.games.emlekek.view.shapes import EmlekekSight


class Emlekek(Game):
    name = "emlekek"
    title = "Emlékek"
    OPTIONS = options.OPTIONS
    PRESETS = options.PRESETS
    LADDER = LADDER
    FORMAT_1 = codes.FORMAT_1

    def __init__(self, given: Mapping[str, object]) -> None:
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

    def spelled_out(self, sight: Sight, words: list[str]) -> list[str]:
        spaces = zip(sight.board.names, sight.stacks, strict=True)
        tops = {stack.cards[-1]: name for name, stack in spaces if stack.cards}
        return [" ".join(notation.with_spaces_for_cards(words, tops))]

    def named_sides(self, sight: Sight) -> dict[str, bool]:
        return dict.fromkeys(("sandman", "the sandman"), sight.side == SANDMAN) if sight.sandman else {}

    def refusal(self, sight: Sight, words: list[str], legal: Sequence[Move]) -> str:
        return refusals.explain(sight, self.variant.runs, notation.read_request(words), legal)

    def sight(self, position: EmlekekPosition, seats: Sequence[int], face_down: bool = False) -> Sight:
        return sight_of(position, seats, face_down)

    def sight_json(self, sight: Sight) -> EmlekekSight:
        return as_json.sight_json(sight, self.variant)

    def preview(self, sight: Sight, move: Step | Collect) -> Preview:
        return as_json.preview_json(sight, move, caution(sight, move, self.variant))

    def sight_to_send(self, sight: Sight, encode: Encode) -> EmlekekSight:
        return as_json.sight_json(sight, self.variant, encode)

    def previews_to_send(self, sight: Sight, moves: Sequence[Step | Collect], encode: Encode) -> list[Preview]:
        return as_json.previews_to_send(sight, moves, risky_verbs(sight, self.variant), self.preview, encode)

    def narrate(self, event: Event, names: Sequence[str]) -> GameEvent:
        return narration.narrate(event, self.variant, names)

    def shows_card(self, event: Event, seat: int) -> bool:
        return narration.shows_card(event, (PLAYER, SANDMAN) if self.variant.sandman_pairs else (seat,))

    def tactics(self) -> Tactics:
        return EmlekekTactics(self.variant)

    def drawing(self) -> Drawing:
        from reverie.games.emlekek.view import drawing

        return drawing

    def print_kit(self) -> PrintKit:
        return print_kit(self.variant, self.options)

    def encoding(self) -> Encoding:
        return EmlekekEncoding(self.variant)

    def figures(self) -> Figures:
        return figures_for(self.variant)

    def habits(self) -> Mapping[str, Habit]:
        return HABITS

    def _settle(self, given: Mapping[str, object]) -> dict[str, Value]:
        return options.settled(given, self.title)

    def _page_source(self) -> str:
        page = super()._page_source()
        return leading_with("Sandman", page, then="Your turn, in short") if self.options["sandman"] else page

    def _page_words(self) -> Mapping[str, object]:
        return {**self.options, **page_words(self.variant)}
