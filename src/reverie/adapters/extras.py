"""One clear error for an adapter whose libraries are not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str, adapter: str = "") -> Iterator[None]:
    """Turn a failure to import an extra's libraries into an error that says how to install them."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"reverie.adapters.{adapter or extra} needs {error.name}, which is not installed. "
            f'In Reverie\'s folder, run: pip install ".[{extra}]"',
            name=error.name,
        ) from None
