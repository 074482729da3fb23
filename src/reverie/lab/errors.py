"""What can stop a run once it has begun. A bad argument is a plain ValueError, raised before any game is played."""


class RunFailure(Exception):
    """Callers get this as a `SimulationError`, together with the report so far."""
