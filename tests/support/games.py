"""Every game and variant, seeded games to test with, and positions set up from a described deal."""

import gc
import random
import tracemalloc

import pytest

import reverie
from reverie import CHANCE
from reverie.games import GAMES

_OPTIONS = {
    "emlekek": {
        "": {},
        "three": {"players": 3, "rounds": 2},
        "four": {"players": 4, "rounds": 1},
        "castle": {"layout": "castle", "rounds": 2},
        "bridge": {"layout": "bridge", "rounds": 2, "redeal": False},
        "burst": {"burst": True, "rounds": 1},
        "burst-castle": {"burst": True, "layout": "castle", "players": 3, "rounds": 1},
        "burst-bridge": {"burst": True, "layout": "bridge", "players": 4, "rounds": 1},
        "burst-block": {"burst": True, "layout": "oooooo/oooooo/oooooo", "rounds": 1},
        "burst-row": {"burst": True, "layout": "o" * 18, "players": 4, "rounds": 1},
        "burst-slant": {
            "burst": True,
            "layout": "/".join(f"{'.' * n}o".ljust(18, ".") for n in range(18)),
            "rounds": 1,
        },
        "sandman-easy": {"sandman": "easy"},
        "sandman-normal": {"sandman": "normal"},
        "sandman-expert": {"sandman": "expert"},
        "chained": {"suits": "chained", "layout": "long-bridge", "rounds": 2},
        "chained-burst": {"suits": "chained", "burst": True, "layout": "castle", "rounds": 1},
        "seats": {"players": 3, "rounds": 2, "flips": "0-6", "bonus": "50-8"},
        "sandman-automatic": {"sandman": "normal", "sandman_turn": "automatic"},
        "sandman-automatic-chained": {"sandman": "expert", "sandman_turn": "automatic", "suits": "chained"},
    },
    "memory": {
        "": {},
        "three": {"players": 3},
        "four": {"players": 4},
        "auto-end": {"auto_end": True},
        "auto-end-four": {"auto_end": True, "players": 4},
        "house": {"patience": 1, "replace": "other", "idle_turns": 6},
        "patience-three": {"patience": 2, "players": 3},
        "quick-three": {"goal": 4, "patience": 1, "players": 3},
        "other-four": {"replace": "other", "players": 4},
    },
}


def _each_option_changed(rules):
    """The variants of a game that is not listed above."""
    variants = {"": {}}
    for option in rules.OPTIONS:
        values = {"bool": (False, True), "int": (option.low, option.high)}.get(option.kind, option.choices)
        variants |= {f"{option.name}-{value}": {option.name: value} for value in values if value != option.default}
    return variants


VARIANTS = {
    f"{name}-{label}".rstrip("-"): reverie.load(name, **options)
    for name, rules in GAMES.items()
    for label, options in (_OPTIONS.get(name) or _each_option_changed(rules)).items()
}
every_variant = pytest.mark.parametrize("game", VARIANTS.values(), ids=VARIANTS)

STYLES = ("random", "eager", "varied")
"""How test games are played: any legal move; mostly collecting or matching; any verb, so that rare ones get a turn."""

