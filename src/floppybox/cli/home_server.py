"""Runs a server for the home network inside a window or a terminal, once the player asks."""

from pathlib import Path
from threading import Thread

from floppybox.cli import network
from floppybox.cli.web import LOOPBACK, PORT
from floppybox.engine.errors import FloppyboxError
from floppybox.hosts.web.site.contents import contents
from floppybox.server.running import CannotListen, Server
from floppybox.shell.host import Serving


class HomeServer:
    """A server that keeps tables at once, and serves the site as soon as that has been built."""

    def __init__(self, folder: Path, host: str, port: int = PORT) -> None:
        try:
            self._server = Server(host, port, folder, site_is_coming=True)
        except CannotListen:
            self._server = Server(host, 0, folder, site_is_coming=True)
        local = f"http://{LOOPBACK}:{self._server.port}/"
        address, *others = network.links(host, self._server.port)
        self.serving = Serving(local, address, building=True, others=tuple(others))
        Thread(target=self._build_site, daemon=True).start()

    def _build_site(self) -> None:
        try:
            self._server.set_site(contents().files)
            self.serving = self.serving._replace(building=False)
        except FloppyboxError as error:
            self._server.set_site({})
            self.serving = self.serving._replace(building=False, no_site=str(error))

    def stop(self) -> None:
        self._server.stop()
