import gc

import pytest


def pytest_collection_finish():
    """The libraries and the collected tests last the whole run, so the collector need not look through them again."""
    gc.freeze()


@pytest.fixture
def calendar(monkeypatch):
    from tests.table.harness import Calendar

    return Calendar(monkeypatch)
