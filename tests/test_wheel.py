"""The built package, installed away from the checkout, has all its art, fonts and data."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support import ROOT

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
    app = App(MemoryStorage(), Host("window"), seed=1)
    app.launch(name)
    for key in ["space"] * 8 + ["enter", "enter", *"mug", "enter"]:
        Painter().paint(pygame.Surface((640, 360)), app.picture(Viewport.of(1280, 720)))
        app.cells(80, 24)
        app.key(key)
        app.tick(2)
    game = floppybox.new(name, seed=1)
    game.play(floppybox.bot(name).choose(game))
"""


def run(*command, **env):
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
    done = subprocess.run(command, env=os.environ | env, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_each_game_starts_from_an_installed_wheel():
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", ".", ROOT)
    (wheel,) = Path().glob("*.whl")
    site = Path("site").absolute()
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    assert str(site) in run(sys.executable, "-c", PLAY_EACH, PYTHONPATH=str(site))
    for command in ("floppybox", "chase", "cmaze", "sorry", "peanut"):
        assert "Type" in run(site / "bin" / command, "--ui", "lines", PYTHONPATH=str(site))
    source = ROOT / "src"
    files = (path for path in source.rglob("*") if path.is_file() and path.suffix != ".pyc")
    assert [path for path in files if not (site / path.relative_to(source)).exists()] == []
