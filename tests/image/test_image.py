"""The Dockerfile, built without a Docker engine: buildah in a chroot, on a base image made with debootstrap."""

import json
import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest

from tests.support.server import PATIENCE, Visitor, wait_for
from tests.wide.drivers import free_port

ROOT = Path(__file__).parents[2]
BASE = "debian:bookworm-slim"
TRUSTED = "/etc/ssl/certs/ca-certificates.crt"


def output_of(*command):
    ran = subprocess.run(list(map(str, command)), capture_output=True, text=True, cwd=ROOT)
    assert ran.returncode == 0, ran.stdout[-3000:] + ran.stderr[-3000:]
    return ran.stdout.strip()


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    assert os.geteuid() == 0, "debootstrap and a chroot need root: sudo make test-image"
    folder = tmp_path_factory.mktemp("image")
    buildah = ["buildah", "--storage-driver", "vfs", "--root", folder / "store", "--runroot", folder / "run"]
    base = output_of(*buildah, "from", "scratch")
    files = Path(output_of(*buildah, "mount", base))
    output_of("debootstrap", "--variant=minbase", "bookworm", files)
    shutil.copy(TRUSTED, files / "etc/host-certificates.crt")  # so that pip trusts what it does on this machine
    output_of(
        *buildah,
        "config",
        "--env",
        "PIP_CERT=/etc/host-certificates.crt",
        "--env",
        f"PATH={os.defpath}:/usr/sbin:/sbin",
        base,
    )
    output_of(*buildah, "commit", "--rm", base, BASE)
    output_of(*buildah, "build", "--isolation", "chroot", "--format", "docker", "--pull-never", "--tag", "reverie", ".")
    container = output_of(*buildah, "from", "--pull-never", "reverie")
    yield SimpleNamespace(
        settings=json.loads(output_of(*buildah, "inspect", "--type", "image", "reverie"))["Docker"]["config"],
        run=lambda *options: [*buildah, "run", "--isolation", "chroot", *options, container, "--"],
    )
    shutil.rmtree(folder)


def test_the_engine_is_compiled_and_neither_a_compiler_nor_root_is_left(image):
    assert output_of(*image.run(), "reverie", "--version").endswith("(compiled)")
    assert output_of(*image.run(), "sh", "-c", "id -u; command -v gcc cc clang; touch /data/mine") == "10001"
    assert list(image.settings["Volumes"]) == ["/data"]


def test_its_command_serves_a_game_passes_its_health_check_and_can_be_backed_up(image):
    port = free_port()
    inside = image.run("--env", f"REVERIE_PORT={port}", "--env", "REVERIE_HOST=127.0.0.1")
    health_check = [*map(str, inside), "sh", "-c", image.settings["Healthcheck"]["Test"][1]]
    assert subprocess.run(health_check, capture_output=True).returncode != 0
    with psutil.Popen([*map(str, inside), *image.settings["Cmd"]]) as buildah:
        try:
            server = SimpleNamespace(url=f"http://127.0.0.1:{port}")
            wait_for(lambda: is_up(server.url), "the server")
            output_of(*health_check)
            with Visitor(server, "a" * 22) as visitor:
                connection = visitor.connect(visitor.open("emlekek", "person", "master", options={"rounds": 1}))
                with connection.socket:
                    assert connection.finish()["winners"]
            assert "The backup is /data/copy.sqlite3" in output_of(*inside, "reverie", "backup", "/data/copy.sqlite3")
        finally:
            for process in buildah.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    process.terminate()
            buildah.wait(PATIENCE)


def is_up(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/healthz", trust_env=False).is_success
    return False
