"""What a finished game meant for one person, and the sum of many."""

from collections import defaultdict
from collections.abc import Mapping

from reverie.app.catalogue.shapes import title_phrase
from reverie.app.history.shapes import HistoryEntry, KindSummary, Outcome, Par, PersonalBest, Tally
from reverie.bots import LEVELS, RUNGS, rung_of
from reverie.bots.own import own_name
from reverie.games import GAMES
from reverie.games.emlekek import daily
from reverie.storage.history import FinishedGame
from reverie.table.results import places_of, why_unrated
from reverie.text import Phrase, english, phrase

SANDMAN = "sandman"
PEOPLE = "people"
FROM_REVIEW = "review"
"""The origin of a table that plays on from a moment of a review."""

_LEVEL_NAMES = next(option.choices for option in GAMES["emlekek"].OPTIONS if option.name == SANDMAN)


def kind_of(game: FinishedGame) -> str:
    """Return the game's name, or "sandman": to a player, that is a game of its own."""
    return SANDMAN if game.setup.options.get(SANDMAN) else game.setup.game


def level_name(level: str) -> Phrase:
    """Name one of the Sandman's levels."""
    return _LEVEL_NAMES[level]


def solitaire_title(options: Mapping[str, object]) -> Phrase:
    """Name the level and kind of a Sandman game. Games with the same title have comparable scores."""
    level = level_name(str(options[SANDMAN]))
    is_automatic, is_chained = options.get("sandman_turn") == "automatic", options.get("suits") == "chained"
    if is_automatic and is_chained:
        return phrase("{level}, automatic, chained suits", level=level)
    if is_automatic:
        return phrase("{level}, automatic", level=level)
    return phrase("{level}, chained suits", level=level) if is_chained else level


def outcome_of(game: FinishedGame) -> Outcome | None:
    """Return how the game went for the person, or None if several people shared their screen."""
    if len(game.yours) != 1:
        return None
    if game.yours[0] not in game.winners:
        return "lost"
    return "won" if len(game.winners) == 1 else "tied"


def tests_recall(game: FinishedGame) -> bool:
    """Tell whether one person had to do the remembering, from the first move on."""
    return len(game.yours) == 1 and not game.setup.start and not game.setup.settings.memory_aid


class PersonalBests:
    """Finds the best Sandman game for each English title, among those that were played from their deal to their end.

    Any win beats any loss, and a tie goes to the earlier game.
    """

    def __init__(self) -> None:
        self._by_level: dict[object, dict[str, PersonalBest]] = {level: {} for level in daily.LEVELS}

    def add(self, game: FinishedGame) -> None:
        setup = game.setup
        if kind_of(game) != SANDMAN or setup.start > 1 or setup.stopped or _is_played_on(game):
            return
        title, bests = solitaire_title(setup.options), self._by_level[setup.options[SANDMAN]]
        result = PersonalBest(english(title), title, game.scores[0], bool(game.winners), setup.id, game.finished)
        rival = bests.get(result.title, result)
        bests[result.title] = max(result, rival, key=lambda each: (each.won, each.points, -each.finished))

    def by_title(self) -> dict[str, PersonalBest]:
        """Return the best games, the easiest level first."""
        return {title: bests[title] for bests in self._by_level.values() for title in sorted(bests)}


def entry(game: FinishedGame, par: Par | None) -> HistoryEntry:
    """Describe a game for the list."""
    setup, kind = game.setup, kind_of(game)
    against, against_phrase = _opposition_of(game)
    return HistoryEntry(
        id=setup.id,
        kind=kind,
        title=_title_of(kind),
        title_phrase=title_phrase(_title_of(kind)),
        options=dict(setup.options),
        finished=game.finished,
        names=setup.names(),
        name_phrases=setup.name_phrases(),
        yours=game.yours,
        scores=game.scores,
        winners=game.winners,
        places=places_of(setup, game.scores),
        resigned=setup.resigned,
        outcome=outcome_of(game),
        against=against,
        against_phrase=against_phrase,
        origin=setup.settings.origin,
        prepared=setup.prepared,
        is_played_on=_is_played_on(game),
        is_rated=not why_unrated(setup),
        par=par,
    )


