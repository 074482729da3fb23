"""Markdown pages whose passages depend on a game's options.

A passage is one or more whole blocks, between comments on lines of their own. What should show when the file itself
is read stands between two comments, and may hold other passages. Its alternatives go inside a comment:

    <!-- if not suits -->
    One suit is on every card.
    <!-- else
    Each card shares a suit with the next.
    -->

    <!-- if burst and players=2 -->
    This shows in the file too.
    <!-- end -->

    <!-- if goal
    The first to make {goal} wins.
    -->

An option's name alone means that it is not at its default. `if reference` marks what is only for the file's readers.
"""

import re
from collections.abc import Callable, Collection, Mapping

REFERENCE = "reference"

_OPENING = re.compile(r"<!-- if (.+?)(?: -->)?")
_ELSE = "<!-- else"
_CLOSINGS = ("<!-- end -->", "-->")


def passages_for(page: str, options: Mapping[str, object], changed: Collection[str]) -> str:
    """Keep the passages that apply to a game with these options, of which `changed` are not at their defaults."""

    def holds(term: str) -> bool:
        if term.startswith("not "):
            return not holds(term.removeprefix("not "))
        if term == REFERENCE:
            return False
        name, _, wanted = term.partition("=")
        if name not in options:
            raise ValueError(f"a passage depends on {name!r}, which is not an option")
        return str(options[name]) == wanted if wanted else name in changed

    return _chosen(page, lambda condition, is_else: all(map(holds, condition.split(" and "))) != is_else)


def all_passages(page: str) -> str:
    """Keep every passage that some game may show, for translating."""
    return _chosen(page, lambda condition, is_else: condition != REFERENCE or is_else)


def _chosen(page: str, keeps: Callable[[str, bool], bool]) -> str:
    """Keep the passages for which `keeps(condition, is_else)` is true. Each comment becomes a blank line."""
    open_passages: list[tuple[str, bool]] = []
    lines = []
    for line in page.splitlines():
        if opening := _OPENING.fullmatch(line):
            open_passages.append((opening[1], False))
        elif line == _ELSE:
            open_passages[-1] = (open_passages[-1][0], True)
        elif line in _CLOSINGS:
            open_passages.pop()
        elif all(keeps(*passage) for passage in open_passages):
            lines.append(line)
            continue
        lines.append("")
    if open_passages:
        raise ValueError(f"the passage for {open_passages[-1][0]!r} is never closed")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip() + "\n"
