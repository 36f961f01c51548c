import secrets
from itertools import count

import pytest

from floppybox.match.online import guest, wire
from floppybox.server import database
from tests.friends import Friend, serve


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(database, "_BETWEEN_COMMITS", 0)
    monkeypatch.setattr(wire, "_RETRIES", (0.02,))
    monkeypatch.setattr(guest, "_LEEWAY", 0)


@pytest.fixture(autouse=True)
def known_deals(monkeypatch):
    seeds = count(1)
    monkeypatch.setattr(secrets, "randbits", lambda bits: next(seeds))


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path, stand_in_seconds=0) as server:
        yield server


@pytest.fixture
def friend(server):
    """Makes players who know the server, and sends them home afterwards."""
    made = []

    def make(name, host="window", address=server.address, **more):
        made.append(Friend(name, address, host, **more))
        return made[-1]

    yield make
    for each in made:
        each.app.close()
