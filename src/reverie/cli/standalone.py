"""A print kit as one HTML file, with the browser client's own stylesheets and card drawings inside it."""

import json
import posixpath
import re
from html import escape
from importlib.resources import files
from urllib.parse import quote

_SCRIPT_IMPORT = re.compile(r'^((?:import|export)\s[^;"]*")(\.\.?/[^"]+\.js)', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'@import (?:url\()?"([^"]+)"\)?;')
_PAGE = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ margin: 0; }}
{styles}</style>
<script type="importmap">{import_map}</script>
<script type="module">
import {{ deck }} from "{deck}";
import {{ finishKit }} from "pages/print/kit.js";
finishKit(document.body, deck);
</script>
</head>
<body>
<main class="kit">
{body}
</main>
</body>
</html>
"""


def standalone_page(game: str, title: str, body: str) -> str:
    """Make a page that needs no other file, around a kit's HTML."""
    deck = f"games/{game}/cards/index.js"
    styles = "".join(map(_stylesheet, ("cards/cards.css", f"games/{game}/game.css", "pages/print/kit.css")))
    import_map = json.dumps({"imports": _modules(deck, "pages/print/kit.js")})
    return _PAGE.format(title=escape(title), styles=styles, import_map=import_map, deck=deck, body=body)


def _stylesheet(path: str) -> str:
    return _STYLE_IMPORT.sub(lambda found: _stylesheet(_beside(path, found[1])), _read(path))


def _modules(*paths: str) -> dict[str, str]:
    """Make a data address for each of these modules and for all that they import.

    A data address has no folder, so each relative import is rewritten as a whole path, for the import map to find.
    """
    addresses: dict[str, str] = {}

    def add(path: str) -> str:
        if path not in addresses:
            addresses[path] = ""  # so that a circle of imports ends here
            source = _SCRIPT_IMPORT.sub(lambda found: found[1] + add(_beside(path, found[2])), _read(path))
            addresses[path] = f"data:text/javascript;charset=utf-8,{quote(source, safe=' ,.:;=()[]{}')}"
        return path

    for path in paths:
        add(path)
    return addresses


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))


def _read(path: str) -> str:
    return files("reverie").joinpath(f"web/{path}").read_text(encoding="utf-8")
