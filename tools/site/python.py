"""All the Python that the browser runs, as two archives of bytecode.

Compiling source is most of what Pyodide does when it starts, so doing it here pays for the application's own imports.
"""

import io
import json
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from tools.site.cache import HERE, PACKAGE, Files, cached, read_files, write_files
from tools.site.engine import SUFFIX, compiled_modules
from tools.site.toolchain import libraries, programs, pyodide, tool

NOT_SHIPPED = ("adapters", "cli", "lab", "server", "terminal", "web", "__main__.py")
# Large parts of the standard library that a game has no use for.
UNUSED = (
    *("_pydatetime", "_pyio", "_pyrepl", "doctest", "ftplib", "http", "imaplib", "mailbox", "multiprocessing"),
    *("optparse", "pdb", "pickletools", "pydoc", "smtplib", "unittest", "wsgiref", "xml", "xmlrpc"),
)


def runtime() -> Files:
    def make(folder: Path) -> None:
        with zipfile.ZipFile(pyodide() / "python_stdlib.zip") as archive:
            names = [name for name in archive.namelist() if name.split("/")[0].removesuffix(".py") not in UNUSED]
            sources = {name: archive.read(name) for name in names if not name.endswith("/")}
        write_files(folder, {"python_stdlib.zip": _zipped(_as_bytecode(sources, without_docstrings=True))})

    library = cached("stdlib", (str(pyodide()), programs().name, Path(__file__).read_bytes()), make)
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    # Pyodide insists on its list of packages, of which we ship none.
    lock = json.loads((pyodide() / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = read_files(pyodide(), [pyodide() / name for name in names]) | read_files(library)
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def application(runtime_files: Files) -> tuple[bytes, dict[str, Any]]:
    """The archive, and the answers that it gives before anything is stored. Getting those shows that it runs."""
    ours = read_files(PACKAGE.parent, PACKAGE.rglob("*")) | compiled_modules()
    files = {name: content for name, content in ours.items() if _is_shipped(name, ours)}
    files |= {name: content for name, content in read_files(libraries()).items() if ".dist-info/" not in name}
    script, rules = HERE / "answers.mjs", tool("node", HERE / "offers.mjs").split()

    def make(folder: Path) -> None:
        write_files(folder, {"application.zip": _zipped(_as_bytecode(files))})
        with tempfile.TemporaryDirectory() as scratch:
            write_files(Path(scratch), runtime_files)
            tool("node", script, scratch, folder / "application.zip", folder / "answers.json", *rules)

    folder = cached("application", (files, runtime_files, script.read_bytes(), rules), make)
    return (folder / "application.zip").read_bytes(), json.loads((folder / "answers.json").read_bytes())


def _is_shipped(name: str, all_files: Files) -> bool:
    is_native = name.endswith((".so", ".pyd")) and not name.endswith(SUFFIX)
    is_shadowed = name.removesuffix(".py") + SUFFIX in all_files
    return name.split("/")[1] not in NOT_SHIPPED and not is_native and not is_shadowed


def _as_bytecode(files: Files, *, without_docstrings: bool = False) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        write_files(folder := Path(scratch), files)
        flags = ("-b", "-o", 2 * without_docstrings, "--invalidation-mode", "unchecked-hash")
        tool("python", "-P", "-m", "compileall", "-q", *flags, ".", cwd=folder)
        return {name: content for name, content in read_files(folder).items() if not name.endswith((".py", ".pyi"))}


def _zipped(files: Files) -> bytes:
    """With no dates in it, so that the same files make the same version."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()
