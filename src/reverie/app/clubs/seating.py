"""Who sits with whom in a round, and who starts.

The seating is found by swapping people between tables for as long as that makes it no worse, from several random
beginnings. The work is counted in swaps, so the same history and seed always give the same seating.
"""

import asyncio
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, permutations
from random import Random

SMALLEST_TABLE = 2
LARGEST_TABLE = 4

# Each of these outweighs all that comes after it. The last consideration, an even share of first seats, weighs about 1.
_COST_OF_NO_PHONE = 1e12
_COST_OF_MEETING = 1e4

_SWAPS_PER_PERSON = 40
_SWAPS_IN_ALL = 8000
_MOST_BEGINNINGS = 16
_SWAPS_AT_A_TIME = 200
_GAMES_AT_A_TIME = 250


def table_sizes(people: int, wanted: int) -> list[int]:
    """Divide two or more people among tables that are as near to the wanted size, and to each other, as can be."""
    counts = range(math.ceil(people / LARGEST_TABLE), people // SMALLEST_TABLE + 1)
    count = min(counts, key=lambda tables: abs(people / tables - wanted))
    size, larger = divmod(people, count)
    return [size] * (count - larger) + [size + 1] * larger


async def seat_round(
    members: Sequence[str], wanted_size: int, earlier: Sequence[Sequence[str]], guests: Collection[str], random: Random
) -> list[list[str]]:
    """Seat the members, given who sat together in earlier games. In each company, the first member starts.

    A guest plays on a neighbour's phone, so guests are spread out. Other tasks get to run throughout.
    """
    past = _Past(guests)
    for first in range(0, len(earlier), _GAMES_AT_A_TIME):
        past.add(earlier[first : first + _GAMES_AT_A_TIME])
        await asyncio.sleep(0)
    sizes = table_sizes(len(members), wanted_size)
    swaps = _SWAPS_PER_PERSON * len(members) if len(sizes) > 1 else 0
    beginnings = min(max(_SWAPS_IN_ALL // (_SWAPS_PER_PERSON * len(members)), 1), _MOST_BEGINNINGS)
    seatings = [await _improved(_at_random(members, sizes, random), past, swaps, random) for _ in range(beginnings)]
    tables = min(seatings, key=lambda seating: sum(map(past.cost, seating)))
    # Starters who have not met leave others who have not, and those can then start at different tables next time.
    starters = min((_starters(tables, past, random) for _ in range(beginnings * 2)), key=past.meetings_among)
    for table, starter in zip(tables, starters, strict=True):
        random.shuffle(table)
        table.remove(starter)
        table.insert(0, starter)
    return tables


class _Past:
    """How often members have met, and how many first seats each is owed."""

    def __init__(self, guests: Collection[str]) -> None:
        self._guests = frozenset(guests)
        self._meetings: Counter[tuple[str, ...]] = Counter()
        self.owed: dict[str, float] = defaultdict(float)

    def add(self, companies: Iterable[Sequence[str]]) -> None:
        for company in companies:
            self._meetings.update(permutations(company, 2))
            for member in company:
                self.owed[member] += 1 / len(company)
            self.owed[company[0]] -= 1

    def meetings_among(self, company: Sequence[str]) -> int:
        """Weigh a company's earlier meetings. They are squared, so that two second meetings are better than a third."""
        return sum([self._meetings.get(pair, 0) ** 2 for pair in combinations(company, 2)])

    def cost(self, company: Sequence[str]) -> float:
        """Say how bad a table this company would be."""
        owed = [self.owed[member] for member in company]
        return (
            _COST_OF_NO_PHONE * self._guests.issuperset(company)
            + _COST_OF_MEETING * self.meetings_among(company)
            + sum(owed) ** 2
            - max(owed)
        )


def _at_random(members: Sequence[str], sizes: Sequence[int], random: Random) -> list[list[str]]:
    unseated = random.sample(members, len(members))
    return [[unseated.pop() for _ in range(size)] for size in sizes]


async def _improved(tables: list[list[str]], past: _Past, swaps: int, random: Random) -> list[list[str]]:
    """Try that many swaps of two people, and keep each that makes the seating no worse."""
    costs = [past.cost(table) for table in tables]
    seats = [(number, seat) for number, table in enumerate(tables) for seat in range(len(table))]
    for swap in range(swaps):
        if swap % _SWAPS_AT_A_TIME == 0:
            await asyncio.sleep(0)
        (one, one_seat), (other, other_seat) = random.choices(seats, k=2)
        if one == other:
            continue
        first, second = list(tables[one]), list(tables[other])
        first[one_seat], second[other_seat] = second[other_seat], first[one_seat]
        first_cost, second_cost = past.cost(first), past.cost(second)
        if first_cost + second_cost <= costs[one] + costs[other]:
            tables[one], tables[other] = first, second
            costs[one], costs[other] = first_cost, second_cost
    return tables


def _starters(tables: Sequence[Sequence[str]], past: _Past, random: Random) -> list[str]:
    """Pick at each table one of those who are owed the first seat most."""
    shuffled = (random.sample(table, len(table)) for table in tables)
    return [max(table, key=lambda member: round(past.owed[member], 6)) for table in shuffled]
