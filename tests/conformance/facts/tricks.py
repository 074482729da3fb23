def placed_cards(state):
    table = state.revealed()
    return [card for hand in table["hands"] for card in hand["cards"]] + table["played"], 10 - 3 * state.game.players


def seen_cards(state, seat):
    table = state.revealed()
    return {*table["played"], *(table["hands"][seat]["cards"] if seat is not None else ())}


def probe(_table, rng, _legal_move):
    return f"play S{rng.randrange(10)}"
