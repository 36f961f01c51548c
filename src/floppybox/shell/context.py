"""One disk's place in the shell: all that its screens, and the shell's pages about it, may use."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Set
from contextlib import suppress
from typing import Any, TypeVar

from floppybox import games
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.scores import ScoreTable
from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView
from floppybox.kit.disk import Disk
from floppybox.kit.services import Lobby, Services
from floppybox.match.library import Waiting
from floppybox.match.local import LocalMatch
from floppybox.match.playback import Playback
from floppybox.match.progress import Progress, progress
from floppybox.shell.preferences import KEYS
from floppybox.shell.state import Shell, label_of
from floppybox.store.seats import Seat
from floppybox.ui.input import Action
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune

T = TypeVar("T")


class Context(Services, ABC):
    """What opens a page or a scene is left to `services.py`, so that these can import this.

    `replacing` is an unfinished game that the player has agreed to give up for the next one.
    """

    lobby: Lobby | None = None

    def __init__(self, shell: Shell, name: str, replacing: Waiting | None = None) -> None:
        self.shell, self.name, self.replacing = shell, name, replacing
        self.store, self.library = shell.store, shell.library(name)
        self.label = label_of(name)
        self.disk: Disk[Any] = games.part(name, ".disk").DISK

    def giving_up(self, old: Waiting | None) -> "Context":
        return type(self)(self.shell, self.name, old)

    @abstractmethod
    def play(self, match: LocalMatch[Any]) -> None:
        """Put a match on the screen."""

    @abstractmethod
    def watch(self, playback: Playback[Any]) -> None: ...

    @abstractmethod
    def guide(self, then: Callable[[], object] | None = None) -> None: ...

    @abstractmethod
    def with_friends(self) -> None: ...

    @abstractmethod
    def return_to(self, seat: Seat) -> None: ...

    def progress(self, without: str | None = None) -> Progress:
        return progress(self.store, self.name, self.label.goals, without)

    def deal(self, options: Json, seed: int | None = None) -> Game[Any]:
        """With no seed it takes the one from the command or link, once."""
        game = games.new(self.name, seed=self.shell.seed if seed is None else seed, **options)
        if seed is None:
            self.shell.seed = None
        return game

    @property
    def words_only(self) -> bool:
        return self.shell.host.words_only

    @property
    def draws_cells(self) -> bool:
        return self.shell.host.draws_cells

    @property
    def still(self) -> bool:
        return self.shell.still

    @property
    def preset(self) -> str:
        return str(self.shell.preferences.get(KEYS))

    @property
    def held(self) -> Set[str]:
        return self.shell.held

    @property
    def pressing(self) -> Action | None:
        return self.shell.pressing

    @property
    def repeating(self) -> bool:
        return self.shell.repeating

    def setting(self, name: str) -> Any:
        setting = next(setting for setting in self.disk.settings if setting.name == name)
        return self.shell.preferences.get(setting, f"{self.name}.")

    def recall(self, name: str) -> Any:
        return self.store.settings.get(f"{self.name}.{name}")

    def remember(self, name: str, value: object) -> None:
        self.store.settings.set(f"{self.name}.{name}", value)

    def sound(self, tune: Tune) -> None:
        if tune not in self.shell.sounds:
            self.shell.sounds.append(tune)

    def say(self, text: str) -> None:
        self.shell.spoken.append(text)

    def notify(self, text: str) -> None:
        self.shell.notify(text)

    def open(self, scene: Scene) -> None:
        self.shell.open(scene, self.name)

    def close(self) -> None:
        self.shell.close()

    def work(self, thought: Thought[T], done: Callable[[T], object]) -> None:
        self.shell.work.add(thought, done, self.shell.top)

    def best(self, table: ScoreTable) -> int | None:
        return next((entry.score for entry in self.store.scores.read(self.name, table)), None)

    def best_game(self, table: ScoreTable) -> GameView[Any] | None:
        for entry in self.store.scores.read(self.name, table)[:1]:
            with suppress(FloppyboxError):  # the table's own page says what is wrong with it
                if entry.replay:
                    return GameView(self.store.saves.load(entry.replay, self.name), None)
        return None
