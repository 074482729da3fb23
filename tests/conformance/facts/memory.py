from tests.support.games import STANDARD_DECK


def placed_cards(state):
    table = state.revealed()
    cards = [card for hand in table["hands"] for card in hand["cards"]]
    cards += [slot["hidden"] for row in table["rows"] for slot in row if slot["hidden"]]
    return cards, table["deck"] + table["discard"]["count"] + 2 * sum(state.scores)


def seen_cards(state, seat):
    table, (verb, *slots) = state.revealed(), str(state.last_move).split()
    cards = {table["discard"]["top"], *(table["hands"][seat]["cards"] if seat is not None else ())}
    if verb == "match":
        rows = state.at(state.move_count - 1).revealed()["rows"]
        cards |= {slot["hidden"] for row in rows for slot in row if slot["slot"] in slots}
    return cards


def probe(table, rng, _legal_move):
    slots = [*(slot["slot"] for row in table["rows"] for slot in row), "a6", "e1"]
    card = rng.choice([*(card for hand in table["hands"] for card in hand["cards"] or ()), rng.choice(STANDARD_DECK)])
    match = "match {} {}".format(*rng.choices(slots, k=2))
    draws = [f"draw deck for {card}", f"draw discard for {card}"]
    words = ["propose", "agree", "refuse", "end"]
    return rng.choice([match, match, match, *draws, f"replace {rng.choice(slots)}", f"lay {card}", *words])
