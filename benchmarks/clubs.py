"""How long a full club takes to seat, and how long other tables wait meanwhile: `python -m benchmarks.clubs`."""

import asyncio
import gc
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from reverie.app.clubs.membership import MOST_MEMBERS
from reverie.server.run import YOUNG_OBJECTS
from tests.app.hosting import hosted
from tests.clubs.evening import Evening


async def timed(work):
    """Return the processor time that some work takes, and the longest that it held the event loop."""
    task, began, longest = asyncio.create_task(work), time.process_time(), 0
    while not task.done():
        before = time.process_time()
        await asyncio.sleep(0)
        longest = max(longest, time.process_time() - before)
    task.result()
    return time.process_time() - began, longest


async def main(folder):
    async with hosted(folder) as app:
        gc.freeze()  # as the server does
        gc.set_threshold(YOUNG_OBJECTS)
        club = await Evening.start(app, *map(str, range(MOST_MEMBERS)))
        for after, (game, size) in enumerate([("emlekek", 2), ("memory", 2), ("emlekek", 3), ("memory", 4)]):
            # With a slow timer, a round need not wait for the one before.
            total, longest = await timed(
                club.seat(game=game, options={}, table_size=size, after=after, turn_seconds=86400)
            )
            print(f"{game} at tables of {size}: {total * 1000:.0f} ms, of which at most {longest * 1000:.0f} at a time")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
