from reverie.core import Move

CODES = tuple(f"S{number}" for number in range(10))
DECK = bytes(range(len(CODES)))


class Play(Move):
    def __init__(self, card):
        super().__init__(1)
        self.card = card

    def __str__(self):
        return f"play {CODES[self.card]}"

    def __reduce__(self):
        return Play, (self.card,)
