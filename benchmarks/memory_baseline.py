"""The yardstick for Competitive Memory's master: a player that forgets nothing, but neither counts cards nor hides any.

It takes known sets, replaces to set one up, and otherwise probes unknown cards or draws. It uses only the public
interface, and shares no code with the bots.
"""

import random


class PerfectRecall:
    def __init__(self, seed=0):
        self.seed = seed

    def choose(self, view):
        turn = _Turn(view, random.Random(f"{self.seed}/{view.seat}/{view.move_count}"))
        return {str(move): move for move in view.legal_moves}[turn.move()]


def _recall(events):
    """The rank last seen in each slot whose card has not moved since, and how many sets of each rank are gone."""
    ranks, sets = {}, dict.fromkeys("A23456789TJQK", 0)
    for event in events:
        if event["kind"] == "take" or event.get("hit"):
            for slot in event["places"]:
                ranks.pop(slot, None)
            if event.get("hit"):
                sets[event["cards"][0][0]] += 1
        elif event["kind"] in ("lay", "match") and event["cards"]:
            ranks.update({slot: card[0] for slot, card in zip(event["places"], event["cards"], strict=True)})
    return ranks, sets


class _Turn:
    def __init__(self, view, rng):
        self.rng = rng
        self.table = view.table
        self.legal = {str(move) for move in view.legal_moves}
        self.ranks, self.sets = _recall(view.events)
        rows = [[slot["slot"] for slot in row if slot["filled"]] for row in self.table["rows"]]
        self.own = rows.pop(view.seat)
        self.others = [slot for row in rows for slot in row]
        self.unknown = [slot for slot in self.others if slot not in self.ranks]
        self.targets = {self.ranks[slot] for slot in self.others if slot in self.ranks}
        self.hand = self.table["hands"][view.seat]["cards"]
        self.row = [self.ranks[slot] for slot in self.own]

    def move(self):
        phase = self.table["phase"]
        if phase == "vote":
            return "agree" if self.is_spent() else "refuse"
        if phase not in ("turn", "again"):
            return f"lay {self.card_to_lay()}"
        sets = [(a, b) for a in self.own for b in self.others if self.ranks[a] == self.ranks.get(b)]
        if sets:
            return "match {} {}".format(*self.rng.choice(sets))
        if phase == "again":
            return self.probe() if self.unknown else "end"
        if "propose" in self.legal and self.is_spent():
            return "propose"
        if any(card[0] in self.targets for card in self.hand):
            return self.replace()
        return self.probe() if self.unknown else self.draw()

    def card_to_lay(self):
        matching = [card for card in self.hand if card[0] in self.targets]
        return self.rng.choice(matching or [card for card in self.hand if card[0] not in self.row] or self.hand)

    def probe(self):
        return f"match {self.rng.choice(self.own)} {self.rng.choice(self.unknown)}"

    def replace(self):
        twins = [slot for slot in self.own if self.row.count(self.ranks[slot]) > 1]
        return f"replace {self.rng.choice(twins or self.own)}"

    def draw(self):
        """With nothing left to draw it changes its row, since cards that stay in the hand are never matched."""
        if not self.table["deck"] or not self.hand:
            return self.replace()
        top = self.table["discard"]["top"]
        return f"draw {'discard' if top and top[0] in self.targets else 'deck'} for {self.rng.choice(self.hand)}"

    def is_spent(self):
        """Whether the piles are gone and it holds every card that is left of each of its ranks."""
        held = self.row + [card[0] for card in self.hand]
        return not self.table["deck"] and all(held.count(rank) + 2 * self.sets[rank] == 4 for rank in held)