class Summary:
    """Adds up a history, a game at a time. The games must come with the last first."""

    def __init__(self) -> None:
        self._played: dict[str, int] = defaultdict(int)
        self._results: dict[str, dict[str, Tally]] = defaultdict(dict)  # by kind, and then by opposition
        self._friends: dict[str, _Friends] = defaultdict(_Friends)

    def add(self, game: FinishedGame) -> None:
        kind, outcome = kind_of(game), outcome_of(game)
        self._played[kind] += 1
        if outcome and not _is_played_on(game):
            against, against_phrase = _opposition_of(game)
            _count(self._results[kind].setdefault(against, Tally(against, against_phrase)), outcome)
            self._friends[kind].add(game)

    def by_kind(self) -> list[KindSummary]:
        """Return the outcomes against each opposition, for each kind of game that was played."""
        summaries = []
        for kind in (*GAMES, SANDMAN):
            if played := self._played[kind]:
                title, tallies = _title_of(kind), sorted(self._results[kind].values(), key=_easiest_first)
                summaries.append(
                    KindSummary(kind, title, title_phrase(title), played, tallies, self._friends[kind].tallies())
                )
        return summaries


class _Friends:
    """How the person's place compared with each other person's.

    A friend goes by their latest name. In games that they have deleted, or that were imported, there is only the name.
    """

    def __init__(self) -> None:
        self._meetings: list[tuple[str | None, str, Phrase, Outcome]] = []

    def add(self, game: FinishedGame) -> None:
        setup, own_seat = game.setup, game.yours[0]
        others = [number for number, seat in enumerate(setup.seats) if seat.kind == "person" and number != own_seat]
        if not others:
            return
        places, names, phrases = places_of(setup, game.scores), setup.names(), setup.name_phrases()
        for other in others:
            outcome: Outcome = "tied"
            if places[own_seat] != places[other]:
                outcome = "won" if places[own_seat] < places[other] else "lost"
            self._meetings.append((setup.seats[other].owner, names[other], phrases[other], outcome))

    def tallies(self) -> list[Tally]:
        """Return a tally for each friend, the most often met first."""
        person_by_name = {name: person for person, name, _, _ in reversed(self._meetings) if person}
        tallies: dict[tuple[str, str], Tally] = {}
        for person, name, name_phrase, outcome in self._meetings:
            friend = person or person_by_name.get(name)
            key = ("person", friend) if friend else ("name", name)
            _count(tallies.setdefault(key, Tally(name, name_phrase)), outcome)
        return sorted(tallies.values(), key=lambda tally: -(tally.won + tally.tied + tally.lost))


def _count(tally: Tally, outcome: Outcome) -> None:
    tally.won += outcome == "won"
    tally.tied += outcome == "tied"
    tally.lost += outcome == "lost"


def _title_of(kind: str) -> str:
    return "Sandman" if kind == SANDMAN else GAMES[kind].title


def _is_played_on(game: FinishedGame) -> bool:
    return game.setup.settings.origin == FROM_REVIEW


def _opposition_of(game: FinishedGame) -> tuple[str, Phrase | None]:
    """Return the Sandman's level and kind with its phrase, or "people" if others played, or the best bot's level.

    A bot of the host's own, whose strength is unknown, comes before ours.
    """
    if kind_of(game) == SANDMAN:
        title = solitaire_title(game.setup.options)
        return english(title).lower(), title
    seats = game.setup.seats
    bots = [seat.level for seat in seats if seat.kind == "bot" and seat.level]
    if len(bots) != len(seats) - 1 or game.setup.former:
        return PEOPLE, None

    def strength(level: str) -> int:
        return len(RUNGS) + 1 if own_name(level) else rung_of(game.setup.game, level) or 0

    return max(bots, key=strength), None


def _easiest_first(tally: Tally) -> tuple[int, str]:
    """Order the oppositions: the Sandman's levels, our bots, the host's own bots, and then people."""
    known, level = (*daily.LEVELS, *LEVELS, *RUNGS), tally.against.partition(",")[0]
    if level in known:
        return known.index(level), tally.against
    return len(known) + (level == PEOPLE), tally.against
