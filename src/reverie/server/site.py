"""The application behind HTTP: the client's files, and everything under /api passed on to it."""

import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from reverie.app import requests
from reverie.app.application import Application
from reverie.app.limits import Limits
from reverie.app.protocol import NetworkInfo
from reverie.bots.own import NamedBot
from reverie.server.aliases import Aliases
from reverie.server.gate import Gate, label_of, response
from reverie.server.network import Network
from reverie.server.sockets import table_socket
from reverie.server.workers import Workers
from reverie.storage import Database
from reverie.table import Refusal

WEB = Path(__file__).parents[1] / "web"


def create_site(database: Database, network: Network, limits: Limits, own_bots: Mapping[str, NamedBot]) -> Starlette:
    workers = Workers()
    application = Application(database, workers, NetworkInfo(network.url, network.loopback), limits, own_bots)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with aclosing(workers), application:
            yield

    async def api(request: Request) -> Response:
        path, query, body = f"/{request.path_params['path']}", dict(request.query_params), bytearray()
        most = limits.body_bytes_at(path)
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise HTTPException(413, f"A request may hold at most {most:,} bytes.")
        asked = requests.Request(request.scope["device"], request.method, path, query, bytes(body), label_of(request))
        return response(await application.answer(asked))

    aliases = Aliases(network, application.people)

    async def home(request: Request) -> Response:
        return await aliases.detour(request) or FileResponse(WEB / "index.html")

    async def health(_: Request) -> Response:
        return JSONResponse({"status": "ok"})

    _use_standard_file_types()
    routes = [
        WebSocketRoute("/api/tables/{table_id}/socket", partial(table_socket, application, limits)),
        Route("/api/{path:path}", api, methods=["GET", "POST", "DELETE"]),
        Mount("/static", StaticFiles(directory=WEB)),
        Route("/", home),
        Route("/healthz", health),
    ]
    gate = Middleware(Gate, network=network)
    handlers = dict.fromkeys((HTTPException, ClientDisconnect), _explain)
    return Starlette(routes=routes, middleware=[gate], exception_handlers=handlers, lifespan=lifespan)


async def _explain(_: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        return response(requests.refused(Refusal("malformed", "The request was cut short.")))
    if error.status_code == 404:
        return response(requests.refused(Refusal("gone", "There is nothing at this address.")))
    refusal = Refusal("too_large" if error.status_code == 413 else "malformed", error.detail)
    return response(requests.refused(refusal, error.status_code))


def _use_standard_file_types() -> None:
    """The Windows registry often has wrong types, with which browsers refuse a script, a style sheet or a picture."""
    _, built_in = mimetypes.MimeTypes().types_map
    for extension, media_type in (built_in | {".js": "text/javascript"}).items():
        mimetypes.add_type(media_type, extension)
