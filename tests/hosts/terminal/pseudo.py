"""A program in a real pseudo-terminal, whose screen an emulator reads back."""

import os
import re
import select
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pyte
import pytest

from floppybox import games
from floppybox.store.folder import FolderStorage
from floppybox.store.store import Store
from tests.hosts.terminal.forked import Forked, heed_signals

PATIENCE = int(os.environ.get("FLOPPYBOX_PATIENCE", 60))  # seconds; CI is slow and busy
LOOK = 0.65  # seconds; longer than any gap that the guard takes for a double tap or a run
FLOPPYBOX = (sys.executable, "-m", "floppybox")
PROBE = (sys.executable, str(Path(__file__).with_name("probe.py")))
ESC, CTRL_C, CTRL_L, CTRL_Z = "\x1b", "\x03", "\x0c", "\x1a"

_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[<u")
_INHERITED = ("PATH", "HOME", "FLOPPYBOX_DATA", "PYTHONPATH", "LD_LIBRARY_PATH", "SYSTEMROOT")


def environment(**more):
    """With no display, and nothing of the developer's own terminal. None takes a name away."""
    env = {name: os.environ.get(name) for name in _INHERITED}
    env["SSH_TTY"] = None if sys.platform == "linux" else "1"  # or a window would open
    env |= {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | more
    return {name: value for name, value in env.items() if value is not None}


def store(folder=None):
    return Store(FolderStorage(Path(folder or os.environ["FLOPPYBOX_DATA"])), games.from_record)


def skip_guides(folder=None):
    for name in games.NAMES:
        store(folder).settings.set(f"{name}.guided", True)


def autosaved(name, folder=None):
    """The moves in the one unfinished game."""
    saves = store(folder).saves
    (path,) = saves.unfinished(name)
    game, journal = saves.resume(path)
    journal.close()
    return game.history


def posted(name):
    """The name and score of each entry in a game's tables."""
    tables = store().scores.tables(name, games.part(name, ".label").LABEL.goals.tables)
    return [(entry.name, entry.score) for _, table in tables for entry in table]


class Pseudo:
    """Runs a command in a terminal. A `fresh` Python is started in full, and is never forked."""

    def __init__(self, *command, size=(80, 24), fresh=False, **env):
        self._termios = pytest.importorskip("termios")
        self.master, self.slave = os.openpty()
        self._termios.tcsetwinsize(self.slave, size[::-1])
        self.modes_before = self.modes()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output, self.started = b"", time.monotonic()
        if command[0] == sys.executable and not (fresh or {"LANG", "LC_ALL"} & set(env)):
            self.process = Forked(command[1:], environment(**env), os.ttyname(self.slave))
        else:
            self.process = subprocess.Popen(
                command, env=environment(**env), preexec_fn=self._log_in
            )

    def _log_in(self):
        heed_signals()
        os.login_tty(self.slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def modes(self):
        return self._termios.tcgetattr(self.master)

    def send(self, data):
        os.write(self.master, data if isinstance(data, bytes) else data.encode())
        return self

    def answer(self, data):
        """As a person who has read the question: sooner, the keys might be meant for the last."""
        return self._watch(LOOK).send(data)

    def repeat(self, key, times):
        """A terminal sends a held key as it sends quick taps."""
        for _ in range(times):
            self.send(key)._watch(0.05)
        return self

    def _watch(self, seconds):
        end = time.monotonic() + seconds
        return self.until(lambda: time.monotonic() > end)

    def click(self, x, y, button=0):
        return self.send(f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m")

    def resize(self, width, height):
        self.screen.resize(height, width)
        self._termios.tcsetwinsize(self.master, (height, width))
        return self

    def receive(self, wait):
        """The bytes that come within the wait, not yet shown."""
        ready = select.select([self.master] if self.master else [], [], [], wait)[0]
        with suppress(OSError):
            return os.read(self.master, 1 << 16) if ready else b""
        return b""

    def show(self, data):
        self.output += data
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", data))

    def read(self, wait=0.05):
        """Take in all that is on its way. True if there was anything."""
        data = self.receive(wait)
        while data and (more := self.receive(0)):
            data += more
        self.show(data)
        return bool(data)

    @property
    def text(self):
        if self.screen.dirty:
            self.screen.dirty.clear()
            rows = (self.screen.buffer[y] for y in range(self.screen.lines))
            columns = range(self.screen.columns)
            self._text = "\n".join("".join(row[x].data for x in columns) for row in rows)
        return self._text

    def until(self, holds, what=""):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            ended = self.process.poll() is not None
            gave_up = (not self.read() and ended and not holds()) or time.monotonic() > deadline
            assert not gave_up, f"waited in vain for {what or holds}:\n{self.text}"
        return self

    def see(self, text):
        return self.until(lambda: text in self.text, repr(text))

    def lose(self, text):
        return self.until(lambda: text not in self.text, f"{text!r} to go")

    def place_of(self, text):
        self.see(text)
        rows = enumerate(self.text.split("\n"))
        return next((row.index(text), y) for y, row in rows if text in row)

    def status(self):
        self.until(lambda: self.process.poll() is not None, "the end")
        while self.read(0):
            pass
        return self.process.returncode
