"""Keyboard, screen reader, reduced motion and small screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, case, seats

FOCUS = "(({dataset, innerText}) => dataset.place ?? dataset.card ?? innerText.trim())(document.activeElement)"
ON_ITS_SIDE = {"width": 740, "height": 360}
TABLET = {"width": 768, "height": 1024}
LARGE = {"width": 2200, "height": 1200}
TABLES = [
    ("emlekek", {"players": 2}),
    ("emlekek", {"players": 4, "layout": "bridge"}),
    ("emlekek", {"players": 1, "sandman": "expert"}),
    ("memory", {"players": 2}),
    ("memory", {"players": 4}),
]
HARD_TO_TAP = """all => all.filter(each => {
    const {x, y, width, height} = each.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return Math.min(width, height) < 24 || y + height > innerHeight || !each.contains(onTop);
}).map(each => each.textContent)"""


class Keys:
    """Plays with nothing but Tab, the arrows and Enter."""

    def __init__(self, player):
        self.player = player
        self.press = player.page.keyboard.press

    @property
    def focus(self):
        return self.player.page.evaluate(FOCUS)

    def tab_to(self, wanted):
        for _ in range(40):
            if wanted(self.focus):
                return
            self.press("Tab")
        raise AssertionError("Tab does not get there")

    def button(self, label):
        self.tab_to(lambda focus: focus.startswith(label))
        self.press("Enter")

    def place(self, name, across, down):
        """`across` and `down` give the column and row of a place's name."""
        self.tab_to(lambda focus: len(focus) == 2 and focus[0].islower())
        for _ in range(20):
            if (focus := self.focus) == name:
                return self.press("Enter")
            if down(focus) != down(name):
                self.press("ArrowDown" if down(focus) < down(name) else "ArrowUp")
            else:
                self.press("ArrowRight" if across(focus) < across(name) else "ArrowLeft")
        raise AssertionError(f"the arrows do not reach {name}")

    def card(self, code):
        group = self.player.card(code).evaluate("card => [...card.parentNode.children].map(each => each.dataset.card)")
        self.tab_to(lambda focus: focus in group)
        steps = group.index(code) - group.index(self.focus)
        for _ in range(abs(steps)):
            self.press("ArrowRight" if steps > 0 else "ArrowLeft")
        self.press("Enter")


def test_sandman_is_played_to_the_end_by_keyboard_alone(visit):
    player = visit()
    keys = Keys(player)
    for move in player.open_case("sandman-won", "person", after=18):
        assert player.wait_for_turn()
        verb, *words = move.split()
        if verb in ("play", "discard"):
            keys.card(words.pop(0))
        if verb == "discard":
            keys.press("d")
        for space in (word for word in words if word != "flip"):
            keys.place(space, across=lambda name: name[0], down=lambda name: name[1])
        if verb == "collect":
            keys.press("c")
        if verb in ("pass", "end"):
            keys.button(verb.capitalize())
        assert player.page.evaluate("document.activeElement !== document.body"), f"{move} lost the focus"
    expect(player.dialog).to_contain_text("The Sandman is beaten")


def test_memory_is_started_and_played_by_keyboard_alone(visit):
    player = visit(own_window=True)
    keys = Keys(player)
    player.page.get_by_role("region", name="Competitive Memory").get_by_role("button", name="Play the").press("Enter")
    player.wait_for_turn()
    for card in player.offered("held")[:5]:
        keys.card(card)
    keys.button("Lay face down")
    expect(player.prompt).to_contain_text("Your turn")
    expect(player.page.locator("#announcer")).to_contain_text("Your turn")
    for slot in ("a2", "b4"):
        keys.place(slot, across=lambda name: name[1], down=lambda name: -ord(name[0]))
    expect(player.log.filter(has_text="a2").filter(has_text="b4").first).to_be_visible()


