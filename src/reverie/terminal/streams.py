"""Standard streams that take any text, whatever their encoding."""

import codecs
import io
import os
import sys
from unicodedata import normalize

PLAIN = "reverie-plain"
"""The name of the error handler that writes ASCII for what an encoding lacks."""
_PLAIN_GLYPHS = dict(zip("╭╮╰╯╘╛─═│▒▸×·…–—‘’“”•♣♦♥♠", "++++==-=|#>x..--''\"\"*    ", strict=True))


def tolerate_any_text() -> None:
    codecs.register_error(PLAIN, _plainer)
    for name, errors in (("stdin", "replace"), ("stdout", PLAIN), ("stderr", PLAIN)):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115 - it stands in for the rest of the run
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """One ASCII character for each that the encoding lacks, so that columns stay in line."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    plain = _PLAIN_GLYPHS.get(letter) or normalize("NFKD", letter)[0]
    return plain if plain.isascii() else "?", error.start + 1
