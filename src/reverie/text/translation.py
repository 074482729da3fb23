"""Phrases in any language, for what the server must word itself because no page is open to do it."""

from collections.abc import Sequence

from babel.lists import format_list
from babel.numbers import format_decimal
from babel.units import format_unit

from reverie.text.catalogues import entries_of, key_of, language_codes, locale_of
from reverie.text.english import Writer, english
from reverie.text.phrases import Phrase


def translated(phrase: Phrase, language: str | None, names: Sequence[str] = ()) -> str:
    """Write a phrase out in a language such as "hu" or "de-AT", or in English if Reverie lacks that language.

    Cards are written as their codes, since only the browser knows their names.
    """
    wanted = [language, language.partition("-")[0]] if language else []
    known = language_codes()
    code = next((each for each in wanted if each in known), None)
    return _Translator(code).say(phrase, names) if code else english(phrase, names)


class _Translator(Writer):
    def __init__(self, code: str) -> None:
        self._entries = entries_of(code)
        self._locale = locale_of(code)

    def template(self, phrase: Phrase) -> str:
        entry = self._entries.get(key_of(phrase["id"], phrase.get("context")))
        if entry is None:
            return super().template(phrase)
        if isinstance(entry, str):
            return entry
        return entry.get(self._locale.plural_form(phrase["args"]["count"]), entry["other"])

    def number(self, value: float, *, is_grouped: bool) -> str:
        return format_decimal(value, locale=self._locale)

    def listed(self, items: list[str], conjunction: str) -> str:
        return format_list(items, "or" if conjunction == "or" else "standard", self._locale)

    def duration(self, count: int, unit: str) -> str:
        return format_unit(count, f"duration-{unit}", locale=self._locale)
