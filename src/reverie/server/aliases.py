"""One person at each of this computer's addresses.

A browser keeps separate cookies for `localhost`, `127.0.0.1` and the network address. So when it first comes to one of
the others, it is sent round by the main address, and the two devices are joined. Coming from this computer earns only
the detour: what joins them is that one browser showed both cookies.
"""

import contextlib
import secrets
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from reverie.app.people.devices import DeviceService
from reverie.server.gate import label_of
from reverie.server.network import Network
from reverie.table import Refusal
from reverie.text import phrase

_KEPT_DETOURS = 32


@dataclass
class _Detour:
    """One browser's way round by the main address, while it lasts."""

    device: str
    origin: str
    main_device: str = ""
    # Told only to the browser that came to the main address. Without it, whoever lured the owner there could finish.
    proof: str = ""


class Aliases:
    """Sends a browser round by the main address, and joins its two devices when it is back."""

    def __init__(self, network: Network, devices: DeviceService) -> None:
        self._network = network
        self._main = urlsplit(network.local_url)
        self._devices = devices
        self._detours: dict[str, _Detour] = {}

    async def detour(self, request: Request) -> Response | None:
        """Return the next step for a request for the home page, or None if it is simply to be served."""
        device, query = request.scope["device"], request.query_params
        if "detour" not in query:
            return self._begin(request) if not query and self._is_new_alias(request) else None
        key, proof = query["detour"], query.get("proof")
        if (detour := self._detours.get(key)) and request.url.netloc == self._main.netloc and not detour.proof:
            detour.main_device, detour.proof = device, secrets.token_hex(16)
            return RedirectResponse(f"{detour.origin}/?detour={key}&proof={detour.proof}")
        self._detours.pop(key, None)
        if not (detour and proof and proof == detour.proof and device == detour.device):
            return RedirectResponse("/?direct")  # cookies may be off, and the query keeps this from going round again
        label = label_of(request)
        labels = {
            detour.main_device: phrase("{device}, at {host}", device=label, host=self._main.hostname or ""),
            device: phrase("{device}, at {host}", device=label, host=request.url.hostname or ""),
        }
        with contextlib.suppress(Refusal):  # a full disk must not keep the page from opening
            await self._devices.join_devices(device, detour.main_device, labels)
        return RedirectResponse("/" if self._devices.is_linked(device) else "/?direct")

    def _begin(self, request: Request) -> Response:
        key = secrets.token_hex(16)
        self._detours[key] = _Detour(request.scope["device"], f"http://{request.url.netloc}")
        if len(self._detours) > _KEPT_DETOURS:
            del self._detours[next(iter(self._detours))]
        return RedirectResponse(f"{self._network.local_url}/?detour={key}")

    def _is_new_alias(self, request: Request) -> bool:
        """Tell whether this looks like a browser on this computer that has yet to make the detour."""
        url, headers, (own_address, own_port) = request.url, request.headers, request.scope["server"]
        peer = request.client.host if request.client else ""
        # A proxy on this computer may pass on a request as if it were for localhost.
        may_be_proxied = url.hostname == "localhost" and (self._network.public_url or "").startswith("https")
        return (
            "text/html" in headers.get("accept", "")
            and url.netloc != self._main.netloc
            and url.netloc.rpartition(":")[2] == str(own_port)
            and peer in (own_address, "127.0.0.1")
            and not (may_be_proxied or "forwarded" in headers or "x-forwarded-for" in headers)
            and not self._devices.is_linked(request.scope["device"])
        )
