from tests.conformance.facts import last_deal
from tests.engine.oracle.emlekek import around
from tests.support.games import DECKTET

NAMED_IN_LOGS = ("X",)


def placed_cards(state):
    table = state.revealed()
    cards = [card for hand in table["hands"] for card in hand["cards"]]
    cards += [card for space in table["spaces"] for card in [space["hidden"], *space["cards"]]]
    if his := table["sandman"]:
        cards += his["saved"] + [pile[key] for pile in his["pairs"] for key in ("top", "hidden")]
    has_burst = any(event["kind"] == "burst" for event in state.view(None, since=last_deal(state)).events)
    unnamed = table["discarded"] + (8 if state.game.options["burst"] and not has_burst else 0)
    return [card for card in cards if card], unnamed


def seen_cards(state, seat):
    table = state.revealed()
    cards = {card for space in table["spaces"] for card in space["cards"]}
    if table["sandman"]:
        cards |= {pile["top"] for pile in table["sandman"]["pairs"]}
    return cards | set(table["hands"][seat]["cards"] if seat is not None else ())


def probe(table, rng, legal_move):
    spaces = [space["space"] for space in table["spaces"]]
    piles = table["sandman"]["pairs"] if table["sandman"] else []
    own = [*table["hands"][table["side"]]["cards"], *(pile["top"] for pile in piles if pile["top"])]
    card, space = rng.choice([*own, rng.choice(DECKTET)]), rng.choice([*spaces, "z0", "a1", "k9"])
    walk = [rng.choice(spaces)]
    for _ in range(rng.randint(1, 3)):
        walk.append(rng.choice([near for near in around(walk[-1]) if near in spaces and near not in walk] or spaces))
    # Cards that share a rank or a suit get past the first checks, to those about paths.
    mark = rng.choice(["A", "C", "PQ", *"MSWLYK"])
    alike = [s["space"] for s in table["spaces"] if s["cards"] and set(mark) & set(s["cards"][-1])]
    related = rng.sample(alike, min(len(alike), rng.randint(3, 4))) or walk
    simple = ["end", "pass", f"flip {space}", f"discard {card}", f"discard {card} flip {space}", f"play {card} {space}"]
    paths = [walk, related, related, related, [*related, space], [*related, "drop", space]]
    if legal_move.startswith("collect"):
        path = legal_move.partition(" drop")[0].split()[1:]
        paths += [path, [*path, space], [*path, "drop", rng.choice(path)]]
    return rng.choice([*simple, *(f"collect {' '.join(path)}" for path in paths)])
