from reverie.games.tricks.encoding import Encoding
from reverie.games.tricks.figures import FIGURES
from reverie.games.tricks.rules.moves import CODES, DECK
from reverie.games.tricks.rules.position import DEALT, ENDED, PLAYED, PLAYED_OUT, Sight, TricksPosition
from reverie.games.tricks.tactics.player import TricksTactics
from reverie.games.tricks.view import drawing

from reverie.core import Game, IllegalMove, Option
from reverie.core.codes import Pack
from reverie.core.moves import Shuffle
from reverie.core.narration import Wording, outline, worded
from reverie.core.shapes import HARMLESS
from reverie.core.words import read_shuffle

_WORDINGS = {
    DEALT: Wording("deal", "{who} got a card.", "{who} got {all}."),
    PLAYED: Wording("play", "{who} played a card.", "{who} played {all}."),
    ENDED: Wording("game_end", PLAYED_OUT.text),
}


def _read_card(word):
    if word.upper() not in CODES:
        raise IllegalMove(f"{word} is not a card")
    return CODES.index(word.upper())


def _named(cards):
    return None if cards is None else [CODES[card] for card in cards]


class Tricks(Game):
    name = "tricks"
    title = "Tricks"
    OPTIONS = (
        Option("players", "int", 2, "How many play.", low=2, high=3),
        Option("lowest", "bool", False, "The lowest card takes the trick."),
    )

    @classmethod
    def catalogue(cls):
        return super().catalogue() | {"cards": {code: f"{code[1]} of Stars" for code in CODES}}

    def start(self):
        return TricksPosition(self.players, self.options["lowest"])

    def deals(self):
        return [[Pack(CODES, len(CODES))]]

    def read_shuffle(self, position, words):
        cards = read_shuffle(words, "deal", _read_card, CODES)
        if len(cards) != len(DECK):
            raise IllegalMove("a deal lists every card")
        return Shuffle("deal", cards, CODES)

    def read_move(self, words):
        if len(words) != 2 or words[0] != "play":
            raise IllegalMove("a move is like: play S7")
        return f"play {CODES[_read_card(words[1])]}"

    def refusal(self, sight, words, legal):
        return f"{words[1].upper()} is not in your hand"

    def sight(self, position, seats, face_down=False):
        hands = tuple(hand if seat in seats else None for seat, hand in enumerate(position.hands))
        return Sight(hands, tuple(map(len, position.hands)), position.played)

    def sight_json(self, sight):
        hands = [{"count": size, "cards": _named(hand)} for hand, size in zip(sight.hands, sight.sizes, strict=True)]
        return {"hands": hands, "played": _named(sight.played)}

    def preview(self, sight, move):
        return {"move": str(move), "verb": "play", "card": CODES[move.card], "places": [], **HARMLESS}

    def narrate(self, event, names):
        wording = _WORDINGS[event.kind]
        return worded(outline(event, wording, (), CODES), wording, names, {})

    def shows_card(self, event, seat):
        return bool(event.cards) and (event.kind == DEALT or event.seat != seat)

    def tactics(self):
        return TricksTactics()

    def drawing(self):
        return drawing

    def encoding(self):
        return Encoding(self)

    def figures(self):
        return FIGURES
