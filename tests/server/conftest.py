import logging
from contextlib import ExitStack

import pytest

from floppybox.server import database as database_module
from floppybox.server.limits import Limits
from floppybox.server.running import Server


@pytest.fixture(autouse=True)
def no_traceback(caplog):
    yield
    logged = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    assert [each.getMessage() for each in logged if each.levelno >= logging.ERROR] == []


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Starts servers on this test's folder, with any limits given."""
    monkeypatch.setattr(database_module, "_BETWEEN_COMMITS", 0)
    with ExitStack() as stack:

        def start(database=None, origins=(), behind_proxy=False, port=0, **limits):
            limits = Limits(**{"message_burst": 100_000} | limits)
            how = {"database": database, "origins": origins, "behind_proxy": behind_proxy}
            return stack.enter_context(Server("127.0.0.1", port, tmp_path, limits=limits, **how))

        yield start


@pytest.fixture
def server(serve):
    return serve()
