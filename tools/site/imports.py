"""Run by the toolchain's Python in a folder of sources: lists what each module imports, in imports.json.

The sources are written for that Python, so the one that runs the build may be unable to parse them.
"""

import ast
import json
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "False", "__name__ == '__main__'")


def imports_in(node: ast.AST, package: str, is_certain: bool = True) -> Iterator[tuple[str, bool]]:
    """Yield each name that may be imported, and whether that is certain to happen when the module is loaded."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, is_certain) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{base}.{alias.name}", is_certain) for alias in node.names)
    is_dead = isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE
    for child in node.orelse if is_dead else ast.iter_child_nodes(node):
        yield from imports_in(child, package, is_certain and isinstance(node, ast.Module | ast.ClassDef))


found = {
    path.as_posix(): sorted(set(imports_in(ast.parse(path.read_bytes()), ".".join(path.parent.parts))))
    for path in Path().rglob("*.py")
}
Path("imports.json").write_text(json.dumps(found))
