"""What is worth saying after a command."""

from floppybox.shell.app import App
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene

_HOW_TO_TYPE = "Type "


class Narrator:
    """A listener cannot skim, so what has not changed is not said again unless asked for."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._scene: Scene | None = None
        self._told: list[str] = []

    def news(self, again: bool = False) -> list[str]:
        happened = self._app.take_spoken()
        if self._app.done:
            return happened
        scene, words = self._app.top, [*self._app.words(), *filter(None, [self._app.prompt()])]
        news = words if again or scene is not self._scene else self._changes(words)
        self._scene, self._told = scene, words
        return [*happened, *(line for line in news if line not in happened)] or words

    def _changes(self, words: list[str]) -> list[str]:
        """A game's lines make sense only together, so if one is altered they are all said."""
        new = [line for line in words if line not in self._told]
        gone = [line for line in self._told if line not in words]
        if not gone or (isinstance(self._scene, Page) and len(new) == len(gone) == 1):
            return new
        return [line for line in words if line in new or not line.startswith(_HOW_TO_TYPE)]
