import marshal
import subprocess
import sys
import zipfile
import zlib
from http.client import HTTPConnection

import pytest

from floppybox import FloppyboxError, games
from floppybox.hosts.web.site import folder, runtime
from floppybox.hosts.web.site.contents import contents
from floppybox.hosts.web.site.folder import LEDGER, write_site

FIRST = {"page-a1/main.js": b"one", "page-a1/style.css": b"css", "index.html": b"first"}
SECOND = {"page-b2/main.js": b"two", "index.html": b"second"}


def held(path):
    files = (file for file in path.rglob("*") if file.is_file() and file.name != LEDGER)
    return {file.relative_to(path).as_posix(): file.read_bytes() for file in files}


def test_a_new_build_replaces_the_last_and_leaves_the_users_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, FIRST)
    (tmp_path / "page-a1/style.css").write_bytes(b"changed")
    write_site(tmp_path, SECOND)
    assert held(tmp_path) == SECOND | {"CNAME": b"mine", "page-a1/style.css": b"changed"}


@pytest.mark.parametrize("built", [False, True])
def test_a_page_that_the_user_wrote_or_changed_stops_the_build(tmp_path, built):
    if built:
        write_site(tmp_path, FIRST)
    (tmp_path / "index.html").write_bytes(b"mine")
    before = held(tmp_path)
    with pytest.raises(FloppyboxError, match=r"index\.html is not as Floppybox wrote it"):
        write_site(tmp_path, SECOND)
    assert held(tmp_path) == before


def test_a_build_that_was_cut_short_can_be_run_again(tmp_path, monkeypatch):
    def write(path, data):
        if path.name == "index.html":
            raise KeyboardInterrupt
        path.write_bytes(data)

    write_site(tmp_path, FIRST)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(folder, "write_atomically", write)
        write_site(tmp_path, SECOND)
    write_site(tmp_path, {"index.html": b"third"})
    assert sorted(path.name for path in tmp_path.iterdir()) == [LEDGER, "index.html"]


def test_a_ledger_with_windows_line_ends_is_still_understood(tmp_path):
    write_site(tmp_path, FIRST)
    (tmp_path / LEDGER).write_bytes((tmp_path / LEDGER).read_bytes().replace(b"\n", b"\r\n"))
    write_site(tmp_path, SECOND)
    assert held(tmp_path) == SECOND


def test_a_file_is_no_place_for_a_site(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(FloppyboxError, match="cannot be written"):
        write_site(tmp_path / "file", FIRST)


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """No npm, no Node.js, and an empty cache."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")


def make_runtime(path, version=runtime.VERSION):
    path.mkdir(parents=True)
    for name in runtime.FILES:
        (path / name).write_text(f'{{"info": "{version}"}}')
    with zipfile.ZipFile(path / runtime.STDLIB, "w") as stdlib:
        for name in "os.py", "pydoc.py", "encodings/big5.py", "encodings/utf_16.py":
            stdlib.writestr(name, "")
    return path


def packed(files):
    """What each pack holds, by its name."""
    packs = {name.split("/")[1]: data for name, data in files.items() if name.endswith(".pack")}
    return {name: marshal.loads(zlib.decompress(data)) for name, data in packs.items()}


def test_without_npm_or_a_folder_the_message_names_both(bare_machine):
    with pytest.raises(FloppyboxError, match=r"install npm.*--runtime"):
        runtime.find()


def test_the_cached_runtime_needs_no_npm(bare_machine, tmp_path):
    cached = make_runtime(tmp_path / "cache" / f"pyodide-{runtime.VERSION}")
    assert runtime.find() == cached


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")
def test_what_npm_says_when_it_fails_is_passed_on(bare_machine, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/npm").write_text("#!/bin/sh\necho 'npm error code ENOTFOUND' >&2; exit 1\n")
    (tmp_path / "bin/npm").chmod(0o755)
    with pytest.raises(FloppyboxError, match=r"ENOTFOUND.*--runtime"):
        runtime.find()


def test_a_wrong_runtime_folder_is_refused_with_the_cause(tmp_path):
    with pytest.raises(FloppyboxError, match=r"it has no pyodide\.asm\.mjs"):
        runtime.find(tmp_path)
    with pytest.raises(FloppyboxError, match=f"this needs {runtime.VERSION}"):
        runtime.find(make_runtime(tmp_path / "old", "0.26.4"))


@pytest.mark.slow
def test_without_node_the_site_holds_source_and_only_what_the_browser_needs(bare_machine, tmp_path):
    make_runtime(tmp_path / "mine/node_modules/pyodide")
    site = contents(tmp_path / "mine")
    assert site.slow == "Node.js is not installed"
    (program,) = packed(site.files).values()
    assert "class Bridge" in program["floppybox/hosts/web/bridge.py"]
    unwanted = ("/cli/", "/store/folder", "/site/", "/window/", ".pyc", ".ttf")
    assert not [name for name in program if any(part in name for part in unwanted)]
    assert contents(tmp_path / "mine") == site


@pytest.mark.xdist_group("web")
def test_with_node_the_program_is_compiled_and_each_game_has_its_pack(site):
    packs = packed(site)
    for name in "floppybox/hosts/web/bridge.py", "typing.py":
        assert isinstance(packs["start.pack"][name], bytes)
    for game in games.NAMES:
        folder = games.PACKAGES[game].replace(".", "/")
        assert isinstance(packs[f"{game}.pack"][f"{folder}/disk.py"], bytes)
        assert all(name.startswith(folder) for name in packs[f"{game}.pack"])
    assert "floppybox/shell/online/lobby.py" in packs["shared.pack"]
    assert "pydoc.py" not in packs["library.pack"]


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", path)
    response = connection.getresponse()
    answer = response.status, response.getheader("Content-Type"), response.read()
    connection.close()
    return answer


@pytest.mark.slow
def test_serve_says_where_the_site_is(bare_machine, tmp_path):
    command = ["web", "serve", "--port", "0", "--runtime", make_runtime(tmp_path / "runtime")]
    with subprocess.Popen(
        [sys.executable, "-m", "floppybox", *command], stdout=subprocess.PIPE
    ) as run:
        try:
            address = run.stdout.readline().decode().split()[1]
            assert b"<title>Floppybox" in get(int(address.split(":")[2].strip("/")), "/")[2]
        finally:
            run.terminate()
