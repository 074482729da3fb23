"""The schema of clubs, their members and their games."""

# A game has the id of its table, but does not refer to it: the result stays when every player has deleted the table.
# Two rows of one club may name the same person for a moment, in the transaction that merges two people.
_CLUBS = """
CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    invite TEXT NOT NULL,
    season INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    last_request TEXT NOT NULL,
    revision INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE club_members (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    id TEXT PRIMARY KEY,
    person TEXT,
    name TEXT NOT NULL,
    plays INTEGER NOT NULL,
    is_organiser INTEGER NOT NULL,
    has_left INTEGER NOT NULL
);
CREATE INDEX club_members_by_club ON club_members (club);
CREATE INDEX club_members_by_person ON club_members (person);
CREATE TABLE club_claims (
    id TEXT PRIMARY KEY,
    member TEXT NOT NULL REFERENCES club_members ON DELETE CASCADE,
    person TEXT NOT NULL,
    device TEXT NOT NULL,
    expires REAL NOT NULL
);
CREATE INDEX club_claims_by_person ON club_claims (person);
CREATE TABLE club_games (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    id TEXT PRIMARY KEY,
    season INTEGER NOT NULL,
    round INTEGER,
    members TEXT NOT NULL,
    details TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    is_void INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    corrections TEXT NOT NULL
);
CREATE INDEX club_games_by_season ON club_games (club, season);
CREATE INDEX club_games_by_round ON club_games (club, round);
CREATE INDEX club_games_open ON club_games (club) WHERE is_open
"""

STEPS = [_CLUBS]
