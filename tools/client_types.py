"""Write the browser client's types from Python's: `python -m tools.client_types`. With --check, only compare them."""

import sys
import textwrap
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Literal, get_origin, is_typeddict

from msgspec import Struct, inspect

from reverie.app.application import Application
from reverie.app.context import NetworkInfo
from reverie.app.jobs import run_inline
from reverie.app.limits import Limits
from reverie.games import GAMES
from reverie.storage import Database
from reverie.table.messages import ClientMessage, Options, ServerMessage

WEB = Path(__file__).parents[1] / "src" / "reverie" / "web"
COMMON = ("reverie.text.phrases", "reverie.core.shapes", "reverie.bots.review.shapes")
_HEADING = "// Generated from Python by `python -m tools.client_types`. Do not edit.\n"
_SCALARS: dict[type[inspect.Type], str] = {
    inspect.AnyType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


class Declarations:
    """One .d.ts file, with some named types and all that they refer to."""

    def __init__(self, types: dict[str, object]) -> None:
        self._bodies: dict[str, str] = {}
        self._aliases: dict[str, str] = {}
        exported = {name: inspect.type_info(value) for name, value in types.items()}
        # Aliases come first, so that the interfaces can use their names.
        for name, kind in sorted(exported.items(), key=lambda item: hasattr(item[1], "fields")):
            if (spelling := self._spell(kind)) != name:
                self._declare(name, f"type {name} = {spelling};")
                self._aliases[spelling] = name

    def text(self) -> str:
        lines = (
            textwrap.fill(f"export {body}", 120, subsequent_indent="  ") for _, body in sorted(self._bodies.items())
        )
        return _HEADING + "".join(line.replace("\xa0", " ") + "\n" for line in lines)

    def _declare(self, name: str, body: str) -> None:
        if self._bodies.setdefault(name, body) != body:
            raise TypeError(f"two different types are called {name}")

    def _spell(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata():
                spelling = self._spell(kind.type)
            case inspect.LiteralType():
                spelling = " | ".join(f'"{value}"' if isinstance(value, str) else str(value) for value in kind.values)
            case inspect.UnionType():
                spelling = " | ".join(dict.fromkeys(map(self._spell, kind.types)))
            case inspect.ListType() | inspect.VarTupleType():
                item = self._spell(kind.item_type)
                spelling = f"({item})[]" if "|" in item else f"{item}[]"
            case inspect.DictType():
                spelling = f"Record<{self._spell(kind.key_type)}, {self._spell(kind.value_type)}>"
            case inspect.StructType() | inspect.TypedDictType():
                spelling = self._interface(kind)
            case _:
                spelling = _SCALARS[type(kind)]
        return self._aliases.get(spelling, spelling)

    def _interface(self, kind: inspect.StructType | inspect.TypedDictType) -> str:
        name = kind.cls.__name__
        members = [
            f"{each.encode_name}{'' if each.required else '?'}: {self._spell(each.type)}" for each in kind.fields
        ]
        if isinstance(kind, inspect.StructType) and kind.tag:
            members.insert(0, f'{kind.tag_field}: "{kind.tag}"')
        unbroken = "; ".join(member.replace(": ", ":\xa0") for member in members)
        self._declare(name, f"interface {name} {{ {unbroken}\xa0}}")
        return name


def _exports(module: ModuleType) -> dict[str, object]:
    """The names in its `__all__`, or else its own TypedDicts and Literals."""
    if hasattr(module, "__all__"):
        return {name: getattr(module, name) for name in module.__all__}
    return {
        name: value
        for name, value in vars(module).items()
        if (is_typeddict(value) and value.__module__ == module.__name__) or get_origin(value) is Literal
    }


def _route_types() -> dict[str, object]:
    """Return the classes that the routes take as bodies or give as JSON, by name."""
    with TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        routes = Application(database, run_inline, NetworkInfo("", True), Limits()).routes
    types = [kind for route in routes for kind in (route.takes.get("body"), route.gives)]
    return {
        kind.__name__: kind
        for kind in types
        if isinstance(kind, type) and (issubclass(kind, Struct) or is_typeddict(kind))
    }


def declaration_files() -> dict[Path, str]:
    common = {name: value for module in COMMON for name, value in _exports(import_module(module)).items()}
    messages = {"Options": Options, "ClientMessage": ClientMessage, "ServerMessage": ServerMessage}
    files = {WEB / "protocol.d.ts": Declarations(common | _route_types() | messages).text()}
    for name in GAMES:
        shapes = import_module(f"reverie.games.{name}.view.shapes")
        files[WEB / "games" / name / "shapes.d.ts"] = Declarations(_exports(shapes)).text()
    return files


def main(only_check: bool) -> None:
    for path, text in declaration_files().items():
        if not only_check:
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} differs from Python's types: run `python -m tools.client_types`")


if __name__ == "__main__":
    main(only_check="--check" in sys.argv)
