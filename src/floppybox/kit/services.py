"""What the shell does for a game's screens."""

from collections.abc import Callable, Set
from typing import Any, Protocol, TypeVar

from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.engine.rules import S
from floppybox.engine.scores import ScoreTable
from floppybox.engine.thought import Thought
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune

T = TypeVar("T")


class Services(Protocol):
    """The shell, as one game sees it."""

    @property
    def host(self) -> str:
        """`window`, `terminal`, `web` or `lines`.

        In `lines` no time passes between commands: the shell ticks in long strides for as long as
        `wake` is not None, so nothing may move for ever there.
        """

    @property
    def still(self) -> bool:
        """Whether to leave out all motion that is only for show. Always so in `lines`."""

    @property
    def preset(self) -> str:
        """The player's keys, one of `ui.input.PRESETS`."""

    @property
    def held(self) -> Set[str]:
        """The keys that are down. A terminal cannot tell, so there it is empty."""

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

    def new(self, *, seed: int | None = None, position: Json | None = None, **options: Any) -> Any:
        """A `Game` of this disk. With no seed it takes the one from the command or link, once."""

    def start(self, game: Game[Any], slot: str = "") -> None:
        """Play a game, closing all but the shelf. Set its `players` and `tags` first.

        It saves itself in a slot (a lower-case word, such as `puzzle`), and the player is asked
        before an unfinished game in that slot is given up.
        """

    def try_out(self, game: Game[Any]) -> None:
        """Play a game that is neither saved nor scored, then come back to the scene on top."""

    def best(self, table: ScoreTable) -> int | None:
        """The top score. It reads a file, so keep the answer."""

    def files(self, folder: str) -> list[str]:
        """The names of the player's files in a folder of the data store, from A to Z."""

    def read(self, path: str, limit: int) -> bytes:
        """The file `folder/name` from the data store, or `BadFile`."""

    def write(self, path: str, data: bytes) -> str:
        """Keep the file `folder/name`, or raise `BadFile`. Returns where it is, in words."""

    def remove(self, path: str) -> None:
        """Delete the file `folder/name`, as `files` lists it."""

    def nearby(self, name: str) -> str | None:
        """The path of this file in the current folder, in any letter case, if it is there."""

    def export(self, name: str, data: bytes) -> None:
        """Hand a file to the player: a download in a browser, else a path that is asked for."""

    def pick_file(self, title: str, limit: int, opened: Callable[[str, bytes], object]) -> None:
        """Ask the player for a file, and pass on its name and bytes."""


class Match(Protocol[S]):
    """One game being played or shown."""

    game: Game[S]

    @property
    def spectating(self) -> bool:
        """Whether this is a replay, a guide or the computer on show. Controls then get no input."""

    @property
    def trial(self) -> bool:
        """Whether it came from `Services.try_out`."""

    @property
    def persons_turn(self) -> bool:
        """Whether the next move is to come from the controls."""

    def play(self, move: str) -> None:
        """Play and save a move, then call `Controls.moved`. It may raise `IllegalMove`."""

    def retry(self, count: int) -> None:
        """Go back to the first `count` moves and play on, closing any pages above the game."""

    def point_out(self, move: str) -> None:
        """Have the controls show a move as a hint."""

    def leave(self) -> None:
        """Go to the shelf without asking. The game stays saved."""
