"""Answers plain HTTP requests from files in memory."""

import gzip
import hashlib
import re
from collections.abc import Mapping
from email.utils import formatdate
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import NamedTuple

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

# Not `mimetypes`, which on Windows takes whatever the registry says a .js file is.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
}
_ASK_AGAIN_SECONDS = 2
_ALREADY_PACKED = (".pack", ".png")
_NAMED_BY_CONTENTS = re.compile(r"(^|/)\w+-[0-9a-f]{12}/")
_BROTLI = ".br"
_NOT_REFUSED = r"(?!\s*;\s*q=0(\.0*)?\s*(,|$))"


class File(NamedTuple):
    """One file of the site, with its compressed copies and its headers."""

    data: bytes
    packed: dict[str, bytes]  # by the name of the encoding, the best first
    headers: dict[str, str]


def prepare(files: Mapping[str, bytes]) -> dict[str, File]:
    """Make files ready to send. `NAME.br`, if there is one, is the Brotli copy of `NAME`."""
    return {
        name: _file(name, data, files.get(name + _BROTLI))
        for name, data in files.items()
        if not name.endswith(_BROTLI)
    }


def _file(name: str, data: bytes, brotli: bytes | None) -> File:
    suffix = PurePosixPath(name).suffix
    lasting = _NAMED_BY_CONTENTS.search(name)
    headers = {
        "Content-Type": _TYPES.get(suffix, "application/octet-stream"),
        "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
        "ETag": f'W/"{hashlib.sha256(data).hexdigest()[:16]}"',
        "Vary": "Accept-Encoding",
    }
    packed = {"br": brotli} if brotli else {}
    if suffix not in _ALREADY_PACKED:
        packed["gzip"] = gzip.compress(data, 6, mtime=0)
    smaller = {encoding: body for encoding, body in packed.items() if len(body) < len(data)}
    return File(data, smaller, headers)


def header(request: Request, name: str) -> str:
    """Return a header's value, or all its values if it was sent several times."""
    return ", ".join(request.headers.get_all(name))


def answer(request: Request, file: File) -> Response:
    """Answer with a file, compressed if the client accepts that, or with 304 if it has it."""
    if file.headers["ETag"] in header(request, "If-None-Match"):
        return _response(request, HTTPStatus.NOT_MODIFIED, file.data, file.headers)
    for encoding, body in file.packed.items():
        if re.search(rf"\b{encoding}\b{_NOT_REFUSED}", header(request, "Accept-Encoding")):
            headers = file.headers | {"Content-Encoding": encoding}
            return _response(request, HTTPStatus.OK, body, headers)
    return _response(request, HTTPStatus.OK, file.data, file.headers)


def say(request: Request, status: HTTPStatus, text: str) -> Response:
    """Answer with one line of text."""
    headers = {"Content-Type": _TYPES[".txt"], "Cache-Control": "no-store"}
    return _response(request, status, f"{text}\n".encode(), headers)


def not_ready(request: Request) -> Response:
    """Say that the site is being built, and have a browser ask again by itself."""
    text = "Floppybox is getting ready. This page will try again in a moment."
    response = say(request, HTTPStatus.SERVICE_UNAVAILABLE, text)
    response.headers["Retry-After"] = response.headers["Refresh"] = str(_ASK_AGAIN_SECONDS)
    return response


def _response(request: Request, status: HTTPStatus, body: bytes, own: dict[str, str]) -> Response:
    headers = Headers(own)
    headers["Date"] = formatdate(usegmt=True)
    if status is not HTTPStatus.NOT_MODIFIED:
        headers["Content-Length"] = str(len(body))
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Connection"] = "close"
    bare = request.method == "HEAD" or status is HTTPStatus.NOT_MODIFIED
    return Response(status.value, status.phrase, headers, b"" if bare else body)
