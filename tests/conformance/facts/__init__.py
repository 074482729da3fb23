"""What the conformance tests must be told about a game, apart from its own code: a module here with the game's name.

- `placed_cards(state)`: the cards that `revealed` names, and how many more lie in piles that it only counts.
- `seen_cards(state, seat)`: those that a seat sees now or was just shown, worked out from `revealed`, not a view.
- `probe(table, rng, legal_move)`: a well-formed move that may or may not be legal.
- `NAMED_IN_LOGS`, if there are any: cards that may be named in sentences which otherwise name none.
"""

from importlib import import_module


def facts_of(game):
    return import_module(f"{__name__}.{game.name}")


def last_deal(state):
    return max(index for index, move in enumerate(state.history) if str(move).startswith("deal"))
