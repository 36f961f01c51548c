"""The server that a window or a terminal runs for the home network, once the player asks."""

import ipaddress
from pathlib import Path
from threading import Thread

import ifaddr

from floppybox.cli.web import LOOPBACK, PORT
from floppybox.engine.errors import FloppyboxError
from floppybox.hosts.web.site.contents import contents
from floppybox.server.running import CannotListen, Server
from floppybox.shell.host import Serving

EVERYWHERE = "0.0.0.0"

# Routers hand out the first two. The last is more often a container's or a tunnel's.
_HOME_NETWORKS = ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")


def home_address() -> str:
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    for network in map(ipaddress.ip_network, _HOME_NETWORKS):
        for address in own:
            if isinstance(address, str) and ipaddress.ip_address(address) in network:
                return address
    return LOOPBACK


class HomeServer:
    """Tables are served at once, and the site as soon as it has been built."""

    def __init__(self, folder: Path, host: str, port: int = PORT) -> None:
        try:
            self._server = Server(host, port, folder)
        except CannotListen:
            self._server = Server(host, 0, folder)
        public = home_address() if host == EVERYWHERE else host
        local, address = (f"http://{name}:{self._server.port}/" for name in (LOOPBACK, public))
        self.serving = Serving(local, address, building=True)
        Thread(target=self._build_site, daemon=True).start()

    def _build_site(self) -> None:
        try:
            self._server.set_site(contents().files)
            self.serving = self.serving._replace(building=False)
        except FloppyboxError as error:
            self.serving = self.serving._replace(building=False, no_site=str(error))

    def stop(self) -> None:
        self._server.stop()
