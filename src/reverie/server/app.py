"""The web application, put together.

Each subpackage of `reverie.server` is a feature. It exposes a `router`, and a `SCHEMA` if it stores anything.
"""

import asyncio
import importlib
import mimetypes
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from reverie.server import catalogue, sockets, tables
from reverie.server.context import Site
from reverie.server.database import Database
from reverie.server.errors import error_response, malformed
from reverie.server.gate import Gate
from reverie.server.limits import Limits
from reverie.server.lobby import Lobby
from reverie.server.network import Network
from reverie.server.store import Store
from reverie.server.thinkers import Thinkers
from reverie.table import Refusal, Services

HERE = Path(__file__).parent
WEB = HERE.parent / "web"


def create_app(database: Database, network: Network, limits: Limits) -> FastAPI:
    store, thinkers = Store(database), Thinkers()
    lobby = Lobby(store, Services(store, thinkers, network.url), limits)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(lobby.sweep_forever())
        yield
        sweeper.cancel()
        await lobby.close()
        await thinkers.close()

    app = FastAPI(title="Reverie", lifespan=lifespan, openapi_url=None)
    app.state.site = Site(network, limits, database, store, lobby)
    app.add_middleware(Gate, network=network, body_bytes=limits.body_bytes)
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    for router in (sockets.router, tables.router, catalogue.router):
        app.include_router(router)
    _add_features(app, database)
    _add_pages(app)
    return app


def _add_features(app: FastAPI, database: Database) -> None:
    for found in pkgutil.iter_modules([str(HERE)]):
        if found.ispkg:
            feature = importlib.import_module(f"{__package__}.{found.name}")
            database.migrate(found.name, getattr(feature, "SCHEMA", ()))
            app.include_router(feature.router)


def _add_pages(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain, which stops modules loading
    app.mount("/static", StaticFiles(directory=WEB))

    @app.api_route("/", methods=["GET", "HEAD"])
    async def home() -> Response:
        return FileResponse(WEB / "index.html")

    @app.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> dict[str, str]:
        return {"status": "ok"}


async def _explain(_: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return error_response(error)
    if isinstance(error, RequestValidationError):
        return error_response(malformed(error.errors()))
    assert isinstance(error, HTTPException)
    if error.status_code == 404:
        return error_response(Refusal("gone", "There is nothing at this address."))
    return error_response(
        Refusal("too_large" if error.status_code == 413 else "malformed", error.detail), error.status_code
    )
