"""Puts the site together.

The client and the runtime are each in a folder named after its contents, so no cache can ever mix two versions, and an
update that leaves the runtime alone does not fetch it again.
"""

import hashlib
import json
import re
import zlib
from pathlib import Path, PurePosixPath

from tools.site import python
from tools.site.cache import PACKAGE, Files, cached, digest, read_files
from tools.site.licences import licences
from tools.site.toolchain import programs, tool

MOST_COMPRESSED_BYTES = 9_000_000
SERVICE_WORKER = "service-worker.js"
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'"
)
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
HEAD = f"""<meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="referrer" content="same-origin">"""
LINKS = """  <link rel="stylesheet" href="static/pocket/pocket.css">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icons/full-180.png">
  </head>"""


def client_files() -> Files:
    return read_files(PACKAGE / "web")


def site(client: Files | None = None) -> Files:
    """Every file of the site. Tests make a later version by giving a changed client."""
    client = dict(client or client_files())
    page, service_worker = client.pop("index.html").decode(), client.pop("pocket/workers/service.js")
    top = {"manifest.webmanifest": client.pop("pocket/manifest.webmanifest"), "licences.txt": licences()}
    top |= _icons(client["icon.svg"])
    client = {name: content for name, content in client.items() if not name.endswith((".d.ts", "tsconfig.json"))}
    client["lib/transport.js"] = b'export * from "../pocket/transport.js";\n'

    runtime = python.runtime()
    runtime_folder = f"runtime-{digest(runtime)}/"
    client["pocket/application.zip"], answers = python.application(runtime)
    size = sum(map(compressed_size, (top, client, runtime)))
    facts = {"RUNTIME": runtime_folder, "MEGABYTES": round(size / 1e6), **answers}
    client["pocket/build.js"] = "".join(f"export const {k} = {json.dumps(v)};\n" for k, v in facts.items()).encode()

    page = page.replace('<meta charset="utf-8">', HEAD).replace("</head>", LINKS)
    version = digest(page, service_worker, top, client)
    files = top | {"index.html": page.replace('="static/', f'="app-{version}/').encode()}
    files |= {f"app-{version}/{name}": content for name, content in client.items()}
    files |= {runtime_folder + name: content for name, content in runtime.items()}
    build = {"version": version, "policy": POLICY, "files": {name: _described(name, files[name]) for name in files}}
    files[SERVICE_WORKER] = f"const BUILD = {json.dumps(build)};\n\n".encode() + service_worker
    return files


def compressed_size(files: Files) -> int:
    """As a host sends them with gzip at its usual level, which adds 12 bytes to zlib's framing."""
    return sum(len(zlib.compress(content, 6)) + 12 for content in files.values())


def _described(name: str, content: bytes) -> dict[str, object]:
    kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    return {"size": len(content), "sha256": hashlib.sha256(content).hexdigest(), "type": kind}


def _icons(icon: bytes) -> Files:
    """The full ones fill their square, for systems that cut an icon to a shape of their own."""
    drawings = {"round": icon, "full": re.sub(rb' rx="\d+"', b"", icon)}
    wanted = [("round", 192), ("round", 512), ("full", 180), ("full", 512)]

    def make(folder: Path) -> None:
        for name, size in wanted:
            (source := folder / "icon.svg").write_bytes(drawings[name])
            tool("resvg", "--width", size, source, folder / f"{name}-{size}.png")
            source.unlink()

    drawn = read_files(cached("icons", (drawings, wanted, programs().name), make))
    return {f"icons/{name}": content for name, content in drawn.items()}
