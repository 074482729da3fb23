"""Playing by mouse, through the marks and buttons that the page offers."""

import json

from tests.browser.pages import INSTANT

OFFERED = ".space.offered:not(.chosen)"
ACTIVE = ".prompt[data-active]"


def open_home(browser, url):
    browser.go(url)
    browser.run(f"localStorage['reverie.settings'] = {json.dumps(json.dumps(INSTANT))}")
    browser.go("about:blank")
    browser.go(url)
    browser.text("main h1")


def fetch(browser, path, body=None):
    """The text of an answer to the browser's own identity."""
    options = {"method": "POST", "body": json.dumps(body), "headers": {"content-type": "application/json"}}
    return browser.run(f"(await fetch({json.dumps(path)}, {json.dumps(options if body else {})})).text()")


def open_table(browser, **request):
    table = json.loads(fetch(browser, "/api/tables", request))
    browser.run(f"location.hash = '/table/{table['id']}'")
    return table


def finish_emlekek_round(browser):
    """Collect whenever the marks lead to a collection, and otherwise end the turn."""
    while True:
        browser.wait(f"!!document.querySelector('{ACTIVE}, dialog[open].result')")
        if browser.count("dialog[open].result"):
            return
        if browser.count(f"{ACTIVE} .primary"):
            browser.click(f"{ACTIVE} .primary")
        else:
            browser.click(OFFERED if browser.count(OFFERED) else f"{ACTIVE} button")
