"""The parts of the clubs, put together."""

from functools import partial

from reverie.app.clubs.membership import Membership
from reverie.app.clubs.overview import Overview
from reverie.app.clubs.register import Register
from reverie.app.clubs.results import Results
from reverie.app.clubs.rounds import Rounds
from reverie.app.clubs.secrecy import check_same_deals
from reverie.app.context import Context
from reverie.app.push.routes import PushService
from reverie.app.tables.lobby import Lobby


def club_services(context: Context, lobby: Lobby, push: PushService) -> list[object]:
    """Make the services that answer the routes under /clubs, and have the lobby keep their shared deals secret."""
    register = Register(context)
    overview = Overview(context, lobby, register)
    lobby.access.add_rule(partial(check_same_deals, register))
    return [
        overview,
        Membership(context, lobby, register, overview),
        Rounds(lobby, register, overview, push),
        Results(context, lobby, register, overview),
    ]
