"""The window: its first frame, the work in a frame, and what it costs while idle.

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

import floppybox
from benchmarks.measure import Row
from floppybox.hosts.window.host import prepare_for_play
from floppybox.hosts.window.painter import Painter
from floppybox.shell.app import App
from floppybox.shell.host import Host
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
    if not self._painter.unfinished:
        Window.paint = paint
        threading.Thread(target=report).start()
Window.paint = first
main()
"""


def launch(code: str, *arguments: str, **more: str) -> tuple[float, str]:
    """Seconds to the first frame, and whatever was printed after it."""
    env = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_FRAMEBUFFER_ACCELERATION": "0", **os.environ}
    env |= {} if env.get("DISPLAY") else {"SDL_VIDEODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.json").write_text('{"chase.guided": true}')
        command, began = [sys.executable, "-c", REPORT + code, *arguments], time.perf_counter()
        env |= {"FLOPPYBOX_DATA": folder, **more}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
            process.stdout.readline()
            return time.perf_counter() - began, process.stdout.read()


def frames(name: str, level: str, **options: object) -> tuple[list[float], float]:
    """Milliseconds for each frame of a replay, and the longest that a picture stayed unfinished."""
    import pygame

    game, bot = floppybox.new(name, seed=1, **options), floppybox.bot(name, level, seed=1)
    while not game.over and len(game.history) < 150:
        game.play(bot.choose(game))
    app, painter, viewport = App(MemoryStorage(), Host()), Painter(hurried=True), Viewport.of(*SIZE)
    surface, times = pygame.Surface(SIZE, depth=32), []
    painter.paint(surface, app.picture(viewport))  # the shelf, which is the window's first frame
    prepare_for_play()
    app.watch(game)
    unfinished = longest = 0.0
    for _ in range(FRAMES):
        began = time.perf_counter()
        app.tick(1 / 60)
        picture = app.picture(viewport)
        painter.paint(surface, picture, time.perf_counter() - began)
        times.append(1000 * (time.perf_counter() - began))
        longest = max(longest, unfinished + times[-1])
        unfinished = (unfinished + times[-1]) * painter.unfinished
        if app.wake() is None:
            app.input.key("home")
    return times, longest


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
    scenes = {
        "Chase from 1,000 robots": frames("chase", "expert", start_round=200, bombs=5),
        "CMAZE": frames("cmaze", "normal", mode="sweep"),
        "SORRY!": frames("sorry", "normal"),
        "Peanut Butter": frames("peanut", "normal"),
    }
    for what, (times, unfinished) in scenes.items():
        measures = {
            "median": statistics.median(times),
            "99th percentile": statistics.quantiles(times, n=100)[-1],
            "slowest, with new art to draw": max(times),
        }
        for measure, cost in measures.items():
            most = 16 if measure.startswith("slowest") else 8
            yield Row(f"A frame of {what}: {measure}", cost, "ms", f"{most} ms", cost < most)
        yield Row(f"Until a new picture of {what} is whole, longest", unfinished, "ms")
