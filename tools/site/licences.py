"""The licence of everything that the site ships, read from the packages themselves."""

import json
from pathlib import Path

from tools.site.cache import ROOT
from tools.site.toolchain import LICENCE_TEXTS, PYODIDE, PYTHON, from_npm, libraries, programs

# Pyodide links these in. The toolchain's Python uses them too, so their packages are at hand.
LINKED = ("bzip2", "libexpat", "libffi", "liblzma", "libmpdec", "libzlib", "zstd")


def licences() -> bytes:
    prefix, standard = programs(), from_npm(LICENCE_TEXTS) / "licenses"
    python, emscripten = prefix / "lib" / f"python{PYTHON}", next(prefix.glob("lib/emscripten-*"))
    pyodide = f"Pyodide {PYODIDE}, with its standard library as bytecode. Source: https://github.com/pyodide/pyodide"
    texts = {
        "Reverie": _read(ROOT / "LICENSE"),
        pyodide: json.loads(_read(standard / "MPL-2.0.json"))["licenseText"],
        "Python": _read(python / "LICENSE.txt"),
        "SQLite, which is in the public domain": json.loads(_read(standard / "blessing.json"))["licenseText"],
        "Emscripten": _read(emscripten / "LICENSE"),
        "musl": _read(emscripten / "system/lib/libc/musl/COPYRIGHT"),
        "LLVM's runtime libraries": _read(emscripten / "system/lib/libcxx/LICENSE.TXT"),
        "mypyc's runtime": _read(*python.glob("site-packages/mypy-*.dist-info/licenses/LICENSE")),
    }
    for name in LINKED:
        record = json.loads(_read(next(prefix.glob(f"conda-meta/{name}-[0-9]*.json"))))
        texts[name] = _read(*Path(record["extracted_package_dir"]).glob("info/licenses/*"))
    for folder in sorted(libraries().glob("*.dist-info")):
        texts[folder.stem] = _read(*folder.rglob("LICENSE*"))
    return "\n\n".join(f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{text}" for name, text in texts.items()).encode("utf-8-sig")


def _read(first: Path, *more: Path) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted((first, *more)))
