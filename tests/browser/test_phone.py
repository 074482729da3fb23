"""The table on a small phone, held by its measurements."""

import pytest
from playwright.sync_api import expect

import reverie
from tests.browser.friends import invitation, invite
from tests.browser.pages import seats
from tests.support.games import legal, memory, positions, scoring

SMALL_PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 740, "height": 300}
LEAST_SYMBOL = 11
LAYOUTS = {
    "diamond": "diamond",
    "castle": "castle",
    "bridge": "bridge",
    "row": "o" * 18,
    "column": "/".join("o" * 18),
    "long-bridge": "oo..........oo/oooooooooooooo",
    "corner": "/".join(["o" * 9, *["o........"] * 9]),
}
SLANT = "/".join(f"{'.' * n}o".ljust(18, ".") for n in range(18))
# Four players on the bridge, just after a burst at its far end.
TIED_RUNS = """game: emlekek
players: 4
rounds: 1
layout: bridge
burst: true
deal 9MS 9LK 3SK 7WY 5SW CW AM AS 7SK 8YK 8WL 4MS AW AL CL 5YK 6MW X {}
flip c2
end
end
end
collect e2 f2 g2 h2 i1
collect j1 j2 i3
collect f2 e2 d2
collect b1 b2 c2
discard 2SY flip j3
""".format("CK CM AY 8MS 2WL 3MW CY 6LK 9WY 6SY 3LY 2SY AK 7ML CS 4YK 2MK 4WL QMLY PMYK PSWK QSWY QMWK QSLK PMSL PWLY")

# Every rank and suit that is too small, off the screen, cut off, or under another card, a badge or a tag.
UNREADABLE = """least => [...document.querySelectorAll('.board .piece > .card .card-index > svg')].flatMap(symbol => {
    const button = symbol.closest('button'), holder = button.getBoundingClientRect();
    const {x, y, width, height} = symbol.getBoundingClientRect();
    const tag = getComputedStyle(button, '::after');
    const [left, top, across, down] = [tag.left, tag.top, tag.width, tag.height].map(parseFloat);
    const isHidden = ([u, v]) => {
        const [px, py] = [x + u * width, y + v * height], over = document.elementFromPoint(px, py);
        const [dx, dy] = [px - holder.x - left, py - holder.y - top];
        const isUnderTag = tag.content !== 'none' && dx > 0 && dx < across && dy > 0 && dy < down;
        return isUnderTag || over?.closest('.card') !== symbol.closest('.card');
    };
    const points = [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85]];
    const fault = Math.min(width, height) < least ? `${width}x${height}` : points.some(isHidden) && 'hidden';
    return fault ? `${button.dataset.place ?? button.dataset.card}: ${fault}` : [];
})"""
AXES = [("x", "width"), ("y", "height")]
BOXES = "all => all.map(each => Object.values(each.getBoundingClientRect().toJSON()).map(Math.round))"


def unreadable(player):
    return player.page.evaluate(UNREADABLE, LEAST_SYMBOL)


def geometry(player):
    return player.page.locator("[data-place], .prompt").evaluate_all(BOXES)


def overlaps(player, first, second):
    """Whether anything that one selector finds lies over anything that the other does."""
    boxes = [[each.bounding_box() for each in player.page.locator(f"{name}:visible").all()] for name in (first, second)]
    assert all(boxes)
    return any(
        all(a[start] + 1 < b[start] + b[size] and b[start] + 1 < a[start] + a[size] for start, size in AXES)
        for a in boxes[0]
        for b in boxes[1]
    )


def is_prompt_whole(player):
    return player.page.locator(".prompt-text").evaluate("""async text => {
        await new Promise(requestAnimationFrame);
        return text.scrollHeight <= text.clientHeight + 1;
    }""")


def sit_at(player, state, **request):
    """Take the seat that is to move."""
    kinds = ["person" if seat == state.to_move else "random" for seat in range(state.game.players)]
    player.open_table(record=state.record(), seats=seats(*kinds), **request)
    player.wait_for_turn()
    return player


def turns(game, seed):
    """The positions of a game in which a player has a choice."""
    return [state.copy() for state in positions(game, seed) if len(state.legal_moves()) > 1]


def held(state):
    return state.view(state.to_move).table["hands"][state.to_move]["count"]


def collections(state):
    return [each for each in state.view(state.to_move).previews() if each["verb"] == "collect"]


def crowded(layout, players):
    """A turn after a burst, with something to collect and a card to play."""
    game = reverie.load("emlekek", layout=layout, players=players, burst=True, rounds=1)
    states = (state for seed in range(200) for state in turns(game, seed) if len(state.revealed()["spaces"]) > 18)
    return next(state for state in states if collections(state) and legal(state, "play"))


