from reverie.games.tricks.rules.moves import CODES, DECK
from reverie.games.tricks.rules.position import DEALT, ENDED, PLAYED, PLAYED_OUT, Sight, TricksPosition

from reverie.contracts.rules_page import rules_page
from reverie.core import Game, IllegalMove, Option
from reverie.core.moves import Shuffle
from reverie.core.narration import either_way, outline, worded
from reverie.core.options import players_option
from reverie.core.ruleset import Pack
from reverie.core.shapes import HARMLESS
from reverie.core.words import read_shuffle
from reverie.text import all_of, card_arg, phrase, seat_arg

_KINDS = {DEALT: "deal", PLAYED: "play", ENDED: "game_end"}


def _read_card(word):
    if word.upper() not in CODES:
        raise IllegalMove(f"{word} is not a card")
    return CODES.index(word.upper())


def _named(cards):
    return None if cards is None else [CODES[card] for card in cards]


class Tricks(Game):
    name = "tricks"
    title = "Tricks"
    variant = None
    OPTIONS = (
        players_option(most=3),
        Option("lowest", "bool", False, phrase("Lowest"), phrase("The lowest card takes the trick.")),
    )

    @classmethod
    def catalogue(cls):
        return super().catalogue() | {"cards": {code: f"{code[1]} of Stars" for code in CODES}}

    def rules(self):
        return rules_page(self).in_english()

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
        return phrase("{card} is not in your hand", card=words[1].upper())

    def sight(self, position, seats, face_down=False):
        hands = tuple(hand if seat in seats else None for seat, hand in enumerate(position.hands))
        return Sight(hands, tuple(map(len, position.hands)), position.played)

    def sight_json(self, sight):
        hands = [{"count": size, "cards": _named(hand)} for hand, size in zip(sight.hands, sight.sizes, strict=True)]
        return {"hands": hands, "played": _named(sight.played)}

    def previews(self, sight, legal):
        return [
            {"move": str(move), "verb": "play", "card": CODES[move.card], "places": [], **HARMLESS} for move in legal
        ]

    def narrate(self, event, names):
        facts = outline(event, _KINDS[event.kind], (), CODES)
        who, cards = seat_arg(event.seat), all_of([card_arg("tricks", code) for code in facts["cards"]])
        if event.kind == DEALT:
            said = phrase("{who} got {cards}.", who=who, cards=cards), phrase("{who} got a card.", who=who)
        elif event.kind == PLAYED:
            said = phrase("{who} played {cards}.", who=who, cards=cards), phrase("{who} played a card.", who=who)
        else:
            said = either_way(PLAYED_OUT.text_phrase)
        return worded(facts, said, names)

    def shows_card(self, event, seat):
        return bool(event.cards) and (event.kind == DEALT or event.seat != seat)
