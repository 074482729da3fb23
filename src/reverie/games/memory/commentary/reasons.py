"""Why a move is good. Every chance that a reason quotes is a share of sampled positions."""

from collections.abc import Callable
from typing import Final

from reverie.core.bits import bit, count, mask_of, members
from reverie.core.chance import RandomStream
from reverie.core.position import NONE
from reverie.games.memory.inference.sampler import Sampler
from reverie.games.memory.rules import moves
from reverie.games.memory.rules.cards import ALL_CARDS, named_card, paired, same_rank, same_ranks
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.position import AGAIN, MemoryPosition
from reverie.text import Phrase, phrase, place_arg, plural, sentences

_SAMPLES: Final = 1000
# Below this percentage for a set, a move is explained by what else it does.
_LIKELY: Final = 20


class Reasons:
    """Explains the moves of one seat in one position."""

    def __init__(self, sampler: Sampler) -> None:
        rng, knowledge = RandomStream(0x9E3779B97F4A7C15), sampler.knowledge
        self._samples = [sampler.sample_position(rng) for _ in range(_SAMPLES)]
        self._known = sampler.known
        self._clues = knowledge.clues
        self._seat = knowledge.seat
        self._places = [place_arg(name) for name in knowledge.rows.names]
        self._others = members(self._known.filled & ~knowledge.rows.slots_of(self._seat))
        self._mine = self._known.cards_of(self._seat)
        self._unseen = ALL_CARDS & ~knowledge.in_sets & ~self._mine

    def for_plan(self, plan: list[Action]) -> Phrase:
        """Explain a move, a replace with its lay, or a whole row."""
        move = plan[0]
        if move.verb == moves.MATCH:
            return self._match(move.slot, move.other)
        if move.verb == moves.LAY:
            return self._row([each.card for each in plan]) if len(plan) > 1 else self._lay(move.card)
        if move.verb == moves.REPLACE:
            return self._replace(move.slot, plan[-1].card)
        if move.verb == moves.DRAW_DECK:
            return self._draw(move.card)
        if move.verb == moves.DRAW_DISCARD:
            top = self._known.discards[-1]
            return sentences(phrase("That takes {card:object}.", card=named_card(top)), self._lay(top))
        return self._end() if move.verb == moves.END else self._vote()

    def _match(self, slot: int, other: int) -> Phrase:
        card, place, theirs = self._known.slots[slot], self._places[slot], self._places[other]
        hit, is_known = self._percent_at(other, same_rank(card)), self._known.slots[other] != NONE
        if is_known and hit:
            said = phrase("{place} and {other} are known to have the same rank.", place=place, other=theirs)
            is_winning = self._known.scores[self._seat] + 1 == self._known.variant.goal
            return sentences(said, phrase("That wins the game at once.")) if is_winning else said
        if is_known and not (self._known.phase == AGAIN or self._known.may_replace()):
            return phrase("You have to match, and {place} has been shown already.", place=theirs)
        useful = self._percent_at(other, same_ranks(self._mine) & ~same_rank(card))
        if hit >= _LIKELY or (hit and not useful):
            said = self._chance_of_matching(other, card, hit)
            if self._clues.shown & bit(slot):
                return sentences(said, phrase("{place} has been shown already, so it gives nothing away.", place=place))
            return said
        if hit:
            return phrase(
                "Turning up {place} has a chance of {percent}% for a set, and of {useful}% to fit your other cards.",
                place=theirs,
                percent=hit,
                useful=useful,
            )
        said = phrase(
            "That turns up {place}. The chance that it matches another of your cards is {percent}%.",
            place=theirs,
            percent=useful,
        )
        if self._percent_held(card):
            return said
        return sentences(said, phrase("Nobody can match {card:object} on {place}.", card=named_card(card), place=place))

    def _row(self, cards: list[int]) -> Phrase:
        if paired(self._mine) & mask_of(cards):
            return phrase("Ranks that you hold more than once are the hardest for the others to match.")
        return phrase("Only rank matters, and no card has been shown yet.")

    def _lay(self, card: int) -> Phrase:
        chances = [(self._percent_at(other, same_rank(card)), other) for other in self._others]
        percent, slot = max(chances, default=(0, NONE))
        if percent and self._known.slots[slot] != NONE:
            return phrase(
                "The card shown on {place} matches {card:object}.", place=self._places[slot], card=named_card(card)
            )
        if percent >= _LIKELY:
            return self._chance_of_matching(slot, card, percent)
        if not self._percent_held(card):
            return phrase(
                "Nobody can match {card:object}, so it can turn up other cards at no risk.", card=named_card(card)
            )
        return self._chance_of_a_partner(card)

    def _replace(self, slot: int, card: int) -> Phrase:
        old, place = self._known.slots[slot], self._places[slot]
        is_aimed = card != NONE and self._clues.targets(self._seat) & bit(card) != 0
        if self._clues.shown & bit(slot) and not is_aimed:
            return sentences(phrase("Everyone has seen {place}.", place=place), self._chance_of_a_partner(old))
        if card == NONE and self._known.variant.lays_other:
            return phrase("That shows nothing, and takes {card:object} out of the others' reach.", card=named_card(old))
        if card in (NONE, old):
            return phrase(
                "That shows nothing, and leaves the others to guess whether {place} has changed.", place=place
            )
        return self._lay(card)

    def _draw(self, card: int) -> Phrase:
        rest = self._mine & ~bit(card)
        wanted = self._clues.targets(self._seat) & ~same_ranks(rest)
        if luck := self._percent(lambda sample: wanted & bit(sample.deck[-1])):
            gain = phrase("The chance of drawing a match for a card on show is {percent}%.", percent=luck)
        elif rest & same_rank(card):
            gain = phrase("You hold another card of that rank.")
        else:
            gain = self._chance_of_a_partner(card)
        return sentences(phrase("That shows no card of your row."), gain)

    def _end(self) -> Phrase:
        row = members(self._mine & ~self._known.hands[self._seat])
        best = max((self._percent_at(slot, same_rank(card)) for slot in self._others for card in row), default=0)
        return phrase("The best match has a chance of {percent}%, and a miss would show your card.", percent=best)

    def _vote(self) -> Phrase:
        if deck := len(self._samples[0].deck):
            return plural("The deck still has {count} card.", "The deck still has {count} cards.", deck)
        if live := members(self._mine & same_ranks(self._unseen)):
            return phrase("Another player must hold a match for {card:object}.", card=named_card(live[0]))
        if shared := self._percent(lambda sample: sample.is_rank_shared()):
            return phrase(
                "None of the others' cards matches yours. The chance of a set among them is {percent}%.", percent=shared
            )
        return plural(
            "The piles are empty, and the {count} other card cannot make a set.",
            "The piles are empty, and none of the {count} other cards can make a set.",
            count(self._unseen),
        )

    def _chance_of_matching(self, slot: int, card: int, percent: int) -> Phrase:
        return phrase(
            "The chance that {place} matches {card:object} is {percent}%.",
            place=self._places[slot],
            card=named_card(card),
            percent=percent,
        )

    def _chance_of_a_partner(self, card: int) -> Phrase:
        return phrase(
            "The chance that another player holds a match for {card:object} is {percent}%.",
            card=named_card(card),
            percent=self._percent_held(card),
        )

    def _percent_at(self, slot: int, cards: int) -> int:
        """Return the chance that a slot holds one of those cards."""
        return self._percent(lambda sample: cards & bit(sample.slots[slot]))

    def _percent_held(self, card: int) -> int:
        """Return the chance that a rival holds a card of the same rank."""
        rivals = [seat for seat in range(self._known.rows.players) if seat != self._seat]
        return self._percent(lambda sample: any(sample.cards_of(seat) & same_rank(card) for seat in rivals))

    def _percent(self, holds_in: Callable[[MemoryPosition], object]) -> int:
        """Return the share of the samples in which something holds. It is 0 only for none, and 100 only for all."""
        share = sum(1 for sample in self._samples if holds_in(sample)) / _SAMPLES
        percent = round(100 * share)
        return min(max(percent, 1), 99) if 0 < share < 1 else percent