def hoarding(seed):
    """The turn at which the first player holds most, when they take all that they can and the other only passes."""
    state, seen = reverie.load("emlekek", burst=True, rounds=1).new(seed=seed), []
    while not state.is_over:
        offered = collections(state) if state.to_move == 0 else []
        seen += [state.copy()] if offered else []
        state.play(max(offered, key=lambda each: len(each["kept"]))["move"] if offered else state.legal_moves()[-1])
    return max(seen, key=held)


def check_choices(player, state):
    """Begin each kind of move, and see that the cards stay readable and where they are."""
    start = geometry(player)

    def check():
        assert unreadable(player) == []
        assert geometry(player) == start
        assert player.overflow() == [0, 0]
        assert is_prompt_whole(player)

    check()
    for space in max(collections(state), key=lambda each: len(each["places"]))["places"]:
        player.place(space).click()
        check()
    player.button("Cancel").click()
    player.tap_card(player.offered("held")[0])
    check()
    player.button("Inspect a stack").click()
    check()


@pytest.mark.parametrize(("name", "players"), [*((name, 4) for name in LAYOUTS), ("diamond", 2), ("row", 3)])
def test_any_layout_can_be_read_and_stays_still_during_a_choice(visit, name, players):
    state = crowded(LAYOUTS[name], players)
    check_choices(sit_at(visit(viewport=SMALL_PHONE), state), state)


def test_a_hand_of_two_rows_shows_every_suit_and_keeps_its_height_when_it_shrinks(visit):
    states = [hoarding(seed) for seed in range(40)]
    player = visit(viewport=SMALL_PHONE)
    largest = max(states, key=held)
    assert held(largest) > 16
    assert any(len(card) == 4 for card in largest.view(0).table["hands"][0]["cards"])
    check_choices(sit_at(player, largest), largest)

    one_over = next(state for state in states if held(state) == 14)
    start = geometry(sit_at(player, one_over))
    assert len({box[1] for box in player.page.locator(".own .held").evaluate_all(BOXES)}) == 2
    player.play(next(move for move in map(str, one_over.legal_moves()) if move.startswith("play")))
    expect(player.button("End turn")).to_be_visible()
    assert geometry(player) == start


def test_the_sandmans_table_can_be_read_and_states_the_goal(visit):
    states = [state for state in turns(reverie.load("emlekek", sandman="expert"), 1) if collections(state)]
    state = max((each for each in states if legal(each, "play")), key=lambda each: each.revealed()["hands"][1]["count"])
    player = sit_at(visit(viewport=SMALL_PHONE), state)
    expect(player.page.get_by_text("To win, collect all 10 of his")).to_be_in_viewport(ratio=1)
    check_choices(player, state)


def test_a_layout_that_cannot_fit_is_scrolled_at_a_readable_size(visit):
    state = crowded(SLANT, 2)
    player = sit_at(visit(viewport=SMALL_PHONE), state)
    for space in state.revealed()["spaces"]:
        player.place(space["space"]).evaluate("space => space.scrollIntoView({block: 'center', inline: 'center'})")
        assert not [fault for fault in unreadable(player) if fault.startswith(f"{space['space']}:")]
    assert player.overflow() == [0, 0]


def test_the_card_to_drop_is_chosen_on_the_board_which_stays_whole(visit):
    player = visit(viewport=SMALL_PHONE)
    player.open_table(record=TIED_RUNS, seats=seats("person", *["random"] * 3))
    player.wait_for_turn()
    start = geometry(player)
    for path in ("i1 j2 k2", "h2 i2 j2 k3 j4"):
        for space in path.split():
            player.place(space).click()
            assert (unreadable(player), geometry(player)) == ([], start)
        expect(player.prompt.get_by_role("button")).to_have_text(["Collect", "Cancel"])
        if path.startswith("i1"):
            player.button("Cancel").click()
    expect(player.place("j4")).to_have_attribute("data-tag", "lose")
    player.place("j2").click()
    tags = [player.place(space).get_attribute("data-tag") for space in path.split()]
    assert tags == ["lose", "drop?", "lose", "drop?", "drop?"]
    player.button("Collect").click()
    expect(player.card("PMSL")).to_be_visible()
    expect(player.card("PMYK")).to_have_count(0)


def test_a_hint_of_two_moves_and_three_reasons_fits_the_prompt(visit):
    player = sit_at(visit(viewport=SMALL_PHONE), crowded("diamond", 2))
    hint = (
        "Hint: play the 2 of Suns and Wyrms on b1, then collect a1 b2 c2 d3. Covers the 9 of Leaves and Knots, "
        "keeps 30 points, and leaves at most 12 points showing for the next player."
    )
    show = """async detail => {
        const panel = new (await clientModule('games/shared/prompt.js')).PromptPanel();
        document.querySelector('.prompt').replaceWith(panel.element);
        panel.show({title: 'Your turn', detail, actions: [{label: 'Pass', run() {}}]});
    }"""
    start = geometry(player)
    player.page.evaluate(show, hint)
    assert is_prompt_whole(player)
    assert geometry(player) == start


