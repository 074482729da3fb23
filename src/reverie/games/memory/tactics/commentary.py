"""Moves explained in words, for hints and for the review."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from reverie.core.bits import bit, count, mask_of, members
from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.position import NONE
from reverie.core.tactics import Recollection
from reverie.core.view import View
from reverie.core.words import counted, listed
from reverie.games.memory.inference.knowledge import Knowledge
from reverie.games.memory.inference.sampler import Sampler
from reverie.games.memory.rules import moves
from reverie.games.memory.rules import position as rules
from reverie.games.memory.rules.cards import ALL_CARDS, CODES, NAMES, RANK_NAMES, paired, rank_of, same_rank, same_ranks
from reverie.games.memory.rules.moves import Action, Rows
from reverie.games.memory.rules.sight import Sight

_SAMPLES: Final = 1000
# Below this chance of a set, a move is explained by what else it does.
_LIKELY: Final = 0.2
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORDS: Final = {
    moves.LAY: "lay {card} on {slot}",
    moves.MATCH: "match {slot} {other}",
    moves.DRAW_DECK: "discard {card} and draw from the deck",
    moves.DRAW_DISCARD: "swap {card} for the top discard",
    moves.REPLACE: "replace {slot}",
    moves.PROPOSE: "propose that no more sets can be made",
    moves.AGREE: "agree that no more sets can be made",
    moves.REFUSE: "refuse to end the game",
    moves.END: "end the turn without another match",
}


def in_words(rows: Rows, sight: Sight, plan: list[Action], public: bool) -> str:
    if len(plan) > 1 and plan[0].verb == moves.LAY:
        return f"lay {listed([_a_rank(move.card) for move in plan])} in your row"
    first, told = plan[0], []
    for move in plan:
        is_unnamed = move.card == NONE or (public and move.verb == moves.LAY)
        card = "a card" if is_unnamed else f"the {NAMES[CODES[move.card]]}"
        slot = rows.names[sight.gap if first.slot == NONE else first.slot]
        told.append(_WORDS[move.verb].format(card=card, slot=slot, other=rows.names[move.other]))
    return ", then ".join(told)


class Commentary:
    """Every chance that it quotes is a share of sampled positions."""

    def __init__(self, sampler: Sampler) -> None:
        dice, knowledge = Dice(0x9E3779B97F4A7C15), sampler.knowledge
        self._samples = [sampler.sample_position(dice) for _ in range(_SAMPLES)]
        self._known = sampler.known
        self._clues = knowledge.clues
        self._seat = knowledge.seat
        self._names = knowledge.rows.names
        self._others = members(self._known.filled & ~knowledge.rows.slots_of(self._seat))
        self._mine = self._known.cards_of(self._seat)
        self._unseen = ALL_CARDS & ~knowledge.in_sets & ~self._mine

    def reason(self, plan: Sequence[Move]) -> str:
        move, last = plan[0], plan[-1]
        assert isinstance(move, Action)
        assert isinstance(last, Action)
        if move.verb == moves.MATCH:
            return self._match(move.slot, move.other)
        if move.verb == moves.LAY and len(plan) > 1:
            if paired(self._mine) & mask_of([each.card for each in plan if isinstance(each, Action)]):
                return "ranks that you hold more than once are the hardest for the others to match"
            return "only rank matters, and no card has been shown yet"
        if move.verb == moves.LAY:
            return self._lay(move.card)
        if move.verb == moves.REPLACE:
            return self._replace(move.slot, last.card)
        if move.verb == moves.DRAW_DECK or move.verb == moves.DRAW_DISCARD:
            return self._draw(move.card, move.verb == moves.DRAW_DECK)
        if move.verb == moves.END:
            row = members(self._mine & ~self._known.hands[self._seat])
            best = max([self._chance_at(slot, same_rank(card)) for slot in self._others for card in row])
            return f"the best match has {_a_chance(best)}, and a miss would show your card"
        return self._vote()

    def _match(self, slot: int, other: int) -> str:
        card, own, theirs = self._known.slots[slot], self._names[slot], self._names[other]
        hit = self._chance_at(other, same_rank(card))
        if self._known.slots[other] != NONE and hit:
            return f"{own} and {theirs} are both known to be {_rank(card)}s"
        if self._known.slots[other] != NONE and not (self._known.phase == rules.AGAIN or self._known.may_replace()):
            return f"you have to match, and {theirs} has been shown already"
        aside = f", and {own} has been shown already" if self._clues.shown & bit(slot) else ""
        useful = self._chance_at(other, same_ranks(self._mine) & ~same_rank(card))
        if hit >= _LIKELY or (hit and not useful):
            return f"{theirs} is {_a_rank(card)} with {_a_chance(hit)}{aside}"
        if hit:
            return f"turns up {theirs}: {_a_chance(hit)} of a set, {_a_chance(useful)} that it fits your other cards"
        cost = "" if self._chance_held(card) else f", and nobody can match the {_rank(card)} on {own}"
        return f"turns up {theirs}, which has {_a_chance(useful)} of matching another of your cards{cost}"

    def _lay(self, card: int) -> str:
        chances = [(self._chance_at(other, same_rank(card)), other) for other in self._others]
        chance, slot = max(chances or [(0.0, NONE)])
        if chance and self._known.slots[slot] != NONE:
            return f"the {_rank(card)} matches the one shown on {self._names[slot]}"
        if chance >= _LIKELY:
            return f"the {_rank(card)} matches {self._names[slot]} with {_a_chance(chance)}"
        held = self._chance_held(card)
        if not held:
            return f"nobody else holds {_a_rank(card)}, so it can turn up other cards at no risk"
        return f"there is {_a_chance(held)} that another player holds {_a_rank(card)}"

    def _replace(self, slot: int, card: int) -> str:
        old, name = self._known.slots[slot], self._names[slot]
        is_aimed = card != NONE and self._clues.targets(self._seat) & bit(card) != 0
        if self._clues.shown & bit(slot) and not is_aimed:
            risk = _a_chance(self._chance_held(old))
            return f"{name} was shown as {_a_rank(old)}, and there is {risk} that another player holds one"
        if card == NONE and self._known.variant.lays_other:
            return f"shows nothing, and takes the {_rank(old)} on {name} out of the others' reach"
        if card in (NONE, old):
            return f"shows nothing, and leaves the others to guess whether the {_rank(old)} on {name} has changed"
        return self._lay(card)

    def _draw(self, card: int, from_deck: bool) -> str:
        rest = self._mine & ~bit(card)
        if not from_deck:
            top = self._known.discards[-1]
            return f"takes {_a_rank(top)}, and {self._lay(top)}"
        wanted = self._clues.targets(self._seat) & ~same_ranks(rest)
        luck = len([1 for sample in self._samples if wanted & bit(sample.deck[-1])]) / _SAMPLES
        if luck:
            return f"shows no card of your row, with {_a_chance(luck)} of drawing a match for one on show"
        if rest & same_rank(card):
            return f"shows no card of your row, and you hold another {_rank(card)}"
        return f"shows no card of your row, and the {_rank(card)} has {_a_chance(self._chance_held(card))} of a partner"

    def _vote(self) -> str:
        deck = len(self._samples[0].deck)
        if deck:
            return f"the deck still has {counted(deck, 'card')}"
        live = members(self._mine & same_ranks(self._unseen))
        if live:
            return f"another player must hold {_a_rank(live[0])} to match yours"
        shared = len([1 for sample in self._samples if sample.is_rank_shared()]) / _SAMPLES
        left = counted(count(self._unseen), "card")
        if shared:
            return f"none of the others' {left} matches yours, with {_a_chance(shared)} of a set among them"
        return f"the piles are empty, and none of the other {left} can make a set"

    def _chance_at(self, slot: int, cards: int) -> float:
        return len([1 for sample in self._samples if cards & bit(sample.slots[slot])]) / _SAMPLES

    def _chance_held(self, card: int) -> float:
        """That a rival holds a card of the same rank."""
        rivals = [seat for seat in range(self._known.rows.players) if seat != self._seat]
        holding = [1 for sample in self._samples if any(sample.cards_of(seat) & same_rank(card) for seat in rivals)]
        return len(holding) / _SAMPLES


def recollection(seen: Knowledge, view: View, move: Action, made_set: bool) -> Recollection | None:
    """A known set is missed only by the move that ends the turn without it."""
    if view.sight.phase != rules.TURN and view.sight.phase != rules.AGAIN:
        return None
    actions = [each for each in view.legal_moves if isinstance(each, Action) and each.verb != moves.PROPOSE]
    sets = [each for each in actions if each.verb == moves.MATCH and _agree(seen, each.slot, each.other)]
    if move in sets:
        return Recollection(True, _told(seen, move.other))
    if made_set or move.verb == moves.PROPOSE:
        return None
    if sets:
        return Recollection(False, f"{_told(seen, sets[0].other)}, and {_told(seen, sets[0].slot)}")
    known_misses = [each for each in actions if each.verb == moves.MATCH and seen.slots[each.other] is not None]
    if move in known_misses and len(known_misses) < len(actions):
        return Recollection(False, f"{_told(seen, move.other)}, and {_told(seen, move.slot)}")
    return None


def _agree(seen: Knowledge, slot: int, other: int) -> bool:
    first, second = seen.slots[slot], seen.slots[other]
    return first is not None and second is not None and rank_of(first.card) == rank_of(second.card)


def _told(seen: Knowledge, slot: int) -> str:
    sighting = seen.slots[slot]
    assert sighting is not None
    turns = seen.turns - sighting.turn
    number = _NUMBERS[turns] if turns < len(_NUMBERS) else str(turns)
    when = f"{number} turn{'' if turns == 1 else 's'} earlier" if turns else "in the same turn"
    return f"{seen.rows.names[slot]} was {'shown' if sighting.shown else 'laid'} as {_a_rank(sighting.card)} {when}"


def _rank(card: int) -> str:
    return RANK_NAMES[rank_of(card)]


def _a_rank(card: int) -> str:
    return f"{'an' if _rank(card) in ('Ace', '8') else 'a'} {_rank(card)}"


def _a_chance(chance: float) -> str:
    if not chance:
        return "no chance"
    percent = 100 if chance == 1 else min(max(round(100 * chance), 1), 99)
    return f"{'an' if percent in (8, 11, 18) or percent // 10 == 8 else 'a'} {percent}% chance"
