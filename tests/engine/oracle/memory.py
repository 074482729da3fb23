"""Competitive Memory written as plainly as possible, sharing no code with the engine.

The game is one generator that reads like the rules. It yields (seat, legal moves) and is sent the move's words.
"""

CHANCE = -1


class Memory:
    def __init__(self, options):
        self.players, self.auto_end = options["players"], options["auto_end"]
        self.patience, self.idle_turns = options.get("patience", 0), options.get("idle_turns", 20)
        self.goal = options.get("goal", 0)
        self.lays_other = options.get("replace") == "other"
        self.seats = range(self.players)
        width = {2: 5, 3: 4, 4: 3}[self.players]
        self.rows = [{f"{'abcd'[seat]}{n + 1}": None for n in range(width)} for seat in self.seats]
        self.hands = [[] for _ in self.seats]
        self.deck, self.discard = [], []
        self.scores = [0] * self.players
        self.verbs = [[] for _ in self.seats]  # how each seat's turns began
        self.taken = None
        self.over = False
        self.script = self.game(width)
        self.to_move, self.moves = next(self.script)

    @property
    def winners(self):
        return [seat for seat in self.seats if self.to_move is None and self.scores[seat] == max(self.scores)]

    def legal(self):
        return self.moves

    def play(self, move):
        self.to_move, self.moves = self.script.send(move.split())

    def game(self, width):
        _, *self.deck = yield CHANCE, []
        for _ in range(2 * width):
            for hand in self.hands:
                hand.append(self.deck.pop(0))
        for seat in self.seats:
            for slot in self.rows[seat]:
                yield from self.lay(seat, slot)
        seat = idle = 0
        while not self.over and idle < self.idle_turns * self.players:
            if self.cards_of(seat):
                sets = sum(self.scores)
                yield from self.turn(seat)
                idle = 0 if sum(self.scores) > sets else idle + 1
            seat = (seat + 1) % self.players
        yield None, []

    def cards_of(self, seat):
        return [card for card in [*self.rows[seat].values(), *self.hands[seat]] if card]

    def slots(self, seat):
        return [slot for slot, card in self.rows[seat].items() if card]

    def matches(self, seat):
        theirs = [slot for other in self.seats if other != seat for slot in self.slots(other)]
        return [f"match {mine} {slot}" for mine in self.slots(seat) for slot in theirs]

    def must_match(self, seat):
        verbs = self.verbs[seat]
        return 0 < self.patience <= len(verbs) and "match" not in verbs[-self.patience :]

    def turn(self, seat):
        sources = [name for name, pile in [("deck", self.deck), ("discard", self.discard)] if pile]
        draws = [f"draw {source} for {card}" for source in sources for card in self.hands[seat]]
        replaces = [f"replace {slot}" for slot in self.slots(seat) if self.hands[seat] or not self.lays_other]
        actions = self.matches(seat) + ([] if self.must_match(seat) else draws + replaces)
        words = yield seat, [*actions, "propose"]
        if words == ["propose"]:
            self.over = yield from self.vote(seat)
            if self.over:
                return
            words = yield seat, actions
        self.verbs[seat].append(words[0])
        if words[0] == "replace":
            self.taken = self.rows[seat][words[1]] if self.lays_other else None
            self.hands[seat].append(self.rows[seat][words[1]])
            self.rows[seat][words[1]] = None
            yield from self.lay(seat, words[1])
            self.taken = None
        if words[0] == "draw":
            self.hands[seat].remove(words[3])
            self.hands[seat].append(self.deck.pop(0) if words[1] == "deck" else self.discard.pop())
            self.discard.append(words[3])
            yield from self.reshuffle()
        while words[0] == "match" and (yield from self.match(seat, words[1], words[2])) and not self.over:
            words = yield seat, [*self.matches(seat), "end"]

    def vote(self, proposer):
        for step in range(1, self.players):
            if (yield (proposer + step) % self.players, ["agree", "refuse"]) == ["refuse"]:
                return False
        return True

    def lay(self, seat, slot):
        if self.hands[seat]:
            _, card = yield seat, [f"lay {card}" for card in self.hands[seat] if card != self.taken]
            self.hands[seat].remove(card)
            self.rows[seat][slot] = card

    def reshuffle(self):
        if self.discard and not self.deck:
            _, *self.deck = yield CHANCE, []
            self.discard = []

    def match(self, seat, mine, theirs):
        other = "abcd".index(theirs[0])
        if self.rows[seat][mine][0] != self.rows[other][theirs][0]:
            return False
        self.scores[seat] += 1
        self.rows[seat][mine] = self.rows[other][theirs] = None
        if self.scores[seat] == self.goal:
            self.over = True
            return True
        yield from self.lay(seat, mine)
        yield from self.lay(other, theirs)
        for drawer in (seat, other):
            if self.deck:
                self.hands[drawer].append(self.deck.pop(0))
                yield from self.reshuffle()
        ranks = [{card[0] for card in self.cards_of(holder)} for holder in self.seats if self.cards_of(holder)]
        no_sets = not self.deck and not self.discard and sum(map(len, ranks)) == len(set().union(*ranks))
        self.over = len(ranks) < 2 or (self.auto_end and no_sets)
        return True

    def agrees_with(self, table):
        """Whether every card lies where `state.revealed()` says."""
        return (
            [{slot["slot"]: slot["hidden"] for slot in row} for row in table["rows"]] == self.rows
            and [sorted(hand["cards"]) for hand in table["hands"]] == [sorted(hand) for hand in self.hands]
            and table["deck"] == len(self.deck)
            and table["discard"] == {"count": len(self.discard), "top": self.discard[-1] if self.discard else None}
        )
