"""Clubs on disk. The functions return statements, so that a change is one transaction with whatever goes with it."""

import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from reverie.storage.database import Statement, Store
from reverie.storage.tables import as_json
from reverie.table.messages import Options
from reverie.text import Phrase


class Club(NamedTuple):
    id: str
    name: str
    invite: str
    season: int = 1
    rounds: int = 0
    """How many rounds have been seated, in all seasons."""
    last_request: str = ""
    """What was asked for in the latest round, by which a second tap is known."""
    revision: int = 0
    """Goes up with every change to the club, its members or its results."""


class Member(NamedTuple):
    """A place in a club. It stays when its person leaves, since the others' results name it."""

    id: str
    person: str | None
    """None for a guest, who has no phone."""
    name: str
    plays: bool = True
    is_organiser: bool = False
    has_left: bool = False


class StoredClaim(NamedTuple):
    """A person's request to be given a member's place."""

    id: str
    member: str
    person: str
    device: Phrase
    expires: float


class Details(Struct, frozen=True):
    """What never changes about a club's game."""

    game: str
    options: Options
    created: float
    number: int | None = None
    """The table's number in its round, from 1."""
    same_deals: bool = False
    is_slow: bool = False


class Outcome(Struct, frozen=True):
    """How a club's game ended, by seat."""

    scores: list[int]
    places: list[int]
    is_cut_short: bool = False
    """Whether it was ended early, or somebody resigned or left."""
    bot_moved_for: list[int] = []


class Correction(Struct, frozen=True):
    """An organiser's change to a result, which every member is shown."""

    kind: Literal["scores", "voided", "restored"]
    by: str
    made: float
    scores_before: list[int] | None


class ClubGame(Struct, frozen=True, array_like=True):
    """A game that counts in a club. One that was played with real cards has no round, and no table behind its id."""

    id: str
    season: int
    round: int | None
    members: list[str]
    details: Details
    is_open: bool = False
    is_void: bool = False
    outcome: Outcome | None = None
    corrections: list[Correction] = []


class DailyRow(NamedTuple):
    member: str
    level: str
    has_won: bool
    points: int


_MEMBER = "id, person, name, plays, is_organiser, has_left"
_GAME = (
    """printf('["%s",%d,%s,%s,%s,%d,%d,%s,%s]', id, season, json_quote(round), members, details, is_open, is_void,"""
    " outcome, corrections)"
)
_decode_game = msgspec.json.Decoder(ClubGame, strict=False).decode
_decode_members = msgspec.json.Decoder(list[str]).decode


class ClubStore(Store):
    """The queries about clubs."""

    def club(self, club_id: str) -> Club | None:
        rows = self._read("SELECT * FROM clubs WHERE id = ?", club_id)
        return Club(*rows[0]) if rows else None

    def members(self, club_id: str) -> list[Member]:
        """List everyone who has ever had a place in a club, in the order in which they came."""
        sql = f"SELECT {_MEMBER} FROM club_members WHERE club = ? ORDER BY rowid"
        return [_member(*row) for row in self._read(sql, club_id)]

    def places_of(self, person: str) -> dict[str, Member]:
        """Return a person's place in each club, by the club's id, with those that they have left."""
        sql = f"SELECT club, {_MEMBER} FROM club_members WHERE person = ? ORDER BY rowid"
        return {club_id: _member(*row) for club_id, *row in self._read(sql, person)}

    def claims(self, club_id: str) -> list[StoredClaim]:
        """List the claims in a club that wait for an answer."""
        sql = (
            "SELECT claim.* FROM club_claims AS claim JOIN club_members ON club_members.id = member"
            " WHERE club = ? AND NOT has_left AND expires > ? ORDER BY expires"
        )
        return [
            StoredClaim(claim_id, member, person, msgspec.json.decode(device), expires)
            for claim_id, member, person, device, expires in self._read(sql, club_id, time.time())
        ]

    def game(self, club_id: str, game_id: str) -> ClubGame | None:
        return next(iter(self._games("club = ? AND id = ?", club_id, game_id)), None)

    def season(self, club_id: str, season: int) -> list[ClubGame]:
        return self._games("club = ? AND season = ?", club_id, season)

    def round(self, club_id: str, number: int) -> list[ClubGame]:
        return self._games("club = ? AND round = ?", club_id, number)

    def open_games(self, club_id: str) -> list[ClubGame]:
        return self._games("club = ? AND is_open", club_id)

    def companies(self, club_id: str, most: int) -> list[list[str]]:
        """List who sat together in the club's latest games, each company in the order of its seats."""
        sql = "SELECT members FROM club_games WHERE club = ? AND NOT is_void ORDER BY rowid DESC LIMIT ?"
        return [_decode_members(members) for (members,) in self._read(sql, club_id, most)]

    def open_tables_of(self, club_id: str, person: str) -> list[str]:
        """List the club's unfinished tables at which a person has a seat to play, the newest first."""
        sql = (
            "SELECT id FROM club_games WHERE club = ? AND is_open AND EXISTS ("
            " SELECT 1 FROM seats WHERE table_id = id AND visitor = ? AND NOT resigned) ORDER BY rowid DESC"
        )
        return [table_id for (table_id,) in self._read(sql, club_id, person)]

    def dailies(self, club_id: str, day: str) -> list[DailyRow]:
        """List the members' finished attempts at a day's daily deals, the earliest first."""
        sql = (
            "SELECT member.id, level, json_array_length(result, '$.winners') > 0, json_extract(result, '$.scores[0]')"
            " FROM club_members AS member CROSS JOIN daily_starts AS start ON start.visitor = person AND day = ?"
            " CROSS JOIN seats ON seats.visitor = person CROSS JOIN tables ON tables.id = table_id"
            " WHERE club = ? AND NOT has_left AND status = 'over' AND origin = 'daily:' || day || ':' || level"
            " ORDER BY tables.rowid"
        )
        rows = self._read(sql, day, club_id)
        return [DailyRow(member, level, bool(has_won), points) for member, level, has_won, points in rows]

    def _games(self, condition: str, *parameters: object) -> list[ClubGame]:
        sql = f"SELECT {_GAME} FROM club_games WHERE {condition} ORDER BY rowid"
        return [_decode_game(game) for (game,) in self._read(sql, *parameters)]


