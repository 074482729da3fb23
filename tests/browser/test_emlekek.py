"""Emlékek, Burst and Sandman through the page."""

import re

from playwright.sync_api import expect

import reverie
from reverie.text import card_arg, seat_arg
from tests.browser.pages import PHONE, case, seats
from tests.support.games import emlekek, legal


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(player, *stops):
    mouse = player.page.mouse
    mouse.move(*centre(stops[0]))
    mouse.down()
    for stop in stops[1:]:
        mouse.move(*centre(stop), steps=4)
    mouse.up()


def test_one_click_starts_a_match_that_ends_with_its_record_and_a_rematch(visit):
    player = visit()
    player.page.get_by_role("region", name="Emlékek").get_by_role("button", name="Play the").click()
    while player.wait_for_turn():
        player.take_emlekek_turn()

    with player.page.expect_download() as download:
        player.dialog.get_by_role("button", name="Download the record").click()
    state = reverie.replay(download.value.path().read_text(encoding="utf-8"))
    assert state.is_over
    expect(player.dialog.locator("thead th")).to_have_text(["Player", "R1", "R2", "R3", "Total"])
    expect(player.dialog.locator(".total")).to_have_text([str(score) for score in state.scores])

    finished = player.page.url
    player.button("Rematch").click()
    expect(player.page).not_to_have_url(finished)
    assert player.wait_for_turn()


def test_a_burst_game_on_a_shared_phone_reaches_the_reference_result(visit):
    player = visit(viewport=PHONE)
    for move in player.open_case("emlekek-burst-drop", "person", "person"):
        player.play(move)
    expect(player.dialog.get_by_role("heading")).to_have_text("Player 2 wins")
    expect(player.dialog.locator(".total")).to_have_text(["14", "43"])
    expect(player.page.locator('.log [data-kind="burst"]')).to_have_count(1)


def test_the_burst_is_acted_out_and_spreads_beyond_the_layout(visit):
    player = visit(own_window=True, settings={"pace": 0.1}, reduced_motion="no-preference")
    moves = player.open_case("emlekek-burst-drop", "person", "person", after=4)
    expect(player.place("f3")).to_have_count(0)
    player.page.evaluate("""new MutationObserver(() => window.title ??= document.querySelector('.burst')?.textContent)
        .observe(document.body, {childList: true, subtree: true})""")
    player.play(moves[0])
    player.wait_for_turn()
    assert player.page.evaluate("window.title") == "Burst of inspiration"
    expect(player.place("f3")).to_have_accessible_name(re.compile("Court|Pawn"))
    expect(player.page.locator(".burst, .loose-card")).to_have_count(0)


def test_sandman_is_beaten_and_his_cards_stay_marked(visit):
    player = visit(viewport=PHONE)
    first, his_play, *rest = player.open_case("sandman-won", "person")
    player.play(first)
    expect(player.prompt).to_contain_text("Move for the Sandman")
    player.tap_card(his_play.split()[1])
    expect(player.prompt).to_contain_text("For the Sandman: ")
    player.button("Cancel").click()
    player.play(his_play)
    expect(player.place("c2")).to_have_accessible_name(re.compile("the Sandman's"))
    expect(player.place("c2").locator(".seal")).to_be_visible()
    for move in rest:
        player.play(move)
    expect(player.dialog.get_by_role("heading").first).to_have_text("The Sandman is beaten")


def test_a_collection_that_loses_to_the_sandman_asks_first(visit):
    player = visit()
    [fatal] = player.open_case("sandman-card-discarded", "person", after=len(case("sandman-card-discarded")[1]) - 1)
    player.play(fatal)
    player.dialog.get_by_role("button", name="Cancel").click()
    expect(player.prompt).to_contain_text("This run loses the game")
    expect(player.prompt.locator(".primary")).to_have_text("Cancel")
    player.button("Collect").click()
    player.button("Collect and lose").click()
    expect(player.page.get_by_role("heading", name="The Sandman wins")).to_be_visible()


