"""Reading the gettext catalogues in `languages/`, and making the files that a browser is sent from them.

This needs Babel, which the static edition does not ship. Only the server and the site's build import it.
"""

import gettext
import json
from collections.abc import Mapping
from functools import cache
from html import escape
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po

from reverie.text.phrases import Phrase, phrase

LANGUAGES = Path(__file__).parent / "languages"

Entries = Mapping[str, str | Mapping[str, str]]
"""Translations by `key_of` their phrase. A plural has a template for each of Unicode's forms: "one", "few", "other"."""

_NEEDS_SCRIPTS = phrase("Reverie needs JavaScript.")
# Every plural form that whole numbers have is met below this.
_SAMPLE_COUNTS = 200


def language_codes() -> list[str]:
    """List the languages other than English, by the names of their folders."""
    return sorted(path.parent.name for path in LANGUAGES.glob("*/messages.po"))


def locale_of(code: str) -> Locale:
    """Find Unicode's facts about a language, such as "hu" or "pt-BR"."""
    return Locale.parse(code, sep="-")


def read_catalogue(code: str) -> Catalog:
    """Read a language's messages.po."""
    with (LANGUAGES / code / "messages.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def key_of(template: str, context: str | None = None) -> str:
    """Make the key of a translation, as gettext does."""
    return f"{context}\x04{template}" if context else template


@cache
def entries_of(code: str) -> Entries:
    """Give a language's finished translations. What is missing or fuzzy is left out, and so is said in English."""
    catalogue = read_catalogue(code)
    forms = _plural_forms(catalogue, locale_of(code))
    entries: dict[str, str | Mapping[str, str]] = {}
    for message in catalogue:
        if not message.id or not message.string or message.fuzzy:
            continue
        if isinstance(message.id, str):
            entries[key_of(message.id, message.context)] = str(message.string)
        elif all(message.string):
            entries[key_of(message.id[0], message.context)] = {form: message.string[n] for form, n in forms.items()}
    return entries


def _plural_forms(catalogue: Catalog, locale: Locale) -> dict[str, int]:
    """Match the names that browsers give to plural forms with the numbers that gettext gives them."""
    number_of = gettext.c2py(catalogue.plural_expr)
    whole_numbers = {locale.plural_form(count): number_of(count) for count in range(_SAMPLE_COUNTS)}
    return {"other": catalogue.num_plurals - 1} | whole_numbers


def browser_files(languages: Mapping[str, Entries] | None = None) -> dict[str, bytes]:
    """Make the files of the client's text/languages/ folder, for every language unless some are given."""
    if languages is None:
        languages = {code: entries_of(code) for code in language_codes()}
    listed = [{"code": code, "name": _own_name(code)} for code in ("en", *languages)]
    files = {f"{code}.json": json.dumps(entries, ensure_ascii=False) for code, entries in languages.items()}
    files["index.js"] = f"export const languages = {json.dumps(listed)};\n"
    files["noscript.svg"] = _needs_scripts(languages)
    return {name: text.encode() for name, text in files.items()}


def _own_name(code: str) -> str:
    name = locale_of(code).get_display_name() or code
    return name[0].upper() + name[1:]


def _needs_scripts(languages: Mapping[str, Entries]) -> str:
    """Draw the notice for a browser without JavaScript. Only SVG can choose a language with no script and no server."""

    def line(said: Phrase, entries: Entries, condition: str = "") -> str:
        return f'<text x="12" y="30"{condition}>{escape(str(entries.get(said["id"], said["id"])))}</text>'

    translated = "".join(line(_NEEDS_SCRIPTS, each, f' systemLanguage="{code}"') for code, each in languages.items())
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="360" height="48" font-family="sans-serif" font-size="14">'
        f'<rect width="360" height="48" fill="#efe7d8"/><switch>{translated}{line(_NEEDS_SCRIPTS, {})}</switch></svg>'
    )
