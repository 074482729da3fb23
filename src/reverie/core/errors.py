"""The errors that the rules raise."""

_LONGEST_QUOTE = 40


class IllegalMove(ValueError):
    """A move was refused, and nothing changed. The message names the rule that it breaks."""


def whole_number(value: object, what: str) -> int:
    if not hasattr(value, "__index__"):
        raise ValueError(f"{what} must be a whole number, not {quoted(value)}")
    return int(value.__index__())


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
