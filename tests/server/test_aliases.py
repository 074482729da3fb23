"""The owner's browser is one person at each of the computer's addresses, and nobody else becomes that person."""

import httpx
import pytest

from tests.support.server import PATIENCE


@pytest.fixture
def browser():
    opened = []

    def new():
        opened.append(httpx.Client(headers={"accept": "text/html"}, trust_env=False, timeout=PATIENCE, verify=False))
        return opened[-1]

    yield new
    for each in opened:
        each.close()


def alias(server):
    return server.url.replace("127.0.0.1", "localhost")


def open_table(browser, url):
    return browser.post(f"{url}/api/tables", json={"game": "memory"}).json()["id"]


def tables(browser, url):
    return {table["id"] for table in browser.get(f"{url}/api/tables").json()["tables"]}


def test_games_begun_at_either_address_are_found_at_both_by_that_browser_alone(shared_server, browser):
    owner, other, urls = browser(), browser(), (shared_server.url, alias(shared_server))
    begun = {open_table(owner, url) for url in urls}
    for each in (owner, other):
        home = each.get(urls[1], follow_redirects=True)
        assert (home.status_code, str(home.url)) == (200, f"{urls[1]}/")
    assert [tables(each, url) for each in (owner, other) for url in urls] == [begun, begun, set(), set()]
    assert owner.get(urls[1]).status_code == 200


def test_luring_the_owner_along_someone_elses_detour_joins_nobody(shared_server, browser):
    owner, other = browser(), browser()
    table = open_table(owner, shared_server.url)
    lure = other.get(alias(shared_server)).headers["location"]
    owner.get(lure)
    for guess in (lure, lure.replace("127.0.0.1", "localhost") + "&proof="):
        other.get(guess, follow_redirects=True)
    finish = other.get(other.get(alias(shared_server)).headers["location"]).headers["location"]
    assert owner.get(finish, follow_redirects=True).status_code == 200
    assert (tables(other, alias(shared_server)), tables(other, shared_server.url)) == (set(), set())
    assert (tables(owner, shared_server.url), tables(owner, alias(shared_server))) == ({table}, set())


@pytest.mark.parametrize("headers", [{"x-forwarded-for": "127.0.0.1"}, {"host": "localhost:9"}, {"accept": "*/*"}])
def test_a_proxy_a_tunnel_or_a_program_gets_the_page_at_once(shared_server, browser, headers):
    assert browser().get(alias(shared_server), headers=headers).status_code == 200


def test_a_browser_without_cookies_gets_the_page_in_the_end(shared_server, browser):
    forgetful, url = browser(), alias(shared_server)
    for _ in range(3):
        url = forgetful.get(url).next_request.url
        forgetful.cookies.clear()
    assert forgetful.get(url).status_code == 200
