"""What can stop a run once it has begun. A bad argument is a plain ValueError, raised before any game is played."""

from reverie.core.words import one_line


class RunFailure(Exception):
    """Callers get this as a `SimulationError`, together with the report so far."""


def error_line(error: BaseException) -> str:
    return one_line(f"{type(error).__name__}: {error}").removesuffix(":")
