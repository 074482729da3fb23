"""One clear error for an adapter whose libraries are not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str, adapter: str = "") -> Iterator[None]:
    """Wraps the imports that come with that extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"reverie.adapters.{adapter or extra} needs {error.name}, which is not installed. "
            f'In Reverie\'s folder, run: pip install ".[{extra}]"',
            name=error.name,
        ) from None
