"""Emlékek and Sandman written as plainly as possible, sharing no code with the engine. Slow on purpose."""

from itertools import pairwise

PATTERNS = {
    "diamond": "..o../.ooo./ooooo/ooooo/.ooo./..o..",
    "castle": "ooooo/o...o/oo.oo/o...o/ooooo",
    "bridge": "oo......oo/oooooooooo/oo......oo",
    "long-bridge": "oo..........oo/oooooooooooooo",
    "sandman": ".ooo./ooooo/ooooo",
}
COLUMNS = "zabcdefghijklmnopqrs"
RANKS = {"A": 1, "C": 10, "P": 0, "Q": 0} | {str(number): number for number in range(2, 10)}


def rank(card):
    return RANKS[card[0]]


def spaces_of(pattern):
    rows = enumerate(PATTERNS.get(pattern, pattern).split("/"), 1)
    return [f"{COLUMNS[x]}{y}" for y, row in rows for x, mark in enumerate(row, 1) if mark == "o"]


def around(space):
    x, y = COLUMNS.index(space[0]), int(space[1:])
    near = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    return [f"{COLUMNS[x]}{y}" for x, y in near if 0 <= x < len(COLUMNS)]


def is_set(cards):
    return len({rank(card) for card in cards}) == 1


def share_a_suit(*cards):
    return any(all(suit in card[1:] for card in cards) for suit in "MSWLYK")


def is_run(cards, chained):
    ranks = [rank(card) for card in cards]
    falls = all(ranks[i] > ranks[i + 1] or ranks[i] == ranks[i + 1] == 0 for i in range(len(ranks) - 1))
    suited = all(share_a_suit(*two) for two in pairwise(cards)) if chained else share_a_suit(*cards)
    return ranks[0] > 0 and falls and suited


def canonical(move):
    """The same text for every order of a collection's spaces."""
    if not move.startswith("collect"):
        return move
    path, word, drop = move.removeprefix("collect ").partition(" drop ")
    return f"collect {' '.join(sorted(path.split()))}{word}{drop}"


class Emlekek:
    def __init__(self, options):
        self.players, self.rounds = options["players"], options["rounds"]
        self.sides = self.players
        self.layout = spaces_of(options["layout"])
        self.scores = [0] * self.players
        self.chained = options["suits"] == "chained"
        self.flips, self.bonus = ([0, *map(int, options[name].split("-"))] for name in ("flips", "bonus"))
        self.round = 0
        self.phase = "deal"

    @property
    def to_move(self):
        return {"deal": -1, "over": None}.get(self.phase, getattr(self, "side", 0) % self.players)

    @property
    def winners(self):
        return [s for s in range(self.players) if self.phase == "over" and self.scores[s] == max(self.scores)]

    def legal(self):
        if self.phase in ("deal", "over"):
            return []
        if self.phase == "opening":
            return [*(f"flip {space}" for space in self.pairs()), "end"]
        if self.phase == "collect":
            return [*self.collections(), "end"]
        return self.turn_moves()

    def turn_moves(self):
        hand = self.hands[self.side]
        discards = [f"discard {card}{flip}" for card in hand for flip in ["", *(f" flip {s}" for s in self.pairs())]]
        return [*self.plays(hand), *discards, *self.collections(), "pass"]

    def plays(self, cards):
        held = [space for space in self.up if self.up[space]]
        free = [s for s in self.layout if s not in held and (not held or any(n in held for n in around(s)))]
        return [f"play {card} {space}" for card in cards for space in held + free]

    def pairs(self):
        return [space for space in self.down if len(self.up[space]) == 1]

    def paths(self):
        tops = {space: stack[-1] for space, stack in self.up.items() if stack and stack[-1] != "X"}
        paths = [[space] for space in tops]
        for path in paths:
            for space in around(path[-1]):
                if space in tops and space not in path:
                    cards = [tops[step] for step in [*path, space]]
                    if is_set(cards) or is_run(cards, self.chained):
                        paths.append([*path, space])
        return [path for path in paths if len(path) >= 3]

    def collections(self):
        found = set()
        for path in self.paths():
            move = canonical("collect " + " ".join(path))
            lowest = [space for space in path if rank(self.up[space][-1]) == 0]
            found |= {f"{move} drop {space}" for space in lowest} if 1 < len(lowest) < len(path) else {move}
        return sorted(found)

    def play(self, move):
        verb, *words = move.split()
        getattr(self, f"do_{verb}")(*words)

    def lay_out(self, cards):
        size = len(self.layout)
        self.down = dict(zip(self.layout, cards[:size], strict=True))
        self.up = {space: [card] for space, card in zip(self.layout, cards[size : 2 * size], strict=True)}
        self.hands = [[] for _ in range(self.sides)]
        self.ever_collected = []
        self.passes = self.idle = 0
        self.progress = False
        self.side = self.starter = self.round % self.players
        return list(cards[2 * size :])

    def do_deal(self, *cards):
        self.waiting = self.lay_out(cards)
        later = range(self.players - 1, 0, -1)
        self.flippers = [(self.starter + k) % self.players for k in later for _ in range(self.flips[k])]
        self.next_flipper()

    def next_flipper(self):
        self.phase, self.side = ("opening", self.flippers[0]) if self.flippers else ("turn", self.starter)

    def do_flip(self, space):
        self.turn_over(space)
        self.flippers.pop(0)
        self.next_flipper()

    def turn_over(self, space):
        self.down[space], self.up[space] = self.up[space][0], [self.down[space]]
        self.burst()

    def burst(self):
        for centre in [space for space in self.up if self.up[space] == ["X"]]:
            for space, card in zip(around(centre), self.waiting, strict=False):
                self.up.setdefault(space, []).append(card)
            self.waiting = []

    def do_play(self, card, space):
        self.hands[self.side].remove(card)
        self.up[space].append(card)
        self.phase = "collect"

    def do_discard(self, card, _flip=None, space=None):
        self.hands[self.side].remove(card)
        if space:
            self.turn_over(space)
        self.progress = True
        self.phase = "collect"

    def do_collect(self, *words):
        spaces, drop = (words[:-2], words[-1]) if "drop" in words else (words, None)
        taken = {space: self.up[space].pop() for space in spaces}
        cards = sorted(taken.values(), key=rank)
        lost = [] if is_set(cards) else [cards[-1], taken[drop] if drop else cards[0]]
        if lost or any(card not in self.ever_collected for card in cards):
            self.progress = True
        self.ever_collected += cards
        self.keep([card for card in cards if card not in lost], lost)
        for space in spaces:
            if space in self.down and not self.up[space]:
                self.up[space] = [self.down.pop(space)]
        self.burst()
        self.finish_turn(passed=False)

    def keep(self, kept, lost):
        self.hands[self.side] += kept

    def do_end(self):
        if self.phase == "opening":
            self.flippers = [seat for seat in self.flippers if seat != self.side]
            self.next_flipper()
        else:
            self.finish_turn(passed=False)

    def do_pass(self):
        self.finish_turn(passed=True)

    def finish_turn(self, passed):
        self.passes = self.passes + 1 if passed else 0
        self.idle = 0 if self.progress else self.idle + 1
        self.progress = False
        if self.passes == self.sides or self.idle == 3 * self.sides or self.decided():
            for side, hand in enumerate(self.hands):
                self.scores[side % self.players] += sum(rank(card) for card in hand)
            for k in range(self.players):
                self.scores[(self.starter + k) % self.players] += self.bonus[k]
            self.round += 1
            self.phase = "over" if self.round == self.rounds else "deal"
        else:
            self.phase, self.side = "turn", (self.side + 1) % self.sides

    def decided(self):
        return all(card == "X" for card in [*self.down.values(), *(c for stack in self.up.values() for c in stack)])

    def agrees_with(self, table):
        """Whether every card lies where `state.revealed()` says."""
        if self.phase == "deal":
            return True
        theirs = {s["space"]: (s["hidden"], s["cards"]) for s in table["spaces"]}
        ours = {s: (self.down.get(s), stack) for s, stack in self.up.items() if stack or s in self.layout}
        return theirs == ours and [sorted(h["cards"]) for h in table["hands"]] == [sorted(h) for h in self.hands]


