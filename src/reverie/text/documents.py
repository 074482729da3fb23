"""Documents as data: trees of elements whose text is phrases, so that a browser can show them in any language.

Each paragraph, heading, list item and table cell is one phrase, whose template may hold Markdown's emphasis and code.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from typing import Any, NotRequired, TypedDict

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from reverie.text.english import PLACEHOLDER, english
from reverie.text.phrases import Argument, Phrase

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_NOT_WORDS = re.compile(r"`[^`]*`|\{\w+\}")


class Element(TypedDict):
    """An HTML or SVG element. A child is an element, a phrase, or a string that is shown as it is."""

    tag: str
    children: list[Any]
    attributes: NotRequired[dict[str, Any]]
    """Each value is a string or a phrase."""


Child = Element | Phrase | str


def element(tag: str, attributes: Mapping[str, str | Phrase], *children: Child) -> Element:
    """Make an element: `element("p", {"class": "note"}, phrase("Print at 100%."))`."""
    made: Element = {"tag": tag, "children": list(children)}
    if attributes:
        made["attributes"] = dict(attributes)
    return made


def from_markdown(page: str, words: Mapping[str, Argument]) -> list[Child]:
    """Turn Markdown into elements. `words` holds the argument for each name in braces."""
    return list(_converted(SyntaxTreeNode(_MARKDOWN.parse(page)).children, words))


def templates_in(page: str) -> Iterator[str]:
    """List the templates that `from_markdown` makes of a page, less those that have no words to translate."""
    templates = (_template_of(token.content) for token in _MARKDOWN.parse(page) if token.type == "inline")
    return (template for template in templates if re.search("[A-Za-z]", _NOT_WORDS.sub("", template)))


def as_html(children: Iterable[Any]) -> str:
    """Write elements out as HTML, in English."""
    return "".join(map(_html_of, children))


def _converted(nodes: Iterable[SyntaxTreeNode], words: Mapping[str, Argument]) -> Iterator[Child]:
    for node in nodes:
        if node.type == "inline":
            yield _phrase_of(_template_of(node.content), words)
        elif node.type == "fence":
            yield element("pre", {}, element("code", {}, english(_phrase_of(node.content, words))))
        elif node.type == "paragraph" and node.parent and node.parent.type == "list_item":
            # A list is drawn tight, even if a passage's comment has left a blank line in it.
            yield from _converted(node.children, words)
        else:
            yield element(node.tag, {}, *_converted(node.children, words))


def _template_of(block: str) -> str:
    return " ".join(block.split())


def _phrase_of(template: str, words: Mapping[str, Argument]) -> Phrase:
    args = {name: words[name] for name, _ in PLACEHOLDER.findall(template)}
    return {"id": template, "args": args} if args else {"id": template}


def _html_of(child: Any) -> str:
    if isinstance(child, str):
        return escape(child)
    if "tag" not in child:
        return str(_MARKDOWN.renderInline(english(child)))
    attributes = ""
    for name, value in child.get("attributes", {}).items():
        attributes += f' {name}="{escape(value if isinstance(value, str) else english(value))}"'
    return f"<{child['tag']}{attributes}>{as_html(child['children'])}</{child['tag']}>"
