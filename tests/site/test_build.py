"""The static edition's files, and the workflow that publishes them."""

import io
import json
import re
import runpy
import sys
import zipfile

import pytest

from tests.support.static_host import built_site
from tools.site import assemble, cache, selection
from tools.site.cache import ROOT
from tools.site.engine import SUFFIX
from tools.site.toolchain import SHIPPED_LIBRARIES, tool

# Code of others in the runtime: a string by which each part can be seen there, and its name in licences.txt.
PARTS_OF_THE_RUNTIME = {
    "ErrorStackParser": "error-stack-parser",
    "StackFrame": "stackframe",
    "MiniLZ4": "MiniLZ4",
    "hiwire": "hiwire",
    "Hacl_": "HACL*",
    "mimalloc": "mimalloc",
    "source_hash": "SipHash",  # which hashes the source of bytecode
    "PyInit_unicodedata": "Unicode",
    "PyInit__random": "Mersenne",
    "PyInit__decimal": "libmpdec",
    "PyInit_pyexpat": "libexpat",
    "BZ2_bzlibVersion": "bzip2",
    "lzma_version": "liblzma",
    "ZSTD_version": "zstd",
    "ffi_call": "libffi",
    "inflateInit": "libzlib",
    "sqlite3_libversion": "SQLite",
}


def build(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["site", *arguments])
    runpy.run_module("tools.site")


def test_it_is_small_enough_and_the_build_refuses_one_that_is_not(monkeypatch):
    size = assemble.first_visit_size(built_site())
    assert size <= 7_500_000
    monkeypatch.setattr(assemble, "MOST_FIRST_VISIT_BYTES", size - 1)
    with pytest.raises(SystemExit, match="compressed"):
        build(monkeypatch)


@pytest.mark.parametrize(
    "wrong", ["games.example.org", "javascript:alert(1)", "https://", "https://a.org/#/", "https://a:b"]
)
def test_a_server_that_is_no_plain_address_is_refused(monkeypatch, wrong):
    with pytest.raises(SystemExit, match="was not built"):
        build(monkeypatch, "--server", wrong)


def test_the_service_worker_and_the_page_are_told_of_the_same_files():
    files = built_site()
    assert files["version.json"] in files["service-worker.js"]
    assert json.loads(files["version.json"])["files"].keys() == files.keys() - {"version.json", "service-worker.js"}


def test_a_module_is_shipped_if_any_function_can_import_it():
    standard = {
        "a.py": b"def later():\n    import b, pdb\nif __name__ == '__main__':\n    import c",
        "b/__init__.py": b"from . import used",
        "b/used.py": b"",
        "b/unused.py": b"",
        "c.py": b"",
        "pdb.py": b"",
    }
    _, kept = selection.needed_files({"reverie/__init__.py": b"import a"}, {}, standard)
    assert kept.keys() == {"a.py", "b/__init__.py", "b/used.py"}


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (b"def later():\n    import pdb", "reverie needs pdb"),
        (b"import a", "a needs pdb"),
        (b"def later():\n    import numpy", "imports numpy"),
    ],
)
def test_the_build_ends_if_something_that_is_needed_would_be_missing(source, complaint):
    with pytest.raises(SystemExit, match=complaint):
        selection.needed_files({"reverie/__init__.py": source}, {}, {"a.py": b"import pdb", "pdb.py": b""})


def test_every_module_that_setup_compiles_is_shipped_as_webassembly(monkeypatch):
    monkeypatch.chdir(ROOT)
    hot = [path.removeprefix("src/").removesuffix(".py") for path in runpy.run_path("setup.py")["hot_modules"]()]
    (content,) = (content for name, content in built_site().items() if name.endswith("application.zip"))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = set(archive.namelist())
        assert all(archive.read(name).startswith(b"\0asm") for name in names if name.endswith(".so"))
    assert {module + SUFFIX for module in hot if selection.is_shipped(f"{module}.py")} <= names


def test_the_licences_cover_what_is_shipped():
    text = built_site()["licences.txt"].decode()
    libraries = [re.sub("==", "-", each.replace("-", "_")) for each in SHIPPED_LIBRARIES]
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", *libraries):
        assert words in text
    runtime = b"".join(content for name, content in built_site().items() if name.startswith("runtime-"))
    titles = "\n".join(text.split("=" * 79)[1::2])
    assert [mark for mark in PARTS_OF_THE_RUNTIME if mark.encode() not in runtime] == []
    assert [name for name in PARTS_OF_THE_RUNTIME.values() if name not in titles] == []
    assert not re.search("<year>|<copyright holders>|<owner>", text)


def test_work_that_was_interrupted_is_done_again_and_finished_work_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("kind", 1, interrupted)
    folder = cache.cached("kind", 1, lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.iterdir()] == ["whole"]
    assert cache.cached("kind", 1, interrupted) == folder


def test_actionlint_passes_the_workflow_and_not_a_broken_one(tmp_path):
    workflow = ROOT / ".github" / "workflows" / "pages.yml"
    tool("actionlint", workflow)
    (broken := tmp_path / "pages.yml").write_text(workflow.read_text().replace("needs: build", "needs: built"))
    with pytest.raises(SystemExit, match="built"):
        tool("actionlint", broken)
