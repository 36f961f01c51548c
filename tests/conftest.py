import gc
import os

import pytest
from hypothesis import is_hypothesis_test, settings

from floppybox import games

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

gc.set_threshold(50_000)  # by default the collector goes through all the suite's objects too often

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test sees the developer's saves, or a CMAZE.DTA or CHASE1.DAT that lies about."""
    monkeypatch.setenv("FLOPPYBOX_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def example(monkeypatch):
    """The one line that puts the example game on the shelf."""
    monkeypatch.setitem(games.PACKAGES, "tricks", "examples.tricks")


@pytest.hookimpl(tryfirst=True)
def pytest_itemcollected(item):
    """Mark as slow the tests that play many games: properties, bots and online tables."""
    if is_hypothesis_test(item.function) or item.path.parent.name in ("bots", "online"):
        item.add_marker(pytest.mark.slow)
