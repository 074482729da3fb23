"""A club's results: taking them from its tables and from real cards, correcting them, and starting a season."""

import time
from collections.abc import Sequence
from dataclasses import replace

from reverie.app.clubs import shapes
from reverie.app.clubs.overview import Overview
from reverie.app.clubs.register import Register, check_organiser, club_id_of, no_such_member
from reverie.app.clubs.shapes import ClubInfo
from reverie.app.context import Context
from reverie.app.requests import checking
from reverie.app.routing import route
from reverie.app.tables.events import GameAbandoned, GameFinished
from reverie.app.tables.lobby import Lobby
from reverie.core import derive_seed
from reverie.games import load
from reverie.storage import clubs
from reverie.storage.clubs import Club, ClubGame, Correction, Details, Member, Outcome
from reverie.storage.database import Statement
from reverie.table import Refusal, Table, seating
from reverie.table.results import places_of
from reverie.text import phrase


class Results:
    """Keeps a copy of each result for the club, so that nothing a player deletes can change it."""

    def __init__(self, context: Context, lobby: Lobby, register: Register, overview: Overview) -> None:
        self._lobby = lobby
        self._register = register
        self._overview = overview
        context.events.store_with(GameFinished, _closing)
        context.events.store_with(GameAbandoned, _closing)

    @route("POST /clubs/{club_id}/results", stores=True)
    async def enter(self, person: str, club_id: str, body: shapes.CardsResult) -> ClubInfo:
        """Take the result of a game with real cards. It counts once, however often its key is sent."""
        async with self._register.changing(club_id):
            club, you = self._register.as_member(person, club_id)
            if not (you.is_organiser or you.id in body.players):
                raise Refusal("forbidden", phrase("Only one of its players, or an organiser, can enter a result."))
            game_id = f"cards-{derive_seed(club_id, body.key):x}"
            known = self._register.store.game(club_id, game_id)
            if known is None:
                await self._register.write(club_id, clubs.adding_game(club_id, self._cards_game(club, game_id, body)))
            elif (known.members, known.details.game) != (body.players, body.game):
                why = phrase("This result was entered for another game or other players. An organiser can void it.")
                raise Refusal("stale", why)
            elif _is_correction(body, known):
                check_organiser(you)
                await self._correct(club_id, known, you, body.scores)
        return await self._overview.info(person, club_id)

    @route("POST /clubs/{club_id}/games/{game_id}/scores", stores=True)
    async def correct(self, person: str, club_id: str, game_id: str, body: shapes.ScoresRequest) -> ClubInfo:
        async with self._register.organising(person, club_id) as (_, you):
            await self._correct(club_id, self._register.game(club_id, game_id), you, body.scores)
        return await self._overview.info(person, club_id)

    @route("POST /clubs/{club_id}/games/{game_id}/void", stores=True)
    async def void(self, person: str, club_id: str, game_id: str, body: shapes.VoidRequest) -> ClubInfo:
        """Take a game out of the standings, or put it back. One that is still being played is ended."""
        async with self._register.organising(person, club_id) as (_, you):
            game = self._register.game(club_id, game_id)
            if game.is_void != body.is_void:
                correction = Correction("voided" if body.is_void else "restored", you.name, time.time(), None)
                await self._register.write(club_id, *clubs.correcting_game(game_id, correction))
            if game.is_open and body.is_void:
                await (await self._lobby.get(game_id)).change(seating.stop)
        return await self._overview.info(person, club_id)

    @route("POST /clubs/{club_id}/seasons")
    async def start_season(self, person: str, club_id: str, body: shapes.SeasonRequest) -> ClubInfo:
        """Start the standings afresh. A game counts in the season in which it began."""
        async with self._register.organising(person, club_id) as (club, _):
            if body.after == club.season:
                await self._register.write(club_id, season=club.season + 1)
        return await self._overview.info(person, club_id)

    def _cards_game(self, club: Club, game_id: str, result: shapes.CardsResult) -> ClubGame:
        # Somebody who has left since the game was played is still one of its players.
        players = {member.id for member in self._register.store.members(club.id) if member.plays}
        if not players.issuperset(result.players):
            raise no_such_member()
        if len(set(result.players)) < len(result.players):
            raise Refusal("invalid", phrase("Nobody can have two seats in one game."))
        with checking():
            rules = load(result.game, **{**result.options, "players": len(result.players)})
        details = Details(rules.name, dict(rules.options), time.time())
        outcome = _outcome_of_scores(result.scores, result.players)
        return ClubGame(game_id, club.season, None, result.players, details, outcome=outcome)

    async def _correct(self, club_id: str, game: ClubGame, organiser: Member, scores: list[int]) -> None:
        if game.is_open:
            raise Refusal("unavailable", phrase("A result can be corrected once its game is over."))
        outcome, before = _outcome_of_scores(scores, game.members), game.outcome
        if before is None or (before.scores, before.places) != (outcome.scores, outcome.places):
            correction = Correction("scores", organiser.name, time.time(), before.scores if before else None)
            await self._register.write(club_id, *clubs.correcting_game(game.id, correction, outcome))


def _is_correction(result: shapes.CardsResult, known: ClubGame) -> bool:
    """Tell a correction from a late second copy, which must not undo one.

    Scores that the game has had before are a correction only if the sender knows which ones they replace.
    """
    replaces_current = known.outcome is not None and result.replaces == known.outcome.scores != result.scores
    return replaces_current or result.scores not in _scores_it_has_had(known)


def _closing(event: GameFinished | GameAbandoned) -> list[Statement]:
    """Return what stores the end of a table in its club, if it has one."""
    if club_id := club_id_of(event.table.setup):
        return [clubs.closing_game(event.table.setup.id, _outcome_of_table(event.table)), clubs.changing_club(club_id)]
    return []


def _outcome_of_table(table: Table) -> Outcome | None:
    """Work out a table's result for its club, where leaving is placed like resigning: it must not escape a loss."""
    setup, scores = table.setup, table.state.scores
    leavers = [player.seat for player in setup.former if setup.seats[player.seat].kind != "person"]
    gave_up = tuple(dict.fromkeys([*setup.resigned, *leavers]))
    if setup.abandoned and not gave_up:
        return None
    places = places_of(replace(setup, resigned=gave_up), scores)
    is_cut_short = bool(gave_up) or not table.state.is_over
    return Outcome(list(scores), places, is_cut_short, sorted(setup.bot_moved_for))


def _outcome_of_scores(scores: list[int], players: Sequence[str]) -> Outcome:
    if len(scores) != len(players):
        raise Refusal("invalid", phrase("Give one score for each player."))
    return Outcome(scores, [1 + sum(other > score for other in scores) for score in scores])


def _scores_it_has_had(game: ClubGame) -> list[list[int] | None]:
    return [game.outcome.scores if game.outcome else None, *(each.scores_before for each in game.corrections)]
