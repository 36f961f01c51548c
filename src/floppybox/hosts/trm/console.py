"""The loop that reads a described terminal's keys and paints its screen."""

import os
import signal
import sys
import termios
import tty
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from textual.events import Key
from textual.keys import Keys

from floppybox.hosts.terminal import abilities, keys, process
from floppybox.hosts.terminal.clock import Clock
from floppybox.hosts.terminal.line import Input, Output
from floppybox.hosts.trm.description import Description
from floppybox.hosts.trm.painter import Painter
from floppybox.shell.app import App
from floppybox.ui.grid import LEAST_COLUMNS, LEAST_ROWS

assert sys.platform != "win32"

_BELL = b"\a"
_LOOK_UP = 0.25  # seconds between looks at the screen's size, and for a signal to stop
_VT52_KEYS = {
    **{"\x1bA": (Keys.Up,), "\x1bB": (Keys.Down,), "\x1bC": (Keys.Right,), "\x1bD": (Keys.Left,)},
    **{"\x1bP": (Keys.F1,), "\x1bQ": (Keys.F2,), "\x1b?M": (Keys.Enter,)},
    **{f"\x1b?{letter}": str(digit) for digit, letter in enumerate("pqrstuvwxy")},
}


def _size() -> tuple[int, int]:
    """Return the screen's size, up to 80x24, since a TRM file's codes may reach no further."""
    try:
        width, height = os.get_terminal_size(1)
    except OSError:
        width = height = 0
    return min(width or LEAST_COLUMNS, LEAST_COLUMNS), min(height or LEAST_ROWS, LEAST_ROWS)


def _restore(modes: list[int | list[int | bytes]]) -> None:
    with suppress(termios.error):
        termios.tcsetattr(0, termios.TCSAFLUSH, modes)


class Console:
    """Plays on a terminal that a TRM file describes."""

    def __init__(self, app: App, terminal: Description) -> None:
        self._app, self._clock, self._painter = app, Clock(app), Painter(terminal)
        self._input, self._output = Input(abilities.encoding(), _VT52_KEYS), Output("ascii")
        self._size = (0, 0)
        self._stopping = False

    def play(self) -> None:
        with suppress(EOFError), process.handling([signal.SIGTSTP], self._stop):
            while True:
                with self._screen():
                    while not (self._app.done or self._stopping):
                        self._step()
                if self._app.done:
                    return
                self._app.input.hidden()
                process.stop_until_foreground()
                self._clock.skip()
                self._stopping = False

    def _stop(self, *_: object) -> None:
        self._stopping = True

    @contextmanager
    def _screen(self) -> Iterator[None]:
        """Put the terminal in raw mode for a while, since a coordinate may be any byte.

        Flow control stays on, because an old terminal needs it.
        """
        with ExitStack() as undo:
            if os.isatty(0):
                before = termios.tcgetattr(0)
                undo.callback(_restore, before)
                tty.setraw(0, termios.TCSADRAIN)
                raw = termios.tcgetattr(0)
                raw[tty.IFLAG] |= before[tty.IFLAG] & (termios.IXON | termios.ISTRIP)
                raw[tty.CFLAG] = before[tty.CFLAG]
                termios.tcsetattr(0, termios.TCSANOW, raw)
            undo.callback(lambda: self._output.send(self._painter.leave()))
            yield

    def _step(self) -> None:
        self._show()
        wait = self._clock.wait()
        events = self._input.read(_LOOK_UP if wait is None else min(wait, _LOOK_UP))
        self._clock.tick()
        for event in events:
            if isinstance(event, Key) and not self._app.done:
                self._key(keys.name_of(event))

    def _key(self, name: str | None) -> None:
        if name == keys.REDRAW:
            self._painter.forget()
            self._app.dirty = True
        elif name == keys.SUSPEND:
            self._stop()
        elif name:
            self._app.input.key(name)

    def _show(self) -> None:
        before = self._size
        self._size = _size()
        if self._app.dirty or self._size != before:
            self._output.send(self._painter.paint(self._app.cells(*self._size, 0, unicode=False)))
        if any(tune.bell for tune in self._app.take_sounds()):
            self._output.send(_BELL)
