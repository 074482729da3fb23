"""`python -m tools.languages.sheets de` saves contact sheets of every screen at 360 px, for checking a translation."""

import argparse
import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from reverie.text.catalogues import entries_of, language_codes
from tests.browser import pseudo_language
from tests.browser.pages import ROOT, chromium
from tests.browser.screens import SMALL_PHONE, TOURS, Reader
from tests.support.server import Server

WIDTH, HEIGHT = SMALL_PHONE["width"], SMALL_PHONE["height"]
COLUMNS, ROWS, GAP, CAPTION = 5, 2, 8, 18
MOST_SCREENS_OF_A_PAGE = 3


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages.sheets", description=__doc__)
    parser.add_argument("language", choices=["en", *language_codes(), "pseudo"])
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=f"any of {', '.join(TOURS)}; by default all")
    arguments = parser.parse_args()
    if unknown := set(arguments.tours) - set(TOURS):
        parser.error(f"there is no tour called {unknown.pop()}")
    folder = ROOT / "build" / "sheets" / arguments.language
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, chromium() as browser:
        for name in arguments.tours or TOURS:
            reader = reader_of(arguments.language, browser, server.url)
            pictures = [(screen, picture) for screen in TOURS[name](reader) for picture in screenfuls(reader)]
            reader.context.close()
            for number, start in enumerate(range(0, len(pictures), COLUMNS * ROWS), start=1):
                sheet_of(pictures[start : start + COLUMNS * ROWS]).save(path := folder / f"{name}-{number}.png")
                print(path)


def reader_of(language: str, browser, url: str) -> Reader:
    if language == "pseudo":
        return Reader(browser, url, pseudo_language.CODE, pseudo_language.entries(), pseudo_language.offer_in)
    return Reader(browser, url, language, {} if language == "en" else entries_of(language))


def screenfuls(reader: Reader) -> list[Image.Image]:
    """Photograph the page, and cut it into screens if it is long."""
    page = Image.open(io.BytesIO(reader.page.screenshot(full_page=not reader.dialog.count())))
    tops = range(0, page.height, HEIGHT)[:MOST_SCREENS_OF_A_PAGE]
    return [page.crop((0, top, WIDTH, min(top + HEIGHT, page.height))) for top in tops]


def sheet_of(pictures: list[tuple[str, Image.Image]]) -> Image.Image:
    """Lay pictures out in rows, each under its caption."""
    across, down = WIDTH + GAP, HEIGHT + CAPTION
    rows = (len(pictures) - 1) // COLUMNS + 1
    sheet = Image.new("RGB", (across * min(COLUMNS, len(pictures)), down * rows), "white")
    for index, (caption, picture) in enumerate(pictures):
        left, top = across * (index % COLUMNS), down * (index // COLUMNS)
        ImageDraw.Draw(sheet).text((left + 2, top + 3), caption, fill="black")
        sheet.paste(picture, (left, top + CAPTION))
    return sheet


if __name__ == "__main__":
    main()
