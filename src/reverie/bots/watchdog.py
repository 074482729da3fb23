"""Waiting for a user's bot, but not for ever."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import redirect_stdout
from functools import partial
from threading import Thread
from typing import TypeVar

from reverie.bots.own import BotFault, Choose, Maker, NamedBot, maker, tried_maker

T = TypeVar("T")


def watched_maker(named: NamedBot) -> Maker:
    """Its bots raise `BotFault` when they run out of time. One that cannot be made is a ValueError, now."""
    try:
        _within(named.seconds, tried_maker, named.load(), named.path)
    except BotFault as fault:
        raise ValueError(f"{named.path} was being made, and {fault}") from None
    return partial(_watched, named)


def _watched(named: NamedBot, seed: int) -> Choose:
    return partial(_within, named.seconds, _within(named.seconds, maker(named.load()), seed))


def _within(seconds: float, call: Callable[..., T], *arguments: object) -> T:
    """A thread cannot be stopped, so one that overruns is left behind. An executor's would hold up the exit."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call(*arguments))
        except BaseException as error:
            outcome.set_exception(error)

    with redirect_stdout(sys.stderr):  # what a bot prints must not get into a report that is piped on
        Thread(target=run, daemon=True).start()
        if not wait([outcome], seconds).done:
            raise BotFault.hung(seconds)
    return outcome.result()
