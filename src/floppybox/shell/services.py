"""The shell's side of `kit.services.Services`."""

from collections.abc import Callable, Set
from typing import Any, TypeVar

from floppybox import games
from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile
from floppybox.engine.game import Game
from floppybox.engine.scores import ScoreTable
from floppybox.engine.thought import Thought
from floppybox.kit.disk import Disk
from floppybox.shell import starting
from floppybox.shell.pages import transfer
from floppybox.shell.preferences import KEYS
from floppybox.shell.scenes.play import PlayScene
from floppybox.shell.state import Shell, label_of
from floppybox.store.saves import safe_name
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune

T = TypeVar("T")


def _safe(path: str) -> str:
    folder, _, name = path.partition("/")
    return f"{folder}/{safe_name(name)}"


class GameServices:
    def __init__(self, shell: Shell, name: str) -> None:
        self.shell, self.name = shell, name
        self.store = shell.store
        self.label = label_of(name)
        self.disk: Disk[Any] = games.part(name, ".disk").DISK

    @property
    def host(self) -> str:
        return self.shell.host.name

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

    def new(self, *, seed: int | None = None, position: Json | None = None, **options: Any) -> Any:
        given = self.shell.seed if seed is None else seed
        game = games.new(self.name, seed=given, position=position, **options)
        if seed is None:
            self.shell.seed = None
        return game

    def start(self, game: Game[Any], slot: str = "") -> None:
        starting.start(self, game, slot)

    def try_out(self, game: Game[Any]) -> None:
        self.open(PlayScene(self, game, None))

    def best(self, table: ScoreTable) -> int | None:
        return next((entry.score for entry in self.store.scores.read(self.name, table)), None)

    def files(self, folder: str) -> list[str]:
        return sorted(self.store.storage.names(folder), key=str.casefold)

    def read(self, path: str, limit: int) -> bytes:
        storage = self.store.storage
        for spelling in (_safe(path), path):  # as it was written, or as `files` lists it
            if (data := storage.read(spelling, limit)) is not None:
                return data
        raise BadFile(f"{storage.where(path)}: there is no such file")

    def write(self, path: str, data: bytes) -> str:
        self.store.storage.write(_safe(path), data)
        return self.store.storage.where(_safe(path))

    def remove(self, path: str) -> None:
        self.store.storage.delete(path)

    def nearby(self, name: str) -> str | None:
        return self.store.storage.nearby(name)

    def export(self, name: str, data: bytes) -> None:
        transfer.export(self.shell, name, data)

    def pick_file(self, title: str, limit: int, opened: Callable[[str, bytes], object]) -> None:
        transfer.pick(self.shell, title, limit, opened)
