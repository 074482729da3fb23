"""What can stop a run once it has begun. A bad argument is a plain ValueError, raised before any game is played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from reverie.core.words import one_line

if TYPE_CHECKING:
    from reverie.lab.report import Report, Sweep


class SimulationError(RuntimeError):
    """A bot, a worker, the cluster or the disk failed. The message is one line."""

    report: Report | Sweep | None = None
    """The games that were finished before the failure, if there were any."""


def described(error: BaseException) -> str:
    """Someone else's error, on one line."""
    return one_line(f"{type(error).__name__}: {error}").removesuffix(":")
