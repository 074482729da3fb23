"""The games themselves: what there is, the rules, and whether options are valid."""

from functools import lru_cache
from typing import Any, cast

import msgspec
from markdown_it import MarkdownIt

from reverie.app.limits import Limits
from reverie.app.protocol import Catalogue, CheckedOptions, NetworkInfo, OptionsRequest, RulesPage, RungEntry
from reverie.app.requests import checking, parsing
from reverie.bots import LEVELS, RUNGS, ratings, rung_of
from reverie.core.shapes import GameEntry
from reverie.games import GAMES, load
from reverie.table import Refusal


def describe(limits: Limits, network: NetworkInfo, own_bots: list[str]) -> Catalogue:
    games = cast("list[GameEntry]", [game.catalogue() for game in GAMES.values()])
    return Catalogue(games, LEVELS, limits.as_dict(), network, {name: _ladder(name) for name in GAMES}, own_bots)


def _ladder(game: str) -> list[RungEntry]:
    names, measured = {rung_of(game, level): level for level in LEVELS}, ratings(game)
    return [RungEntry(rung, names.get(int(rung)), *measured.get(int(rung), (None, None, None))) for rung in RUNGS]


@lru_cache(maxsize=64)
def rules(name: str, options: str) -> RulesPage:
    """`options` is a JSON object."""
    if name not in GAMES:
        raise Refusal("gone", f"The games here are {' and '.join(GAMES)}.")
    with parsing():
        given = msgspec.json.decode(options, type=dict[str, Any])
    with checking():
        game = load(name, **given)
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(game.rules())
    # The content security policy blocks inline styles.
    return RulesPage(game.title, html.replace(' style="text-align:', ' data-align="'))


def check(name: str, request: OptionsRequest) -> CheckedOptions:
    with checking():
        game = load(name, **request.options)
    return CheckedOptions(dict(game.options), game.players)
