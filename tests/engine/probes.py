"""Well-formed moves that may or may not be legal, for trying a position's refusals."""

from reverie import IllegalMove
from tests.engine.oracle.emlekek import around
from tests.support.games import DECKTET, STANDARD_DECK, legal


def probes(state, dice, count):
    make = _memory_probe if state.game.name == "memory" else _emlekek_probe
    table, moves = state.view(state.to_move).table, sorted(legal(state))
    return [make(table, dice, dice.choice(moves)) for _ in range(count)]


def refusal(state, move):
    """Why the move is refused, or None if it is legal. The state is left alone either way."""
    try:
        state.copy().play(move)
    except IllegalMove as error:
        return str(error)
    return None


def _emlekek_probe(table, dice, legal_move):
    spaces = [space["space"] for space in table["spaces"]]
    piles = table["sandman"]["pairs"] if table["sandman"] else []
    own = [*table["hands"][table["side"]]["cards"], *(pile["top"] for pile in piles if pile["top"])]
    card, space = dice.choice([*own, dice.choice(DECKTET)]), dice.choice([*spaces, "z0", "a1", "k9"])
    walk = [dice.choice(spaces)]
    for _ in range(dice.randint(1, 3)):
        walk.append(dice.choice([near for near in around(walk[-1]) if near in spaces and near not in walk] or spaces))
    # Cards that share a rank or a suit get past the first checks, to those about paths.
    mark = dice.choice(["A", "C", "PQ", *"MSWLYK"])
    alike = [s["space"] for s in table["spaces"] if s["cards"] and set(mark) & set(s["cards"][-1])]
    kin = dice.sample(alike, min(len(alike), dice.randint(3, 4))) or walk
    simple = ["end", "pass", f"flip {space}", f"discard {card}", f"discard {card} flip {space}", f"play {card} {space}"]
    paths = [walk, kin, kin, kin, [*kin, space], [*kin, "drop", space]]
    if legal_move.startswith("collect"):
        path = legal_move.partition(" drop")[0].split()[1:]
        paths += [path, [*path, space], [*path, "drop", dice.choice(path)]]
    return dice.choice([*simple, *(f"collect {' '.join(path)}" for path in paths)])


def _memory_probe(table, dice, _legal_move):
    slots = [*(slot["slot"] for row in table["rows"] for slot in row), "a6", "e1"]
    card = dice.choice([*(card for hand in table["hands"] for card in hand["cards"] or ()), dice.choice(STANDARD_DECK)])
    match = "match {} {}".format(*dice.choices(slots, k=2))
    draws = [f"draw deck for {card}", f"draw discard for {card}"]
    words = ["propose", "agree", "refuse", "end"]
    return dice.choice([match, match, match, *draws, f"replace {dice.choice(slots)}", f"lay {card}", *words])
