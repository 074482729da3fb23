"""Who sits with whom, and who starts."""

import asyncio
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from reverie.app.clubs.seating import seat_round, table_sizes


def rounds_for(people, size, count, seed, guests=()):
    random, earlier = Random(seed), []
    for _ in range(count):
        earlier += asyncio.run(seat_round([str(each) for each in range(people)], size, earlier, guests, random))
    return earlier


def test_everyone_has_a_seat_at_a_table_of_two_to_four():
    for wanted in (2, 3, 4):
        for people in range(2, 201):
            sizes = table_sizes(people, wanted)
            assert sum(sizes) == people
            assert 2 <= min(sizes) <= max(sizes) <= min(4, min(sizes) + 1)
            assert people % wanted or set(sizes) == {wanted}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("people", "size"), [(8, 2), (9, 3)])
def test_nobody_meets_twice_in_three_rounds_and_the_first_seat_goes_round(people, size, seed):
    companies = rounds_for(people, size, 3, seed)
    meetings = Counter(pair for company in companies for pair in combinations(sorted(company), 2))
    assert max(meetings.values()) == 1
    assert len({company[0] for company in companies[:people]}) == people


def test_a_full_club_meets_nobody_twice():
    meetings = Counter(pair for company in rounds_for(200, 4, 3, 1) for pair in combinations(sorted(company), 2))
    assert (len(meetings), max(meetings.values())) == (3 * 50 * 6, 1)


def test_guests_are_spread_so_that_every_table_has_a_phone():
    guests = set("0123")
    assert not any(guests.issuperset(company) for company in rounds_for(8, 2, 5, 1, guests))
