"""A small policy for Emlékek, in NumPy. train_policy.py trains it, and `policy:Trained` is then a bot.

A flat network would have to learn each run anew on every path. This one scores each *option* with the same weights,
where an option is a card at a place, described by the ranks that can be reached from there. It is not told what makes a
collection long enough, which cards are kept, or what they are worth.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

import reverie
from reverie.adapters.gymnasium import env
from reverie.adapters.policy import PolicyBot

WEIGHTS = Path("policy.npz")
STEPS = 4
FEATURES = 3 * STEPS + 18
HIDDEN = 64
NO_CARD, FIRST_WORD, DISCARD_AND_FLIP, FIRST_PLACE = 44, 44, 45, 50  # the Excuse links to nothing, like an empty place

CODES = list(reverie.load("emlekek").catalogue()["cards"])
RANKS = np.array([" A23456789C".find(code[0]) for code in CODES], np.float32).clip(0)


def links() -> np.ndarray:
    """For 13 kinds of link, whether it leads from one card to another: down in each suit, up in each, or level."""
    suits = np.array([[suit in code[1:] for code in CODES] for suit in "MSWLYK"])
    down = suits[:, :, None] & suits[:, None, :] & (RANKS[:, None] > RANKS)
    level = (RANKS[:, None] == RANKS) & suits.any(0)[:, None] & suits.any(0)
    return np.concatenate([down, down.transpose(0, 2, 1), [level]])


LINKS = links()


class Options(NamedTuple):
    actions: np.ndarray
    """The action that each option starts with. A hand card has an option for every place."""
    features: np.ndarray


class Reader:
    """Turns an observation and its mask into options, in any variant of Emlékek."""

    def __init__(self, game: reverie.Game) -> None:
        if game.name != "emlekek":
            raise ValueError(f"this policy plays Emlékek, not {game.title}")
        environment = env(game.name, **game.written_options())
        self.sections = environment.sections
        names = map(environment.action_name, range(FIRST_PLACE, environment.action_space.n))
        cells = np.array([((ord(name[0]) - ord("a") + 1) % 26, int(name[1:])) for name in names])
        self.touching = abs(cells[:, None] - cells).max(2) == 1

    def options(self, observation: np.ndarray, mask: np.ndarray) -> Options:
        seen, count = self.sections(observation), len(self.touching)
        picked, legal = seen["picked"], np.flatnonzero(mask)
        tops = np.where(seen["top"].any(1), (seen["location"] * (1 + seen["height"][:, None])).argmax(0), NO_CARD)
        path, held = np.flatnonzero(picked[FIRST_PLACE:]), np.flatnonzero(picked[:FIRST_WORD])
        is_placing = len(held) > 0 and not picked[DISCARD_AND_FLIP]

        hand, others = legal[legal < FIRST_WORD], legal[legal >= FIRST_WORD]
        actions = np.concatenate([hand.repeat(count), others])
        places = np.concatenate([np.arange(len(hand) * count) % count, (others - FIRST_PLACE).clip(0)])
        is_card, is_place = actions < FIRST_WORD, actions >= FIRST_PLACE
        cards = np.where(is_card, actions, np.where(is_place, held[0] if is_placing else tops[places], NO_CARD))

        features = np.zeros((FEATURES, len(actions)), np.float32)
        features[: 3 * STEPS] = self._ranks_in_reach(tops, path, cards, places) / 5
        own, context = features[3 * STEPS : -6], features[-6:]
        own[:6] = actions == np.arange(FIRST_WORD, FIRST_PLACE)[:, None]
        own[6:9] = is_card, is_card | is_place & is_placing, RANKS[cards] / 5
        own[9:] = np.array([RANKS[tops] / 5, seen["pair"], tops == NO_CARD])[:, places] * (is_card | is_place)
        context.T[:] = *(len(path) > np.arange(3)), picked[DISCARD_AND_FLIP], seen["phase"][1], seen["phase"][3]
        return Options(actions, features.T)

    def _ranks_in_reach(self, tops: np.ndarray, path: np.ndarray, cards: np.ndarray, places: np.ndarray) -> np.ndarray:
        """The highest rank at each number of steps: down and up in the option's better suit, and level."""
        onto_tops = LINKS.transpose(0, 2, 1)[:, tops]  # by kind, place and card
        step = (onto_tops[:, :, tops] & self.touching).astype(np.float32)
        free = np.arange(len(tops))[:, None] != places
        free[path] = False
        goes_on = LINKS[:, tops[path]].all(1)[:, None, cards]
        reached, highest = onto_tops[:, :, cards] & self.touching[:, places] & goes_on & free, []
        for _ in range(STEPS):
            highest.append((reached * RANKS[tops, None]).max(1))
            reached = (step @ reached.astype(np.float32) > 0) & free
        down, up, level = np.split(np.array(highest), [6, 12], axis=1)
        suit, each = (down + up).sum(0).argmax(0), np.arange(len(cards))
        return np.concatenate([down[:, suit, each], up[:, suit, each], level[:, 0]])


class Network:
    """One hidden layer, which gives each option a score."""

    def __init__(self, first: np.ndarray, bias: np.ndarray, second: np.ndarray) -> None:
        self.weights = {"first": first, "bias": bias, "second": second}

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> "Network":
        return cls(*(rng.normal(0, 0.2, shape).astype(np.float32) for shape in ((FEATURES, HIDDEN), HIDDEN, HIDDEN)))

    def forward(self, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        hidden = np.maximum(features @ self.weights["first"] + self.weights["bias"], 0)
        return hidden, hidden @ self.weights["second"]

    def act(self, reader: Reader, observation: np.ndarray, mask: np.ndarray) -> int:
        actions, features = reader.options(observation, mask)
        return int(actions[self.forward(features)[1].argmax()])


reader_for = cache(Reader)


class Trained:
    """The network in policy.npz, as a bot."""

    def __init__(self) -> None:
        with np.load(WEIGHTS) as weights:
            self.network = Network(**weights)

    def choose(self, view: reverie.View) -> reverie.Move:
        reader = reader_for(view.game)
        return PolicyBot(lambda observation, mask: self.network.act(reader, observation, mask)).choose(view)
