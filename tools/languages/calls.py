"""Finding the calls that make phrases, in Python and in JavaScript.

Babel's extractors report only a call's strings, and the one for JavaScript passes over a call inside another's
arguments. So the calls are picked out here, each with the names of its arguments, which can then be checked too.
"""

import ast
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from babel.messages.extract import extract_javascript

# What each function's leading arguments are.
PYTHON_FUNCTIONS = {"phrase": ["id"], "plural": ["id", "plural", "count"], "phrase_in": ["context", "id"]}
SCRIPT_FUNCTIONS = {"t": ["id"], "rich": ["id"], "tn": ["id", "plural", "count"], "tc": ["context", "id"]}

_SCRIPT_CALL = re.compile(rf"(?<![\w$#])(?<![^.]\.)(?<!function )({'|'.join(SCRIPT_FUNCTIONS)})\(")
_TOKEN = re.compile(r"""//.*|/\*[\s\S]*?\*/|(["'`])(?:\\.|(?!\1)[^\\])*\1|\w+|\S""")
_COMMENT_START = re.compile(r"^\s*\*\s|(^|\s)//\s|/\*\*(?!.*\*/)")


class Call(NamedTuple):
    line: int
    literals: dict[str, str | None]
    """Its "id", and any "plural" or "context". Each is None unless it is one plain string."""
    arguments: set[str] | None
    """The names of what it gives for the braces, or None if only running it would tell."""


def python_calls(source: str) -> Iterator[Call]:
    """Find the calls of `phrase`, `plural` and `phrase_in`, under whatever names they were imported."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and "reverie.text" in (node.module or "")]
    imported = {alias.asname or alias.name: alias.name for node in imports for alias in node.names}
    calls = [node for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if roles := PYTHON_FUNCTIONS.get(imported.get(call.func.id)):
            strings = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
            names = {keyword.arg for keyword in call.keywords}
            yield _call(call.lineno, roles, strings, None if None in names else names)


def script_calls(source: str) -> Iterator[Call]:
    """Find the calls of `t`, `tn`, `tc` and `rich`, other than the examples in comments."""
    for found in _SCRIPT_CALL.finditer(source):
        line_start = source.rfind("\n", 0, found.start()) + 1
        if _COMMENT_START.search(source[line_start : found.start()]):
            continue
        roles = SCRIPT_FUNCTIONS[found[1]]
        arguments = _split_at_commas(token[0] for token in _TOKEN.finditer(source, found.end()))
        strings = [_string_in(tokens) for tokens in arguments]
        names = _keys_in(arguments[len(roles)]) if len(arguments) > len(roles) else set()
        yield _call(source.count("\n", 0, line_start) + 1, roles, strings, names)


def _call(line: int, roles: list[str], strings: list, names: set[str] | None) -> Call:
    given = dict(zip(roles, strings, strict=False))
    literals = {role: given.get(role) for role in roles if role != "count"}
    return Call(line, literals, names | {"count"} if names is not None and "count" in roles else names)


def _split_at_commas(tokens: Iterable[str]) -> list[list[str]]:
    """Split what follows an opening bracket, as far as the bracket that closes it."""
    parts: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if depth < 0:
            break
        if token == "," and depth == 0:
            parts.append([])
        elif not token.startswith(("//", "/*")):
            parts[-1].append(token)
    return [part for part in parts if part]


def _string_in(tokens: list[str]) -> str | None:
    """Have Babel read an argument, if it is one plain string."""
    if len(tokens) > 1 or tokens[0][0] not in "\"'":
        return None
    [(_, _, text, _)] = extract_javascript(io.BytesIO(f"t({tokens[0]})".encode()), {"t": None}, [], {})
    return text


def _keys_in(tokens: list[str]) -> set[str] | None:
    """List the keys of an object that is written out. Anything else, or a spread within it, gives None."""
    if tokens[0] != "{":
        return None
    keys = {entry[0] for entry in _split_at_commas(tokens[1:])}
    return keys if all(key.isidentifier() for key in keys) else None
