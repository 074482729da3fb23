"""From calls in the source, through a catalogue, to what a browser is sent and what the server says."""

import json

import pytest
from babel.messages import Message

from reverie.text import all_of, catalogues, duration_arg, phrase, phrase_in, plural, seat_arg
from reverie.text.translation import translated
from tools.languages.catalogues import fault_in_translation, faults_in, new_catalogue, save, update
from tools.languages.templates import gather

IMPORTS = "from reverie.text import phrase, phrase_in, plural as counted\n"


@pytest.fixture
def source(tmp_path):
    def gathered(name, text):
        (tmp_path / name).write_text(IMPORTS + text if name.endswith(".py") else text, encoding="utf-8")
        return gather(tmp_path)

    return gathered


@pytest.fixture
def languages(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(catalogues, "LANGUAGES", tmp_path_factory.mktemp("languages"))
    catalogues.entries_of.cache_clear()
    yield catalogues.LANGUAGES
    catalogues.entries_of.cache_clear()


def ids(catalogue):
    return [message.id for message in catalogue if message.id]


def test_every_call_in_a_script_is_found_but_none_in_a_comment(source):
    templates, faults = source(
        "page.js",
        """
        /** For example, `t("In a comment")`. */
        /**
         * Or t("In a longer one").
         */
        const quote = /["']/; // as in t("After the code")
        /** @type {string} */ const outer = t("Outer {inner}", { inner: t("Inner"), });
        const parts = [...rich("See {link}.", { link: h("a", { href: "//a.org" }, tc("a page", "Rules")) })];
        const label = `${one ? `${tn("{count} card", "{count} cards", cards.length)}` : ""} it's`;
        format(thing.t("A method"), t('It\\'s "so"'));
        """,
    )
    assert faults == []
    cards = ("{count} card", "{count} cards")
    assert ids(templates) == ["Outer {inner}", "Inner", "See {link}.", "Rules", cards, 'It\'s "so"']
    assert templates.get("Rules", "a page").locations == [("page.js", None)]


def test_every_call_in_python_is_found(source):
    code = 'phrase("A {b}" " c", b=counted("{count} d", "{count} ds", 2))\nphrase_in("e", "F {g}", **more)'
    templates, faults = source("words.py", code)
    assert (ids(templates), faults) == (["A {b} c", ("{count} d", "{count} ds"), "F {g}"], [])


@pytest.mark.parametrize(
    ("name", "code", "fault"),
    [
        ("a.js", "t(label)", "one plain string"),
        ("a.js", 't("One " + "two")', "one plain string"),
        ("a.js", "t(`One`)", "one plain string"),
        ("a.js", 't(isOn ? "On" : "Off")', "one plain string"),
        ("a.js", 't("{name} left", { who })', "takes ['name'], but is given ['who']"),
        ("a.js", 't("{name} left")', "takes ['name'], but is given []"),
        ("a.js", 'tn("Card", "Cards", 2); t("Card")', "another plural"),
        ("a.py", 'phrase(f"{name} left")', "one plain string"),
        ("a.py", 'phrase("Left", name=name)', "takes [], but is given ['name']"),
    ],
)
def test_a_call_that_could_not_be_translated_or_filled_is_a_fault(source, name, code, fault):
    _, [found] = source(name, code)
    assert fault in found


@pytest.mark.parametrize(
    ("english", "translation", "is_good"),
    [
        ("{who} plays {card}.", "{card:object} {who}", True),
        ("{who} plays {card}.", "{ki} {card}", False),
        ("{who} plays {card}.", "{who}", False),
        ("{who} plays {card}.", "{who} {card:dative}", False),
        ("{who} plays.", "{who} {", False),
        ("You keep {kept 11} of {Moons}.", "{Moons}: {kept 11}", True),
        ("You keep {kept 11}.", "{kept 12}", False),
        ("**Play** `7SK`.", "`7SK` **spielen**", True),
        ("**Play** `7SK`.", "`7SK` spielen", False),
        ("**Play** `pass`.", "**Spiele** `passen`", False),
        (("A card", "{count} cards"), ("{count} lap", "{count} lap"), True),
        (("{count} card", "{count} cards"), ("Eine Karte", "{count} Karten"), True),
        (("{count} card", "{count} cards"), ("Eine Karte", "Karten"), False),
    ],
)
def test_a_translation_keeps_its_braces_and_markup(english, translation, is_good):
    assert (fault_in_translation(Message(english, translation)) is None) == is_good


def test_the_check_notices_each_change_to_the_english_and_an_update_keeps_the_translations(source, languages):
    templates, _ = source("a.js", 't("Play again"); t("Gone"); t("100% sure"); tn("A set", "{count} sets", n)')
    update(german := new_catalogue("de"), templates)
    assert len(list(faults_in(german, templates))) == 4
    for english, text in {"Play again": "Nochmal", "Gone": "Weg", "100% sure": "Sicher"}.items():
        german[english].string = text
    german["A set"].string = ("Ein Satz", "{count} Sätze")
    save("de", german)
    assert list(faults_in(catalogues.read_catalogue("de"), templates)) == []

    written = (languages / "de/messages.po").read_text(encoding="utf-8")
    assert "#: a.js\n" in written
    assert "Date" not in written
    assert "format" not in written

    templates, _ = source("a.js", 't("Play again!"); t("100% sure"); tn("A set", "{count} whole sets", n)')
    kinds = [fault.partition(":")[0] for fault in faults_in(german, templates)]
    assert kinds == ["missing", "fuzzy", "stale", "stale"]
    update(german, templates)
    save("de", german)
    german = catalogues.read_catalogue("de")
    assert [fault.partition(":")[0] for fault in faults_in(german, templates)] == ["fuzzy", "fuzzy"]
    assert german["Play again!"].string == "Nochmal"
    assert catalogues.entries_of("de") == {"100% sure": "Sicher"}


@pytest.mark.usefixtures("languages")
def test_a_new_folder_is_all_that_a_language_needs():
    polish = new_catalogue("pl")
    polish.add(("{count} card", "{count} cards"), ("{count} karta", "{count} karty", "{count} kart"))
    polish.add("Pass", "Pas", context="a move")
    polish.add("Player {number}", "Gracz {number}")
    polish.add("{who} have {time}.", "{who}: {time}.")
    polish.add("Reverie needs JavaScript.", "Potrzebny <JavaScript>.")
    save("pl", polish)

    files = {name: content.decode() for name, content in catalogues.browser_files().items()}
    assert '[{"code": "en", "name": "English"}, {"code": "pl", "name": "Polski"}]' in files["index.js"]
    assert 'systemLanguage="pl">Potrzebny &lt;JavaScript&gt;.<' in files["noscript.svg"]
    forms = json.loads(files["pl.json"])["{count} card"]
    assert forms == {"one": "{count} karta", "few": "{count} karty", "many": "{count} kart", "other": "{count} kart"}

    cards = [translated(plural("{count} card", "{count} cards", count), "pl") for count in (1, 22, 25_000)]
    assert cards == ["1 karta", "22 karty", "25\xa0000 kart"]
    waiting = phrase("{who} have {time}.", who=all_of([seat_arg(0), seat_arg(1)]), time=duration_arg(120))
    assert translated(waiting, "pl-PL", ["{time}"]) == "{time} i Gracz 2: 2 minuty."
    assert translated(waiting, "fr") == translated(waiting, None) == "Player 1 and Player 2 have 2 minutes."
    assert [translated(each, "pl") for each in (phrase_in("a move", "Pass"), phrase("Pass"))] == ["Pas", "Pass"]
