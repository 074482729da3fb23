"""The static edition's files, and the workflow that publishes them."""

import io
import re
import runpy
import zipfile

import pytest

from tests.support.static_host import built_site
from tools.site import assemble, cache
from tools.site.cache import ROOT
from tools.site.engine import SUFFIX
from tools.site.toolchain import SHIPPED_LIBRARIES, tool


def test_it_is_small_enough_and_the_build_refuses_one_that_is_not(monkeypatch):
    size = assemble.compressed_size(built_site())
    assert size <= 9_000_000
    monkeypatch.setattr(assemble, "MOST_COMPRESSED_BYTES", size - 1)
    with pytest.raises(SystemExit, match="compressed"):
        runpy.run_module("tools.site")


def test_every_module_that_setup_compiles_is_shipped_as_webassembly(monkeypatch):
    monkeypatch.chdir(ROOT)
    hot = [path.removeprefix("src/").removesuffix(".py") for path in runpy.run_path("setup.py")["hot_modules"]()]
    (content,) = (content for name, content in built_site().items() if name.endswith("application.zip"))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = set(archive.namelist())
        assert all(archive.read(name).startswith(b"\0asm") for name in names if name.endswith(".so"))
    assert {module + SUFFIX for module in hot if "/adapters/" not in module} <= names


def test_the_licences_cover_what_is_shipped():
    text = built_site()["licences.txt"].decode()
    libraries = [re.sub("==", "-", each.replace("-", "_")) for each in SHIPPED_LIBRARIES]
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", *libraries):
        assert words in text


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
