"""The compilers, the runtime and the libraries, each at a pinned version."""

import asyncio
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import rattler

from tools.site.cache import CACHE, cached, run

# Pyodide is built with a later Emscripten than conda-forge has. This pair is tested together, so move both with care.
# 314.0.7 is the last that avoids wasm-gc on iOS, where it crashes the tab in iOS 18. A test holds us to that.
PYODIDE = "314.0.7"
PYTHON = "3.14"
WHEEL_PLATFORM = "pyemscripten_2026_0_wasm32"
FROM_CONDA_FORGE = [
    *("emscripten==4.0.9", "clang==21.1.8", "lld==21.1.8", "binaryen==117", "nodejs==26.10.0", "python==3.14.8"),
    *("pip==26.2.1", "actionlint==1.7.12"),
]
COMPILER_LIBRARIES = ["mypy==2.5.0", "librt==0.17.0", "setuptools==84.2.1"]
SHIPPED_LIBRARIES = [
    "charset-normalizer==3.5.3",
    "markdown-it-py==4.4.0",
    "mdurl==0.1.2",
    "msgspec==0.23.0",
]


@cache
def programs() -> Path:
    """Install, once, the prefix that holds Emscripten, Node.js and the Python of Pyodide's version."""

    async def install(prefix: Path) -> None:
        records = await rattler.solve(
            ["conda-forge"], FROM_CONDA_FORGE, virtual_packages=rattler.VirtualPackage.detect()
        )
        await rattler.install(records, prefix, cache_dir=CACHE / "packages", show_progress=False)

    def make(prefix: Path) -> None:
        print(f"Fetching the toolchain (500 MB) into {CACHE}. This happens once.", flush=True)
        # In a thread of its own, since a browser test that builds the site already has an event loop running.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, install(prefix)).result()
        run(prefix / "bin" / "python", "-I", "-m", "pip", "install", *COMPILER_LIBRARIES)

    return cached("toolchain", (FROM_CONDA_FORGE, COMPILER_LIBRARIES), make)


def tool(name: str, *arguments: object, cwd: Path | None = None) -> str:
    """Run one of the toolchain's programs, clear of any other Python or Emscripten on the machine."""
    folder = programs() / "bin"
    env = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "EM", "REVERIE", "MYPY"))}
    env |= {"PATH": f"{folder}{os.pathsep}{env['PATH']}", "PYTHONNOUSERSITE": "1", "PYTHONHASHSEED": "0"}
    return run(folder / name, *arguments, cwd=cwd, env=env)


def from_npm(package: str) -> Path:
    """Fetch an npm package, once, and return its folder."""

    def make(folder: Path) -> None:
        archive = folder / tool("npm", "pack", "--silent", package, cwd=folder).strip()
        run("tar", "xzf", archive, cwd=folder)
        archive.unlink()

    return cached("npm", package, make) / "package"


def pyodide() -> Path:
    """Return the folder of Pyodide as it is published."""
    return from_npm(f"pyodide@{PYODIDE}")


@cache
def libraries() -> Path:
    """Install the libraries that the application imports, in their builds for Pyodide, and return their folder."""

    def make(folder: Path) -> None:
        target = ("--target", folder, "--platform", WHEEL_PLATFORM, "--only-binary", ":all:")
        tool("python", "-m", "pip", "install", "--no-deps", "--no-compile", *target, *SHIPPED_LIBRARIES)
        shutil.rmtree(folder / "bin", ignore_errors=True)

    return cached("libraries", (SHIPPED_LIBRARIES, WHEEL_PLATFORM), make)