DECKTET = (  # noqa: SIM905
    "AM AS AW AL AY AK 2MK 2SY 2WL 3MW 3SK 3LY 4MS 4WL 4YK 5ML 5SW 5YK "
    "6MW 6SY 6LK 7ML 7SK 7WY 8MS 8WL 8YK 9MS 9WY 9LK CM CS CW CL CY CK"
).split()
PAWNS_AND_COURTS = ["PMSL", "PMYK", "PSWK", "PWLY", "QMWK", "QMLY", "QSWY", "QSLK"]
STANDARD_DECK = [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"]


def legal(state, verb=""):
    """The notation of the legal moves that start with `verb`."""
    return [text for text in map(str, state.legal_moves()) if text.startswith(verb)]


def play(state, *moves):
    for move in moves:
        state.play(move)
    return state


def positions(game, seed, style="eager"):
    """One manual state, yielded at its start and again after every move of a whole game. Copy it to keep it."""
    rng = random.Random(seed)
    state = game.new(manual=True)
    yield state
    while not state.is_over:
        state.play(state.shuffled(seed) if state.to_move == CHANCE else _choice(state, rng, style))
        yield state


def finished(game, seed, style="eager"):
    *_, state = positions(game, seed, style)
    return state


def live_bytes(finished_state):
    """What a state holds once it has been played move by move, and watched."""
    moves = [str(move) for move in finished_state.history]
    gc.collect(0)
    tracemalloc.start()
    try:
        state = finished_state.game.new(manual=True)
        state.view(0)
        play(state, *moves).view(0)
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def _choice(state, rng, style):
    # Sorted, so that these games do not depend on the order in which the engine lists its moves.
    moves = sorted(legal(state))
    if style == "eager" and rng.random() < 0.95:
        moves = scoring(state) or _preparing(state, moves, rng) or moves
    elif style == "varied":
        verb = rng.choice(sorted({move.split()[0] for move in moves if move != "agree" or rng.random() < 0.05}))
        moves = [move for move in moves if move.startswith(verb)]
    return rng.choice(moves)


def scoring(state):
    """Collections that do not lose to the Sandman, and matches that are sure to hit. It cheats."""
    moves = sorted(legal(state, "collect") + legal(state, "match"))
    if moves and state.game.name == "memory":
        ranks = {slot["slot"]: (slot["hidden"] or " ")[0] for row in state.revealed()["rows"] for slot in row}
        return [move for move in moves if len({ranks[slot] for slot in move.split()[1:]}) == 1]
    if moves and state.game.options["sandman"]:
        return [move for move in moves if not (after := play(state.copy(), move)).is_over or after.winners]
    return moves


def _preparing(state, moves, rng):
    """A move after which someone can score, if a few tries find one, or else those that keep the game going."""
    busy = [move for move in moves if move.startswith(("play", "lay", "replace", "refuse"))]
    for move in rng.sample(busy, min(len(busy), 20)):
        if not move.startswith("replace") and scoring(play(state.copy(), move)):
            return [move]
    return [move for move in moves if move.startswith(("discard", "draw", "replace", "refuse", "end"))]


def emlekek(up="", down="", extra="", **options):
    """A manual one-round game just after its deal.

    `up` and `down` place cards ("c1=CM b2=8MS"), and the rest of the deck fills the other spaces. `extra` is how the
    deal goes on: the Sandman's cards and your hand, or the Pawns and Courts.
    """
    state = reverie.load("emlekek", **{"rounds": 1} | options).new(manual=True)
    spaces = [space["space"] for space in state.revealed()["spaces"]]
    layers = [dict(item.split("=") for item in text.split()) for text in (down, up)]
    assert all(space in spaces for layer in layers for space in layer)
    rest = extra.split() or (PAWNS_AND_COURTS if options.get("burst") else [])
    spare = [card for card in DECKTET if card not in [*layers[0].values(), *layers[1].values(), *rest]]
    cards = [layer.get(space) or spare.pop(0) for layer in layers for space in spaces]
    return play(state, " ".join(["deal", *cards, *rest, *([] if options.get("burst") else spare)]))


def memory(*seats, deck="", **options):
    """A manual game with its rows laid. Each seat is described as "row / hand", and `deck` is the deck's top.

    Whatever is left unsaid is filled from the rest of the cards, Kings first.
    """
    state = reverie.load("memory", **{"players": len(seats) or 2} | options).new(manual=True)
    width = len(state.revealed()["rows"][0])
    spare = [card for card in STANDARD_DECK if card not in " ".join([*seats, deck]).split()]
    held = []
    for seat in seats or ("", ""):
        row, _, hand = (part.split() for part in seat.partition("/"))
        held.append([part.pop(0) if part else spare.pop() for part in (row, hand) for _ in range(width)])
    dealt = [card for cards in zip(*held, strict=True) for card in cards]
    state.play(" ".join(["deal", *dealt, *deck.split(), *reversed(spare)]))
    return play(state, *(f"lay {card}" for cards in held for card in cards[:width]))
