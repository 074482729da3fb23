"""The error for a record that cannot be read."""


class RecordError(ValueError):
    """`line` counts from 1, and is None when the fault lies with the file as a whole."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line
