"""Two rungs play each deal twice, once from each seat. Finished deals are kept under build/ladder."""

import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from time import process_time
from typing import NamedTuple

from joblib import Parallel, delayed

import reverie
from reverie.core import derive_seed

CACHE = Path(__file__).parent.parent / "build" / "ladder"


class Thinking(NamedTuple):
    """In seconds of CPU time. Forced moves are left out."""

    moves: int
    total: float
    longest: float


class Deal(NamedTuple):
    """Both games of a deal, from the side of the higher rung."""

    number: int
    half_wins: int
    """0 to 4, since a tie is half a win."""
    lead: float
    """Its mean lead in a round."""
    thinking: list[Thinking]
    """The lower rung's, then the higher one's."""
    digest: str
    """Of the moves made."""


def settings_of(game: reverie.Game, rungs: tuple[int, int]) -> list[str]:
    return [repr(game.LADDER.rungs[rung - 1]) for rung in rungs]


def play_deal(game: reverie.Game, rungs: tuple[int, int], number: int) -> Deal:
    half_wins, lead, seconds, digest = 0, 0, ([], []), sha256()
    for higher in (0, 1):
        state = game.new(seed=derive_seed("ladder deal", number))
        seed = derive_seed("ladder bot", number, higher) % 2**32
        while not state.is_over:
            side, view, start = state.to_move == higher, state.view(state.to_move), process_time()
            move = reverie.bot(rungs[side], seed=seed).choose(view)
            if len(view.legal_moves) > 1:
                seconds[side].append(process_time() - start)
            state.play(move)
            digest.update(str(move).encode())
        half_wins += 2 * (higher in state.winners) // len(state.winners)
        lead += state.scores[higher] - state.scores[1 - higher]
    thinking = [Thinking(len(each), sum(each), max(each)) for each in seconds]
    return Deal(number, half_wins, lead / 2 / game.options.get("rounds", 1), thinking, digest.hexdigest())


def duel(game: reverie.Game, rungs: tuple[int, int], deals: int, jobs: int, cache: Path = CACHE) -> Iterator[Deal]:
    """Every deal that these two have played before, then new ones until there are enough.

    The first deal is always played again. Earlier results count only if its moves and the settings are the same.
    """
    first = play_deal(game, rungs, 0)
    key = sha256(repr((settings_of(game, rungs), first.digest)).encode()).hexdigest()[:12]
    path = cache / f"{game.name}-{rungs[0]}-{rungs[1]}-{key}.jsonl"
    cache.mkdir(parents=True, exist_ok=True)
    known = {0: first} | {deal.number: deal for deal in _read(path)}
    yield from known.values()
    tasks = (delayed(play_deal)(game, rungs, number) for number in range(deals) if number not in known)
    for deal in Parallel(jobs, return_as="generator")(tasks):
        with path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(deal) + "\n")
        yield deal


def _read(path: Path) -> Iterator[Deal]:
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        deal = Deal(*json.loads(line))
        yield deal._replace(thinking=[Thinking(*each) for each in deal.thinking])
