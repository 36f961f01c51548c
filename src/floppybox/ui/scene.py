"""Defines a scene, which is whatever fills the screen: the shelf, a page, a game or an editor."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys, TypedLine
from floppybox.ui.picture import Picture


class Scene(ABC):
    """One screen, in the three forms that hosts show: a picture, cells and words.

    Any `FloppyboxError` from `act`, `tick` or `command` is shown to the player as a notice.
    """

    title = ""

    def keys(self) -> Keys:
        """Return what each key means just now."""
        return {}

    @property
    def editing(self) -> TypedLine | None:
        """The line that typing goes to, if any. Other keys, such as `enter`, go through `keys`."""
        return None

    @property
    def question(self) -> Hashable:
        """What the player is being asked. When it changes, the shell drops a held key, a double
        tap, and other input that was meant for the question before."""
        return None

    @abstractmethod
    def act(self, action: Action) -> None:
        """Do what a key or a click asked for."""

    def back(self) -> bool:
        """Take the Esc key and return True, or return False to leave it to the shell."""
        return False

    def covered(self) -> None:
        """Pause, since a scene has opened on top or the window is out of sight."""

    def refresh(self) -> None:
        """Catch up with what other scenes may have changed, now that this is on top again."""

    def closed(self) -> None:
        """Tidy up, since the scene has been taken away or the program is ending."""

    def tick(self, seconds: float) -> None:
        """Let time pass while this scene is on top."""

    def wake(self) -> float | None:
        """Return the seconds until the screen next changes: 0 while it moves, None for never."""
        return None

    @abstractmethod
    def picture(self, p: Picture, box: Box) -> None:
        """Draw in the box, on the theme's background."""

    @abstractmethod
    def cells(self, grid: Grid) -> None:
        """Draw on a grid of at least 80 x 24."""

    @abstractmethod
    def words(self) -> list[str]:
        """Return how things stand, in plain sentences."""

    def focus_in_words(self) -> str:
        """Name what is selected, if anything. A screen reader says it whenever it changes."""
        return ""

    def prompt(self) -> str:
        """Return what may be typed, in the host that has only words."""
        return ""

    @abstractmethod
    def command(self, line: str) -> None:
        """Do what a typed line asks for, in the host that has only words."""
