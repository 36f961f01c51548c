"""What is worth saying after a command."""

from floppybox.shell.app import App
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene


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
        scene, words = self._app.top, self._app.words()
        news = words if again or scene is not self._scene else self._changes(words)
        self._scene, self._told = scene, words
        return [*happened, *(line for line in news if line not in happened)] or words

    def _changes(self, words: list[str]) -> list[str]:
        """Of a form, the line that was altered. A game's lines make sense only together."""
        if isinstance(self._scene, Page) and len(words) == len(self._told):
            altered = [new for new, old in zip(words, self._told, strict=True) if new != old]
            if len(altered) <= 1:
                return altered
        return [] if words == self._told else words
