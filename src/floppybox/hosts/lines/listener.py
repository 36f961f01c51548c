"""Hears from an online table while the host is blocked, waiting for a typed line."""

import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Lock, Thread

from floppybox.hosts.sockets import Socket
from floppybox.hosts.terminal.clock import Clock
from floppybox.shell.app import App

_GLANCE = 0.01  # seconds between looks for an answer


class Listener:
    """A thread that ticks the app when a message comes.

    The thread starts with the first connection. Whoever uses the app must hold `lock`.
    """

    def __init__(self) -> None:
        self.lock, self._woken = Lock(), Event()
        self._thread: Thread | None = None
        self._app: App | None = None

    def attend(self, app: App, tell: Callable[[], object]) -> None:
        """Tick this app from now on, and call `tell` whenever it may have news."""
        self._app, self._clock, self._tell = app, Clock(app), tell

    def connect(self, url: str) -> Socket:
        if not self._thread:
            self._thread = Thread(target=self._listen, daemon=True)
            self._thread.start()
        return Socket(self._woken.set, url)

    def await_answer(self) -> None:
        """Wait for the server's answer to a command, before the next command is read."""
        while self._app and self._app.expecting:
            time.sleep(_GLANCE)
            self._clock.tick()
            self._app.play_out()
        self._woken.set()  # the next tick may be due sooner now

    def stop(self) -> None:
        with self.lock:
            self._app = None

    def _listen(self) -> None:
        wait = None
        with suppress(OSError):  # nobody is listening any more
            while True:
                self._woken.wait(wait)
                with self.lock:
                    self._woken.clear()
                    if not self._app:
                        return
                    self._clock.tick()
                    self._app.play_out()
                    self._tell()
                    wait = self._clock.wait()
