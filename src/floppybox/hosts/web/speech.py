"""What a screen reader is told: what has happened, and what is new on the screen."""

import re

from floppybox.shell.app import App
from floppybox.shell.scenes.demo import DemoScene
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene

_PAUSE = 2.0  # the least seconds between two reports while things move
_MOST_WHILE_MOVING = 6  # sentences in such a report
_HOW_TO_TYPE = re.compile(r"(^|(?<=[.!?]) )Type .*|, or type back(?=\.$)")


class Narrator:
    """While things move it reports events only, and seldom. When they rest it says what changed."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.words: list[str] = []  # the whole screen, for reading at leisure
        self._scene: Scene | None = None
        self._focus = ""
        self._events: list[str] = []
        self._spoke_at = -_PAUSE
        self._stale = True

    def news(self, now: float, changed: bool, typing: bool = False) -> list[str]:
        app = self._app
        spoken = app.take_spoken()
        self._events += [] if isinstance(app.top, DemoScene) else spoken
        self._stale |= changed
        if app.top is not self._scene:
            self._scene, self.words = app.top, []
            lines = self._changes()
        elif app.wake() != 0:
            lines = self._changes() if self._stale else []
            lines = [] if typing or isinstance(app.top, DemoScene) else lines
        elif self._events and now - self._spoke_at >= _PAUSE:
            lines, self._events = [], self._events[-_MOST_WHILE_MOVING:]
        else:
            return []
        news, self._events = list(dict.fromkeys([*self._events, *lines])), []
        self._spoke_at = now if news else self._spoke_at
        return news

    def _changes(self) -> list[str]:
        """Here there are keys and buttons, so the commands of the lines host are not offered."""
        before, focus = set(self.words), self._focus
        lines = (_HOW_TO_TYPE.sub("", line) for line in self._app.words())
        self.words, self._stale = [line for line in lines if line], False
        self._focus = self._focused()
        moved = [self._focus] if before and self._focus not in ("", focus) else []
        return [line for line in self.words if line not in before] + moved

    def _focused(self) -> str:
        page = self._app.top
        if not isinstance(page, Page) or page.view.focus not in page.controls:
            return ""
        number = f"{page.controls.index(page.view.focus) + 1}. "
        return next((line for line in self.words if line.startswith(number)), "")
