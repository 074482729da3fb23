"""All the Python that the browser runs, as two archives of bytecode.

Compiling source is most of what Pyodide does when it starts, so doing it here pays for the application's own imports.
"""

import io
import json
import tempfile
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

from tools.site.cache import HERE, PACKAGE, Files, cached, read_files, write_files
from tools.site.engine import SUFFIX, compiled_modules
from tools.site.selection import is_shipped, needed_files
from tools.site.toolchain import libraries, programs, pyodide, tool


class Python(NamedTuple):
    runtime: Files
    """Pyodide, with as much of the standard library as is needed."""
    application: bytes
    """The archive of Reverie and its libraries."""
    answers: dict[str, Any]
    """What the application answers before anything is stored."""


def build_python(paths: list[str]) -> Python:
    """Build the runtime and the application, and start them once to ask for the catalogue and these paths."""
    everything = read_files(PACKAGE.parent, PACKAGE.rglob("*"))
    ours = {name: content for name, content in everything.items() if is_shipped(name)}
    third_party = {name: content for name, content in read_files(libraries()).items() if ".dist-info/" not in name}
    third_party, standard = needed_files(ours, third_party, _standard_library())

    runtime = _runtime(standard)
    application = _archive(_with_compiled_modules(ours) | third_party)
    return Python(runtime, application, _first_answers(runtime, application, paths))


def _standard_library() -> Files:
    with zipfile.ZipFile(pyodide() / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _runtime(standard_library: Files) -> Files:
    files = read_files(pyodide(), [pyodide() / name for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")])
    # Pyodide insists on its list of packages, of which we ship none.
    lock = json.loads((pyodide() / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return files | {"pyodide-lock.json": json.dumps(lock).encode(), "python_stdlib.zip": _archive(standard_library)}


def _with_compiled_modules(sources: Files) -> Files:
    """Put each compiled module in the place of its source."""
    compiled = {name: content for name, content in compiled_modules().items() if is_shipped(name)}
    kept = {name: content for name, content in sources.items() if name.removesuffix(".py") + SUFFIX not in compiled}
    return kept | compiled


def _archive(files: Files) -> bytes:
    """Compile the sources among these files to bytecode, and zip it all."""
    # Docstrings, and the columns that a traceback underlines, are a fifth of the bytecode.
    command = ("-P", "-X", "no_debug_ranges", "-m", "compileall", "-q", "-b", "-o", 2)
    command += ("--invalidation-mode", "unchecked-hash", ".")

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_files(Path(scratch), files)
            tool("python", *command, cwd=Path(scratch))
            compiled = read_files(Path(scratch))
        kept = {name: content for name, content in compiled.items() if not name.endswith((".py", ".pyi"))}
        write_files(folder, {"archive.zip": _zipped(kept)})

    return (cached("archives", (files, command, programs().name), make) / "archive.zip").read_bytes()


def _zipped(files: Files) -> bytes:
    """Zip files with no dates, so that the same files make the same version."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def _first_answers(runtime: Files, application: bytes, paths: list[str]) -> dict[str, Any]:
    """Run the application as it will be shipped, and ask it what the home page will ask."""
    script = HERE / "answers.mjs"

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_files(Path(scratch), runtime | {"application.zip": application})
            tool("node", script, scratch, folder / "answers.json", *paths)

    folder = cached("answers", (runtime, application, script.read_bytes(), paths), make)
    return json.loads((folder / "answers.json").read_bytes())
