"""What a finished game meant for one visitor, and the sum of many."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from reverie.bots import LEVELS
from reverie.games import GAMES
from reverie.games.emlekek import daily
from reverie.server.store import FinishedGame
from reverie.table import Message

SANDMAN = "sandman"
PEOPLE = "people"
OUTCOMES = ("won", "tied", "lost")


def kind_of(game: FinishedGame) -> str:
    """To a player, Sandman is a game of its own."""
    return SANDMAN if game.setup.options.get(SANDMAN) else game.setup.game


def title_of(kind: str) -> str:
    return "Sandman" if kind == SANDMAN else GAMES[kind].title


def opposition_of(game: FinishedGame) -> str:
    """The Sandman's level; or people, if any others played; or else the level of the strongest bot."""
    if kind_of(game) == SANDMAN:
        return str(game.setup.options[SANDMAN])
    seats = game.setup.seats
    bots = [seat.level for seat in seats if seat.kind == "bot" and seat.level]
    return max(bots, key=LEVELS.index) if len(bots) == len(seats) - 1 else PEOPLE


def outcome_of(game: FinishedGame) -> str | None:
    """None when several people shared the visitor's screen, since any of them might be the visitor."""
    if len(game.yours) != 1:
        return None
    if game.yours[0] not in game.winners:
        return "lost"
    return "won" if len(game.winners) == 1 else "tied"


def tests_recall(game: FinishedGame) -> bool:
    """Whether one person had to do the remembering, from the first move on."""
    return len(game.yours) == 1 and not game.setup.start and not game.setup.settings.memory_aid


def entry(game: FinishedGame) -> Message:
    setup = game.setup
    return {
        "id": game.id,
        "kind": kind_of(game),
        "title": title_of(kind_of(game)),
        "options": setup.options,
        "finished": game.finished,
        "names": setup.names(),
        "yours": game.yours,
        "scores": game.scores,
        "winners": game.winners,
        "outcome": outcome_of(game),
        "against": opposition_of(game),
        "origin": setup.settings.origin,
        "prepared": setup.prepared,
    }


def summary(games: Sequence[FinishedGame]) -> list[Message]:
    """For each kind of game that was played, the outcomes against each opposition."""
    tallies: defaultdict[str, defaultdict[str, Counter[str | None]]] = defaultdict(lambda: defaultdict(Counter))
    for game in games:
        tallies[kind_of(game)][opposition_of(game)][outcome_of(game)] += 1
    return [
        {
            "kind": kind,
            "title": title_of(kind),
            "played": sum(tally.total() for tally in tallies[kind].values()),
            "results": [
                {"against": against, **{outcome: tally[outcome] for outcome in OUTCOMES}}
                for against in (*daily.LEVELS, *LEVELS, PEOPLE)
                if (tally := tallies[kind].get(against)) and any(tally[outcome] for outcome in OUTCOMES)
            ],
        }
        for kind in (*GAMES, SANDMAN)
        if kind in tallies
    ]
