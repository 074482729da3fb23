"""Standard streams that take any text, whatever their encoding."""

import codecs
import io
import os
import sys
from unicodedata import normalize

_PLAIN = "reverie-plain"
_PLAIN_GLYPHS = dict(zip("╭╮╰╯╘╛─═│▒▸→×·…–—−‘’“”•●○♣♦♥♠", "++++==-=|#>>x..---''\"\"**o    ", strict=True))


def encodable(text: str) -> str:
    """Return the text with ASCII in place of whatever standard output cannot carry."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, _PLAIN).decode(encoding)


def tolerate_any_text() -> None:
    """Make the standard streams replace what they cannot encode or decode, instead of failing."""
    for name, errors in (("stdin", "replace"), ("stdout", _PLAIN), ("stderr", _PLAIN)):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115 - it stands in for the rest of the run
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """Give ASCII for a character that the encoding lacks: one for one if possible, so that columns stay in line."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    plain = "+/-" if letter == "±" else _PLAIN_GLYPHS.get(letter) or normalize("NFKD", letter)[0]
    return plain if plain.isascii() else "?", error.start + 1


codecs.register_error(_PLAIN, _plainer)
