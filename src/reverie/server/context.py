"""What a route can ask for: `site: CurrentSite` and `visitor: Visitor`."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from reverie.server.database import Database
from reverie.server.limits import Limits
from reverie.server.lobby import Lobby
from reverie.server.network import Network
from reverie.server.store import Store


@dataclass(frozen=True, slots=True)
class Site:
    """One running server. Its parts belong to the event loop, so routes that use them are `async`."""

    network: Network
    limits: Limits
    database: Database
    store: Store
    lobby: Lobby


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _visitor(connection: HTTPConnection) -> str:
    visitor: str = connection.scope["visitor"]
    return visitor


CurrentSite = Annotated[Site, Depends(_site)]
Visitor = Annotated[str, Depends(_visitor)]
