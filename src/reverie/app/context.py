"""What the application gives to every feature."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from reverie.app.askers import Identities
from reverie.app.budgets import Budgets
from reverie.app.events import Events
from reverie.app.jobs import Jobs
from reverie.app.limits import Limits
from reverie.bots.own import NamedBot
from reverie.storage import Database


class NetworkInfo(Struct):
    """The address that links begin with, and whether only this computer can reach it."""

    url: str
    loopback: bool


@dataclass(frozen=True)
class Context:
    """The things that all features share. A feature that needs another is given that one beside this."""

    database: Database
    jobs: Jobs
    identities: Identities
    budgets: Budgets
    limits: Limits
    network: NetworkInfo
    own_bots: Mapping[str, NamedBot]
    """The host's own bots, by the level under which each is offered."""
    events: Events
    may_end_unwarned: bool
    """Whether it is usual for the host to stop before its connections are closed, as the static edition's page does."""
