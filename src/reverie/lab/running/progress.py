"""Progress on stderr: a bar on a terminal or in a notebook, and an occasional line in a log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def progress_bar(total: int, is_shown: bool) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of games played so far."""
    console = Console(stderr=True, highlight=False)
    if not is_shown:
        yield lambda games: None
    elif console.is_interactive or console.is_jupyter:
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=console, transient=True, redirect_stdout=False, refresh_per_second=4) as bar:
            task = bar.add_task("Playing", total=total)
            yield lambda games: bar.update(task, completed=games)
    else:
        due = monotonic() + _SECONDS_BETWEEN_LINES

        def log(games: int) -> None:
            nonlocal due
            if monotonic() >= due:
                console.print(f"Played {games:,} of {total:,} games")
                due = monotonic() + _SECONDS_BETWEEN_LINES

        yield log
