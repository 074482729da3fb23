"""Putting the server's client on a home screen."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.support.server import wait_for

_AS_ON_AN_IPHONE = "delete window.PushManager; delete window.Notification; navigator.standalone = false"


def test_the_manifest_starts_at_the_home_page_and_its_icons_are_there(visit, server):
    player = visit(own_window=True)
    address = player.page.locator("link[rel=manifest]").evaluate("link => link.href")
    manifest = player.context.request.get(address).json()
    assert (address, manifest["start_url"]) == (f"{server.url}/manifest.webmanifest", "./")
    for icon in [*(icon["src"] for icon in manifest["icons"]), "icons/full-180.png"]:
        assert player.context.request.get(icon).body().startswith(b"\x89PNG")


def test_an_iphone_is_guided_to_its_home_screen_with_its_profile(visit, server):
    safari, from_home_screen = visit(own_window=True, viewport=PHONE), visit(viewport=PHONE)
    safari.visitor.post("/api/profile", json={"name": "Ann"})
    safari.context.add_init_script(_AS_ON_AN_IPHONE)
    safari.page.reload()
    safari.go("/profile").button("Notify me of my turn").click()
    expect(safari.dialog).to_contain_text("Add to Home Screen")
    code = safari.dialog.get_by_label("Your code").input_value()
    from_home_screen.go("/profile").page.get_by_role("link", name="Enter a code").click()
    from_home_screen.page.get_by_label("Code").fill(code)
    from_home_screen.button("Continue").click()
    from_home_screen.button("Yes, that is me").click()
    wait_for(lambda: from_home_screen.visitor.get("/api/profile").json()["name"] == "Ann")
