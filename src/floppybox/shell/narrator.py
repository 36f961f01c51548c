"""Works out what is new on the screen, for a listener, who cannot skim what has not changed."""

from collections.abc import Hashable

from floppybox.shell.app import App
from floppybox.shell.scenes.demo import DemoScene
from floppybox.shell.scenes.seat import SeatScene
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene
from floppybox.ui.text import plain

_LONG_WAIT = 3  # seconds; a screen that stands for longer is there to be read


class Narrator:
    """Remembers what it has told, and tells only what is new. A host decides when to ask."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._scene: Scene | None = None
        self._asked: tuple[Scene, Hashable] | None = None
        self._told_question: Hashable = None
        self._lines: list[str] = []
        self._prompt = self._focus = ""
        self.words: list[str] = []  # the whole screen, as it was at the last `changes`

    @property
    def moved_on(self) -> bool:
        """Whether another screen has come since the last `changes`."""
        return self._app.top is not self._scene

    @property
    def at_rest(self) -> bool:
        """Whether the screen is worth describing, because it will stay until the player acts."""
        scene = self._app.top
        if not isinstance(scene, SeatScene):
            return True
        wake = scene.wake()
        if wake is None or wake > _LONG_WAIT:
            return not self._app.busy
        plays_on = scene.running and (scene.match.has_next or scene.match.must_think)
        return scene.controls.ready and not plays_on and wake != 0

    def forget(self) -> None:
        """Tell everything again at the next `changes`."""
        self._scene = None

    def happened(self) -> list[str]:
        """Return the events since this was last asked. A demo plays in silence."""
        spoken = self._app.take_spoken()
        return [] if isinstance(self._app.top, DemoScene) else spoken

    def changes(self, together: bool = False) -> list[str]:
        """Return the lines that are new. With `together`, one altered line of a game brings all."""
        if self.moved_on:
            self._scene = self._app.top
            self._lines = []
            self._prompt = self._focus = ""
        before = self._lines
        told_question = self._told_question
        self._told_question = self._app.top.question
        self._read_screen()
        new = [line for line in self._lines if line not in before]
        gone = [line for line in before if line not in self._lines]
        if self._told_question not in (None, told_question) and not together:
            # A new question comes last, and is told whole, even where it is worded like the last.
            return self._lines[self._lines.index(new[0]) :] if new else self._lines
        one_field = isinstance(self._scene, Page) and len(new) == len(gone) == 1
        return self._lines if together and gone and not one_field else new

    def keep_up(self) -> None:
        """Bring `words` up to date in mid-motion, when the player has been asked something else.

        They may have held a hand of cards, which the next player must not read.
        """
        asked = (self._app.top, self._app.top.question)
        if asked != self._asked:
            self._asked = asked
            self.words = self._app.words()

    def _read_screen(self) -> None:
        """Put the top scene into words.

        Where keys move a focus, a page's controls stay out of `_lines`: each is told when the focus
        reaches it.
        """
        page = self._app.top
        self._asked = (page, page.question)
        if isinstance(page, Page) and not self._app.shell.host.words_only:
            self._lines = [plain(line) for line in page.text_in_words()]
            self.words = [*self._lines, *map(plain, page.controls_in_words())]
        else:
            self._lines = self.words = self._app.words()

    def new_prompt(self) -> list[str]:
        """Return what may be typed, if that has changed."""
        before = self._prompt
        self._prompt = self._app.prompt()
        return [] if self._prompt in ("", before) else [self._prompt]

    def new_focus(self) -> list[str]:
        """Return the name of what is selected, if that has changed."""
        before = self._focus
        self._focus = plain(self._app.top.focus_in_words())
        return [] if self._focus in ("", before) else [self._focus]
