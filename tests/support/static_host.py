"""A static host on loopback, which sets no special header."""

import mimetypes
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


@cache
def built_site():
    """The static edition of this checkout. Do not change what it returns."""
    from tools.site.assemble import site  # here, so that the server edition's tests need none of the build's tools

    return site()


class StaticHost(ThreadingHTTPServer):
    """`with StaticHost(files) as host:` serves under a sub-path.

    `files` may be replaced meanwhile, and so may `cuts`, which says of a path whether to hang up half way through it.
    """

    request_queue_size = 128

    def __init__(self, files, folder="/some/folder"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.folder = files, folder
        self.asked = []
        self.cuts = lambda path: False
        self.url = f"http://127.0.0.1:{self.server_port}{folder}"

    def content(self, path):
        self.asked.append(path)
        is_inside = path.startswith(f"{self.folder}/")
        return self.files.get(path.removeprefix(f"{self.folder}/") or "index.html") if is_inside else None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        content = self.server.content(path)
        with suppress(ConnectionError):  # the page was closed
            if content is None:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/html")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content[: len(content) // 2] if self.server.cuts(path) else content)

    def log_message(self, *_):
        pass
