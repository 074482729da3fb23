"""`python -m tools.languages` updates every catalogue from the source, and `--check` fails if one is not complete."""

import argparse
import sys

from babel import UnknownLocaleError

from reverie.text.catalogues import LANGUAGES, language_codes, read_catalogue
from tools.languages.catalogues import faults_in, is_translated, messages_of, new_catalogue, save, update
from tools.languages.templates import gather

MOST_FAULTS_SHOWN = 20


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages", description=__doc__)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--check", action="store_true", help="change nothing, and list what is wrong")
    action.add_argument("--add", metavar="CODE", help="start a new language, such as fr or pt-BR")
    arguments = parser.parse_args()
    if arguments.add:
        add_language(arguments.add)

    templates, faults = gather()
    if faults and not arguments.check:
        # An update would drop the translations of the calls that could not be read.
        sys.exit("\n".join([*faults, "No catalogue was updated."]))
    for code in language_codes():
        if arguments.check:
            found = list(faults_in(read_catalogue(code), templates))
            faults += [f"{code}: {fault}" for fault in found[:MOST_FAULTS_SHOWN]]
            if len(found) > MOST_FAULTS_SHOWN:
                faults.append(f"{code}: and {len(found) - MOST_FAULTS_SHOWN} more")
        else:
            update(catalogue := read_catalogue(code), templates)
            save(code, catalogue)
            print(f"{code}: {sum(map(is_translated, messages_of(catalogue)))} of {len(templates)} translated")
    if faults:
        sys.exit("\n".join(faults))


def add_language(code: str) -> None:
    """Make a language's folder, with an empty catalogue and an empty glossary."""
    if code in ("en", *language_codes()):
        sys.exit(f"Reverie has {code} already.")
    try:
        catalogue = new_catalogue(code)
    except (ValueError, UnknownLocaleError):
        sys.exit(f"{code!r} is not a language's code. Codes look like fr or pt-BR.")
    save(code, catalogue)
    name = catalogue.locale.english_name
    glossary = f"# Reverie's terms in {name}\n\n| English | {name} | Note |\n|---|---|---|\n"
    (LANGUAGES / code / "glossary.md").write_text(glossary, encoding="utf-8")


if __name__ == "__main__":
    main()
