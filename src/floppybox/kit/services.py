"""What the shell does for a game's screens."""

from collections.abc import Callable, Mapping, Sequence, Set
from typing import Any, Protocol, TypeVar

from floppybox.engine.checks import Json
from floppybox.engine.record import Player
from floppybox.engine.scores import ScoreTable
from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView
from floppybox.ui.input import Action
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune

T = TypeVar("T")


class Files(Protocol):
    """The player's own files. A path is `folder/name` in the data store."""

    def names(self, folder: str) -> list[str]:
        """From A to Z."""

    def read(self, path: str, limit: int) -> bytes:
        """The file's bytes, or `BadFile`."""

    def write(self, path: str, data: bytes) -> str:
        """Keep a file, or raise `BadFile`. Returns where it is, in words."""

    def remove(self, path: str) -> None:
        """Delete a file, named as `names` lists it."""

    def nearby(self, name: str) -> str | None:
        """The path of this file in the current folder, in any letter case, if it is there."""

    def export(self, name: str, data: bytes) -> None:
        """Hand a file to the player: a download in a browser, else a path that is asked for."""

    def pick(self, title: str, limit: int, opened: Callable[[str, bytes], object]) -> None:
        """Ask the player for a file, and pass on its name and bytes."""


class Lobby(Protocol):
    """A server's table that has not started."""

    @property
    def seats(self) -> Mapping[str, Player]:
        """By `Rules.seat_names`, in lower case. A free seat has a person with no name."""

    def arrange(self, options: Json, players: Sequence[Player]) -> None:
        """Only the players' levels count."""


class Services(Protocol):
    """The shell, as one game sees it."""

    @property
    def lobby(self) -> Lobby | None:
        """While it is set, `Disk.setup` is asking about a table, and `start` arranges that."""

    @property
    def words_only(self) -> bool:
        """Whether the host has only typed lines and sentences.

        There no time passes between commands: the shell ticks in long strides for as long as
        `wake` is not None, so nothing may move for ever.
        """

    @property
    def draws_cells(self) -> bool:
        """Whether the host shows `cells` rather than `picture`."""

    @property
    def files(self) -> Files: ...

    @property
    def still(self) -> bool:
        """Whether to leave out all motion that is only for show. Always so with only words."""

    @property
    def preset(self) -> str:
        """The player's keys, one of `ui.input.PRESETS`."""

    @property
    def held(self) -> Set[str]:
        """The keys that are down. A terminal cannot tell, so there it is empty."""

    @property
    def pressing(self) -> Action | None:
        """The action of the region that the mouse's button or a finger is still down on."""

    @property
    def repeating(self) -> bool:
        """Whether the action in hand comes from a held key repeating."""

    def setting(self, name: str) -> Any:
        """The value of one of the disk's settings."""

    def recall(self, name: str) -> Any:
        """What was remembered under this name, or None. It comes from a file: check it."""

    def remember(self, name: str, value: object) -> None:
        """Keep JSON-ready data between runs. A setting's name changes that setting."""

    def sound(self, tune: Tune) -> None: ...

    def say(self, text: str) -> None:
        """Tell those who play by words alone what has just happened."""

    def notify(self, text: str) -> None:
        """Show a short notice over the screen, and say it."""

    def open(self, scene: Scene) -> None:
        """Put a page or another scene on top."""

    def close(self) -> None:
        """Take the top scene away."""

    def work(self, thought: Thought[T], done: Callable[[T], object]) -> None:
        """Think a little in each frame. It is dropped if the scene now on top is closed."""

    def help(self) -> None:
        """Show how to play."""

    def confirm(self, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
        """Ask before doing something. `yes` labels the button; Return is the safe answer."""

    def start(
        self,
        options: Json,
        *,
        seed: int | None = None,
        players: Sequence[Player] = (),
        tags: Mapping[str, str] = {},
    ) -> None:
        """Play a new game, closing all but the shelf.

        With no seed it takes the one from the command or link, once. The player is asked before
        an unfinished game is given up for it.
        """

    def try_out(self, options: Json, tags: Mapping[str, str] = {}) -> None:
        """Play a game that is neither saved nor scored, then come back to the scene on top."""

    def best(self, table: ScoreTable) -> int | None:
        """The top score. It reads a file, so keep the answer."""

    def best_game(self, table: ScoreTable) -> GameView[Any] | None:
        """The game that made the top score, if its replay can still be read."""
