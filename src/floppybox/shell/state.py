"""What all the shell's scenes share: the stack of scenes, the store and what waits for the host."""

from collections import deque
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from floppybox import games
from floppybox.engine.checks import Json
from floppybox.kit.label import Label
from floppybox.shell.host import Host
from floppybox.shell.notices import Notices
from floppybox.shell.preferences import STILL, THEME, Preferences
from floppybox.shell.work import Work
from floppybox.store.storage import Storage
from floppybox.store.store import Store
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune
from floppybox.ui.theme import Theme, theme_for

_KEPT_FOR_HOST = 2000  # a host that never asks for words or sounds must not hoard them


class Waiting(NamedTuple):
    """An autosave that can be taken up."""

    path: str
    slot: str
    progress: str
    over: bool


def label_of(name: str) -> Label:
    label: Label = games.part(name, ".label").LABEL
    return label


class Shell:
    def __init__(
        self, storage: Storage, host: Host, overrides: Json, today: Callable[[], date]
    ) -> None:
        self.host, self.today = host, today
        self.store = Store(storage, games.from_record)
        self.preferences = Preferences(self.store.settings, overrides)
        self.stack: list[Scene] = []
        self._owners: list[str] = []  # the game that each scene belongs to
        self.work = Work()
        self.notices = Notices()
        self.spoken: deque[str] = deque(maxlen=_KEPT_FOR_HOST)
        self.sounds: deque[Tune] = deque(maxlen=4)
        self.held: set[str] = set()
        self.seed: int | None = None  # for the next new game
        # The scene that has opened the host's file picker, and what it does with the file.
        self.picking: tuple[Scene, Callable[[str, bytes], object]] | None = None
        self.waiting: dict[tuple[str, int], Waiting] = {}  # by path and fingerprint
        self.giving_up: Waiting | None = None  # what the next new game may replace
        self.idle = 0.0  # seconds since the last input
        self.watched = True  # false from going out of sight until the next input
        self.repeating = self.changed = self.cramped = self.done = False

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def backdrop(self) -> Scene:
        """The topmost scene that is not a page."""
        return next(scene for scene in reversed(self.stack) if not isinstance(scene, Page))

    @property
    def game_name(self) -> str:
        """The game whose scene is on top; empty on the shelf."""
        return self._owners[-1]

    @property
    def label(self) -> Label | None:
        return label_of(self.game_name) if self.game_name else None

    @property
    def theme(self) -> Theme:
        label = self.label
        return theme_for(self.preferences.get(THEME), label.original if label else "dos")

    @property
    def still(self) -> bool:
        if self.host.name == "lines":
            return True
        return bool(self.preferences.get(STILL._replace(default=self.host.still)))

    def notify(self, text: str, warning: bool = False) -> None:
        self.notices.add(text, warning)
        self.spoken.append(text)
        self.changed = True

    def cover(self) -> None:
        if self.stack:
            self.stack[-1].covered()

    def open(self, scene: Scene, owner: str = "") -> None:
        self.cover()
        self._owners.append(owner or (self.game_name if self.stack else ""))
        self.stack.append(scene)

    def close(self) -> None:
        """Take the top scene away, unless it is the shelf."""
        if len(self.stack) > 1:
            self.close_above(self.stack[-2])

    def close_above(self, scene: Scene) -> None:
        while self.stack[-1] is not scene and len(self.stack) > 1:
            gone = self.stack.pop()
            self._owners.pop()
            self.work.drop(gone)
            gone.closed()
        self.idle = 0

    def go_home(self) -> None:
        self.close_above(self.stack[0])
