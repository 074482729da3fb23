"""Puts the site together.

The client and the runtime are each in a folder named after its contents, so no cache can ever mix two versions, and an
update that leaves the runtime alone does not fetch it again.
"""

import hashlib
import json
import re
import tempfile
import zlib
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from reverie.text.catalogues import browser_files
from tools.site import pages
from tools.site.cache import HERE, PACKAGE, Files, digest, read_files, write_files
from tools.site.licences import licences
from tools.site.python import build_python
from tools.site.toolchain import tool

MOST_FIRST_VISIT_BYTES = 7_500_000
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


def client_files() -> Files:
    """Read the client, with the files that are made from its catalogues."""
    languages = {f"text/languages/{name}": content for name, content in browser_files().items()}
    return read_files(PACKAGE / "web") | languages


def server_address(given: str) -> str:
    """Check the address of a server for friends, and return it with a slash at its end. None given stays empty."""
    if not given:
        return ""
    parts = urlsplit(given)
    has_extras = parts.username is not None or re.search(r"[\s?#\\]", given)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or has_extras:
        raise ValueError(f"SERVER must be a plain address such as https://games.example.org, and not {given!r}.")
    return given.rstrip("/") + "/"


def site(client: Files | None = None, server: str = "") -> Files:
    """Make every file of the site. Tests make a later version by giving a changed client."""
    client = dict(client or client_files())
    index = pages.index_page(client.pop("index.html"), client.pop("pocket/first-load.js"), _catalogues(client))
    service_worker = _service_worker(client.pop("pocket/workers/service.js"), client["pocket/download.js"])
    html = {"index.html": index.text, "hosting.html": pages.hosting_page()}
    # A home screen remembers these addresses, so they stay outside the folder that is named after the version.
    lasting = [name for name in client if name.startswith(("manifest.", "icons/"))]
    top = {name: client.pop(name) for name in lasting} | {"licences.txt": licences()}
    client = {name: content for name, content in client.items() if not name.endswith((".d.ts", "tsconfig.json"))}
    python = build_python(_requests_about_offers(client))
    client["lib/transport.js"] = b'export * from "../pocket/transport.js";\n'

    runtime_folder = f"runtime-{digest(python.runtime)}/"
    client["pocket/application.zip"] = python.application
    megabytes = round(first_visit_size(top | client | python.runtime) / 1e6)
    facts = {"RUNTIME": runtime_folder, "SERVER": server, "MEGABYTES": megabytes, **python.answers}
    exports = [f"export const {name} = {json.dumps(value)};\n" for name, value in facts.items()]
    client["pocket/build.js"] = "".join(exports).encode()

    version = digest(html, service_worker, top, client)
    files = top | {name: text.replace('="static/', f'="app-{version}/').encode() for name, text in html.items()}
    files |= {f"app-{version}/{name}": content for name, content in client.items()}
    files |= {runtime_folder + name: content for name, content in python.runtime.items()}
    listed = {name: _described(name, content) for name, content in files.items()}
    description = json.dumps({"name": version, "policy": index.policy, "files": listed})
    files["version.json"] = description.encode()
    files["service-worker.js"] = f"const VERSION = {description};\n\n{service_worker}".encode()
    return files


def first_visit_size(files: Files) -> int:
    """Count the bytes that a first visit fetches in the largest language, from a host that sends them with gzip."""
    # gzip's framing is 12 bytes longer than zlib's.
    sizes = {name: len(zlib.compress(content, 6)) + 12 for name, content in files.items()}
    languages = [size for name, size in sizes.items() if _is_language(name)]
    return sum(sizes.values()) - sum(languages) + max(languages, default=0)


def _is_language(name: str) -> bool:
    return PurePosixPath(name).match("text/languages/*.json")


def _catalogues(client: Files) -> dict[str, dict[str, object]]:
    """Read the client's translations, by language."""
    return {PurePosixPath(name).stem: json.loads(content) for name, content in client.items() if _is_language(name)}


def _requests_about_offers(client: Files) -> list[str]:
    """List the paths that the home page asks for when it is asked about a game: its rules and its history."""
    with tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), client)
        return tool("node", HERE / "offers.mjs", cwd=Path(scratch)).split()


def _service_worker(module: bytes, imported: bytes) -> str:
    """Join the service worker and the one module that it imports into a plain script, which Firefox needs."""
    return re.sub(r"(?m)^export |^import .*\n", "", f"{imported.decode()}\n{module.decode()}")


def _described(name: str, content: bytes) -> dict[str, object]:
    """Describe a file as web/pocket/download.js wants it."""
    return {
        "size": len(content),
        "sha256": hashlib.sha256(content).hexdigest(),
        "type": TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
        "isLanguage": _is_language(name),
    }
