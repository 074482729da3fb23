"""Reading what people type, and writing lists the way they speak."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches

from reverie.core.errors import IllegalMove, quoted

LONGEST_NAME = 100
# The only invisible marks that names need: emoji and several scripts are spelled with them.
_JOINERS = "\u200c\u200d"


def folded(text: str) -> str:
    """Lower case with single spaces, and without accents or invisible marks."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return " ".join(text.lower().split())


def words_of(move: str) -> list[str]:
    return folded(move.replace(",", " ")).split()


def phrases_in(words: Sequence[str], is_phrase: Callable[[str], bool]) -> Iterator[str]:
    """The words, with those that make up a known phrase (such as "the ace of moons") joined."""
    start = 0
    while start < len(words):
        length = next((count for count in (4, 3, 2) if is_phrase(" ".join(words[start : start + count]))), 1)
        yield " ".join(words[start : start + length])
        start += length


def one_line(text: str) -> str:
    """Text without line breaks, control codes or anything else that a file or a terminal would act on."""
    spaced = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    visible = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) != "Cf")
    return " ".join(visible.split())


def as_name(text: str) -> str:
    """One line, and short enough that no name makes a record too large to read."""
    return one_line(text[: 10 * LONGEST_NAME])[:LONGEST_NAME].strip()


def listed(items: Iterable[object], last: str = "and") -> str:
    """'a, b and c'."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """A hint to append to an error when `word` looks like a slip for a known one."""
    close = get_close_matches(word[:40], list(known), n=1, cutoff=0.7)
    return f" (did you mean {close[0]}?)" if close else ""


def unknown_verb(word: str, verbs: Sequence[str]) -> IllegalMove:
    return IllegalMove(f"{quoted(word)} is not a move{suggestion(word, verbs)}; moves start with {listed(verbs, 'or')}")


def read_shuffle(words: Sequence[str], verb: str, read_card: Callable[[str], int], codes: Sequence[str]) -> bytes:
    """The distinct cards that a `deal` or `shuffle` line lists."""
    if words[0] != verb:
        done = "dealt" if verb == "deal" else "shuffled"
        raise IllegalMove(f"the cards must be {done} first: expected {verb}, not {quoted(words[0])}")
    cards: list[int] = []
    for word in words[1:]:
        card = read_card(word)
        if card in cards:
            raise IllegalMove(f"{codes[card]} is listed twice")
        cards.append(card)
    return bytes(cards)
