"""Reverie in another language: choosing it, and every screen of it on a small phone."""

import re
from contextlib import ExitStack
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect

from reverie.text.catalogues import language_codes
from tests.browser import pseudo_language
from tests.browser.pages import Player, seats
from tests.browser.pseudo_language import CODE, pseudo
from tests.browser.screens import NAME, PAGES_TOURED, TOURS, Reader
from tests.support.static_host import StaticHost
from tools.languages.templates import PACKAGE

OWN_NAME = "Українська"
PROOFREAD = Path(__file__).with_name("proofread.js").read_text(encoding="utf-8")


@pytest.fixture
def reader(browser, server):
    """`reader()` gives a new browser that asks for the pseudo-language, and `reader("en")` one that could have."""

    def new_reader(language=CODE, url=server.url, prepare=pseudo_language.offer_in):
        entries = pseudo_language.entries() if language == CODE else {}
        readers.append(made := Reader(browser, url, language, entries, prepare))
        leaving.callback(made.context.close)
        return made

    readers = []
    with ExitStack() as leaving:
        yield new_reader
    assert [error for each in readers for error in each.errors] == []


def proofread(tour, reader):
    """Fail on any fault. Each is printed when first met, so that it is known even if the tour then breaks."""
    faults = {}
    for screen in tour(reader):
        for fault in reader.page.evaluate(PROOFREAD):
            if faults.setdefault(fault, screen) == screen:
                print(f"{screen}: {fault}")
    assert not faults


@pytest.mark.parametrize("name", TOURS)
def test_no_english_shows_and_nothing_is_cut_off(reader, name):
    proofread(TOURS[name], reader())


def test_the_tours_visit_every_page():
    pages = re.findall(r'\["([\w-]*)", "\./', (PACKAGE / "web/router.js").read_text(encoding="utf-8"))
    assert len(pages) > 10
    assert set(pages) <= PAGES_TOURED


def test_the_pseudo_language_is_40_percent_longer():
    english = "You lose the highest and lowest cards, and keep the middle."
    assert len(pseudo(english)) == round(1.4 * len(english))
    assert re.findall("[A-Za-z]+", pseudo("Tap {card}, or type `pass`.")) == ["card", "pass"]


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ("<p>Your turn</p>", "English in"),
        ('<button aria-label="Close">×</button>', "English aria-label"),
        ('<p style="width: 3em; overflow: hidden; white-space: nowrap">Ýóúŕ ťúŕñ ñóŵ</p>', "cut off"),
        ('<p style="height: 1.5em; overflow: hidden">Ýóúŕ<br>ťúŕñ</p>', "cut off"),
        ('<button style="width: 2em">Ýóúŕťúŕññóŵ</button>', "spills"),
        (f"<p>{'ó' * 99}</p>", "off the screen"),
    ],
)
def test_the_proofreader_would_notice(browser, html, fault):
    with browser.new_page(viewport={"width": 360, "height": 700}) as page:
        page.set_content(html)
        assert page.evaluate(PROOFREAD)[0].startswith(fault)


def choose_pseudo_language(reader):
    reader.press("Settings")
    with reader.page.expect_event("load"):
        reader.dialog.get_by_label(reader.says("Language")).select_option(label=OWN_NAME)


def expect_language(player, code):
    expect(player.page.locator("html")).to_have_attribute("lang", code)
    expect(player.page.locator("main h1")).to_be_visible()


@pytest.mark.parametrize(("asked", "given"), [("de-AT", "de"), ("hu", "hu"), ("ja", "en"), ("en-US", "en")])
def test_the_language_follows_the_browser_and_no_other_is_downloaded(browser, server, asked, given):
    assert given in ("en", *language_codes())
    player = Player(browser, server.url, locale=asked)
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    expect_language(player.go(), given)
    player.context.close()
    assert re.findall(r"languages/(\w+)\.json", " ".join(fetched)) == ([] if given == "en" else [given])


def test_a_chosen_language_follows_the_person_to_another_device(reader):
    laptop, phone = reader("en").go("/learn"), reader("en")
    choose_pseudo_language(laptop)
    expect(laptop.page.locator("h1")).to_have_text(pseudo("Learn by playing"))
    assert laptop.visitor.get("/api/profile").json()["language"] == CODE

    code = laptop.visitor.post("/api/profile/link", json={}).json()["code"]
    assert phone.go("/learn").visitor.post("/api/profile/link/use", json={"code": code}).is_success
    phone.page.goto(f"{phone.url}/#/history")
    expect_language(phone, CODE)


def test_a_language_that_cannot_be_fetched_is_not_chosen(reader):
    player = reader("en").go("/learn")
    player.context.route(f"**/{CODE}.json", lambda route: route.abort())
    player.press("Settings")
    player.dialog.get_by_label("Language").select_option(label=OWN_NAME)
    expect(player.dialog).to_contain_text("That language could not be fetched.")
    player.page.reload()
    expect_language(player, "en")


def test_two_friends_at_one_table_each_read_their_own_language_and_names_stay_text(reader):
    host, guest = reader("en").go(), reader().go()
    first_move, *_ = host.open_game("emlekek-rulebook-examples", "person", "friend", after=0)
    [table] = host.visitor.get("/api/tables").json()["tables"]
    guest.visitor.join(host.visitor.get(f"/api/tables/{table['id']}").json(), NAME)
    guest.go(f"/table/{table['id']}").play(first_move)
    host.wait_for_turn()
    for player in (host, guest):
        player.press("Log", then=".log li")
        expect(player.log.filter(has_text=NAME)).not_to_have_count(0)
        expect(player.page.locator("main i:has-text('Žò')")).to_have_count(0)
    assert host.log.count() == guest.log.count()
    assert guest.page.evaluate(PROOFREAD) == []
    assert not re.search("[áéíóú]", host.page.locator(".log").inner_text())


def test_the_longest_print_kit_keeps_to_its_pages(reader):
    options = "players=4&burst=true&suits=chained&flips=4-5-6&bonus=3-8-11&redeal=false&rounds=23"
    page = reader().go(f"/print/emlekek?{options}").page
    assert [len(pypdfium2.PdfDocument(page.pdf(format=paper))) for paper in ("A4", "Letter")] == [8, 8]


def test_an_old_browser_is_told_so_in_its_language(reader):
    player = reader()
    player.context.add_init_script("delete Array.prototype.toSorted")
    player.context.route("**/main.js", lambda route: route.abort())
    player.page.goto(player.url)
    expect(player.page.locator("h1")).to_have_text(pseudo("This browser is too old for Reverie"))


def test_the_static_edition_speaks_the_language_offline(reader):
    from tools.site.assemble import client_files, site  # here, since only this test needs the build's tools

    client = client_files() | {f"text/languages/{name}": each for name, each in pseudo_language.files().items()}
    with StaticHost(site(client)) as host:
        player = reader(url=host.url, prepare=lambda context: None).go()
        player.open_table(game="memory", seats=seats("person", "novice"))
        player.page.wait_for_function("navigator.serviceWorker.controller")
    assert {name for name in host.asked if re.search(r"languages/\w+\.json", name)} == {
        name for name in host.asked if name.endswith(f"/{CODE}.json")
    }
    player.page.reload()
    expect_language(player, CODE)
    proofread(TOURS["emlekek_to_the_end"], player)
    proofread(TOURS["print_kits"], player)
