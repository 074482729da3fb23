"""Who may see the cards of a round in which every table has the same deals."""

from reverie.app.clubs.register import Register, club_id_of
from reverie.table import Refusal, Setup
from reverie.text import phrase


def check_same_deals(register: Register, person: str, setup: Setup) -> None:
    """Until such a round is over, refuse its cards to all but those who have played it out and the organisers.

    Being a member is not enough, since a player could join again from a second browser with the link on the wall. An
    organiser who is still playing is refused like anyone else.
    """
    club_id = club_id_of(setup)
    game = register.store.game(club_id, setup.id) if club_id else None
    if not (club_id and game and game.round and game.details.same_deals):
        return
    games = register.store.round(club_id, game.round)
    unfinished = [each for each in games if each.is_open]
    if not unfinished:
        return
    # A seat and a place in the club can be in different hands, as when a guest plays on somebody's phone.
    member, own_tables = register.place_of(person, club_id), register.store.open_tables_of(club_id, person)
    is_playing = any(each.id in own_tables or (member and member.id in each.members) for each in unfinished)
    is_trusted = setup.seats_of(person) or (
        member and (member.is_organiser or any(member.id in each.members for each in games))
    )
    if is_playing or not is_trusted:
        why = phrase("Every table of this round has the same cards, so they stay secret until the round is over.")
        raise Refusal("forbidden", why)
