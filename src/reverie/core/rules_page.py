"""A rules page that describes the game being played.

The page as written describes the defaults. A passage that an option changes carries its replacement in a comment, which
may name any option in braces:

    <!-- suits -->One suit is on every card.<!-- else Each card shares a suit with the next.-->

One passage may lie within another's first part. A house rule that is on is also stated at the top, in the words given
for `NAME_rule`, or else by its value and help.
"""

import re
from collections.abc import Mapping, Sequence

from reverie.core.options import Option, Value

_PASSAGE = re.compile(r"<!-- (\w+) -->\n?((?:(?!<!--).)*)<!-- else\s(.*?)-->(?:(?<=\n-->)\n)?", re.DOTALL)


def page_for(page: str, changed: Mapping[str, Value], options: Sequence[Option], words: Mapping[str, object]) -> str:
    """`changed` holds the options that are not at their defaults, and `words` what to write for each name in braces."""
    text = page
    while found := _PASSAGE.search(text):
        text = text.replace(found[0], found[3].format_map(words) if found[1] in changed else found[2], 1)
    house = [each for each in options if each.house and each.name in changed]
    rules = {each.label: words.get(f"{each.name}_rule", f"{changed[each.name]}. {each.help}") for each in house}
    items = "".join(f"- **{label}:** {rule}\n" for label, rule in rules.items())
    return (
        text.replace("\n\n", f"\n\nThis game has house rules, and the page follows them:\n\n{items}\n", 1)
        if house
        else text
    )


def leading_with(heading: str, page: str, then: str) -> str:
    """The page with one section moved to the top, and what came first put under the heading `then`."""
    title, _, body = page.partition("\n\n")
    sections = re.split(r"(?m)^(?=## )", body)
    [lead] = [section for section in sections if section.startswith(f"## {heading}\n")]
    return "".join([f"{title}\n\n", lead, f"## {then}\n\n", *(each for each in sections if each is not lead)])
