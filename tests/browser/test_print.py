"""The print kit, from the command and from the site, as Chromium prints it."""

import pypdfium2
import pytest

from tests.browser.pages import PHONE
from tests.terminal.driver import run

MM = 72 / 25.4
LONGEST_RULES = "emlekek --players 4 --burst --suits chained --flips 4-5-6 --bonus 3-8-11 --no-redeal --rounds 23"


def printed(page, paper):
    return list(pypdfium2.PdfDocument(page.pdf(format=paper)))


def text_of(page):
    return " ".join(page.get_textpage().get_text_bounded().split())


def assert_prints(page, cards):
    assert page.locator(".kit-card .card-face").count() == cards
    for paper in ("A4", "Letter"):
        rules, layout, scores, *sheets = printed(page, paper)
        assert len(sheets) == -(-cards // 9)
        assert "Reverie is unofficial" in text_of(rules)
        assert (": layout" in text_of(layout), ": scores" in text_of(scores)) == (True, True)
        # The cut marks are one path, which reaches 2 mm beyond three cards by three of 63.5 by 88.9 mm.
        bounds = [part.get_bounds() for part in sheets[0].get_objects(max_depth=1)]
        sizes = [((right - left) / MM, (top - bottom) / MM) for left, bottom, right, top in bounds]
        assert pytest.approx((3 * 63.5 + 4, 3 * 88.9 + 4), abs=0.5) in sizes
    page.emulate_media(media="print")
    box = page.locator(".kit-card").first.bounding_box()
    assert (box["width"], box["height"]) == pytest.approx((2.5 * 96, 3.5 * 96), abs=0.1)
    return text_of(rules), text_of(layout), text_of(scores)


@pytest.mark.parametrize(
    ("arguments", "cards", "said", "unsaid"),
    [
        (
            "emlekek",
            36,
            ["after 3 rounds", "one suit is on every card", "flip one pair.", "c6"],
            ["Excuse", "bonus"],
        ),
        (LONGEST_RULES, 45, ["shares a suit with the next", "up to 6 pairs", "adds 11", "Excuse"], ["deal again"]),
        (f"emlekek --layout {'/'.join('o' * 18)} --rounds 1", 36, ["Your own layout", "a18"], ["b1"]),
        ("emlekek --sandman expert", 36, ["all 10", "You decide for him", "Pile 5"], ["leftmost", "Opening"]),
        ("emlekek --sandman easy --sandman-turn automatic", 36, ["leftmost", "3 pairs to him"], ["You decide"]),
        ("memory --players 4", 52, ["same one", "80 turns", "d3"], ["Patience", "no two players hold"]),
        (
            "memory --players 4 --patience 2 --replace other --idle-turns 5",
            52,
            ["After 2 turns", "20 turns", "different card"],
            ["same one"],
        ),
    ],
    ids=["plain", "longest", "tallest", "sandman", "automatic", "memory", "memory-house"],
)
def test_the_file_needs_nothing_else_and_prints_the_game_that_was_chosen(
    browser, tmp_path, arguments, cards, said, unsaid
):
    assert run(tmp_path, f"print {arguments} --output kit.html").returncode == 0
    with browser.new_page() as page:
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(address := (tmp_path / "kit.html").as_uri())
        text = " ".join(assert_prints(page, cards))
    assert [words for words in said + unsaid if words in text] == said
    assert [url for url in fetched if not url.startswith("data:")] == [address]


def test_the_new_game_form_links_to_the_kit_for_its_options(visit):
    page = visit(own_window=True, viewport=PHONE, color_scheme="dark").page
    page.get_by_role("button", name="Options").first.click()
    page.get_by_role("radio", name="Castle").check()
    page.get_by_role("link", name="Print").click()
    page.locator(".card-face").first.wait_for()
    page.get_by_role("button", name="Print").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    rules, layout, _ = assert_prints(page, 36)
    assert rules.startswith("Emlékek: rules 2 players · 3 rounds · Castle")
    assert ("e5" in layout, "c3" in layout) == (True, False)
    page.go_back()
    page.get_by_role("button", name="Options").first.click()
    assert page.get_by_role("radio", name="Castle").is_checked()


def test_a_bad_option_is_explained_on_the_page(visit):
    visit("/print/memory?players=9").page.get_by_text("players must be a whole number from 2 to 4").wait_for()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "there is no game"),
        ("memory --burst", "has no option 'burst'"),
        ("memory --output nowhere/kit.html", "cannot write nowhere/kit.html"),
        ("memory --output kit.pdf", "an HTML page"),
    ],
)
def test_a_fault_is_one_line_and_writes_nothing(tmp_path, arguments, cause):
    done = run(tmp_path, f"print {arguments}")
    assert (done.returncode, done.stderr.count("\n"), list(tmp_path.iterdir())) == (2, 1, [])
    assert cause in done.stderr


def test_a_record_is_not_written_over(tmp_path):
    (record := tmp_path / "game.txt").write_text("game: memory")
    done = run(tmp_path, "print memory --output game.txt")
    assert (done.returncode, record.read_text()) == (2, "game: memory")
