"""The rule of the standings.

A game gives each player a share: the part of their rivals whom they beat, with a tie as half. A share averages one half
at a table of any size. In a round with the same deals, the rivals are those who had the same seat at the other tables
of that size, and what is compared is each one's lead over their own table.

A member's standing is their average share, with two games of one half added. Coming often earns nothing in itself, and
one lucky game does not top a season.
"""

import csv
import io
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from reverie.app.clubs.shapes import Standing
from reverie.storage.clubs import ClubGame, Member

EVEN_GAMES_ADDED = 2
HOURS_BETWEEN_EVENINGS = 8


def shares_of(games: Iterable[ClubGame]) -> dict[str, list[float]]:
    """Return each seat's share in every game that counts, by the game's id."""
    shares: dict[str, list[float]] = {}
    leads_by_round_and_size: dict[tuple[int | None, int], dict[str, list[int]]] = defaultdict(dict)
    for game in games:
        if game.outcome is None or game.is_void:
            continue
        shares[game.id] = _parts_beaten([-place for place in game.outcome.places])
        # The scores of a game that was cut short say little about its cards, so it is judged at its own table.
        if game.details.same_deals and not game.outcome.is_cut_short:
            scores = game.outcome.scores
            leads = [score * len(scores) - sum(scores) for score in scores]
            leads_by_round_and_size[game.round, len(scores)][game.id] = leads
    for leads_by_game in leads_by_round_and_size.values():
        if len(leads_by_game) > 1:
            by_seat = [_parts_beaten(leads) for leads in zip(*leads_by_game.values(), strict=True)]
            shares.update(zip(leads_by_game, map(list, zip(*by_seat, strict=True)), strict=True))
    return shares


def standings_of(
    games: Iterable[ClubGame], shares: Mapping[str, Sequence[float]], members: Mapping[str, Member]
) -> list[Standing]:
    """Rank everyone who has a result among these games. Those who show the same percentage share a rank."""
    earned: dict[str, list[float]] = defaultdict(list)
    wins: dict[str, int] = defaultdict(int)
    for game in games:
        if game.outcome and game.id in shares:
            for member_id, share, place in zip(game.members, shares[game.id], game.outcome.places, strict=True):
                earned[member_id].append(share)
                wins[member_id] += place == 1
    rows = []
    for member_id, own_shares in earned.items():
        member, count = members[member_id], len(own_shares)
        percent = round(100 * (sum(own_shares) + EVEN_GAMES_ADDED / 2) / (count + EVEN_GAMES_ADDED), 1)
        rows.append(Standing(0, member_id, member.name, member.has_left, count, wins[member_id], percent))
    rows.sort(key=lambda row: (-row.percent, -row.games, row.name))
    ranks: dict[float, int] = {}
    for rank, row in enumerate(rows, 1):
        row.rank = ranks.setdefault(row.percent, rank)
    return rows


def latest_evening(games: Sequence[ClubGame]) -> Sequence[ClubGame]:
    """Return the games since the last long pause between the start of one and the next."""
    for first in reversed(range(1, len(games))):
        if games[first].details.created - games[first - 1].details.created >= HOURS_BETWEEN_EVENINGS * 3600:
            return games[first:]
    return games


def as_csv(rows: Iterable[Standing]) -> bytes:
    """Write standings for a spreadsheet. The byte order mark is how Excel knows that they are UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["rank", "name", "percent", "games", "wins"])
    writer.writerows([row.rank, _kept_as_text(row.name), row.percent, row.games, row.wins] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _kept_as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet would take for a formula, a number or a truth value."""
    plain = unicodedata.normalize("NFKC", name).upper()
    is_misread = plain.startswith(tuple("=+-@.0123456789")) or plain in ("TRUE", "FALSE")
    return f"'{name}" if is_misread else name


def _parts_beaten(results: Sequence[int]) -> list[float]:
    """For each result, give the part of the others that are lower, with an equal one as half."""
    ordered = sorted(results)
    return [(ordered.index(result) + (ordered.count(result) - 1) / 2) / (len(results) - 1) for result in results]
