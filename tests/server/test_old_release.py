"""The first release with a server, taken from git, beside this one."""

import io
import os
import subprocess
import sys
import tarfile

import pytest

from tests.friends import Friend, finish, serve, started, together
from tests.support import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("old release")]

RELEASE = "d7aeedf"
OLD_GUEST = """
import sys
from tests.friends import Friend, together
old = Friend("Old", sys.argv[1], "lines").sit_down(sys.argv[2])
together([old], lambda: old.at_result, playing=True)
first = old.table.code
print(old.stage.game.seed, len(old.app.shell.store.history.read("sorry")), flush=True)
together([old.press("Rematch")], lambda: old.table.code != first)
"""
OLD_SERVER = """
import sys
from pathlib import Path
from tests.friends import serve
with serve(Path(sys.argv[1])) as server:
    print(server.port, flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """Starts a script under the old release."""
    folder = tmp_path_factory.mktemp("old")
    command = ["git", "archive", RELEASE, "src", "tests/friends.py", "tests/driver.py"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("this copy has no history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    (folder / "tests/__init__.py").touch()
    env = os.environ | {"PYTHONPATH": f"{folder / 'src'}{os.pathsep}{folder}"}

    def start(script, *arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [sys.executable, "-c", script, *map(str, arguments)]
        return subprocess.Popen(command, cwd=folder, env=env, **pipes)

    return start


def test_an_old_client_plays_a_whole_game_at_a_new_server(old, tmp_path):
    with serve(tmp_path) as server:
        ann = Friend("Ann", server.address, "lines")
        with old(OLD_GUEST, server.address, ann.make_table()) as guest:
            assert "older Floppybox" in together([ann], lambda: ann.table.others).text()
            ann.guest.ask("set", options={"variant": "points"}, seats=["person"] * 2)
            finish([ann.press("Start")])
            assert guest.stdout.readline().split() == [str(ann.stage.game.seed), "1"]
        assert guest.returncode == 0
        ann.app.close()


def test_a_game_that_began_at_an_old_server_ends_at_a_new_one(old, tmp_path):
    with old(OLD_SERVER, tmp_path) as server:
        port = int(server.stdout.readline())
        friends = [Friend(name, f"http://127.0.0.1:{port}/", "lines") for name in ("Ann", "Bob")]
        ann, _ = everyone = started(*friends, players=2, variant="quick")
        together(everyone, lambda: ann.match.shown > 20, playing=True)
        assert ann.table.series is None
    with serve(tmp_path, port):
        finish(everyone)
        assert (ann.table.series.games, ann.stage.game.revealed().secret_luck) == (1, False)
        together([ann.press("Rematch")], lambda: not ann.table.over)
        assert ann.table.secret_luck
        for each in everyone:
            each.app.close()
