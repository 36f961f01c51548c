"""Remake docs/images/terminal-*.png by playing in a real xterm.

It needs Xvfb, xterm, xdotool, ImageMagick and the DejaVu fonts. Name shots to remake only those.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from floppybox import games
from floppybox.hosts.kinds import TERMINAL
from floppybox.shell.app import App
from floppybox.store.folder import FolderStorage

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
TRUE_COLOUR = {"COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
PATIENCE = 60  # seconds for the first screen
LOOK = 0.65  # seconds between steps; a second Return that came sooner would count as held


class Shot(NamedTuple):
    arguments: str
    steps: str = ""  # xdotool's names for keys; =text to type a line; +N to wait N seconds
    size: str = "80x24"
    environment: dict[str, str] = TRUE_COLOUR


SORRY = Shot("sorry --seed 3", "Return space +4 Down")
SHOTS = {
    "shelf": Shot(""),
    "cmaze": Shot("cmaze --maze pinball --seed 4", "KP_Prior +2 KP_End +2.5"),
    "chase": Shot(
        "chase 3 --seed 3 --start-round 9", "KP_Begin +0.5 b +1 t +1 KP_End +1 KP_End +2"
    ),
    "sorry": SORRY,
    "peanut": Shot("peanut --seed 3", "space =mug Return Return"),
    "plain": SORRY._replace(environment={"NO_COLOR": "1", "LC_ALL": "C"}),
}


@contextmanager
def running(command: list[str], **more) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **more) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with running(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"


def skip_guides(folder: Path) -> None:
    app = App(FolderStorage(folder), TERMINAL)
    for name in games.NAMES:
        app.shell.store.settings.set(f"{name}.guided", True)
    app.close()


@contextmanager
def xterm(screen: str, shot: Shot) -> Iterator["Xterm"]:
    with tempfile.TemporaryDirectory() as folder:
        skip_guides(Path(folder))
        env = {"PATH": os.environ["PATH"], "DISPLAY": screen, "FLOPPYBOX_DATA": folder}
        game = [sys.executable, "-m", "floppybox", *shot.arguments.split(), "--ui", "terminal"]
        settings = [f"{name}={value}" for name, value in shot.environment.items()]
        look = ["-fa", "DejaVu Sans Mono", "-fs", "11", "-b", "0", "-geometry", shot.size]
        look += ["-xrm", "XTerm*forceBoxChars: true"]
        command = ["xterm", "-hold", *look, "-e", "env", *settings, *game]
        with running(command, env=env | {"LC_ALL": "C.UTF-8"}, cwd=folder):
            yield Xterm(env)


class Xterm:
    def __init__(self, env: dict[str, str]) -> None:
        self._env = env
        self._window = self._run("xdotool", "search", "--sync", "--onlyvisible", "--class", "xterm")
        self._run("xdotool", "mousemove", "1599", "1199", "windowfocus", "--sync", self._window)
        deadline = time.monotonic() + PATIENCE
        while int(self._capture("-format", "%k", "info:")) < 4:  # the colours on the screen
            if time.monotonic() > deadline:
                raise TimeoutError("nothing was painted")
            time.sleep(0.2)

    def _run(self, *command: str) -> str:
        return subprocess.check_output(command, env=self._env, text=True, timeout=PATIENCE).strip()

    def _capture(self, *options: str) -> str:
        return self._run("import", "-silent", "-window", self._window, *options)

    def play(self, steps: str) -> None:
        for step in steps.split():
            if step.startswith("+"):
                time.sleep(float(step))
            elif step.startswith("="):
                self._run("xdotool", "type", step[1:].replace("_", " ") + "\r")
            else:
                self._run("xdotool", "key", step)
            time.sleep(LOOK)

    def save(self, path: Path) -> None:
        self._capture("+dither", "-colors", "255", "-strip", f"PNG8:{path}")


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with display() as screen:
        for name in sys.argv[1:] or SHOTS:
            with xterm(screen, SHOTS[name]) as terminal:
                terminal.play(f"{SHOTS[name].steps} +0.5")
                terminal.save(IMAGES / f"terminal-{name}.png")


if __name__ == "__main__":
    main()
