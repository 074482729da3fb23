"""The static edition in the engines of Firefox and Safari."""

import json

from tests.browser.pages import INSTANT
from tests.support.static_host import StaticHost, built_site
from tests.wide.playing import ACTIVE

SHEET = "dialog[open]"
LOG = "[...document.querySelectorAll('.log li')].map(line => line.textContent)"


def test_it_starts_plays_a_bot_and_carries_on_with_the_host_gone(browser, tmp_path):
    with StaticHost(built_site()) as host:
        browser.go(f"{host.url}/licences.txt")
        browser.run(f"localStorage['reverie.settings'] = {json.dumps(json.dumps(INSTANT | {'level': 'master'}))}")
        browser.go(f"{host.url}/")
        browser.click(".offer button", "Play the master bot")
        browser.text(".table-page h1")
        browser.text(ACTIVE)
        before = len(browser.run(LOG))
        browser.click(f"{ACTIVE} button", "Pass")
        # The deal is a fresh one. In about one of fifteen the bot can only pass too, which ends the round.
        browser.wait(f"{LOG}.length > {before + 1} && !!document.querySelector('{ACTIVE}, {SHEET}')")
        if browser.count(SHEET):
            browser.click(f"{SHEET} button", "Next round")
            browser.text(ACTIVE)
        browser.screenshot(tmp_path / "static.png")
        log, address = browser.run(LOG), browser.run("location.href")
        assert browser.errors() == []
    browser.go("about:blank")
    browser.go(address)
    browser.text(ACTIVE)
    assert browser.run(LOG) == log
