"""The patcher, driven through small views of its own."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.needs_server

_MOUNT = """async ([view, state]) => {
    const names = ['dom', 'patch', 'redraw', 'controls'];
    Object.assign(window, ...await Promise.all(names.map((name) => clientModule(`ui/${name}.js`))), {state});
    const root = document.body.appendChild(h('div', {id: 'bench'}));
    mount(root, () => window[view]());
}"""


@pytest.fixture
def draw(visit):
    """`draw(view, **state)` mounts a JavaScript expression over `state`, and gives the page."""

    def mounted(view, **state):
        page = visit("/nowhere", own_window=True).page
        page.evaluate(f"() => {{ window.view = () => {view}; }}")
        page.evaluate(_MOUNT, ["view", state])
        return page

    return mounted


def change(page, **state):
    page.evaluate("changes => { Object.assign(state, changes); redrawNow(); }", state)


@pytest.mark.parametrize("order", ["cba", "bca", "acb", "xb", "cxyba", "b"])
def test_keyed_children_take_any_order_and_the_focused_one_keeps_its_focus(draw, order):
    page = draw("[...state.keys].map((key) => h('button', {key}, key))", keys="abc")
    page.locator("#bench button").nth(1).focus()
    change(page, keys=order)
    expect(page.locator("#bench button")).to_have_text(list(order))
    assert page.evaluate("document.activeElement.textContent") == "b"


def test_typing_keeps_its_caret_while_the_page_around_it_changes(draw):
    page = draw(
        """[state.name.length > 4 && h('div', {}, 'Long'),
            field('Name', h('input', {value: state.name, oninput: (event) => state.name = event.target.value}))]""",
        name="Anna",
    )
    page.locator("#bench input").focus()
    for key in ("Home", "J", "o"):
        page.keyboard.press(key)
    expect(page.get_by_label("Name", exact=True)).to_have_value("JoAnna")
    change(page, name="Bo")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Bo")


def test_what_a_view_says_nothing_of_is_left_to_the_user(draw):
    page = draw("h('details', {}, h('summary', {}, state.title), h('textarea'))", title="More")
    page.get_by_text("More").click()
    page.locator("#bench textarea").fill("half a word")
    change(page, title="Less")
    expect(page.locator("#bench textarea")).to_be_visible()
    expect(page.locator("#bench textarea")).to_have_value("half a word")


def test_boxes_and_lists_show_the_state_even_when_it_refuses_a_choice(draw):
    page = draw(
        """h('div', {onclick() {}}, toggle('Free', state.on, (on) => state.on = on), toggle('Fixed', false, () => {}),
            select(state.sizes.map((size) => [size, `${size}`]), state.size, (size) => state.size = size))""",
        on=False,
        sizes=[1, 2],
        size=1,
    )
    page.get_by_label("Free").click()
    page.get_by_label("Fixed").click()
    expect(page.get_by_label("Free")).to_be_checked()
    expect(page.get_by_label("Fixed")).not_to_be_checked()
    page.locator("#bench select").select_option("2")
    assert page.evaluate("state.size") == 2
    change(page, sizes=[1, 2, 3, 4], size=3)
    expect(page.locator("#bench select")).to_have_value("3")


def test_a_live_region_is_touched_only_when_its_words_change(draw):
    page = draw("[h('p', {role: 'status'}, state.news), field('Age', h('input'), 'Years')]", news="Wait")
    page.evaluate(
        """() => (window.watcher = new MutationObserver(() => {})).observe(
            bench, {subtree: true, childList: true, attributes: true, characterData: true})"""
    )
    changes_for = "news => { state.news = news; redrawNow(); return watcher.takeRecords().map(({type}) => type); }"
    assert page.evaluate(changes_for, "Wait") == []
    assert page.evaluate(changes_for, "Your turn") == ["characterData"]


def test_islands_are_left_alone_and_what_is_drawn_once_follows_its_key(draw):
    page = draw(
        """h('div', {}, state.card, island(window.board ??= h('input')),
            drawnOnce(state.card, () => h('b', {}, `${state.card} ${++state.built}`)))""",
        card="7SK",
        built=0,
    )
    page.locator("#bench input").focus()
    page.evaluate("board.className = 'moved'")
    change(page)
    expect(page.locator("#bench b")).to_have_text("7SK 1")
    change(page, card="AM")
    expect(page.locator("#bench b")).to_have_text("AM 2")
    expect(page.locator("#bench .moved")).to_be_focused()


def test_a_part_is_patched_in_place_when_its_facts_change_and_not_built_otherwise(draw):
    page = draw(
        """drawnFrom('pile', [state.card], () =>
            h('button', {}, `${++state.built} `, drawnOnce(state.card, () => h('b', {}, state.card))))""",
        card="7SK",
        built=0,
    )
    page.locator("#bench button").focus()
    change(page)
    expect(page.locator("#bench button")).to_have_text("1 7SK")
    change(page, card="AM")
    change(page)
    expect(page.locator("#bench button")).to_have_text("2 AM")
    expect(page.locator("#bench button")).to_be_focused()


def test_a_button_acts_once_across_redraws_and_on_the_latest_state(draw):
    page = draw(
        """((count) => [`${count} made`,
            button('Make', () => { state.count = count + 1; return new Promise((done) => window.finish = done); })]
        )(state.count)""",
        count=0,
    )
    press = "document.querySelector('#bench button').click()"
    page.evaluate(press)
    page.evaluate(press)
    expect(page.locator("#bench")).to_contain_text("1 made")
    page.evaluate("finish()")
    page.evaluate(press)
    expect(page.locator("#bench")).to_contain_text("2 made")


def test_a_form_keeps_its_error_across_redraws_until_something_is_changed(draw):
    page = draw(
        """form({label: 'Send', submit: async () => { throw new Error(`No ${state.word}.`); }},
            field('Word', textInput(state.word, (word) => state.word = word, {required: true})), state.note)""",
        word="",
        note="",
    )
    error, send = page.locator("#bench .error"), page.get_by_role("button", name="Send")
    send.click()
    change(page, note="Later")
    expect(error).to_have_text("Word: fill this in.")
    page.get_by_label("Word").fill("luck")
    expect(error).to_be_empty()
    send.click()
    expect(error).to_have_text("No luck.")
    page.get_by_label("Word").press("y")
    expect(error).to_be_empty()
