"""What the push routes take and give, and what the feature needs of its host."""

from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta, Struct

from reverie.storage.push import Subscription
from reverie.text import Phrase


class SubscriptionKeys(Struct):
    p256dh: Annotated[str, Meta(pattern=r"^B[\w-]{86}=?$")]
    auth: Annotated[str, Meta(pattern=r"^[\w-]{22}(==)?$")]


class SubscribeRequest(Struct):
    """A browser's `PushSubscription` as JSON, and the language that its pages are in."""

    endpoint: Annotated[str, Meta(max_length=2000)]
    keys: SubscriptionKeys
    language: Annotated[str, Meta(max_length=35)] = "en"


class PushInfo(Struct):
    """The key to subscribe with, or None where there is no push, and what this device has subscribed with."""

    key: str | None
    endpoint: str | None = None
    language: str | None = None


class Call(NamedTuple):
    """A notification. It is worded only when it is sent, in the language of whoever gets it."""

    title: Phrase
    body: Phrase
    table_id: str


class Courier(Protocol):
    """The host's way of reaching push services."""

    def new_secret(self) -> str:
        """Make the private key by which push services know this server."""

    def public_key(self, secret: str) -> str: ...

    def accepts(self, endpoint: str) -> bool:
        """Tell whether an address is that of a browser's push service."""

    async def deliver(self, secret: str, subscription: Subscription, call: Call) -> bool:
        """Send a call, and return whether the subscription is still worth keeping."""
