"""Hosting from a window or a terminal. Here it listens on loopback only."""

import socket
import time
import urllib.request
from types import SimpleNamespace

import pytest

from floppybox.cli import home_server, network
from floppybox.engine.errors import FloppyboxError
from tests.friends import Friend, serve, together


@pytest.fixture
def host(tmp_path):
    made = []

    def start(port=0):
        made.append(home_server.HomeServer(tmp_path, "127.0.0.1", port))
        while made[-1].serving.building:
            time.sleep(0.01)
        return made[-1].serving

    yield start
    for each in made:
        each.stop()


def test_it_serves_the_site_at_another_port_if_its_own_is_taken(host, tmp_path, monkeypatch):
    monkeypatch.setattr(
        home_server, "contents", lambda: SimpleNamespace(files={"index.html": b"Hi"})
    )
    with serve(tmp_path / "other") as other:
        serving = host(other.port)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(serving.address) as page:
        assert page.read() == b"Hi"


def test_without_a_site_it_keeps_tables_and_the_lobby_says_why(host, monkeypatch):
    def fail():
        raise FloppyboxError("npm is not installed")

    monkeypatch.setattr(home_server, "contents", fail)
    serving = host()
    ann = Friend("Ann", None, "lines", {"serve": lambda: serving})
    ann.open_disk("sorry").press("Play with friends").press("Host on this machine")
    assert "npm is not installed" in together([ann], lambda: ann.table).text()
    ann.app.close()


VIRTUAL = {"virbr0": "192.168.122.1", "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1"}


@pytest.mark.parametrize(
    ("own", "route", "wanted"),
    [
        (VIRTUAL | {"wlan0": "10.0.0.7"}, "", ["10.0.0.7", "192.168.122.1"]),
        ({"eth0": "192.168.1.20", "wlan0": "10.0.0.7"}, "10.0.0.7", ["10.0.0.7", "192.168.1.20"]),
        ({"tun0": "10.8.0.2", "br0": "192.168.1.20"}, "10.8.0.2", ["192.168.1.20", "10.8.0.2"]),
        (
            {"VMware Adapter": "192.168.5.1", "Wi-Fi": "172.20.1.2"},
            "",
            ["172.20.1.2", "192.168.5.1"],
        ),
        ({"eth0": "203.0.113.4", "eth1": ("fe80::1", 0, 2)}, "203.0.113.4", ["203.0.113.4"]),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3"}, "", ["127.0.0.1"]),
    ],
)
def test_links_name_the_default_route_first_and_virtual_adapters_last(
    monkeypatch, own, route, wanted
):
    adapters = [
        SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=address)])
        for name, address in own.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "default_route", lambda: route)
    assert network.links("0.0.0.0", 8144)[:2] == [f"http://{each}:8144/" for each in wanted]


def test_the_route_is_found_by_asking_the_system(monkeypatch):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as own:
        own.bind(("127.0.0.1", 0))
        monkeypatch.setattr(network, "_ANY_OUTSIDE", own.getsockname())
        assert network.default_route() == "127.0.0.1"
