"""What is new on the screen, for a listener, who cannot skim what has not changed."""

from floppybox.shell.app import App
from floppybox.shell.scenes.demo import DemoScene
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene
from floppybox.ui.text import plain


class Narrator:
    """It remembers what it has told. A host decides when to ask."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._scene: Scene | None = None
        self.words: list[str] = []  # the whole screen, as it was at the last `changes`
        self._prompt = self._focus = ""

    @property
    def moved_on(self) -> bool:
        """Whether another screen has come since the last `changes`."""
        return self._app.top is not self._scene

    def forget(self) -> None:
        """Everything is to be told again."""
        self._scene = None

    def happened(self) -> list[str]:
        """Since this was last asked. A demo plays in silence."""
        spoken = self._app.take_spoken()
        return [] if isinstance(self._app.top, DemoScene) else spoken

    def changes(self, together: bool = False) -> list[str]:
        """The lines that are new. With `together`, one altered line of a game brings them all."""
        if self.moved_on:
            self._scene, self.words = self._app.top, []
            self._prompt, self._focus = "", self._focused()
        before, self.words = self.words, self._app.words()
        new = [line for line in self.words if line not in before]
        gone = [line for line in before if line not in self.words]
        one_field = isinstance(self._scene, Page) and len(new) == len(gone) == 1
        return self.words if together and gone and not one_field else new

    def new_prompt(self) -> list[str]:
        """What may be typed, if that has changed."""
        before, self._prompt = self._prompt, self._app.prompt()
        return [self._prompt] if self._prompt not in ("", before) else []

    def new_focus(self) -> list[str]:
        """A page's control that has the focus, if that has changed."""
        before, self._focus = self._focus, self._focused()
        return [self._focus] if self._focus not in ("", before) else []

    def _focused(self) -> str:
        page = self._app.top
        return plain(page.focus_in_words()) if isinstance(page, Page) else ""
