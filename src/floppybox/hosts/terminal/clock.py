"""Real time, handed to the shell."""

import time

from floppybox.shell.app import App

FRAME = 1 / 30  # seconds; a terminal gains nothing from more frames, and a slow line suffers


class Clock:
    def __init__(self, app: App) -> None:
        self._app = app
        self.skip()

    def skip(self) -> None:
        """The time since the last tick does not count."""
        self._ticked = time.monotonic()

    def tick(self) -> None:
        before, self._ticked = self._ticked, time.monotonic()
        self._app.tick(self._ticked - before)

    @property
    def since_tick(self) -> float:
        return time.monotonic() - self._ticked

    def wait(self) -> float | None:
        """Seconds until the next tick; None if only an event can change anything."""
        if self._app.busy:
            return 0
        if (wake := self._app.wake()) is None:
            return None
        return max(self._ticked + (wake or FRAME) - time.monotonic(), 0)
