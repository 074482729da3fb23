"""Bringing a language's catalogue up to date with the templates, and checking its translations."""

import io
import re
from collections.abc import Iterator

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from reverie.text import catalogues
from reverie.text.english import PLACEHOLDER

# Braces hold an argument or a lesson's checked fact. The rest is Markdown: code and emphasis.
_BRACES = re.compile(r"\{[^{}]*\}|[{}]")
_MARKUP = re.compile(r"`[^`]*`|\*\*|[*`]")
_FORMS = ("", "bare", "object", "grouped")
# Babel fills these with the time or its own version, which would change the file for nothing, or with dummies.
_IDLE_HEADERS = re.compile(rb'^"(Project-Id|POT-Creation|PO-Revision|Generated-By|.*EMAIL@ADDRESS).*\n', re.MULTILINE)


def new_catalogue(code: str) -> Catalog:
    """Make a language's catalogue, with only its header."""
    locale = catalogues.locale_of(code)
    return Catalog(
        locale=locale,
        header_comment=f"# Reverie in {locale.english_name}. glossary.md, beside this file, has the terms to use.",
        language_team=locale.english_name,
        fuzzy=False,
    )


def update(catalogue: Catalog, templates: Catalog) -> None:
    """Give a catalogue exactly these templates, in their order. Reworded English keeps its translation, as fuzzy."""
    reworded = [each for each in messages_of(catalogue) if not _is_current(each, templates)]
    catalogue.update(templates)
    for old in reworded:
        # Babel knows an entry by its singular, and so overlooks a change to the plural alone.
        if (message := catalogue.get(old.id, old.context)) and any(_texts(message.string)):
            message.flags.add("fuzzy")


def save(code: str, catalogue: Catalog) -> None:
    """Write a language's messages.po, with a line for each text and no line numbers, so that its diffs are small."""
    for message in messages_of(catalogue):
        # Babel guesses at formats from a "%" or a brace, and gettext's tools would then refuse good translations.
        message.flags &= {"fuzzy"}
    write_po(buffer := io.BytesIO(), catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    (catalogues.LANGUAGES / code).mkdir(exist_ok=True)
    (catalogues.LANGUAGES / code / "messages.po").write_bytes(_IDLE_HEADERS.sub(b"", buffer.getvalue()))


def messages_of(catalogue: Catalog) -> list[Message]:
    """List a catalogue's entries, without its header."""
    return [message for message in catalogue if message.id]


def is_translated(message: Message) -> bool:
    """Say whether an entry is finished."""
    return all(_texts(message.string)) and not message.fuzzy


def faults_in(catalogue: Catalog, templates: Catalog) -> Iterator[str]:
    """List the entries that are missing, fuzzy or stale, or whose translations would not work."""
    for template in messages_of(templates):
        message = catalogue.get(template.id, template.context)
        if not message or not all(_texts(message.string)):
            yield f"missing: {template.id!r}"
        elif message.fuzzy or not _is_current(message, templates):
            yield f"fuzzy: {template.id!r}"
        elif fault := fault_in_translation(message):
            yield f"{fault}: {template.id!r}"
    for message in messages_of(catalogue):
        if not templates.get(message.id, message.context):
            yield f"stale: {message.id!r}"


def fault_in_translation(message: Message) -> str | None:
    """Say how a translation differs from its English in what is not words, if it does."""
    english = _english_of(message)
    # Any plural form may spell its number out, or give it where the English does not.
    optional = {"{count}"} if message.pluralizable else set()
    wanted = set().union(*map(_braces_in, english)) - optional
    needed = set.intersection(*map(_braces_in, english)) - optional
    translations = _texts(message.string)
    for text in translations:
        if not needed <= _braces_in(text) - optional <= wanted:
            return f"the braces should be {' '.join(sorted(wanted)) or 'none'}"
        if any(form not in _FORMS for _, form in PLACEHOLDER.findall(text)):
            return f"a form after a colon must be one of {', '.join(_FORMS[1:])}"
        if sorted(_MARKUP.findall(text)) != sorted(_MARKUP.findall(english[-1])):
            return "the markup has changed"
    if not _braces_in(english[-1]) <= _braces_in(translations[-1]):
        return f"the last form needs {' '.join(sorted(_braces_in(english[-1])))}"
    return None


def _is_current(message: Message, templates: Catalog) -> bool:
    template = templates.get(message.id, message.context)
    return template is not None and _english_of(template) == _english_of(message)


def _braces_in(text: str) -> set[str]:
    """List what is in braces, less the forms, which are each language's own choice."""
    return set(_BRACES.findall(PLACEHOLDER.sub(r"{\1}", text)))


def _english_of(message: Message) -> list[str]:
    return _texts(message.id)


def _texts(text_or_forms: str | tuple[str, ...] | None) -> list[str]:
    return list(text_or_forms) if isinstance(text_or_forms, list | tuple) else [text_or_forms or ""]
