"""The games themselves: what there is, the rules, and whether options are valid."""

from functools import cache
from typing import cast

from markdown_it import MarkdownIt

from reverie.app.limits import Limits
from reverie.app.protocol import Catalogue, CheckedOptions, NetworkInfo, OptionsRequest, RulesPage
from reverie.app.requests import checking
from reverie.bots import LEVELS
from reverie.core.shapes import GameEntry
from reverie.games import GAMES, load
from reverie.table import Refusal


def describe(limits: Limits, network: NetworkInfo) -> Catalogue:
    games = cast("list[GameEntry]", [game.catalogue() for game in GAMES.values()])
    return Catalogue(games, LEVELS, limits.as_dict(), network)


@cache
def rules(name: str) -> RulesPage:
    if name not in GAMES:
        raise Refusal("gone", f"The games here are {' and '.join(GAMES)}.")
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(GAMES[name].rules())
    # The content security policy blocks inline styles.
    return RulesPage(GAMES[name].title, html.replace(' style="text-align:', ' data-align="'))


def check(name: str, request: OptionsRequest) -> CheckedOptions:
    with checking():
        game = load(name, **request.options)
    return CheckedOptions(dict(game.options), game.players)
