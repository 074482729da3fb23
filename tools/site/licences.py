"""The licence of everything that the site ships, read from the packages themselves wherever they carry it."""

import json
import re
from pathlib import Path

from tools.site.cache import ROOT
from tools.site.toolchain import PYODIDE, PYTHON, from_npm, libraries, programs

STANDARD_TEXTS = "spdx-license-list@6.12.0"
# Pyodide links these in. The toolchain's Python uses them too, so their packages are at hand.
LINKED = ("bzip2", "libexpat", "libffi", "liblzma", "libmpdec", "libzlib", "zstd")
# Pyodide's JavaScript holds ports of these.
PORTED = ("error-stack-parser@2.1.4", "stackframe@1.3.4")
# Parts of the runtime whose notices are in no package: the name of each one's licence, and who holds its copyright.
WITHOUT_A_PACKAGE = {
    "HACL*": ("MIT", "2016-2022 INRIA, CMU and Microsoft Corporation; 2022-2023 HACL* Contributors"),
    "mimalloc": ("MIT", "2018-2021 Microsoft Corporation, Daan Leijen"),
    "SipHash": ("MIT", "2013 Marek Majkowski"),
    "The parts of asyncio that come from uvloop": ("MIT", "2015-2021 MagicStack Inc."),
    "The Mersenne Twister": ("BSD-3-Clause", "1997-2002 Makoto Matsumoto and Takuji Nishimura"),
    "cfuhash": ("BSD-3-Clause", "2005 Don Owens"),
    "Python's bindings for Zstandard": ("BSD-3-Clause", "2020-present Ma Lin and contributors"),
}


def licences() -> bytes:
    """Write licences.txt. It begins with a byte order mark, since a host may not say that it is UTF-8."""
    texts = {"Reverie": _read(ROOT / "LICENSE")} | _of_pyodide() | _of_python() | _of_emscripten()
    for folder in sorted(libraries().glob("*.dist-info")):
        texts[folder.stem] = _read(*folder.rglob("LICENSE*"))
    rule = "=" * 79
    return "\n\n".join(f"{rule}\n{name}\n{rule}\n\n{text}" for name, text in texts.items()).encode("utf-8-sig")


def _of_pyodide() -> dict[str, str]:
    title = (
        f"Pyodide {PYODIDE}, with part of its standard library as bytecode. Source: https://github.com/pyodide/pyodide\n"
        "hiwire. Source: https://github.com/hoodmane/hiwire"
    )
    ported = {package.partition("@")[0]: _read(from_npm(package) / "LICENSE") for package in PORTED}
    return {title: _standard_text("MPL-2.0"), **ported}


def _of_python() -> dict[str, str]:
    python = programs() / "lib" / f"python{PYTHON}"
    texts = {
        "Python": _read(python / "LICENSE.txt"),
        "The Unicode Character Database": _standard_text("Unicode-3.0"),
        "dtoa": _standard_text("dtoa"),
        "SQLite, which is in the public domain": _standard_text("blessing"),
        "mypyc's runtime": _read(*python.glob("site-packages/mypy-*.dist-info/licenses/LICENSE")),
    }
    for name, (licence, holder) in WITHOUT_A_PACKAGE.items():
        texts[name] = re.sub(r"(?m)^Copyright .*$", f"Copyright (c) {holder}", _standard_text(licence), count=1)
    for name in LINKED:
        record = json.loads(_read(next(programs().glob(f"conda-meta/{name}-[0-9]*.json"))))
        texts[name] = _read(*Path(record["extracted_package_dir"]).glob("info/licenses/*"))
    return texts


def _of_emscripten() -> dict[str, str]:
    emscripten = next(programs().glob("lib/emscripten-*"))
    return {
        "Emscripten": _read(emscripten / "LICENSE"),
        "MiniLZ4": _read(emscripten / "third_party/mini-lz4.js").split("====")[1].strip(),
        "musl": _read(emscripten / "system/lib/libc/musl/COPYRIGHT"),
        "LLVM's runtime libraries": _read(emscripten / "system/lib/libcxx/LICENSE.TXT"),
    }


def _standard_text(licence: str) -> str:
    return json.loads(_read(from_npm(STANDARD_TEXTS) / "licenses" / f"{licence}.json"))["licenseText"]


def _read(first: Path, *more: Path) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted((first, *more)))
