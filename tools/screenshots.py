"""Make the docs' screenshots in docs/images: `python -m tools.screenshots [NAME…]` from the project's root."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

import reverie
from tests.browser.pages import ROOT, Player, case, chromium
from tests.review.planted import played_by
from tests.support.server import Server

IMAGES = ROOT / "docs" / "images"
DESKTOP = {"width": 1366, "height": 820}
LARGE = {"width": 1536, "height": 1000}
PHONE = {"width": 390, "height": 780}
SEATS = [{"kind": "person", "name": "South"}, {"kind": "bot", "level": "casual", "name": "North"}]


def save(player: Player, name: str) -> None:
    player.page.mouse.move(0, 0)
    picture = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")
    palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4)
    picture.quantize(palette=palette).save(IMAGES / f"{name}.png", optimize=True)


def open_at(player: Player, name: str, after: int) -> str:
    """Open a reference game some moves in, and return the move that comes next."""
    header, moves = case(name)
    player.open_table(record=header + "\n".join(moves[:after]), seats=SEATS, origin="tutorial")
    player.wait_for_turn()
    return moves[after]


def choose_a_run(player: Player) -> None:
    """A run is traced, and the table shows what it keeps and loses."""
    for space in open_at(player, "emlekek-match", 5).split()[1:]:
        player.place(space).click()


def show_two_cards(player: Player) -> None:
    """A match has just failed, and both cards are up."""
    player.play(open_at(player, "memory-vote", 40))
    expect(player.button("Got it")).to_be_visible()


def review_an_error(player: Player) -> None:
    """A casual bot's match against a strong one is graded, and a flagged move is shown with the better collection."""
    state = played_by(["casual", "strong"], reverie.load("emlekek"), seed=5)
    state.names = ["South", "North"]
    page = player.go("/review").page
    page.get_by_label("Or paste it").fill(state.record())
    player.button("Review").click()
    expect(page.locator(".comment h2")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    (upload,) = page.request.get("/api/reviews").json()["uploads"]
    decisions = page.request.get(f"/api/reviews/{upload['id']}").json()["decisions"]
    # Better advice such as "pass" would leave nothing to see on the board.
    visible = [each for each in decisions if each["better"] and each["better"][-1].startswith("collect")]
    page.get_by_role("slider").fill(str(max(visible, key=lambda each: each["loss"])["index"]))
    player.button("Better move").click()
    expect(page.locator(".advice")).to_be_visible()


def main(wanted: list[str]) -> None:
    """Make the pictures with these names, or all of them if none is named."""
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        for name, stage, look in [
            ("emlekek", choose_a_run, {"viewport": DESKTOP, "color_scheme": "dark"}),
            ("memory", show_two_cards, {"viewport": DESKTOP, "color_scheme": "light"}),
            ("review", review_an_error, {"viewport": LARGE, "color_scheme": "light"}),
            ("phone", choose_a_run, {"viewport": PHONE, "color_scheme": "light", "device_scale_factor": 1.5}),
        ]:
            if wanted and name not in wanted:
                continue
            player = Player(browser, server.url, settings={"pace": 0, "showSeconds": -1}, **look).go()
            stage(player)
            save(player, name)


if __name__ == "__main__":
    main(sys.argv[1:])
