"""Tells the app how much real time has passed, and works out when to tell it next."""

import time

from floppybox.shell.app import App

FRAME = 1 / 30  # seconds; a terminal gains nothing from more frames, and a slow line suffers


class Clock:
    """Keeps the app's time in step with real time."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.skip()

    def skip(self) -> None:
        """Forget the time since the last tick, as after the job was stopped."""
        self._ticked = time.monotonic()

    def tick(self) -> None:
        before, self._ticked = self._ticked, time.monotonic()
        self._app.tick(self._ticked - before)

    @property
    def since_tick(self) -> float:
        return time.monotonic() - self._ticked

    def wait(self) -> float | None:
        """Return the seconds until the next tick, or None if only an event can change anything."""
        if self._app.busy:
            return 0
        wake = self._app.wake()
        if wake is None:
            return None
        return max(self._ticked + (wake or FRAME) - time.monotonic(), 0)
