"""The application behind HTTP: the client's files, and everything under /api passed on to it."""

import json
import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from reverie.app import requests
from reverie.app.application import Application
from reverie.app.context import NetworkInfo
from reverie.app.limits import Limits
from reverie.app.push.shapes import Courier
from reverie.app.tables.events import GameFinished
from reverie.bots.own import NamedBot
from reverie.server.aliases import Aliases
from reverie.server.gate import Gate, label_of, response
from reverie.server.languages import language_file
from reverie.server.logs import log_game, log_limit
from reverie.server.network import Network
from reverie.server.owner import is_owners
from reverie.server.sockets import table_socket
from reverie.server.workers import Workers
from reverie.storage import Database
from reverie.table import Refusal
from reverie.text import phrase, verbatim

WEB = Path(__file__).parents[1] / "web"


def create_site(database: Database, network: Network, limits: Limits, own_bots: Mapping[str, NamedBot]) -> Starlette:
    """Make the web application, with workers that last as long as it runs."""
    workers, limits = Workers(), replace(limits, is_public=network.public_url is not None)
    addresses = NetworkInfo(network.url, network.loopback)
    application = Application(database, workers, addresses, limits, own_bots, _courier(network))
    if limits.is_public:
        application.context.events.subscribe(GameFinished, log_game)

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
                return response(requests.refused(requests.too_large(most)))
        device, address = request.scope["device"], request.scope["address"]
        asked = requests.Request(device, request.method, path, query, bytes(body), label_of(request), address)
        answer = await application.answer(asked)
        if limits.is_public and answer.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            log_limit(json.loads(answer.body)["error"]["message"])
        return response(answer)

    aliases = Aliases(network, application.devices)

    async def home(request: Request) -> Response:
        if "owner" in request.query_params:
            if is_owners(database.path.parent, request.query_params["owner"]):
                with suppress(Refusal):  # a full disk must not keep the page from opening
                    await application.devices.join_computer_owner(request.scope["device"], label_of(request))
            return RedirectResponse("/")
        return await aliases.detour(request) or FileResponse(WEB / "index.html")

    async def manifest(_: Request) -> Response:
        return FileResponse(WEB / "manifest.webmanifest", media_type="application/manifest+json")

    async def health(_: Request) -> Response:
        return JSONResponse({"status": "ok"})

    _use_standard_file_types()
    routes = [
        WebSocketRoute("/api/tables/{table_id}/socket", partial(table_socket, application, limits)),
        Route("/api/{path:path}", api, methods=["GET", "POST", "DELETE"]),
        Route("/static/text/languages/{name}", language_file),
        Mount("/static", StaticFiles(directory=WEB)),
        Mount("/icons", StaticFiles(directory=WEB / "icons")),
        Route("/manifest.webmanifest", manifest),
        Route("/", home),
        Route("/healthz", health),
    ]
    gate = Middleware(Gate, network=network)
    handlers = dict.fromkeys((HTTPException, ClientDisconnect), _explain)
    return Starlette(routes=routes, middleware=[gate], exception_handlers=handlers, lifespan=lifespan)


def _courier(network: Network) -> Courier | None:
    """Make the sender of Web Push. Browsers subscribe only over https, and push services want our real address."""
    if not (network.public_url or "").startswith("https://"):
        return None
    from reverie.server.push import WebPushCourier  # its libraries would slow the start of every other server

    return WebPushCourier(network.url)


async def _explain(_: Request, error: Exception) -> Response:
    """Answer one of Starlette's own errors in the form that the application's have."""
    if not isinstance(error, HTTPException):
        return response(requests.refused(Refusal("malformed", phrase("The request was cut short."))))
    if error.status_code == 404:
        return response(requests.refused(Refusal("gone", phrase("There is nothing at this address."))))
    refusal = Refusal("malformed", verbatim(error.detail))
    return response(requests.refused(refusal, error.status_code))


def _use_standard_file_types() -> None:
    """Overrule the system's file types. Windows often has wrong ones, with which browsers refuse a script."""
    _, built_in = mimetypes.MimeTypes().types_map
    for extension, media_type in (built_in | {".js": "text/javascript"}).items():
        mimetypes.add_type(media_type, extension)
