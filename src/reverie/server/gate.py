"""What every request passes first: the Host and Origin checks, identity and security headers."""

import hashlib
import ipaddress
import re
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from reverie.app.requests import Answer, refused
from reverie.server.network import Network
from reverie.table import Refusal
from reverie.text import Phrase, phrase, verbatim

COOKIE = "reverie"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; every visit renews it

_TOKEN = re.compile(r"[A-Za-z0-9_-]{22,128}")
# In order, since browsers and systems name their ancestors too.
_AGENT_MARKS = (
    {
        "Edg": "Edge",
        "Firefox": "Firefox",
        "FxiOS": "Firefox",
        "Chrome": "Chrome",
        "CriOS": "Chrome",
        "Safari": "Safari",
    },
    {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")},
)
_SECURITY_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


def device_of(token: str) -> str:
    """Return a token's device id. Only this digest is stored, so a copy of the database opens no seat."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def address_of(request: HTTPConnection) -> str:
    """Return the address whose budget a request counts against.

    Uvicorn has put the client in the place of a proxy that it trusts. One home may have a whole /64 of IPv6.
    """
    try:
        address = ipaddress.ip_address(request.client.host if request.client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def label_of(request: HTTPConnection) -> Phrase:
    """Name the device for a list of one person's, such as "Safari on iPhone"."""
    agent = request.headers.get("user-agent", "")
    browser, system = (next((name for mark, name in marks.items() if mark in agent), None) for marks in _AGENT_MARKS)
    if browser and system:
        return phrase("{browser} on {system}", browser=browser, system=system)
    if system:
        return phrase("A browser on {system}", system=system)
    return verbatim(browser) if browser else phrase("A program")


def response(answer: Answer) -> Response:
    """Turn the application's answer into an HTTP response."""
    headers = {"content-disposition": f'attachment; filename="{answer.file_name}"'} if answer.file_name else None
    return Response(answer.body, answer.status, headers, answer.content_type)


class Gate:
    """Middleware that refuses foreign requests, and puts the `device` and `address` of the others in their scope."""

    def __init__(self, app: ASGIApp, network: Network) -> None:
        self._app = app
        self._network = network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"] == "/healthz":  # probes name the host as they please
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        try:
            self._check_source(request)
            token, is_new = _token(request)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})  # before the handshake, this is a 403
            return await response(refused(refusal))(scope, receive, send)
        scope["device"] = device_of(token)
        scope["address"] = address_of(request) if self._network.public_url else ""
        if scope["type"] == "http":
            gives_cookie = scope["path"] == "/" or (is_new and scope["path"].startswith("/api/"))
            send = _with_headers(send, scope["path"], self._cookie(request, token) if gives_cookie else None)
        return await self._app(scope, receive, send)

    def _check_source(self, request: HTTPConnection) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._network.answers_to(host):
            raise Refusal(
                "forbidden", phrase("This server does not answer to that name. Start it with --public-url to add it.")
            )
        if origin is not None and not self._network.is_own_page(origin, host):
            raise Refusal("forbidden", phrase("Requests from other sites' pages are refused."))

    def _cookie(self, request: HTTPConnection, token: str) -> str:
        over_tls = request.url.scheme == "https" or self._network.public_url == f"https://{request.url.netloc}"
        return f"{COOKIE}={token}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax" + "; Secure" * over_tls


def _token(request: HTTPConnection) -> tuple[str, bool]:
    """Return the device's token, and whether it was made just now."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        if not _TOKEN.fullmatch(token):
            raise Refusal("forbidden", verbatim("A token has 22 to 128 letters, digits, hyphens and underscores."))
        return token, False
    token = request.cookies.get(COOKIE, "")
    return (token, False) if _TOKEN.fullmatch(token) else (secrets.token_urlsafe(), True)


def _with_headers(send: Send, path: str, cookie: str | None) -> Send:
    """Wrap `send` so that a response gets the security headers, and the cookie if there is one."""

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(_SECURITY_HEADERS)
            # Static files are checked each time, so that an upgrade never mixes old and new modules.
            headers.setdefault("cache-control", "no-cache" if path.startswith("/static/") else "no-store")
            if cookie:
                headers.append("set-cookie", cookie)
        await send(message)

    return sending
