"""The built package, installed away from the checkout, has all its art, fonts and data."""

import sys
from pathlib import Path

import pytest

from scripts.scratch_install import install, run
from tests.support import ROOT, need

pytestmark = [pytest.mark.xdist_group("wheel"), pytest.mark.slow]

PLAY_EACH = """
import pygame, floppybox
from floppybox import games
from floppybox.hosts.window.painter import Painter
from floppybox.shell.app import App
from floppybox.shell.host import Host
from floppybox.store.storage import MemoryStorage
from floppybox.ui.geometry import Viewport

print(floppybox.__file__)
for name in games.NAMES:
    app = App(MemoryStorage(), Host(), seed=1)
    app.launch(name)
    for key in ["space"] * 8 + ["enter", "enter", *"mug", "enter"]:
        Painter().paint(pygame.Surface((640, 360)), app.picture(Viewport.of(1280, 720)))
        app.cells(80, 24)
        app.input.key(key)
        app.tick(2)
    game = floppybox.new(name, seed=1)
    game.play(floppybox.bot(name).choose(game))
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return install(tmp_path_factory.mktemp("wheel"))


def test_a_plain_wheel_holds_no_compiled_file(site):
    (wheel,) = site.parent.glob("*.whl")
    assert wheel.name.endswith("-py3-none-any.whl")
    assert not {path.suffix for path in site.rglob("*")} & {".so", ".pyd", ".c"}


def test_the_browsers_site_builds_from_an_installed_wheel(site):
    need("npm")
    run(site / "bin" / "floppybox", "web", "build", "built", PYTHONPATH=str(site))
    names = {path.name for path in Path("built").rglob("*")}
    assert {"index.html", "sw.js", "main.js", "pyodide.asm.wasm"} <= names


def test_each_game_starts_from_an_installed_wheel(site):
    assert str(site) in run(sys.executable, "-c", PLAY_EACH, PYTHONPATH=str(site))
    for command in ("floppybox", "chase", "cmaze", "sorry", "peanut"):
        assert "Type" in run(site / "bin" / command, "--ui", "lines", PYTHONPATH=str(site))
    source = ROOT / "src"
    files = (path for path in source.rglob("*") if path.is_file() and path.suffix != ".pyc")
    assert [path for path in files if not (site / path.relative_to(source)).exists()] == []
