"""Reading records, as people really save and type them. `State.record` writes them."""

from reverie.records.reader import replay
from reverie.records.text import MAX_RECORD_BYTES, RecordError, read_file

__all__ = ["MAX_RECORD_BYTES", "RecordError", "read_file", "replay"]
