"""Strangers on one server: which address a request counts against, and whose turn it is at the workers."""

import asyncio

from reverie.app.askers import Asker
from reverie.server.turns import Turns
from tests.support.server import Server
from tests.table.harness import in_loop


def test_a_budget_goes_by_the_address_that_the_proxy_saw(tmp_path):
    with Server(tmp_path, "--public-url", "https://games.example.org", people_per_address=1) as server:

        def is_let_in(forwarded_for):
            headers = {"x-forwarded-for": forwarded_for}
            return server.visitor().post("/api/profile", json={"name": "North"}, headers=headers).status_code == 200

        assert [is_let_in(each) for each in ("192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8:0:1::1")] == [True] * 4
        again = ("192.0.2.1", "198.51.100.7, 192.0.2.1", "::ffff:192.0.2.2", "2001:db8::ffff:2")
        assert [is_let_in(each) for each in again] == [False] * 4


async def order_of_service(turns, askers, give_up=()):
    served = []

    async def job(asker):
        async with turns.place(asker):
            served.append(asker.person)
            await asyncio.sleep(0)

    async with turns.place(Asker("first", "elsewhere")):
        tasks = [asyncio.create_task(job(asker)) for asker in askers]
        await asyncio.sleep(0)
        for number in give_up:
            tasks[number].cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    return "".join(served)


@in_loop
async def test_workers_go_round_the_addresses_and_then_round_their_people():
    crowd = [Asker(person, "one") for person in "aaabbc"]
    assert await order_of_service(Turns(1, 1), [*crowd, Asker("z", "two"), Asker("z", "two")]) == "azbzcaba"


@in_loop
async def test_a_job_that_is_given_up_loses_no_place():
    turns = Turns(1, 1)
    assert await order_of_service(turns, [Asker(person) for person in "abc"], give_up=[0, 1]) == "c"
    assert await order_of_service(turns, [Asker(person) for person in "abc"]) == "abc"


@in_loop
async def test_one_person_cannot_take_the_last_worker():
    turns, started = Turns(3, 2), []

    async def long_job(person):
        async with turns.place(Asker(person)):
            started.append(person)
            await asyncio.Event().wait()

    tasks = [asyncio.create_task(long_job(person)) for person in "aaab"]
    await asyncio.sleep(0)
    assert started == ["a", "a", "b"]
    for task in tasks:
        task.cancel()
