"""Sending Web Push messages, in threads of their own, so that a slow push service never delays a move."""

import asyncio
import json
import logging
import re
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from urllib.parse import urlsplit

import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPushException, webpush

from reverie.app.push.shapes import Call
from reverie.storage.push import Subscription
from reverie.text.translation import translated

# A visitor chooses the endpoint, so without this list they could make the server post to any address that it can reach.
KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+push\.apple\.com|([a-z0-9-]+\.)+notify\.windows\.com)/[\w./:?=&%+~-]+",
    re.ASCII,
)
_THREADS = 8
_TIMEOUT_SECONDS = 10
_KEPT_BY_THE_SERVICE_SECONDS = 24 * 3600

logger = logging.getLogger(__name__)


class WebPushCourier:
    """Encrypts calls and posts them to the browsers' push services."""

    def __init__(self, public_url: str) -> None:
        # The services may contact a sender at this address, and Apple's refuses one that is not real.
        self._subject = f"https://{urlsplit(public_url).hostname}"
        self._threads = ThreadPoolExecutor(_THREADS, "push")

    def new_secret(self) -> str:
        vapid = Vapid()
        vapid.generate_keys()
        return str(vapid.private_pem().decode())

    def public_key(self, secret: str) -> str:
        point = Vapid.from_pem(secret.encode()).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return str(b64urlencode(point))

    def accepts(self, endpoint: str) -> bool:
        return KNOWN_SERVICES.fullmatch(endpoint) is not None

    async def deliver(self, secret: str, subscription: Subscription, call: Call) -> bool:
        if not self.accepts(subscription.endpoint):
            return False
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._post, secret, subscription, call)

    def _post(self, secret: str, subscription: Subscription, call: Call) -> bool:
        title, body = (translated(each, subscription.language) for each in (call.title, call.body))
        with requests.Session() as session:
            session.max_redirects = 0
            try:
                webpush(
                    {
                        "endpoint": subscription.endpoint,
                        "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth},
                    },
                    json.dumps({"title": title, "body": body, "table": call.table_id}),
                    vapid_private_key=Vapid.from_pem(secret.encode()),
                    vapid_claims={"sub": self._subject},
                    ttl=_KEPT_BY_THE_SERVICE_SECONDS,
                    timeout=_TIMEOUT_SECONDS,
                    requests_session=session,
                )
            except (WebPushException, requests.RequestException) as error:
                status = None if error.response is None else error.response.status_code
                if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
                    return False
                # The endpoint's path is the device's secret, and an error's own text would quote it.
                service = urlsplit(subscription.endpoint).hostname
                logger.warning("A notification did not reach %s (%s).", service, status or type(error).__name__)
            except ValueError:  # its key is no point on the curve, so nothing can ever be sent to it
                return False
        return True
