import gc


def pytest_collection_finish():
    """The libraries and the collected tests last the whole run, so the collector need not look through them again."""
    gc.freeze()
