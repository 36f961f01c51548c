import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from floppybox.engine import files
from floppybox.engine.errors import BadFile


@pytest.mark.parametrize(("times", "left"), [(2, b"new"), (99, b"old")])
def test_a_file_that_windows_holds_is_waited_for_a_little(monkeypatch, times, left):
    refusals, replace = iter(range(times)), Path.replace

    def held(draft, target):
        if next(refusals, None) is None:
            return replace(draft, target)
        error = PermissionError(13, "Access is denied")
        error.winerror = 5
        raise error

    Path("a").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", held)
    try:
        files.write_atomically("a", b"new")
    except BadFile as error:
        assert left == b"old" and "access is denied" in str(error)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"a": left}


def test_macos_is_asked_to_empty_the_drives_cache(monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, request: asked.append(request))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write_atomically("a", b"new")
    assert 51 in asked
