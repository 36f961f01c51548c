"""`play`, in a folder with a space and an accent. pip is left out, and so is the real program."""

import runpy
import shutil
import signal
import subprocess
import venv
from pathlib import Path

import pytest

from tests.hosts.terminal.pseudo import PATIENCE, environment, heed_signals
from tests.support import ROOT, posix_only

pytestmark = posix_only


@pytest.fixture
def project(tmp_path):
    root = tmp_path / "José's games"
    for name in ("play", "check", "pyproject.toml", "scripts/bootstrap.py"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, root / name)
    (root / "src/floppybox").mkdir(parents=True)
    (root / "src/floppybox/__init__.py").write_text("NAME = 'the source'")
    (root / "src/floppybox/__main__.py").write_text(
        "import sys, floppybox; print(floppybox.NAME, sys.argv[1:])"
    )
    venv.create(root / ".venv", symlinks=True)
    return root


def test_it_plays_through_a_symlink_with_no_pth_file(project, monkeypatch):
    (packages,) = project.glob(".venv/lib/*/site-packages")

    def pip(command, **_):
        if "install" in command:
            (packages / "_editable_impl_floppybox.pth").write_bytes(str(project).encode("cp1252"))
        return subprocess.CompletedProcess(command, 0)

    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "run", pip)
        runpy.run_path(str(project / "scripts/bootstrap.py"))["refresh"]("")
    Path("link").symlink_to(project / "play")
    done = subprocess.run(["./link", "a b"], capture_output=True, env=environment(PYTHONPATH=None))
    assert (done.stdout, done.stderr) == (b"the source ['a b']\n", b"")
    assert list(packages.glob("*.pth")) == []


def test_ctrl_c_while_setting_up_ends_it_quietly(project):
    (packages,) = project.glob(".venv/lib/*/site-packages")
    (packages / "pip.py").write_text(
        "import sys, time\nif 'install' in sys.argv: print('slow', flush=True); time.sleep(60)"
    )
    env = environment(PYTHONPATH=None)
    with subprocess.Popen(
        project / "check", stderr=subprocess.PIPE, env=env, preexec_fn=heed_signals
    ) as process:
        assert b"slow\n" in iter(process.stderr.readline, b"")
        process.send_signal(signal.SIGINT)
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, b"")
