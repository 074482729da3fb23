"""The client in the engines of Firefox and Safari."""

import reverie
from tests.browser.pages import seats
from tests.support.server import Server
from tests.wide.playing import ACTIVE, fetch, finish_emlekek_round, open_home, open_table


def test_both_games_are_played_and_every_page_opens(browser, tmp_path):
    with Server(tmp_path) as server:
        open_home(browser, server.url)
        table = open_table(browser, game="emlekek", options={"rounds": 1}, seed=7, seats=seats("person", "novice"))
        browser.text(ACTIVE)
        browser.screenshot(tmp_path / "emlekek.png")
        finish_emlekek_round(browser)
        state = reverie.replay(fetch(browser, f"/api/tables/{table['id']}/record"))
        assert state.is_over
        assert state.scores[0] > 0
        assert str(state.scores[0]) in browser.text("dialog[open]")
        # A colour that the browser cannot read leaves things transparent.
        assert browser.run("getComputedStyle(document.querySelector('dialog[open]')).backgroundColor")[:4] != "rgba"

        open_table(browser, game="memory", seed=7, seats=seats("person", "novice"))
        for laid in range(1, 6):
            browser.click(".held.offered:not(.chosen)")
            browser.wait(f"document.querySelectorAll('.held').length <= {10 - laid}")
        browser.click("button", "Lay face down")
        browser.click('.offered[data-place="a1"]')
        browser.click('.offered[data-place="b1"]')
        browser.wait("document.querySelector('.log').textContent.includes('a1 and b1')")
        browser.screenshot(tmp_path / "memory.png")

        for path in ("/learn/emlekek", "/daily", "/history", f"/review/{table['id']}"):
            browser.run(f"(document.querySelector('main').dataset.left = '', location.hash = '{path}')")
            assert not browser.text("main:not([data-left]) h1").startswith(("This ", "There ")), path
