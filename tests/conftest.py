import gc
import signal

import pytest


def pytest_configure():
    """A run in the background or under nohup ignores these signals, and so would the programs that tests interrupt."""
    for number, handler in ((signal.SIGINT, signal.default_int_handler), (signal.SIGHUP, signal.SIG_DFL)):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, handler)


def pytest_collection_finish():
    """The libraries and the collected tests last the whole run, so the collector need not look through them again."""
    gc.freeze()


@pytest.fixture
def calendar(monkeypatch):
    from tests.table.harness import Calendar

    return Calendar(monkeypatch)
