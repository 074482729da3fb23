"""A tour of every screen, in any language. The tests proofread each stop, and translators get pictures of them.

A tour is a generator that takes a `Reader`, and yields a name whenever a screen is ready to be looked at. To add a
page, write one and mark it `@tour`, with the first words of the addresses that it visits.
"""

import re

from playwright.sync_api import expect

from reverie.games.emlekek.puzzles.collection import shipped
from reverie.text.english import PLACEHOLDER
from tests.browser.pages import Player, case, seats
from tests.personal.playing import day, known_daily, start_daily
from tests.review.planted import missed_run, missed_set
from tests.tutorial.lessons import LESSONS

SMALL_PHONE = {"width": 360, "height": 700}
NAME = "<i>Žò{x}"
"""It has markup and braces, which must stay text, and no English."""

TOURS = {}
PAGES_TOURED = set()


def tour(*pages):
    def register(function):
        TOURS[function.__name__] = function
        PAGES_TOURED.update(pages)
        return function

    return register


class Reader(Player):
    """A player whose browser asks for a language. Tests still name its buttons and fields in English."""

    def __init__(self, browser, url, language, entries, prepare=lambda context: None):
        super().__init__(browser, url, viewport=SMALL_PHONE, locale=language, has_touch=True)
        self._entries = entries
        self.another = lambda: Reader(browser, url, language, entries, prepare)
        prepare(self.context)

    def says(self, *templates):
        """A pattern for the translation of any of these, in any context and with any arguments."""
        found = [text for key, text in self._entries.items() if key.rpartition("\x04")[2] in templates] or templates
        patterns = [".+".join(map(re.escape, PLACEHOLDER.sub("\0", text).split("\0"))) for text in found]
        return re.compile(f"^\\s*({'|'.join(patterns)})\\s*$")

    def button(self, name):
        return self.page.get_by_role("button", name=self.says(name))

    def press(self, *names, then=None):
        """Press the topmost button or link with one of these names, and wait for the selector `then`."""
        inside = self.dialog.last if self.dialog.count() else self.page
        named = self.says(*names)
        inside.get_by_role("button", name=named).or_(inside.get_by_role("link", name=named)).first.click()
        if then:
            self.wait_for(then)

    def wait_for(self, selector):
        expect(self.page.locator(selector).locator("visible=true").first).to_be_visible()

    def unfold(self):
        self.page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")

    def close(self):
        self.page.keyboard.press("Escape")

    def play(self, move):
        labels = {"pass": ["Pass"], "end": ["End turn", "Skip"], "propose": ["Propose to end"]}
        if move not in labels:
            return super().play(move)
        assert self.wait_for_turn()
        return self.prompt.get_by_role("button", name=self.says(*labels[move])).click()

    def open_table(self, **request):
        if self.page.url == "about:blank":  # requests are made through the page
            self.go()
        return super().open_table(**request)

    def open_game(self, name, *kinds, after, **request):
        """Open a reference game some moves in, with the reader named, and return the moves that are left."""
        header, moves = case(name)
        chance = [move for move in moves[after:] if move.startswith(("deal", "shuffle"))]
        first, *others = seats(*kinds)
        record = header + "\n".join(moves[:after])
        self.open_table(record=record, script=chance, seats=[first | {"name": NAME}, *others], **request)
        return [move for move in moves[after:] if move not in chance]


def _panels_of_a_table(reader):
    for label, selector in [("Log", ".log li"), ("Rules", ".rules h2"), ("Table", "dialog[open]")]:
        reader.press(label, then=selector)
        yield label.lower()
        reader.close()


@tour("", "new")
def home(reader):
    reader.go("/")
    yield "first visit"
    reader.press("Settings", then="dialog[open]")
    reader.unfold()
    yield "settings"
    reader.close()
    for index in range(reader.page.locator(".offer").count()):
        offer = reader.page.locator(".offer").nth(index)
        offer.get_by_role("button", name=reader.says("Rules")).click()
        reader.wait_for(".rules h2")
        yield f"rules {index + 1}"
        reader.close()
        named = reader.says("Options")
        offer.get_by_role("button", name=named).or_(offer.get_by_role("link", name=named)).click()
        reader.wait_for("form details")
        reader.unfold()
        yield f"options {index + 1}"
        reader.go("/nowhere").go("/")
    reader.go("/nowhere")
    yield "no such page"
    reader.open_table(game="memory", seats=seats("person", "novice"))
    reader.go("/").wait_for(".unfinished")
    yield "with a game to carry on"


