"""Reading what people type, and writing lists the way they speak."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches

from reverie.core.errors import IllegalMove, UnknownVerb, quoted
from reverie.text import all_of, any_of, phrase

LONGEST_NAME = 100
# The only invisible marks that names need: emoji and several scripts are spelled with them.
_JOINERS = "\u200c\u200d"


def folded(text: str) -> str:
    """Put text in lower case with single spaces, and without accents or invisible marks."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return " ".join(text.lower().split())


def words_of(move: str) -> list[str]:
    """Split a move into folded words."""
    return folded(move.replace(",", " ")).split()


def join_names(words: Sequence[str], is_name: Callable[[str], bool]) -> Iterator[str]:
    """Yield the words, joining those that make up one name, such as "the ace of moons"."""
    start = 0
    while start < len(words):
        length = next((count for count in (4, 3, 2) if is_name(" ".join(words[start : start + count]))), 1)
        yield " ".join(words[start : start + length])
        start += length


def one_line(text: str) -> str:
    """Remove line breaks, control codes and anything else that a file or a terminal would act on."""
    spaced = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    visible = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) != "Cf")
    return " ".join(visible.split())


def as_name(text: str) -> str:
    """Make text one line, and short enough that no name makes a record too large to read."""
    return one_line(text[: 10 * LONGEST_NAME])[:LONGEST_NAME].strip()


def listed(items: Iterable[object], last: str = "and") -> str:
    """Write "a, b and c", for text that is only ever shown in English."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    """Write "1 turn" or "2 turns", for text that is only ever shown in English."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def closest(word: str, known: Iterable[str]) -> str | None:
    """Find the known word for which `word` looks like a slip, if there is one."""
    close = get_close_matches(word[:40], list(known), n=1, cutoff=0.7)
    return close[0] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return " (did you mean …?)" or nothing, for a message that is only ever shown in English."""
    guess = closest(word, known)
    return f" (did you mean {guess}?)" if guess else ""


def unknown_verb(word: str, verbs: Sequence[str]) -> UnknownVerb:
    """Make the refusal of a move that starts with none of the game's verbs."""
    args = {"word": quoted(word), "verbs": any_of(verbs)}
    if guess := closest(word, verbs):
        return UnknownVerb(
            phrase("{word} is not a move (did you mean {guess}?); moves start with {verbs}", guess=guess, **args)
        )
    return UnknownVerb(phrase("{word} is not a move; moves start with {verbs}", **args))


def read_shuffle(words: Sequence[str], verb: str, read_card: Callable[[str], int], codes: Sequence[str]) -> bytes:
    """Read the cards that a `deal` or `shuffle` line lists, which must all differ."""
    if words[0] != verb:
        if verb == "deal":
            raise IllegalMove(phrase("the cards must be dealt first: expected deal, not {word}", word=quoted(words[0])))
        raise IllegalMove(
            phrase("the cards must be shuffled first: expected shuffle, not {word}", word=quoted(words[0]))
        )
    cards: list[int] = []
    for word in words[1:]:
        card = read_card(word)
        if card in cards:
            raise IllegalMove(phrase("{code} is listed twice", code=codes[card]))
        cards.append(card)
    return bytes(cards)


def wrong_deal_size(size: int, given: int, missing: Sequence[str]) -> IllegalMove:
    """Make the refusal of a deal with too few or too many cards. It names those missing if they are few."""
    if 0 < len(missing) <= 3:
        message = phrase(
            "a deal lists {size} cards, and this one has {given}: {codes} missing",
            size=size,
            given=given,
            codes=all_of(missing),
        )
        return IllegalMove(message)
    return IllegalMove(phrase("a deal lists {size} cards, and this one has {given}", size=size, given=given))
