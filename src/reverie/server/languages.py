"""Serving the client's text/languages/ folder, whose files are made from the gettext catalogues."""

import hashlib
import mimetypes
from functools import cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from reverie.text.catalogues import browser_files

_files = cache(browser_files)


def language_file(request: Request) -> Response:
    """Answer with one file, or say that the browser's copy is still good. Starlette runs this in a thread."""
    name = request.path_params["name"]
    content = _files().get(name)
    if content is None:
        raise HTTPException(404)
    headers = {"etag": f'"{hashlib.sha256(content).hexdigest()[:32]}"'}
    # A proxy that compresses the file may put "W/" before its tag.
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=mimetypes.guess_type(name)[0])
