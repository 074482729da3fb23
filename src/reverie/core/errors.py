"""The errors that the rules raise."""

_LONGEST_QUOTE = 40


class IllegalMove(ValueError):
    """A move was refused, and nothing changed. The message names the rule that it breaks."""


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
