"""The browser's Back button closes what is open, and otherwise always leads to another page."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.needs_server

_OPEN = "async title => void (window.opened = (await clientModule('ui/dialog.js')).openDialog(title, () => 'Text'))"
_CLOSE_AND_GO = """async ([path, replace]) => {
    const {go} = await clientModule('ui/navigation.js');
    window.opened.close();
    await go(path, {replace});
}"""


@pytest.fixture
def player(visit):
    """On the profile with a dialog open, having come from the deal page."""
    player = visit("/deal", own_window=True).go("/profile")
    player.page.evaluate(_OPEN, "First")
    return player


def step(player, way, *, to):
    player.page.evaluate(f"history.{way}()")
    player.page.wait_for_url(f"**/#{to}")


def test_back_closes_one_dialog_at_a_time_and_then_leaves(player):
    player.page.evaluate("document.querySelector('main').id = 'same-page'")
    player.page.evaluate(_OPEN, "Second")
    for left in (["First"], []):
        step(player, "back", to="/profile")
        expect(player.dialog.locator("h2")).to_have_text(left)
    expect(player.page.locator("#same-page")).to_be_visible()
    step(player, "back", to="/deal")


@pytest.mark.parametrize("ending", ["escape", "reload"])
def test_a_dialog_that_has_gone_costs_no_press_of_back(player, ending):
    player.page.reload() if ending == "reload" else player.page.keyboard.press("Escape")
    expect(player.page.locator("dialog")).to_have_count(0)
    expect(player.page.locator("h1")).to_be_visible()
    step(player, "back", to="/deal")


def test_a_page_opened_from_a_dialog_is_one_step_away_in_both_directions(player):
    player.page.evaluate(_CLOSE_AND_GO, ["/history", False])
    for way, page in [("back", "/profile"), ("back", "/deal"), ("forward", "/profile"), ("forward", "/history")]:
        step(player, way, to=page)


def test_a_page_that_was_replaced_from_a_dialog_does_not_come_back(player):
    player.page.evaluate(_CLOSE_AND_GO, ["/history", True])
    step(player, "back", to="/deal")
    expect(player.page.get_by_role("button", name="Open the deal")).to_be_visible()
