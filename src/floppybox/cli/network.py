"""Finds the addresses at which other machines may reach this one, the likeliest first."""

import re
import socket
from ipaddress import ip_address, ip_network

import ifaddr

from floppybox.cli.web import LOOPBACK

EVERYWHERE = "0.0.0.0"

# Routers hand out the first two. The others are more often a container's or a tunnel's.
_HOME_NETWORKS = ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10")
# The names of adapters that belong to containers, virtual machines and tunnels.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d|virbr|veth|vmnet|vboxnet|lx[cd]br|cni|podman|u?tun|tap|wg|zt)"
    r"|virtual|vmware|hyper-v|tailscale|wireguard|zerotier|vpn",
    re.IGNORECASE,
)
_ANY_OUTSIDE = ("192.0.2.1", 9)  # an address that is kept for documentation (RFC 5737)


def default_route() -> str:
    """Return the address from which this machine would reach the internet, or an empty string."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ANY_OUTSIDE)  # for UDP this only picks a route, and sends nothing
            return str(probe.getsockname()[0])
    except OSError:
        return ""


def own_addresses() -> list[str]:
    """List this machine's addresses: the default route's first, and virtual adapters' last."""
    usual = default_route()
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(_VIRTUAL.search(name) for name in (adapter.name, adapter.nice_name))
        for address in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            network = _home_network(address)
            if address == usual or network < len(_HOME_NETWORKS):
                ranked.append((is_virtual, address != usual, network, address))
    return [address for *_, address in sorted(ranked)] or [LOOPBACK]


def _home_network(address: str) -> int:
    """Return the place of an address's network among the home networks, or one past the last."""
    for place, network in enumerate(_HOME_NETWORKS):
        if ip_address(address) in ip_network(network):
            return place
    return len(_HOME_NETWORKS)


def links(host: str, port: int) -> list[str]:
    """List the URLs of a server that listens at this host and port."""
    hosts = own_addresses() if host in (EVERYWHERE, "") else [host]
    return [
        f"http://[{each}]:{port}/" if ":" in each else f"http://{each}:{port}/" for each in hosts
    ]