def _member(member_id: str, person: str | None, name: str, *flags: int) -> Member:
    return Member(member_id, person, name, *map(bool, flags))


def adding_club(club: Club) -> Statement:
    return "INSERT INTO clubs VALUES (?, ?, ?, ?, ?, ?, ?)", club


def changing_club(club_id: str, **columns: object) -> Statement:
    """Set some of a club's columns, or none, and count the change in its revision."""
    assignments = "".join(f", {column} = ?" for column in columns)
    return f"UPDATE clubs SET revision = revision + 1{assignments} WHERE id = ?", (*columns.values(), club_id)


def deleting_club(club_id: str) -> Statement:
    return "DELETE FROM clubs WHERE id = ?", (club_id,)


def adding_member(club_id: str, member: Member) -> Statement:
    return "INSERT INTO club_members VALUES (?, ?, ?, ?, ?, ?, ?)", (club_id, *member)


def changing_member(member_id: str, **columns: object) -> Statement:
    assignments = ", ".join(f"{column} = ?" for column in columns)
    return f"UPDATE club_members SET {assignments} WHERE id = ?", (*columns.values(), member_id)


def uniting_members(club_id: str, kept: Member, dropped: Member) -> list[Statement]:
    """Make one place of two that have turned out to be the same person's, with the games and the rights of both."""
    present = [member for member in (kept, dropped) if not member.has_left]
    return [
        (
            "UPDATE club_games SET members = replace(members, ?1, ?2) WHERE club = ?3 AND instr(members, ?1)",
            (as_json(dropped.id), as_json(kept.id), club_id),
        ),
        ("DELETE FROM club_members WHERE id = ?", (dropped.id,)),
        changing_member(
            kept.id,
            name=kept.name if kept.plays else dropped.name,
            plays=kept.plays or dropped.plays,
            is_organiser=any(member.is_organiser for member in present),
            has_left=not present,
        ),
        changing_club(club_id),
    ]


def forgetting_former_places(person: str) -> Statement:
    """Cut a person's ties to the clubs that they have left. The results stay, under the name that they had there."""
    return "UPDATE club_members SET person = NULL WHERE person = ? AND has_left", (person,)


def adding_claim(claim: StoredClaim) -> list[Statement]:
    """Store a claim in place of the person's earlier one, and clear away those that have run out."""
    return [
        ("DELETE FROM club_claims WHERE person = ? OR expires < ?", (claim.person, time.time())),
        ("INSERT INTO club_claims VALUES (?, ?, ?, ?, ?)", (*claim[:3], as_json(claim.device), claim.expires)),
    ]


def deleting_claim(claim_id: str) -> Statement:
    return "DELETE FROM club_claims WHERE id = ?", (claim_id,)


def adding_game(club_id: str, game: ClubGame) -> Statement:
    fixed = club_id, game.id, game.season, game.round, as_json(game.members), as_json(game.details)
    sql = "INSERT INTO club_games VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?, '[]')"
    return sql, (*fixed, game.is_open, as_json(game.outcome))


def closing_game(game_id: str, outcome: Outcome | None) -> Statement:
    return "UPDATE club_games SET is_open = 0, outcome = ? WHERE id = ? AND is_open", (as_json(outcome), game_id)


def correcting_game(game_id: str, correction: Correction, outcome: Outcome | None = None) -> Sequence[Statement]:
    """Note a correction and make it: void the game, restore it, or give it that outcome."""
    noting = "UPDATE club_games SET corrections = json_insert(corrections, '$[#]', json(?)) WHERE id = ?"
    if correction.kind == "scores":
        making: Statement = "UPDATE club_games SET outcome = ? WHERE id = ?", (as_json(outcome), game_id)
    else:
        making = "UPDATE club_games SET is_void = ? WHERE id = ?", (correction.kind == "voided", game_id)
    return [(noting, (as_json(correction), game_id)), making]
