"""Times the window: its first frame, a whole new screen, frames in motion, and idling.

With no display it runs on SDL's dummy driver; use `xvfb-run` to measure a real window.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import pygame

import floppybox
from benchmarks.measure import Row
from floppybox import games
from floppybox.hosts.window.host import prepare_for_play
from floppybox.hosts.window.painter import Painter
from floppybox.shell.app import App
from floppybox.shell.host import Host
from floppybox.shell.state import label_of
from floppybox.store.storage import MemoryStorage
from floppybox.ui.geometry import Viewport

IDLE_SECONDS = 5
FRAMES = 600
SIZE = 1280, 720

# Each prints a line after its first frame, and later the share of a core that it used while idle.
REPORT = f"""
import os, sys, threading, time
def report():
    print(flush=True)
    if "idle" in os.environ:
        time.sleep(3)
        before = time.process_time()
        time.sleep({IDLE_SECONDS})
        print((time.process_time() - before) / {IDLE_SECONDS}, flush=True)
    os._exit(0)
"""
BARE = """
import pygame
pygame.display.init()
window = pygame.Window("bare", (1280, 720))
window.get_surface().fill("navy")
window.flip()
threading.Thread(target=report).start()
while True:
    pygame.event.wait()
"""
OURS = """
from floppybox.cli.main import main
from floppybox.hosts.window.host import Window
paint = Window.paint
def first(self):
    paint(self)
    Window.paint = paint
    threading.Thread(target=report).start()
Window.paint = first
main()
"""


def launch(code: str, *arguments: str, **more: str) -> tuple[float, str]:
    """Return the seconds to a program's first frame, and whatever it printed afterwards."""
    env = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_FRAMEBUFFER_ACCELERATION": "0", **os.environ}
    env |= {} if env.get("DISPLAY") else {"SDL_VIDEODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.json").write_text('{"chase.guided": true}')
        command, began = [sys.executable, "-c", REPORT + code, *arguments], time.perf_counter()
        env |= {"FLOPPYBOX_DATA": folder, **more}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
            process.stdout.readline()
            return time.perf_counter() - began, process.stdout.read()


class Screen:
    """The program on a surface, starting from the shelf with none of a game's art drawn."""

    def __init__(self) -> None:
        self.app = App(MemoryStorage(), Host())
        self._painter = Painter()
        self._surface = pygame.Surface(SIZE, depth=32)
        self.frame()
        prepare_for_play()

    def frame(self) -> float:
        """Make one frame, and return the milliseconds of work that it took."""
        began = time.process_time()
        self.app.tick(1 / 60)
        self._painter.paint(self._surface, self.app.picture(Viewport.of(*SIZE)))
        return 1000 * (time.process_time() - began)


def replay(name: str, level: str, **options: object) -> tuple[float, list[float]]:
    """Return the milliseconds to the slowest new screen, and for each frame of a replay."""
    game = floppybox.new(name, seed=1, **options)
    bot = floppybox.bot(name, level, seed=1)
    while not game.over and len(game.history) < 150:
        game.play(bot.choose(game))
    screen = Screen()
    screen.app.watch(game)
    new_screens = [screen.frame()]
    in_motion = []
    for _ in range(FRAMES):
        in_motion.append(screen.frame())
        if screen.app.wake() is None:
            screen.app.input.key("home")
    for key in "f1", "f1", "f8":  # the help, the game again, and all its art in another theme
        screen.app.input.guard.tick(2)
        screen.app.input.key(key)
        new_screens.append(screen.frame())
    return max(new_screens), in_motion


def frame_rows() -> Iterator[Row]:
    special = {
        "chase": {"level": "expert", "start_round": 200, "bombs": 5},  # 1,000 robots
        "cmaze": {"mode": "sweep"},
    }
    for name in games.NAMES:
        title = label_of(name).title
        new_screen, in_motion = replay(name, **{"level": "normal"} | special.get(name, {}))
        slow = statistics.quantiles(in_motion, n=100)[-1]
        yield Row(f"{title}: a whole new screen", new_screen, "ms", "100 ms", new_screen < 100)
        yield Row(f"{title}: a frame in motion, median", statistics.median(in_motion), "ms")
        yield Row(f"{title}: a frame in motion, 99th percentile", slow, "ms", "16 ms", slow < 16)


def rows() -> Iterator[Row]:
    starts = {
        "a bare pygame window (baseline)": (BARE,),
        "the shelf": (OURS,),
        "Chase": (OURS, "chase"),
    }
    for what, command in starts.items():
        seconds = statistics.median(launch(*command)[0] for _ in range(7))
        goal = () if command[0] is BARE else ("0.5 s", seconds < 0.5)
        yield Row(f"First frame, median of 7: {what}", seconds, "s", *goal)
    for what, command in starts.items():
        share = 100 * float(launch(*command, idle="1")[1])
        goal = () if command[0] is BARE else ("2%", share < 2)
        yield Row(f"Idle: {what}", share, "% of a core", *goal)
    yield from frame_rows()
