"""Gathering every English template of the product, in the order of the source."""

import json
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog

import reverie
from reverie.text.documents import templates_in
from reverie.text.english import PLACEHOLDER
from reverie.text.passages import all_passages
from tools.languages.calls import Call, python_calls, script_calls

PACKAGE = Path(reverie.__file__).parent
ENGLISH_ONLY = ("adapters", "cli", "lab", "terminal")


def gather(package: Path = PACKAGE) -> tuple[Catalog, list[str]]:
    """Make a catalogue of the templates, with no translations, and list what is wrong with the calls that hold them."""
    templates, faults = Catalog(), []
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package).as_posix()
        if name.split("/")[0] in ENGLISH_ONLY:
            continue
        for call in _calls_in(path):
            if fault := _fault_in(call, templates):
                faults.append(f"{name}:{call.line}: {fault}")
            else:
                templates.add(_id_of(call), locations=[(name, None)], context=call.literals.get("context"))
    return templates, faults


def names_in(template: str) -> set[str]:
    """List the names in a template's braces."""
    return {name for name, _ in PLACEHOLDER.findall(template)}


def read_lesson(path: Path) -> dict:
    """Read a lesson, which is a module whose one export is written as JSON."""
    return json.loads(path.read_text(encoding="utf-8").partition("export default")[2].rstrip(";\n"))


def _calls_in(path: Path) -> Iterator[Call]:
    if path.suffix == ".py":
        yield from python_calls(path.read_text(encoding="utf-8"))
    elif path.suffix == ".md" and "games" in path.parts[-4:]:
        page = all_passages(path.read_text(encoding="utf-8"))
        yield from (Call(1, {"id": template}, None) for template in templates_in(page))
    elif path.suffix == ".js" and path.parent.name == "lessons":
        lesson = read_lesson(path)
        sentences = [step[key] for step in lesson["steps"] for key in ("title", "text", "clue") if key in step]
        yield from (Call(1, {"id": text}, None) for text in [lesson["title"], lesson["pitch"], *sentences])
    elif path.suffix == ".js":
        yield from script_calls(path.read_text(encoding="utf-8"))


def _id_of(call: Call) -> str | tuple[str, str]:
    return (call.literals["id"], call.literals["plural"]) if "plural" in call.literals else call.literals["id"]


def _fault_in(call: Call, earlier: Catalog) -> str | None:
    if not all(isinstance(literal, str) and literal for literal in call.literals.values()):
        return "the template must be one plain string, written in the call"
    english = call.literals["id"]
    same = earlier.get(english, call.literals.get("context"))
    if same and same.id != _id_of(call):
        return f"{english!r} has another plural, or none, in {same.locations[0][0]}"
    wanted = names_in(english) | names_in(call.literals.get("plural", ""))
    if "plural" in call.literals:
        wanted.add("count")
    if call.arguments is not None and call.arguments != wanted:
        return f"{english!r} takes {sorted(wanted)}, but is given {sorted(call.arguments)}"
    return None
