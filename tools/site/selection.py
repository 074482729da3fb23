"""Chooses the Python that is shipped: the application, and all that it can import."""

import json
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

from tools.site.cache import HERE, Files, cached, write_files
from tools.site.toolchain import tool

# The parts of Reverie that no browser runs.
NOT_SHIPPED = (
    *("adapters/*", "cli/*", "lab/*", "server/*", "terminal/*", "web/*", "__main__.py"),
    *("text/languages/*", "text/catalogues.py", "text/translation.py"),
    *("*/drawing.py", "games/sketch.py", "games/*/encoding/*", "contracts/encoding.py"),
)
# Modules that C or JavaScript imports, or that are imported by a computed name, so that no source names them.
IMPORTED_UNSEEN = (
    *("_pyodide*", "pyodide", "pyodide.code", "pyodide.ffi*", "pyodide.webloop", "pyodide._package_loader"),
    *("encodings*", "_sysconfigdata*", "site", "sqlite3.dump", "_strptime", "_pylong", "copyreg", "decimal", "uuid"),
    *("msgspec._utils", "charset_normalizer.constant", "charset_normalizer.md", "charset_normalizer.cd"),
)
# Modules that shipped ones import only inside functions which a game never calls, or where their C version is missing.
LEFT_OUT = (
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "argparse", "concurrent.futures.process", "ctypes", "curses"),
    *("concurrent.futures.interpreter", "concurrent.interpreters", "doctest", "email", "getopt", "http"),
    *("importlib.metadata", "multiprocessing", "pdb", "pickletools", "plistlib", "pydoc", "tomllib"),
    *("tracemalloc", "unittest", "urllib.request", "xml", "zoneinfo", "asyncio.windows_events", "pyodide.http"),
    *("ssl", "tarfile"),
)
# Libraries that the application imports only for what needs a second device.
SERVER_ONLY = ("segno",)

Imports = dict[str, list[tuple[str, bool]]]
"""For each file, the names that it may import, each with whether it is certain to."""


def is_shipped(name: str) -> bool:
    """Say whether a file under src/ belongs in the browser. Modules compiled for this machine do not."""
    is_native = name.endswith((".so", ".pyd")) and "wasm32" not in name
    return not is_native and not any(fnmatch(name, f"reverie/{pattern}") for pattern in NOT_SHIPPED)


def needed_files(ours: Files, third_party: Files, standard: Files) -> tuple[Files, Files]:
    """Return the files of the libraries, and of the standard library, that our own can lead to.

    Imports inside functions are followed too, except into `LEFT_OUT`. The build ends if we import something that is not
    there, or if a module that is shipped cannot be loaded without one that is left out.
    """
    imports = _imports(ours) | _imports(third_party) | _imports(standard)
    file_of = {_module_of(name): name for name in imports}
    waiting = [module for module in file_of if module.startswith("reverie") or _is_imported_unseen(module)]
    needed = set(waiting)
    while waiting:
        importer = waiting.pop()
        is_ours = file_of[importer] in ours
        for name, is_certain in [(importer, True), *imports[file_of[importer]]]:
            modules = _with_parents(name)
            if is_ours and modules[0] not in {*file_of, *sys.stdlib_module_names, *SERVER_ONLY}:
                raise SystemExit(f"{importer} imports {modules[0]}. Add it to SHIPPED_LIBRARIES in tools/site.")
            if left_out := next((module for module in modules if module in LEFT_OUT), None):
                if is_ours or is_certain:
                    raise SystemExit(f"{importer} needs {left_out}. Take it out of LEFT_OUT in tools/site.")
                continue
            found = {module for module in modules if module in file_of} - needed
            needed |= found
            waiting += found

    def kept(files: Files) -> Files:
        packages = {module.partition(".")[0] for module in needed}
        is_data = {name: not name.endswith(".py") and name.split("/")[0] in packages for name in files}
        return {name: content for name, content in files.items() if is_data[name] or _module_of(name) in needed}

    return kept(third_party), kept(standard)


def _is_imported_unseen(module: str) -> bool:
    return any(fnmatch(module, pattern) for pattern in IMPORTED_UNSEEN)


def _module_of(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _with_parents(name: str) -> list[str]:
    """List what importing a dotted name loads: for "a.b", that is "a" and "a.b"."""
    parts = name.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]


def _imports(files: Files) -> Imports:
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    script = HERE / "imports.py"

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_files(Path(scratch), sources)
            tool("python", "-P", script, cwd=Path(scratch))
            write_files(folder, {"imports.json": (Path(scratch) / "imports.json").read_bytes()})

    return json.loads((cached("imports", (sources, script.read_bytes()), make) / "imports.json").read_bytes())