@tour("table")
def emlekek(reader):
    options = {"players": 4, "burst": True, "suits": "chained", "flips": "0-0-0", "bonus": "1-2-3"}
    reader.open_table(game="emlekek", options=options, seed=3, seats=seats("person", "novice", "novice", "novice"))
    reader.wait_for_turn()
    yield "four players with house rules"
    yield from _panels_of_a_table(reader)
    reader.button("Undo").click(force=True)  # it is marked as disabled, but says why when pressed
    reader.wait_for(".toast")
    yield "refusal"

    moves = reader.open_game("emlekek-match", "person", "novice", after=5, turn_seconds=600)
    reader.wait_for_turn()
    yield "turn"
    reader.press("Hint", then=".hinted")
    yield "hint"
    for space in moves[0].split()[1:]:
        reader.place(space).click()
    yield "a run chosen"
    reader.press("Collect")
    reader.wait_for(".held.offered")
    reader.tap_card(reader.offered("held")[0])
    yield "a card chosen"


@tour()
def emlekek_to_the_end(reader):
    _, moves = case("emlekek-rulebook-examples")
    [last] = reader.open_game("emlekek-rulebook-examples", "person", "person", after=len(moves) - 1)
    reader.wait_for(".curtain")
    yield "curtain"
    reader.play(last)
    reader.wait_for("dialog[open] h2")
    yield "result"


@tour()
def memory(reader):
    options = {"goal": 5, "patience": 1, "replace": "other"}
    reader.open_table(game="memory", options=options, seed=1, seats=seats("person", "novice"), memory_aid=True)
    reader.wait_for_turn()
    yield "laying a row"
    reader.lay_row()
    reader.wait_for(".slot.offered")
    yield "turn"
    reader.press("Hint", then=".hinted")
    yield "hint"
    reader.place("a1").click()
    yield "a slot chosen"
    reader.place("b1").click()
    reader.wait_for_turn()
    yield "after a match"
    yield from _panels_of_a_table(reader)
    reader.open_table(game="memory", options={"players": 4}, seats=seats("person", "novice", "novice", "novice"))
    reader.lay_row()
    reader.wait_for(".slot.offered")
    yield "four players"


@tour("daily", "history", "profile", "deal")
def daily_and_history(reader):
    for page in ("daily", "history", "profile", "deal"):
        reader.go(f"/{page}")
        yield f"{page} at first"
    today = day()
    table, line = start_daily(reader.visitor, today), known_daily(today).line
    connection = reader.visitor.connect(table)
    for move in line[:-1]:
        connection.move(move)
    reader.go(f"/table/{table['id']}").wait_for_turn()
    yield "sandman"
    reader.play(line[-1])
    reader.wait_for("dialog[open] .par")
    yield "result"
    code = reader.visitor.get(f"/api/tables/{table['id']}/deal").json()["code"]
    for name, path in [("daily", "/daily"), ("solution", f"/daily/{today}/easy"), ("deal", f"/deal/{code}")]:
        reader.go(path)
        yield name
    reader.go("/history").wait_for(".past-games")
    reader.unfold()
    yield "history"


@tour("review")
def review(reader):
    for game, state in [("emlekek", missed_run()), ("memory", missed_set())]:
        state.names = [NAME, "Ĉé"]
        reader.go("/review")
        yield f"records before {game}"
        reader.page.locator("textarea").fill(f"game: {game}\nplayers: 9")
        reader.press("Review", then=".error")
        yield f"a bad record of {game}"
        reader.page.locator("textarea").fill(state.record())
        reader.page.locator("main").get_by_role("button", name=reader.says("Review")).click()
        reader.wait_for(".comment h2")
        expect(reader.page.get_by_role("progressbar")).to_be_hidden()
        yield f"{game} graded"
        reader.press("Next error")
        reader.press("Better move", then=".advice")
        yield f"{game} better move"
        reader.press("Play on from here", then="dialog[open]")
        yield f"{game} playing on"
        reader.close()


