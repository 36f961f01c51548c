"""Hosting from a window or a terminal. Here it listens on loopback only."""

import time
import urllib.request
from types import SimpleNamespace

import pytest

from floppybox.cli import home_server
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


@pytest.mark.parametrize(
    ("own", "wanted"),
    [
        (["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.20"], "192.168.1.20"),
        (["127.0.0.1", "203.0.113.4"], "127.0.0.1"),
    ],
)
def test_the_link_names_the_address_on_the_home_network(monkeypatch, own, wanted):
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=address)]) for address in own]
    monkeypatch.setattr(home_server.ifaddr, "get_adapters", lambda: adapters)
    assert home_server.home_address() == wanted
