"""Chromium, and a player who uses the page as a person would: by what it shows and offers."""

import copy
import json
import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import PageVisitor
from tests.support.server import PATIENCE

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 700}
INSTANT = {"pace": 0, "showSeconds": 0}
FLAGS = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# The headless shell is the same engine without a browser's menus, which would cost every new window half a second.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser")
# `clientModule("ui/dom.js")` imports one of the client's modules, whichever folder the edition keeps them in.
_CLIENT_MODULE = """window.clientModule = path =>
    import(new URL(path, document.querySelector('script[src$="/main.js"]').src))"""

_HIDE = """value => {
    Object.defineProperty(document, 'hidden', {value, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium(*flags):
    """The Chromium named by REVERIE_CHROMIUM, or one on the PATH, or else Playwright's own."""
    path = os.environ.get("REVERIE_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])
        yield browser
        browser.close()


def case(name):
    """A reference game as its header and its moves."""
    text = (ROOT / "tests" / "cases" / f"{name}.txt").read_text(encoding="utf-8")
    lines = [move for line in text.splitlines() if (move := line.partition("#")[0].strip())]
    return "".join(f"{line}\n" for line in lines if ":" in line), [line for line in lines if ":" not in line]


def seats(*kinds):
    """Seats are "person", "friend" or a bot's level."""
    return [{"kind": kind} if kind in ("person", "friend") else {"kind": "bot", "level": kind} for kind in kinds]


class Player:
    """One browser with its own identity. `page` is Playwright's; `errors` collects what its scripts got wrong."""

    def __init__(self, browser, url, *, viewport=DESKTOP, settings=INSTANT, reduced_motion="reduce", **context):
        self.url = url
        self.errors = []
        self.context = browser.new_context(base_url=url, viewport=viewport, reduced_motion=reduced_motion, **context)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(
            f"if (origin !== 'null') localStorage['reverie.settings'] ??= JSON.stringify({json.dumps(settings)})"
        )
        self.context.add_init_script(_CLIENT_MODULE)
        self._show(self.context.new_page())

    def new_tab(self):
        """The same browser in another tab, which is blank so far."""
        other = copy.copy(self)
        other._show(self.context.new_page())
        return other

    def _show(self, page):
        self.page, self.visitor = page, PageVisitor(page)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda line: "Security Policy" in line.text and self.errors.append(line.text))
        self.prompt = self.page.locator(".prompt")
        self.dialog = self.page.locator("dialog[open]")
        self.log = self.page.locator(".log li")

    def go(self, path="/"):
        self.page.evaluate("document.querySelector('main')?.setAttribute('data-left', '')")
        self.page.goto(f"{self.url}/#{path}")
        expect(self.page.locator("main:not([data-left]) h1")).to_be_visible()
        return self

    def open_table(self, **request):
        """Open a table as in docs/researcher/protocol.md, go there and return its info."""
        response = self.visitor.post("/api/tables", json=request)
        assert response.is_success, response.text
        self.go(f"/table/{response.json()['id']}")
        expect(self.page.locator(".table-page:not([aria-busy])")).to_be_visible()
        return response.json()

    def open_case(self, name, *kinds, after=0, **request):
        """Open a reference game `after` some moves, with its shuffles, and return the moves that are left."""
        header, moves = case(name)
        chance = [move for move in moves[after:] if move.startswith(("deal", "shuffle"))]
        record = header + "\n".join(moves[:after])
        self.open_table(record=record, script=chance, seats=seats(*kinds), **request)
        return [move for move in moves[after:] if move not in chance]

    def open_options(self, game):
        self.page.get_by_role("region", name=game).get_by_role("button", name="Options").click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def place(self, name):
        """A space of the tableau, or a slot of a row."""
        return self.page.locator(f'[data-place="{name}"]')

    def card(self, code):
        """A card in a hand, or one of the Sandman's pairs."""
        return self.page.locator(f'[data-card="{code}"]')

    def tap_card(self, code):
        # Only the left edge shows in a full hand.
        self.card(code).click(position={"x": 12, "y": 30})

    def offered(self, kind):
        """The names of the marked things of a kind: "space", "slot" or "held"."""
        marked = self.page.locator(f".{kind}.offered:not(.chosen)")
        return marked.evaluate_all("all => all.map(each => each.dataset.place ?? each.dataset.card)")

    def wait_for_turn(self):
        """Wait, through score sheets and curtains, until there is a choice to make (True) or the game is over."""
        while True:
            waiting = self.page.locator(".prompt[data-active]:visible, dialog[open], .curtain").last
            found = waiting.get_attribute("class")
            if "prompt" in found or "result" in found:
                return "prompt" in found
            label = "Show my cards" if "curtain" in found else "Next round"
            self.button(label).click()
            expect(self.button(label)).to_have_count(0)

    def play(self, move):
        """Make a move, given in notation, by tapping."""
        assert self.wait_for_turn(), f"the game ended before {move}"
        match move.split():
            case ["flip", space]:
                self.place(space).click()
            case ["play", card, space]:
                self.tap_card(card)
                self.place(space).click()
            case ["discard", card, *flip]:
                self.tap_card(card)
                self.button("Discard").click()
                if flip:
                    self.place(flip[1]).click()
                elif self.button("No flip").count():
                    self.button("No flip").click()
            case ["collect", *words]:
                path, _, drop = " ".join(words).partition(" drop ")
                for space in path.split():
                    self.place(space).click()
                if drop and self.place(drop).get_attribute("data-tag") != "lose":
                    self.place(drop).click()
                self.button("Collect").click()
            case ["match", mine, theirs]:
                self.place(mine).click()
                self.place(theirs).click()
            case ["replace", slot]:
                self.place(slot).click()
                self.button("Replace").click()
            case ["lay", card]:
                self.tap_card(card)
            case ["draw", source, "for", card]:
                self.tap_card(card)
                self.page.locator(f'[data-pile="{"Deck" if source == "deck" else "Discards"}"]').click()
            case [word]:
                labels = {"end": "End turn|Skip", "refuse": "Play on"}
                self.prompt.get_by_role("button", name=re.compile(labels.get(word, word), re.IGNORECASE)).click()

    def lay_row(self, cards=None):
        """Lay a Memory row: these cards, or the first of the hand."""
        assert self.wait_for_turn()
        for card in cards or self.offered("held")[: self.page.locator(".near .slot").count()]:
            self.tap_card(card)
        self.button("Lay face down").click()

    def take_emlekek_turn(self):
        """Follow the marked cards to some collection; if there is none, end the turn."""
        if "flip" in self.prompt.inner_text() or not self.offered("space"):
            self.prompt.get_by_role("button").click()
            return
        confirm = self.prompt.locator(".primary")
        while not confirm.count():
            self.place(self.offered("space")[0]).click()
        confirm.first.click()

    def hide(self, is_hidden=True):
        """Put the page in the background, or bring it back. A headless window is otherwise always in sight."""
        self.page.evaluate(_HIDE, is_hidden)

    def check_accessibility(self):
        """Fail on anything that axe-core finds on the screen as it is."""
        assert AXE.exists(), "axe-core is missing: run `npm install`"
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        # Preloading would copy the stylesheets into <style> elements, which the page's policy forbids.
        found = self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then(all => all.violations)")
        faults = [f"{each['id']}: {node['html']} {node['failureSummary']}" for each in found for node in each["nodes"]]
        assert not faults, "\n".join(faults)

    def overflow(self):
        """By how many pixels the page scrolls across and down."""
        return self.page.evaluate(
            "[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"
        )
