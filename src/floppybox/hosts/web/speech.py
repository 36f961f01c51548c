"""Decides when a screen reader is told what has happened, and what is new on the screen."""

from floppybox.shell.app import App
from floppybox.shell.narrator import Narrator

INSTRUCTIONS = (
    "Arrows and Return work the menus, Escape goes back and F1 gives help. "
    "F4 makes the games wait while you listen, and Shift F4 says the screen again."
)

_PAUSE = 2.0  # the least seconds between two reports while things move


class Speech:
    """Tells each event once and in order, and the screen only when it has come to rest."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._narrator = Narrator(app)
        self._events = [INSTRUCTIONS]
        self._spoke_at = -_PAUSE
        self._stale = True  # the screen has changed since it was last described

    @property
    def words(self) -> list[str]:
        """The whole screen, for reading at leisure."""
        return self._narrator.words

    def say_again(self) -> None:
        """Describe the whole screen with the next news."""
        self._narrator.forget()
        self._stale = True

    def news(self, now: float, changed: bool, typing: bool = False) -> list[str]:
        """Return what to say now. While `typing`, the screen reader itself echoes the change."""
        self._events += self._narrator.happened()
        self._stale = self._stale or changed
        lines = []
        if self._narrator.at_rest:
            lines = self._changes()
        else:
            self._narrator.keep_up()
            if now - self._spoke_at < _PAUSE:
                return []
        news = self._events
        self._events = []
        if not typing:
            news = [*news, *(line for line in lines if line not in news)]
        if news:
            self._spoke_at = now
        return news

    def _changes(self) -> list[str]:
        """Return what is new on the screen. While it glides, only the selection is worth a look."""
        gliding = self._app.wake() == 0 and not self._narrator.moved_on
        if not self._stale:
            return []
        if gliding:
            return self._narrator.new_focus()
        self._stale = False
        return [*self._narrator.changes(), *self._narrator.new_focus()]