def test_a_pass_that_loses_to_the_sandman_is_warned_of_and_asks_first(visit):
    player = visit()
    state = emlekek(sandman="easy")
    while not any(preview["fatal"] for preview in state.view(0).previews() if preview["move"] == "pass"):
        state.play(next(moves for verb in ("pass", "end", "play") if (moves := legal(state, verb)))[0])
    player.open_table(record=state.record(), seats=seats("person"))
    expect(player.prompt).to_contain_text("A pass loses the game.")
    player.play("pass")
    player.button("Pass and lose").click()
    expect(player.page.get_by_role("heading", name="The Sandman wins")).to_be_visible()


def test_dragging_traces_a_path_and_shows_what_is_kept_and_lost(visit):
    player = visit()
    player.open_case("emlekek-burst-drop", "person", "random", after=2)
    player.wait_for_turn()
    player.place("c3").click()
    assert "d4" in player.offered("space")
    assert "c6" not in player.offered("space")
    player.button("Cancel").click()

    drag(player, player.place("c3"), player.place("d4"), player.place("c4"))
    tags = [player.place(space).get_attribute("data-tag") for space in ("c3", "d4", "c4")]
    assert tags == ["lose", "keep", "lose"]
    expect(player.prompt).to_contain_text(re.compile("A run for 8 points.*Keep 8 of Moons and Suns.*Lose"))
    player.button("Collect").click()
    expect(player.card("8MS")).to_be_visible()


def test_a_card_is_dragged_to_play_or_discard_and_undo_takes_it_back(visit):
    player = visit()
    player.open_case("emlekek-burst-drop", "person", "random", after=6)
    player.wait_for_turn()
    drag(player, player.card("8MS"), player.place("a3"))
    expect(player.place("a3")).to_have_accessible_name(re.compile("8 of Moons and Suns.*a stack of 3"))

    player.wait_for_turn()
    player.button("Inspect a stack").click()
    player.place("a3").click()
    expect(player.dialog.locator("li")).to_contain_text(["Diplomat", "Lunatic", "Face down"])
    player.page.keyboard.press("Escape")

    player.button("Undo").click()
    expect(player.place("a3")).to_have_accessible_name(re.compile("Lunatic, a pair"))
    player.wait_for_turn()
    drag(player, player.card("8MS"), player.page.locator(".pile .piece"))
    player.place("a3").click()
    expect(player.place("a3")).not_to_have_accessible_name(re.compile("Lunatic"))
    player.wait_for_turn()
    expect(player.button("Undo")).to_be_disabled()


def test_a_hint_is_marked_on_the_table_with_its_reason(visit):
    player = visit()
    player.open_case("emlekek-burst-drop", "person", "random", after=2)
    player.wait_for_turn()
    player.button("Hint").click()
    expect(player.prompt).to_contain_text(re.compile(r"Hint: Collect .*\. .*\d+ points"))
    hinted = player.page.locator(".space.hinted").evaluate_all("all => all.map(each => each.dataset.place)")
    named = re.findall(r"[a-z]\d", re.search(r"Collect ([^.]*)", player.prompt.inner_text())[1])
    assert sorted(hinted) == sorted(named)
    player.play(f"collect {' '.join(named)}")
    player.wait_for_turn()
    expect(player.page.locator(".hinted")).to_have_count(0)


def test_cards_are_named_in_words_but_names_that_look_like_cards_are_left_alone(visit):
    say = "given => clientModule('text/index.js').then(({say}) => say(...given))"
    cards = {"card": card_arg("emlekek", "AS"), "under": card_arg("emlekek", "X"), "other": card_arg("memory", "TH")}
    sentence = {"id": "{who} played {card:object} on {under}: his {other:bare}.", "args": {"who": seat_arg(0), **cards}}
    said = visit().page.evaluate(say, [sentence, ["AM"]])
    assert said == "AM played the Ace of Suns on the Excuse: his 10 of Hearts."


def test_a_finger_traces_a_path_without_scrolling_the_page(visit):
    player = visit(own_window=True, viewport=PHONE, has_touch=True, is_mobile=True)
    player.open_case("emlekek-burst-drop", "person", "random", after=2)
    player.wait_for_turn()
    screen = player.context.new_cdp_session(player.page)
    for kind, space in [("touchStart", "c3"), ("touchMove", "d4"), ("touchMove", "c4"), ("touchEnd", None)]:
        points = [dict(zip("xy", centre(player.place(space)), strict=True))] if space else []
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.button("Collect").tap()
    expect(player.card("8MS")).to_be_visible()
