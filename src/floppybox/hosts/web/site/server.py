"""Serves a site from memory, to this machine only."""

import os
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.files import reason
from floppybox.hosts.web.site.bundle import Files

_LOOPBACK = "127.0.0.1"
# Not `mimetypes`, which on Windows takes whatever the registry says a .js file is.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}


class _Handler(BaseHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/")
        name += "index.html" if not name or name.endswith("/") else ""
        if (data := self.server.files.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    do_HEAD = do_GET

    def handle(self) -> None:
        with suppress(ConnectionError):  # a reload drops what was still on its way
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # where it would let two servers share a port

    def __init__(self, port: int) -> None:
        """Port 0 is any free one."""
        self.files = Files()
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            raise FloppyboxError(f"port {port}: {reason(error)}; try another with --port") from None

    @property
    def address(self) -> str:
        return f"http://{_LOOPBACK}:{self.server_port}/"
