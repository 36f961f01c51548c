"""When a screen reader is told what has happened, and what is new on the screen."""

from floppybox.shell.app import App
from floppybox.shell.narrator import Narrator

_PAUSE = 2.0  # the least seconds between two reports while things move
_MOST_WHILE_MOVING = 6  # sentences in such a report


class Speech:
    """While things move it reports events only, and seldom. When they rest it says what changed."""

    def __init__(self, app: App) -> None:
        self._app, self._narrator = app, Narrator(app)
        self._events: list[str] = []
        self._spoke_at = -_PAUSE
        self._stale = True

    @property
    def words(self) -> list[str]:
        """The whole screen, for reading at leisure."""
        return self._narrator.words

    def news(self, now: float, changed: bool, typing: bool = False) -> list[str]:
        self._events += self._narrator.happened()
        self._stale |= changed
        if self._narrator.moved_on:
            lines = self._changes()
        elif self._app.wake() != 0:
            lines = self._changes() if self._stale else []
            lines = [] if typing else lines
        elif self._events and now - self._spoke_at >= _PAUSE:
            lines, self._events = [], self._events[-_MOST_WHILE_MOVING:]
        else:
            return []
        news, self._events = list(dict.fromkeys([*self._events, *lines])), []
        self._spoke_at = now if news else self._spoke_at
        return news

    def _changes(self) -> list[str]:
        self._stale = False
        return [*self._narrator.changes(), *self._narrator.new_focus()]