@pytest.mark.parametrize("players", [2, 3, 4])
def test_memory_stays_still_and_no_toast_covers_a_card(visit, players):
    state = next(state for state in turns(reverie.load("memory", players=players), 1) if legal(state, "draw"))
    player = sit_at(visit(viewport=SMALL_PHONE, settings={"pace": 0, "showSeconds": -1}), state)
    start = geometry(player)
    miss = next(move for move in legal(state, "match") if move not in scoring(state))
    for slot in miss.split()[1:]:
        player.place(slot).click()
        assert geometry(player) == start
    expect(player.button("Got it")).to_be_visible()
    words = "Somebody with a very long name ran out of time, so a bot finished that turn, and play goes on from there."
    player.page.evaluate("words => clientModule('ui/notices.js').then(({toast}) => toast(words))", words)
    toast, board = (player.page.locator(each).bounding_box() for each in (".toast", ".board"))
    assert toast["y"] + toast["height"] <= board["y"]
    assert not overlaps(player, ".toast", ".toolbar .icon-button")
    assert (unreadable(player), geometry(player)) == ([], start)


@pytest.mark.parametrize(("name", "players"), [("diamond", 4), ("bridge", 2), ("long-bridge", 3)])
def test_sideways_the_cards_can_be_read_and_stay_still(visit, name, players):
    state = crowded(LAYOUTS[name], players)
    check_choices(sit_at(visit(viewport=SIDEWAYS), state), state)


@pytest.mark.parametrize("viewport", [SMALL_PHONE, SIDEWAYS])
@pytest.mark.parametrize("turn", ["yours", "automatic"])
def test_the_sandmans_cards_have_their_pictures_and_keep_clear_of_his_words(visit, viewport, turn):
    player = visit(viewport=viewport)
    player.open_table(game="emlekek", options={"sandman": "expert", "sandman_turn": turn}, seed=7)
    player.wait_for_turn()
    assert unreadable(player) == []
    assert player.overflow() == [0, 0]
    expect(player.page.locator(".space .card-arch > svg:visible")).to_have_count(13)
    assert not overlaps(player, ".goal", ".held .piece")
    if turn == "automatic":
        expect(player.page.locator(".next-label")).to_be_in_viewport(ratio=1)
        assert not overlaps(player, ".next-label", ".piece")


def test_what_a_run_keeps_and_what_it_loses_are_on_lines_of_their_own(visit):
    player = visit(viewport=SMALL_PHONE)
    player.open_case("emlekek-burst-drop", "person", "random", after=2)
    player.wait_for_turn()
    for space in ("c3", "d4", "c4"):
        player.place(space).click()
    kept, lost = (player.page.locator(f'[data-fate="{fate}"] .chip').evaluate_all(BOXES) for fate in ("keep", "lose"))
    assert (len(kept), len(lost)) == (1, 2)
    assert lost[0][1] == lost[1][1] > kept[0][1]


@pytest.mark.needs_server
@pytest.mark.parametrize("viewport", [SMALL_PHONE, SIDEWAYS])
def test_a_request_for_a_seat_covers_no_card(visit, viewport):
    host, other_browser = visit(viewport=viewport), visit()
    host.open_table(record=memory().record(), seats=seats("person", "friend"))
    link = invitation(host)
    invite(host, visit())
    other_browser.page.goto(link)
    other_browser.button("I am South").click()
    expect(host.button("Approve")).to_be_in_viewport(ratio=1)
    assert not overlaps(host, ".claims", ".piece")


def test_in_high_contrast_no_frame_hides_the_coordinates(visit):
    player = visit(own_window=True, viewport=SMALL_PHONE, forced_colors="active")
    player.open_case("emlekek-match", "person", "random", after=5)
    frame = player.page.locator(".tableau").evaluate("each => getComputedStyle(each).borderTopColor")
    letters = player.page.locator(".axes span").first.evaluate("each => getComputedStyle(each).color")
    assert frame != letters


def test_a_browser_that_darkens_pages_by_itself_leaves_the_light_table_alone(visit):
    player = visit(own_window=True, color_scheme="dark", settings={"pace": 0, "theme": "light"})
    player.context.new_cdp_session(player.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    player.open_case("emlekek-match", "person", "random", after=5)
    # The colour called `canvas` is dark wherever the browser is darkening.
    canvas = "each => getComputedStyle(Object.assign(each, {style: 'color: canvas'})).color"
    for part in (".card-face", ".piece"):
        assert player.page.locator(part).first.evaluate(canvas) == "rgb(255, 255, 255)"


def test_the_measure_of_what_can_be_read_can_fail(visit):
    player = sit_at(visit(viewport=SMALL_PHONE), crowded("diamond", 2))
    player.page.locator(".tableau").evaluate("tableau => (tableau.style.translate = '0 200px')")
    assert unreadable(player)
