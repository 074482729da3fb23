"""Whole games on a running server, made quickly."""

from datetime import UTC, date, datetime, timedelta
from functools import cache

from reverie.games import load
from reverie.games.emlekek.daily import daily_deal
from tests.support.games import finished, legal, play, positions


def day(offset=0):
    """Near midnight the server's date may move on during a test, which today and tomorrow both survive."""
    return (datetime.now(UTC).date() + timedelta(days=offset)).isoformat()


def answer(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refusal(response):
    error = response.json()["error"]
    return error["code"], error["message"]


def play_out(visitor, state, *seats, start=0, **request):
    """Repeat a finished game from move `start` on: the visitor's seats by hand, and the others by script."""
    theirs = [number for number, seat in enumerate(seats) if seat == "person"]
    moves = [(state.at(number).to_move, str(move)) for number, move in enumerate(state.history)]
    given = start % len(moves)
    script = [move for seat, move in moves[given:] if seat not in theirs]
    table = visitor.open(None, *seats, record=state.at(given).record(), script=script, **request)
    connection = visitor.connect(table)
    for seat, move in moves[given:]:
        if seat in theirs:
            if len(theirs) > 1:
                connection.send("look", seat=seat)
                connection.expect("sync")
            connection.move(move)
    connection.until(lambda: connection.view["is_over"])
    connection.socket.close()
    return table


@cache
def duel(winner, **options):
    """A one-round game of Emlékek that this seat won."""
    game = load("emlekek", rounds=1, **options)
    return next(state for seed in range(500) if (state := finished(game, seed, "varied")).winners == [winner])


def lose_quickly(visitor, table):
    """Pass, or make the first move on offer, until the Sandman has won."""
    connection = visitor.connect(table)
    while not connection.view["is_over"]:
        moves = [preview["move"] for preview in connection.prompt["moves"]]
        connection.move(next((move for move in moves if move in ("pass", "end")), moves[0]))
    connection.socket.close()


@cache
def memory_game():
    """A few turns of Memory, ended by a vote."""
    state = next(state for state in positions(load("memory"), 1) if state.move_count > 40 and legal(state, "propose"))
    return play(state, "propose", "agree")


@cache
def known_daily(when):
    return daily_deal(date.fromisoformat(when), "easy")


def start_daily(visitor, when):
    return answer(visitor.post(f"/api/daily/{when}/easy", json={}))


def win_daily(visitor, when):
    table = start_daily(visitor, when)
    connection = visitor.connect(table)
    for move in known_daily(when).line:
        connection.move(move)
    return table
