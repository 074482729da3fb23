"""What a finished game meant for one person, and the sum of many."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from reverie.app.protocol import HistoryEntry, KindSummary, Outcome, Par, PersonalBest, Tally
from reverie.bots import LEVELS, RUNGS, rung_of
from reverie.bots.own import own_name
from reverie.games import GAMES
from reverie.games.emlekek import daily
from reverie.storage.history import FinishedGame

SANDMAN = "sandman"
PEOPLE = "people"


def kind_of(game: FinishedGame) -> str:
    """To a player, Sandman is a game of its own."""
    return SANDMAN if game.setup.options.get(SANDMAN) else game.setup.game


def title_of(kind: str) -> str:
    return "Sandman" if kind == SANDMAN else GAMES[kind].title


def opposition_of(game: FinishedGame) -> str:
    """The Sandman's level and kind; or people, if any others played; or else the level of the strongest bot.

    A bot of the host's own, whose strength is unknown, comes before ours.
    """
    if kind_of(game) == SANDMAN:
        return solitaire_title(game.setup.options).lower()
    seats = game.setup.seats
    bots = [seat.level for seat in seats if seat.kind == "bot" and seat.level]
    if len(bots) != len(seats) - 1 or game.setup.former:
        return PEOPLE
    return max(bots, key=lambda level: len(RUNGS) + 1 if own_name(level) else rung_of(game.setup.game, level) or 0)


def outcome_of(game: FinishedGame) -> Outcome | None:
    """None when several people shared the person's screen, since any of them might be the person."""
    if len(game.yours) != 1:
        return None
    if game.yours[0] not in game.winners:
        return "lost"
    return "won" if len(game.winners) == 1 else "tied"


def tests_recall(game: FinishedGame) -> bool:
    """Whether one person had to do the remembering, from the first move on."""
    return len(game.yours) == 1 and not game.setup.start and not game.setup.settings.memory_aid


def solitaire_title(options: Mapping[str, object]) -> str:
    """Games with the same title have comparable scores."""
    kinds = ["automatic"] * (options.get("sandman_turn") == "automatic") + ["chained suits"] * (
        options.get("suits") == "chained"
    )
    return ", ".join([str(options.get(SANDMAN)).capitalize(), *kinds])


def personal_bests(games: Sequence[FinishedGame]) -> dict[str, PersonalBest]:
    """By title, among the games played from their deal on. Any win beats any loss, and a tie goes to the earlier."""
    whole = [game for game in games if kind_of(game) == SANDMAN and game.setup.start <= 1 and not _is_from_review(game)]
    bests = {}
    for level in daily.LEVELS:
        at_level = [game for game in whole if game.setup.options[SANDMAN] == level]
        for game in sorted(at_level, key=lambda game: (bool(game.winners), game.scores[0], -game.finished)):
            title = solitaire_title(game.setup.options)
            bests[title] = PersonalBest(title, game.scores[0], bool(game.winners), game.setup.id, game.finished)
    return bests


def _is_from_review(game: FinishedGame) -> bool:
    """Such a game began at a chosen moment, with its cards known."""
    return game.setup.settings.origin == "review"


def entry(game: FinishedGame, par: Par | None) -> HistoryEntry:
    setup, kind = game.setup, kind_of(game)
    about = setup.id, kind, title_of(kind), dict(setup.options), game.finished, setup.names()
    result = game.yours, game.scores, game.winners, outcome_of(game), opposition_of(game)
    return HistoryEntry(*about, *result, setup.settings.origin, setup.prepared, par)


def summary(games: Sequence[FinishedGame]) -> list[KindSummary]:
    """For each kind of game that was played, the outcomes against each opposition."""
    whole = [game for game in games if not _is_from_review(game)]
    counts = Counter((kind_of(game), opposition_of(game), outcome_of(game)) for game in whole)
    played = Counter(map(kind_of, games))
    own_levels = sorted({against for _, against, _ in counts if own_name(against)})
    sandmen = sorted({against for kind, against, _ in counts if kind == SANDMAN})
    sandmen.sort(key=lambda against: daily.LEVELS.index(against.partition(",")[0]))

    def tallies(kind: str) -> Iterator[Tally]:
        for against in (*sandmen, *LEVELS, *RUNGS, *own_levels, PEOPLE):
            if any(outcomes := [counts[kind, against, outcome] for outcome in get_args(Outcome)]):
                yield Tally(against, *outcomes)

    kinds = [kind for kind in (*GAMES, SANDMAN) if played[kind]]
    friends = {kind: _friends([game for game in games if kind_of(game) == kind]) for kind in kinds}
    return [KindSummary(kind, title_of(kind), played[kind], list(tallies(kind)), friends[kind]) for kind in kinds]


def _friends(games: Sequence[FinishedGame]) -> list[Tally]:
    """How one's score compared with each other person's, the most often met first.

    A friend goes by their latest name. In games that they have deleted, or that were imported, there is only the name.
    """
    meetings = [
        (seat.owner, game.setup.names()[number], game.scores[game.yours[0]] - game.scores[number])
        for game in games
        for number, seat in enumerate(game.setup.seats)
        if seat.kind == "person" and len(game.yours) == 1 and number != game.yours[0]
    ]
    owners = {name: owner for owner, name, _ in reversed(meetings) if owner}
    tallies: dict[tuple[str | None, str], Tally] = {}
    for owner, name, lead in meetings:
        friend = owner or owners.get(name)
        tally = tallies.setdefault((friend, "" if friend else name), Tally(name, 0, 0, 0))
        tally.won, tally.tied, tally.lost = tally.won + (lead > 0), tally.tied + (lead == 0), tally.lost + (lead < 0)
    return sorted(tallies.values(), key=lambda tally: -(tally.won + tally.tied + tally.lost))
