"""The modules that setup.py compiles, compiled to WebAssembly instead."""

import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.site.cache import HERE, PACKAGE, ROOT, Files, cached, read_files, write_files
from tools.site.toolchain import PYODIDE, PYTHON, programs, pyodide, tool

SUFFIX = f".cpython-{PYTHON.replace('.', '')}-wasm32-emscripten.so"
# Hidden symbols are called directly, where visible ones would be looked up on loading and called through a table.
COMPILE = ["-O2", "-DNDEBUG", "-fPIC", "-fvisibility=hidden", "-fno-strict-overflow", "-fwasm-exceptions", "-w"]
# Any higher level runs Binaryen, and conda-forge's is too old for this Emscripten.
LINK = ["-O0", "-sSIDE_MODULE=1", "-sWASM_BIGINT", "-Wl,--strip-all"]
ENGINE_PACKAGES = ("text", "core", "contracts", "games", "records", "bots", "adapters")

_READ_CONFIGURATION = """
const { loadPyodide } = await import("./pyodide.mjs");
console.log((await loadPyodide()).runPython("import json, sysconfig; json.dumps(sysconfig.get_config_vars())"));
"""


def compiled_modules() -> Files:
    """Compile the hot modules, each only if its C has changed. REVERIE_COMPILE=0 leaves them all interpreted."""
    if os.environ.get("REVERIE_COMPILE") == "0":
        return {}
    folder, headers = _translated(), _headers()
    extensions = json.loads((folder / "extensions.json").read_text())

    def compile_one(extension: dict[str, list[str]]) -> bytes:
        def make(output: Path) -> None:
            includes = [f"-I{path}" for path in (headers, *extension["include_dirs"])]
            sources = [folder / source for source in extension["sources"]]
            objects = [output / f"{number}.o" for number in range(len(sources))]
            for source, target in zip(sources, objects, strict=True):
                tool("emcc", "-c", *COMPILE, *includes, source, "-o", target, cwd=folder)
            tool("emcc", *LINK, *objects, "-o", output / "module.so")
            for target in objects:
                target.unlink()

        code = read_files(folder, [folder / name for name in (*extension["sources"], *extension["depends"])])
        return (cached("modules", (code, COMPILE, LINK, str(headers)), make) / "module.so").read_bytes()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        modules = pool.map(compile_one, extensions.values())
        return {name.replace(".", "/") + SUFFIX: module for name, module in zip(extensions, modules, strict=True)}


def _translated() -> Path:
    """Have mypyc write the engine's C for a 32-bit machine, and return its folder."""
    paths = [path for package in ENGINE_PACKAGES for path in (PACKAGE / package).rglob("*.py")]
    sources = read_files(ROOT, [ROOT / "setup.py", PACKAGE / "__init__.py", *paths])
    script = HERE / "translate.py"

    def make(folder: Path) -> None:
        print("Compiling the engine to WebAssembly. This takes a minute or two.", flush=True)
        write_files(folder, sources)
        tool("python", "-P", script, cwd=folder)
        shutil.rmtree(folder / "build" / "mypy")

    return cached("translated", (sources, script.read_bytes(), programs().name), make)


def _headers() -> Path:
    """Copy the toolchain's Python headers, and change the numbers in pyconfig.h to those of Pyodide's build."""

    def make(folder: Path) -> None:
        shutil.copytree(programs() / "include" / f"python{PYTHON}", folder, dirs_exist_ok=True)
        values = json.loads(tool("node", "--input-type=module", "--eval", _READ_CONFIGURATION, cwd=pyodide()))

        def as_in_pyodide(line: re.Match[str]) -> str:
            name = line[1] or line[2]
            if not isinstance(value := values.get(name), int):
                return line[0]
            return f"#define {name} {value}" if value else f"/* #undef {name} */"

        path = folder / "pyconfig.h"
        path.write_text(re.sub(r"(?m)^(?:#define (\w+) \d+|/\* #undef (\w+) \*/)$", as_in_pyodide, path.read_text()))

    return cached("headers", (PYODIDE, programs().name), make)
