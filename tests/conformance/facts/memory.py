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


def probe(table, dice, _legal_move):
    slots = [*(slot["slot"] for row in table["rows"] for slot in row), "a6", "e1"]
    card = dice.choice([*(card for hand in table["hands"] for card in hand["cards"] or ()), dice.choice(STANDARD_DECK)])
    match = "match {} {}".format(*dice.choices(slots, k=2))
    draws = [f"draw deck for {card}", f"draw discard for {card}"]
    words = ["propose", "agree", "refuse", "end"]
    return dice.choice([match, match, match, *draws, f"replace {dice.choice(slots)}", f"lay {card}", *words])
