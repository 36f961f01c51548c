"""The program in a real window, on a virtual display, driven by real key and mouse events."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from floppybox import games
from floppybox.engine.errors import BadFile
from floppybox.store import journal
from tests.driver import Driver
from tests.hosts.terminal.endings import SHORT_MAZE
from tests.hosts.terminal.pseudo import LOOK, store
from tests.support import need, virtual_display

pytestmark = pytest.mark.xdist_group("window")

COMMAND = [sys.executable, "-m", "floppybox"]
PATIENCE = 60


@pytest.fixture(scope="module")
def display():
    need("xdotool")
    with virtual_display() as name:
        yield name


class Desktop:
    def __init__(self, display, *arguments):
        self.env = {**os.environ, "DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.env |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "alsa", "AUDIODEV": "none"}
        command = [*COMMAND, *arguments, "--seed", "1"]
        self.process = subprocess.Popen(command, env=self.env, stderr=subprocess.PIPE, text=True)

    def __enter__(self):
        self.window = self.do("search", "--sync", "--onlyvisible", "--class", "floppybox").split()[
            0
        ]
        self.do("mousemove", "5", "400", "windowfocus", "--sync", self.window)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def do(self, *words):
        options = {"env": self.env, "text": True, "timeout": PATIENCE}
        return subprocess.check_output(["xdotool", *map(str, words)], **options)

    def repeat_until(self, holds, *words, pause=LOOK):
        """A window that has only just opened may miss an event, so send it until it acts."""
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline
            assert self.process.poll() is None, self.process.stderr.read()
            self.do(*words, "sleep", pause)

    def ended_well(self):
        return (self.process.wait(PATIENCE), self.process.stderr.read()) == (0, "")


def saved_moves():
    for path in Path("data/autosave").glob("*.journal"):
        with suppress(BadFile, OSError):
            return journal.read(path.read_bytes(), "").record.moves
    return []


def skip_guides():
    Path("data").mkdir()
    Path("data/settings.json").write_bytes(Driver().storage.files["settings.json"])


@pytest.mark.parametrize(
    ("name", "keys", "move"),
    [
        ("chase", ["KP_Begin"], "5"),
        ("cmaze", ["Return", "Right"], "6"),
        ("sorry", ["Return", "1"], "pass"),
        ("peanut", ["Return", *"mug", "Return"], "mug"),
    ],
)
def test_each_game_plays_with_no_sound_device_and_closes_cleanly(display, name, keys, move):
    skip_guides()
    with Desktop(display, name) as desktop:
        desktop.repeat_until(lambda: move in saved_moves(), "key", "--delay", "40", *keys)
        desktop.process.terminate()  # SDL hands this on as the window's close button
        assert desktop.ended_well()


def test_a_run_of_taps_types_no_name_and_a_held_return_starts_no_game(display):
    skip_guides()
    Path("CMAZE.DTA").write_text(SHORT_MAZE)
    taps = ("key", "--delay", "80", "--repeat")
    with Desktop(display, "cmaze") as desktop:
        desktop.repeat_until(lambda: store().history.read("cmaze"), *taps, 5, "6", pause=0)
        desktop.do(*taps, 40, "6", "sleep", LOOK)
        desktop.do("key", *"lee", "keydown", "Return", "sleep", 1, "keyup", "Return")
        desktop.repeat_until(lambda: store().settings.get("name"))
        assert store().settings.get("name") == "lee"
        assert not list(Path("data/autosave").glob("*.journal"))


def test_the_mouse_opens_a_disk_and_the_window_survives_resizing(display):
    skip_guides()
    play = next(hot.box for hot in Driver().draw().hots if hot.action == ("open", 2))
    title = games.part("sorry", ".label").LABEL.title
    with Desktop(display) as desktop:
        opened = lambda: title in desktop.do("getwindowname", desktop.window)  # noqa: E731
        desktop.repeat_until(opened, "mousemove", int(play.cx), int(play.cy), "click", 1)
        for size in ((400, 700), (800, 330), (1280, 720)):
            desktop.do("windowsize", desktop.window, *size, "sleep", "0.2")
        desktop.do("key", "--delay", "300", "ctrl+c", "y")
        assert desktop.ended_well()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_a_clear_message():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run([*COMMAND, "--ui", "window"], env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "floppybox: there is no display to open a window on; try --ui terminal\n"