@tour("puzzles")
def puzzles(reader):
    reader.go("/puzzles")
    yield "list"
    denial = next(each for each in shipped().values() if each.theme == "deny" and each.record.split()[-1] != "pass")
    reader.go(f"/puzzles/{denial.id}").wait_for_turn()
    yield "puzzle"
    reader.play("pass")
    expect(reader.button("Try again")).to_be_visible()
    yield "missed"
    sandman = next(each for each in shipped().values() if each.kind == "sandman")
    reader.go(f"/puzzles/{sandman.id}")
    for move in sandman.answers[0]:
        reader.play(move)
    reader.wait_for('[data-outcome="right"]')
    yield "solved"


@tour("learn")
def lessons(reader):
    reader.go("/learn")
    yield "list"
    for name, lesson in LESSONS.items():
        reader.go(f"/learn/{name}")
        for index, step in enumerate(lesson["steps"]):
            reader.wait_for(f'.coach[data-step="{index}"]:not([data-mode="watch"])')
            yield f"{name} {index + 1}"
            if "clue" in step:
                reader.press("Show me", then=".coach-tip")
                yield f"{name} {index + 1} shown"
            for move in step.get("you", []):
                reader.play(move)
            if "you" not in step and step is not lesson["steps"][-1]:
                reader.press("Next")


@tour("print")
def print_kits(reader):
    for name, address in [
        ("emlekek", "emlekek?players=4&burst=true&flips=2-2-3&bonus=5"),
        ("sandman", "emlekek?sandman=easy&sandman_turn=automatic"),
        ("memory", "memory?goal=5&patience=2&auto_end=true"),
        ("a bad option", "memory?players=9"),
    ]:
        reader.go(f"/print/{address}")
        yield name


@tour("join", "link")
def friends(reader):
    table = reader.open_table(game="emlekek", seats=seats("person", "friend"), turn_seconds=86_400)
    reader.wait_for(".invitation")
    yield "invitation"
    guest = reader.another().go()
    other_table = guest.open_table(game="memory", seats=seats("person", "friend"))
    reader.go(other_table["invite"]["url"].partition("#")[2])
    yield "joining"
    reader.go(f"/table/{other_table['id']}")
    yield "watching"
    guest.visitor.join(table, NAME)
    reader.go(f"/table/{table['id']}").wait_for(".board")
    yield "waiting for a friend's move"
    reader.press("Table", then="dialog[open]")
    yield "people"
    reader.go(guest.visitor.post("/api/profile/link", json={}).json()["url"].partition("#")[2])
    yield "linking a device"
    reader.go("/table/gonegonegone")
    yield "a game that is gone"
    guest.context.close()


@tour("pad")
def score_pad(reader):
    page = reader.go("/pad").page
    page.get_by_role("radio", name="4", exact=True).check()
    page.locator(".pad-players input").first.fill(NAME)
    reader.press("Balanced for four")
    reader.unfold()
    yield "setting up"
    reader.press("Start scoring", then=".pad-keys")
    for rank in (0, 9, 6, 6, 6, 6):
        page.locator(".pad-keys button").nth(rank).click()
    yield "an impossible hand"
    for _ in range(12):
        page.locator(".pad-actions .primary").press("Enter")
    yield "the result"
    reader.press("New game", then=".pad-players")
    page.get_by_role("radio", name=reader.says("Competitive Memory")).check()
    reader.press("Start scoring", then=".pad-counter")
    yield "counting sets"


@tour("clubs", "club")
def clubs(reader):
    club = reader.go().visitor.post("/api/clubs", json={"name": NAME}).json()
    page, path = f"/club/{club['id']}", f"/api/clubs/{club['id']}"
    reader.go("/clubs")
    yield "list"
    member = reader.another().go()
    member.visitor.post(f"{path}/join", json={"invite": club["invite"]["code"], "name": NAME})
    member.context.close()
    reader.visitor.post(f"{path}/guests", json={"name": NAME})
    reader.go(club["invite"]["url"].partition("#")[2])
    yield "joining"
    reader.go(page).press("Seat a round", then="dialog[open]")
    reader.unfold()
    yield "seating a round"
    reader.dialog.locator(".dialog-actions .primary").click()
    expect(reader.dialog).to_have_count(0)
    reader.page.locator(".club-table .icon-button").click()
    yield "helping a table"
    reader.press("End the game now", then=".standings")
    expect(reader.dialog).to_have_count(0)
    reader.unfold()
    yield "standings"
    reader.page.locator(".club-table .icon-button").click()
    yield "correcting a result"
    reader.go(f"{page}/screen")
    yield "the room's screen"
    reader.go(f"{page}/season/1")
    yield "a season"
