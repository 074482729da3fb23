"""The site's two HTML pages: the client's own, and the guide to hosting a server."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from markdown_it import MarkdownIt

from tools.site.cache import ROOT

HOSTING_GUIDE = ROOT / "docs" / "host" / "hosting.md"

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{script}'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
_HEAD = """<meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="{policy}">
    <meta name="referrer" content="same-origin">
    <script>{script}</script>"""
_LINKS = """  <link rel="stylesheet" href="static/pocket/pocket.css">
  </head>"""
_GUIDE = """<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'self'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Hosting · Reverie</title>
    <link rel="icon" href="static/icon.svg" type="image/svg+xml">
    <link rel="stylesheet" href="static/styles/base.css">
    <link rel="stylesheet" href="static/pocket/pocket.css">
  </head>
  <body>
    <header class="site-header">
      <a class="brand" href="./"><img src="static/icon.svg" alt=""><span>Reverie</span></a>
    </header>
    <main class="pocket-guide">{content}</main>
  </body>
</html>
"""


class IndexPage(NamedTuple):
    text: str
    policy: str


def index_page(source: bytes, first_load: bytes, catalogues: Mapping[str, Mapping[str, object]]) -> IndexPage:
    """Give the client's page its content security policy, and the script that guards its first load."""
    script = first_load.decode()
    sentences = re.findall(r'\bt\("(.+?)"\)', script)
    translations = {code: {each: entries.get(each) for each in sentences} for code, entries in catalogues.items()}
    # No translation may end the script's element.
    literal = json.dumps(translations).replace("<", "\\u003c")
    script = script.replace("const TRANSLATIONS = {};", f"const TRANSLATIONS = {literal};")
    policy = _POLICY.format(script=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode())
    text = source.decode().replace("</head>", _LINKS)
    return IndexPage(text.replace('<meta charset="utf-8">', _HEAD.format(policy=policy, script=script)), policy)


def hosting_page() -> str:
    """Turn the guide to hosting into a page. Its links to other docs become plain text, since the site lacks those."""
    guide = re.sub(r"\[([^\]]+)\]\((?!https?:)[^)]*\)", r"\1", HOSTING_GUIDE.read_text(encoding="utf-8"))
    return _GUIDE.format(content=MarkdownIt("js-default").render(guide))