class Sandman(Emlekek):
    def __init__(self, options):
        super().__init__({**options, "layout": "sandman", "flips": "0", "bonus": "0"})
        self.sides = 2
        self.pair_count = {"easy": 3, "normal": 4, "expert": 5}[options["sandman"]]

    @property
    def winners(self):
        return [0] if self.phase == "over" and not self.marked and not self.spoiled else []

    def do_deal(self, *cards):
        rest, count = self.lay_out(cards), self.pair_count
        self.marked, self.hands[0] = rest[: 2 * count], rest[2 * count :]
        self.piles = [[rest[i], rest[count + i]] for i in range(count)]
        self.waiting, self.spoiled, self.phase = [], False, "turn"

    def turn_moves(self):
        own = [pile[-1] for pile in self.piles if pile]
        return self.plays(own) if own and self.side == 1 else super().turn_moves()

    def do_play(self, card, space):
        for pile in self.piles:
            if card in pile:
                self.hands[1].append(pile.pop())
                self.progress = True
        super().do_play(card, space)

    def keep(self, kept, lost):
        self.spoiled = any(card in self.marked for card in lost)
        super().keep([card for card in kept if card not in self.marked], lost)
        self.marked = [card for card in self.marked if card not in kept]

    def decided(self):
        return self.spoiled or not self.marked


class AutomaticSandman(Sandman):
    def finish_turn(self, passed):
        self.idle = 0 if self.progress else self.idle + 1
        self.progress, self.phase = False, "turn"
        if any(self.piles) and not self.decided():
            card = next(pile for pile in self.piles if pile).pop()
            others = [space for space in self.layout if self.up[space] and self.up[space][-1] not in self.marked]
            empty = [move.split()[-1] for move in self.plays([card]) if not self.up[move.split()[-1]]]
            self.up[max(others, key=lambda space: rank(self.up[space][-1])) if others else empty[0]].append(card)
            self.idle = 0
        elif self.decided() or passed or self.idle == 6:
            self.scores, self.phase = [sum(rank(card) for card in self.hands[0])], "over"
