"""Holds what all scenes share: the stack of scenes, the store, and what waits for the host."""

from collections import deque
from collections.abc import Callable
from datetime import date
from typing import Any, Protocol

from floppybox import games
from floppybox.engine.checks import Json
from floppybox.kit.label import Label
from floppybox.match.library import Library
from floppybox.match.local import LocalMatch
from floppybox.shell.host import Host
from floppybox.shell.notices import Notices
from floppybox.shell.preferences import LISTENING, STILL, THEME, Preferences
from floppybox.shell.work import Work
from floppybox.store.storage import Storage
from floppybox.store.store import Store
from floppybox.ui.input import Action
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune
from floppybox.ui.theme import Theme, theme_for

_KEPT_FOR_HOST = 2000  # a host that never asks for words or sounds must not hoard them


def label_of(name: str) -> Label:
    """Return what the shelf shows of a game."""
    label: Label = games.part(name, ".label").LABEL
    return label


def daily_titles() -> dict[str, str]:
    """Return the names of the daily three, each with what the shelf calls it."""
    return {name: label_of(name).daily for name in games.NAMES if label_of(name).daily}


class AtTable(Protocol):
    """What the shell needs of a stay at an online table, which goes on under any open page."""

    screen: Scene  # when this is closed, so is the stay

    def close(self) -> None: ...

    @property
    def place(self) -> str: ...

    @property
    def your_turn(self) -> bool: ...

    @property
    def expecting(self) -> bool: ...

    def tick(self, seconds: float) -> None: ...

    def wake(self) -> float | None: ...


class Shell:
    """The state of the whole program, apart from what each scene keeps for itself."""

    def __init__(
        self, storage: Storage, host: Host, overrides: Json, today: Callable[[], date]
    ) -> None:
        self.host = host
        self.today = today
        self.store = Store(storage, games.from_record)
        self.preferences = Preferences(self.store.settings, overrides)
        self.stack: list[Scene] = []
        self._owners: list[str] = []  # the game that each scene belongs to
        self.work = Work()
        self.notices = Notices()
        self.spoken: deque[str] = deque(maxlen=_KEPT_FOR_HOST)
        self.sounds: deque[Tune] = deque(maxlen=4)
        self.matches: dict[Scene, LocalMatch[Any]] = {}  # those on the stack, by their scenes
        self.visit: AtTable | None = None
        self._libraries: dict[str, Library] = {}
        self.held: set[str] = set()  # the keys that are down
        self.pressing: Action | None = None  # what a button or a finger is down on
        self.by_controller = False  # the last input came from a game controller
        self.repeating = False  # the action in hand comes from a held key
        self.idle = 0.0  # seconds since the last input
        self.watched = True  # false from going out of sight until the next input
        self.dirty = True  # the screen has to be drawn again
        self.cramped = False  # the terminal is too small
        self.done = False  # the player has quit

    def library(self, name: str) -> Library:
        """Return the ways into one game's stored games."""
        if name not in self._libraries:
            self._libraries[name] = Library(self.store, name, self.today, label_of(name).goals)
        return self._libraries[name]

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def backdrop(self) -> Scene:
        """The topmost scene that is not a page."""
        return next(scene for scene in reversed(self.stack) if not isinstance(scene, Page))

    @property
    def game_name(self) -> str:
        """The game whose scene is on top, or an empty string on the shelf."""
        return self._owners[-1]

    @property
    def label(self) -> Label | None:
        return label_of(self.game_name) if self.game_name else None

    @property
    def theme(self) -> Theme:
        label = self.label
        return theme_for(self.preferences.get(THEME), label.original if label else "dos")

    @property
    def listening(self) -> bool:
        """Whether the player goes by words alone, so that nothing may move on by itself."""
        return self.host.words_only or (self.host.speaks and self.preferences.get(LISTENING))

    @property
    def still(self) -> bool:
        if self.listening:
            return True
        return bool(self.preferences.get(STILL._replace(default=self.host.still)))

    def notify(self, text: str, warning: bool = False, private: bool = False) -> None:
        """Show a notice and say it. A private one is not said: a screen reader keeps a log."""
        self.notices.add(text, warning, private)
        if not private:
            self.spoken.append(text)
        self.dirty = True

    def show_warnings(self) -> None:
        """Show as notices any trouble that the store has met."""
        for warning in self.store.trouble.take():
            self.notify(warning, warning=True)

    def cover(self) -> None:
        """Tell the top scene that the player can no longer see it."""
        if self.stack:
            self.stack[-1].covered()

    def open(self, scene: Scene, owner: str = "") -> None:
        """Put a scene on top. It belongs to the game `owner`, or else to the one below."""
        self.cover()
        self._owners.append(owner or (self.game_name if self.stack else ""))
        self.stack.append(scene)

    def close(self) -> None:
        """Take the top scene away, unless it is the shelf."""
        if len(self.stack) > 1:
            self.close_above(self.stack[-2])

    def close_above(self, scene: Scene) -> None:
        """Take away every scene that lies over this one."""
        while self.stack[-1] is not scene and len(self.stack) > 1:
            gone = self.stack.pop()
            self._owners.pop()
            self.work.drop(gone)
            gone.closed()
            if self.visit and gone is self.visit.screen:
                self.visit.close()
        self.idle = 0

    def go_home(self) -> None:
        """Close everything but the shelf, and bring that up to date: it shows behind a page."""
        if len(self.stack) > 1:
            self.close_above(self.stack[0])
            self.top.refresh()
