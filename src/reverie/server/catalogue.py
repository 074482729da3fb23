"""Routes about the games themselves: what there is, the rules, and whether options are valid."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from fastapi import APIRouter
from markdown_it import MarkdownIt
from pydantic import BaseModel

from reverie.bots import LEVELS
from reverie.core import Game
from reverie.games import GAMES, load
from reverie.server.context import CurrentSite
from reverie.table import Message, Refusal

router = APIRouter(prefix="/api")


class OptionsRequest(BaseModel):
    options: dict[str, Any] = {}


def load_game(name: str, options: Mapping[str, Any]) -> Game:
    try:
        return load(name, **options)
    except (TypeError, ValueError) as error:
        raise Refusal("invalid", str(error)) from None


@router.get("/catalogue")
async def catalogue(site: CurrentSite) -> Message:
    return {
        "games": [game.catalogue() for game in GAMES.values()],
        "levels": LEVELS,
        "limits": site.limits.as_dict(),
        "network": {"url": site.network.url, "loopback": site.network.loopback},
    }


@router.get("/games/{name}/rules")
async def rules(name: str) -> Message:
    if name not in GAMES:
        raise Refusal("gone", f"The games here are {' and '.join(GAMES)}.")
    return {"title": GAMES[name].title, "html": _rules_html(name)}


@router.post("/games/{name}/check")
async def check(name: str, request: OptionsRequest) -> Message:
    game = load_game(name, request.options)
    return {"options": dict(game.options), "players": game.players}


@cache
def _rules_html(name: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    html: str = markdown.render(GAMES[name].rules())
    return html.replace(' style="text-align:', ' data-align="')  # the content security policy blocks inline styles