@pytest.mark.parametrize(("theme", "viewport"), [("light", DESKTOP), ("dark", PHONE)], ids=["light", "dark-phone"])
def test_axe_finds_nothing_on_any_screen(visit, edition, theme, viewport):
    player = visit(viewport=viewport, color_scheme=theme)

    def check(selector):
        expect(player.page.locator(selector).first).to_be_visible()
        player.check_accessibility()

    def check_behind(label, selector="dialog"):
        player.button(label).first.click()
        check(selector)
        player.page.keyboard.press("Escape")

    rival = "friend" if edition == "server" else "novice"
    table = player.open_table(game="memory", seats=seats("person", rival), turn_seconds=600, memory_aid=True)
    if rival == "friend":
        check(".invitation")
        guest = visit(table["invite"]["url"].partition("#")[2], viewport=viewport, color_scheme=theme)
        guest.check_accessibility()
        guest.button("Take a seat").click()
    check(".held.offered")
    check_behind("Table")
    check_behind("Settings")
    check_behind("Rules", ".rules h2")

    player.open_case("emlekek-burst-drop", "person", "person", after=7)
    check(".curtain")
    player.wait_for_turn()
    for space in ("f4", "f3", "e2"):
        player.place(space).click()
    check("[data-tag]")
    player.place("e2").press("i")
    check(".spread")

    [fatal] = player.open_case("sandman-card-discarded", "person", after=len(case("sandman-card-discarded")[1]) - 1)
    check(".seal")
    player.play(fatal)
    check_behind("Collect and lose", ".result")

    player.go("/")
    check(".unfinished")
    check_behind("Options")
    player.go("/table/nothing")
    check(".message-page")


def test_the_accessibility_check_can_fail(visit):
    player = visit("/elsewhere")
    player.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        player.check_accessibility()


def test_the_whole_table_fits_every_screen_without_scrolling(visit):
    player = visit()
    for game, options in TABLES:
        bots = ["random"] * (options["players"] - 1)
        player.open_table(game=game, options=options, seed=3, seats=seats("person", *bots))
        player.wait_for_turn()
        for viewport in (PHONE, ON_ITS_SIDE, TABLET, LARGE, DESKTOP):
            player.page.set_viewport_size(viewport)
            assert player.overflow() == [0, 0], (options, viewport)
            controls = player.page.locator("[data-place], .pile, .prompt button")
            assert controls.evaluate_all(HARD_TO_TAP) == [], (options, viewport)


def test_cards_fly_unless_motion_is_reduced(visit):
    player = visit(own_window=True, settings={"pace": 0.1})
    player.page.evaluate("""() => {
        const {animate} = Element.prototype;
        Element.prototype.animate = function (...given) { window.moved = true; return animate.apply(this, given); };
    }""")
    for motion, moves in [("reduce", False), ("no-preference", True)]:
        player.page.emulate_media(reduced_motion=motion)
        first, *_ = player.open_case("emlekek-burst-drop", "person", "person", after=2)
        player.play(first)
        expect(player.page.locator(".curtain")).to_be_visible()
        assert player.page.evaluate("window.moved ?? false") == moves


def test_marks_and_suits_differ_without_colour(visit):
    player = visit()
    player.open_case("emlekek-burst-drop", "person", "random", after=2)
    player.wait_for_turn()
    player.place("c3").click()
    [hinted, *_] = player.page.locator(".space.faded").all()
    hinted.evaluate("space => space.classList.add('hinted')")
    ring = """piece => {
        const {borderWidth, borderStyle} = getComputedStyle(piece, '::after');
        return `${borderWidth} ${borderStyle}`;
    }"""
    kinds = (".chosen", ".offered:not(.chosen)", ".hinted", ".faded:not(.hinted)")
    assert len({player.page.locator(f".space{kind} > .piece").first.evaluate(ring) for kind in kinds}) == len(kinds)

    outlines = player.page.evaluate(
        """suits => clientModule('games/emlekek/cards/index.js').then(({suitIcon}) =>
            suits.map(suit => [...suitIcon(suit).querySelectorAll('path')].map(path => path.getAttribute('d'))))""",
        ["Moons", "Suns", "Waves", "Leaves", "Wyrms", "Knots"],
    )
    assert len({tuple(outline) for outline in outlines if outline}) == 6
