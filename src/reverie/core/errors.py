"""The errors that the engine raises. Those that a player can meet carry a phrase, so that they can be translated."""

from reverie.text import Phrase, english, verbatim

_LONGEST_QUOTE = 40


class PhrasedError(ValueError):
    """An error whose message is a phrase. `str(error)` is that phrase in English.

    A plain string is accepted for a message that only a programmer can meet, and is never translated.
    """

    def __init__(self, message: Phrase | str) -> None:
        self.phrase: Phrase = verbatim(message) if isinstance(message, str) else message
        super().__init__(english(self.phrase))


class IllegalMove(PhrasedError):
    """A move was refused, and nothing changed. The message names the rule that it breaks."""


class UnknownVerb(IllegalMove):
    """The text does not start like any move of the game, so it may have been meant as something else."""


def option_error(message: Phrase, for_players: Phrase | None = None) -> ValueError:
    """Make the refusal of a game's option: the plain ValueError that `load` promises, with a `phrase` attached.

    Programs know an option by its name and players by its label, so the phrase may be worded apart from the message.
    """
    error = ValueError(english(message))
    vars(error)["phrase"] = for_players or message
    return error


def phrase_of(error: BaseException) -> Phrase:
    """Return an error's phrase, or its English message if it has none."""
    return getattr(error, "phrase", None) or verbatim(str(error))


def whole_number(value: object, what: str) -> int:
    """Return an argument as an int, accepting NumPy's integers too. `what` names it in the error."""
    if not hasattr(value, "__index__"):
        raise ValueError(f"{what} must be a whole number, not {quoted(value)}")
    return int(value.__index__())


def quoted(value: object) -> str:
    """Quote someone's input, short and printable enough to repeat in a message."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
