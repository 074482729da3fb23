"""Joining, leaving, changing browser, and who may do what."""

import asyncio

from tests.app.hosting import hosted
from tests.clubs.evening import SHORT_GAME, Evening
from tests.personal.playing import day
from tests.table.harness import in_loop


@in_loop
async def test_only_members_see_a_club_and_only_organisers_change_it(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, "Ann", "Ben")
        ids, (table,) = await club.member_ids(), await club.seat()
        for line in (
            "GET",
            "GET /pulse",
            "GET /invite.svg",
            "GET /season",
            "GET /standings.csv",
            f"GET /daily/{day()}",
        ):
            await club.ask(line, status=403, by="stranger")
            await club.ask(line, by="Ann")
        changes = {
            "POST /rounds": SHORT_GAME,
            "POST /invite": {},
            "POST /guests": {"name": "Gus"},
            "POST /seasons": {"after": 1},
            f"POST /members/{ids['Ann']}": {"is_organiser": True},
            f"DELETE /members/{ids['Ben']}": None,
            f"POST /games/{table['id']}/bot": {"seat": 0},
            f"POST /games/{table['id']}/end": {},
            f"POST /games/{table['id']}/void": {},
            f"POST /games/{table['id']}/scores": {"scores": [1, 2]},
            "DELETE": None,
        }
        for line, body in changes.items():
            for person in ("Ann", "stranger"):
                await club.ask(line, body, 403, by=person)
        other = await Evening.start(app)
        await other.ask(f"POST /games/{table['id']}/end", status=404)
        await other.ask(f"DELETE /members/{ids['Ben']}", status=400)


@in_loop
async def test_a_removed_member_stays_out_once_the_link_is_renewed(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, "Ann", "Ben")
        await club.ask(f"DELETE /members/{(await club.member_ids())['Ben']}")
        await club.ask("POST /invite")
        await club.ask("GET", status=403, by="Ben")
        await club.join("Ben", status=403)
        await club.ask("GET /door", status=403, by="Ben", invite=club.invite)
        assert (await club.client("Ben").ask("GET /clubs"))["clubs"] == []


@in_loop
async def test_a_club_always_has_an_organiser(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, "Ann")
        ids = await club.member_ids()
        await club.ask(f"DELETE /members/{ids['']}", status=409)
        await club.ask(f"POST /members/{ids['']}", {"is_organiser": False}, 409)
        await club.ask(f"POST /members/{ids['Ann']}", {"is_organiser": True})
        await club.ask(f"DELETE /members/{ids['']}")
        await club.ask("DELETE", by="Ann")
        await club.ask("GET", status=404, by="Ann")


@in_loop
async def test_names_are_needed_and_told_apart(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, "Ann", "Ann")
        await club.join("another", "ann")
        await club.join("nameless", " \n", status=400)
        assert list(await club.member_ids()) == ["", "Ann", "ann 2"]


@in_loop
async def test_a_club_holds_200_however_they_arrive_and_seats_them_all(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *map(str, range(198)))
        arrivals = await asyncio.gather(*(club.join(name) for name in "ABCD"), return_exceptions=True)
        assert ["is full" in str(each) for each in arrivals] == [False, False, True, True]
        await club.ask("POST /guests", {"name": "Gus"}, 429)
        assert len(await club.seat()) == 100


@in_loop
async def test_a_new_browser_gets_its_place_and_its_seat_once_that_is_approved(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, "Ann", "Ben")
        ids, (table,) = await club.member_ids(), await club.seat()
        await club.ask("POST /claims", {"invite": club.invite, "member": ids["Ann"]}, by="new phone")
        await club.ask("GET", status=403, by="new phone")
        (claim,) = (await club.ask("GET"))["claims"]
        assert (await club.ask("GET", by="Ben"))["claims"] == []
        await club.ask(f"POST /claims/{claim['id']}", {"approve": True}, 403, by="Ben")
        await club.ask(f"POST /claims/{claim['id']}", {"approve": True})
        back = await club.ask("GET", by="new phone")
        assert (back["you"], back["your_table"]) == (ids["Ann"], table["id"])
        await club.ask("GET", status=403, by="Ann")
        assert (await club.client("Ann").ask(f"GET /tables/{table['id']}"))["yours"] == []


@in_loop
async def test_two_members_who_become_one_person_have_one_place_with_the_games_of_both(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, "Ann", "Tablet", "Ben")
        await club.enter("1", Ann=3, Ben=1)
        await club.enter("2", Tablet=3, Ben=1)
        await club.link("Tablet", to="Ann")
        assert await club.percents() == {"Ann": 75, "Ben": 25}
        await club.link("Ann", to="organiser")
        assert list(await club.member_ids()) == ["Ann", "Ben"]
        assert (await club.ask("GET", by="Tablet"))["is_organiser"]


@in_loop
async def test_a_merge_in_the_middle_of_seating_loses_no_seat(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, "Ann", "Tablet", "Ben", "Cy")
        await asyncio.gather(club.seat(), club.link("Tablet", to="Ann"))
        tables = (await club.client("Ann").ask("GET /tables"))["tables"]
        seats = [seat for table in (await club.ask("GET"))["tables"] for seat in table["seats"]]
        assert sum(len(table["yours"]) for table in tables) == sum(seat["name"] == "Ann" for seat in seats) == 2


@in_loop
async def test_members_see_each_others_daily(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, "Ann", "Ben")
        table = await club.client("Ann").ask(f"POST /daily/{day()}/easy", {})
        assert (await club.ask(f"GET /daily/{day()}", by="Ben"))["results"] == []
        await club.client("Ann").ask(f"POST /tables/{table['id']}/resign", {})
        (result,) = (await club.ask(f"GET /daily/{day()}", by="Ben"))["results"]
        assert (result["name"], result["level"], result["has_won"]) == ("Ann", "easy", False)
