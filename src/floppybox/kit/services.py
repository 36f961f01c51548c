"""Defines what the shell does for a game's screens."""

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
        """List the files in a folder, from A to Z."""

    def read(self, path: str, limit: int) -> bytes:
        """Return a file's bytes, or raise `BadFile`."""

    def write(self, path: str, data: bytes) -> str:
        """Keep a file and return where it is, in words, or raise `BadFile`."""

    def remove(self, path: str) -> None:
        """Delete a file, named as `names` lists it."""

    def nearby(self, name: str) -> str | None:
        """Find a file in the current folder, in any letter case, and return its path."""

    def export(self, name: str, data: bytes) -> None:
        """Hand a file to the player: a download in a browser, else a path that is asked for."""

    def pick(self, title: str, limit: int, opened: Callable[[str, bytes], object]) -> None:
        """Ask the player for a file, and pass on its name and bytes."""


class Lobby(Protocol):
    """An online table whose game has not started."""

    @property
    def seats(self) -> Mapping[str, Player]:
        """Who has each seat, by its name in lower case. A free seat has a nameless person."""

    def arrange(self, options: Json, players: Sequence[Player]) -> None:
        """Set the table's options, and which seats go to computers of which levels."""


class Services(Protocol):
    """The shell, as one game sees it."""

    @property
    def lobby(self) -> Lobby | None:
        """The table that `Disk.setup` is asking about, if any. `start` then arranges it."""

    @property
    def words_only(self) -> bool:
        """Whether the host has only typed lines and sentences.

        There no time passes between commands: the shell ticks in long strides for as long as
        `wake` is not None, so nothing may move for ever.
        """

    @property
    def listening(self) -> bool:
        """Whether the player goes by words alone: in plain lines, or with a screen reader.

        A game in real time should then move only when it is told to.
        """

    @property
    def draws_cells(self) -> bool:
        """Whether the host shows `cells` rather than `picture`."""

    @property
    def by_controller(self) -> bool:
        """Whether the player is using a game controller, so that no key should be named."""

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
        """Return the value of one of the disk's settings."""

    def recall(self, name: str) -> Any:
        """Return what was remembered under a name, or None. It comes from a file: check it."""

    def remember(self, name: str, value: object) -> None:
        """Keep JSON-ready data between runs. A setting's name changes that setting."""

    def sound(self, tune: Tune) -> None:
        """Play a tune."""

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

        Without a seed it takes that of the command or link, if any. The player is asked before an
        unfinished game is given up for it.
        """

    def try_out(self, options: Json, tags: Mapping[str, str] = {}) -> None:
        """Play a game that is neither saved nor scored, then come back to the scene on top."""

    def start_again(self) -> None:
        """Give up the game on the screen, unasked, for a new deal with the same options."""

    def retry(self, count: int) -> None:
        """Take the game on the screen back to its first `count` moves, and close any pages."""

    def point_out(self, move: str) -> None:
        """Have the controls of the game on the screen show a move as a hint."""

    def leave(self) -> None:
        """Leave the game on the screen without asking. It stays saved."""

    def best(self, table: ScoreTable) -> int | None:
        """Return a table's top score. This reads a file, so keep the answer."""

    def best_game(self, table: ScoreTable) -> GameView[Any] | None:
        """Return the game that made a table's top score, if its replay can be read."""

    def rival(self) -> GameView[Any] | None:
        """Return the friend's finished game that the one on the screen answers, if there is one."""
