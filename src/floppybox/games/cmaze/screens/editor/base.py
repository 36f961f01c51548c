"""Keeps a draft from one run of the program to the next, for the editor and for keying in."""

from floppybox.engine.errors import BadFile
from floppybox.games.cmaze.rules import dta
from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.screens import maze_list
from floppybox.games.cmaze.screens.editor import unsaved
from floppybox.games.cmaze.screens.editor.draft import Draft
from floppybox.kit.services import Services
from floppybox.ui.blocks import Button, Paragraph, Row
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene

_KEEP_AFTER = 1.0  # seconds: a stroke changes many cells, and each write waits for the disk


class DraftScene(Scene):
    """A screen on which the maze with this label is changed."""

    def __init__(self, services: Services, maze: Maze, label: str) -> None:
        self.services, self.label = services, label
        self._saved = dta.as_saved(maze)  # what is shown is what would be saved
        self.draft = Draft(self._saved)
        self._waited = 0.0
        self._stored = next((s for s in unsaved.latest_first(services) if s.label == label), None)
        if self._stored:
            self.draft.change(dta.as_saved(self._stored.maze))
        self._kept = self.draft.maze
        if self.changed:
            services.notify("Here is the work that you had not saved. Undo clears it.")
        elif self._saved != maze:
            services.notify(maze_list.PLAIN_WALLS)

    @property
    def name(self) -> str:
        """The player's own file that holds the maze, if any does."""
        return maze_list.own_file(self.label)

    @property
    def changed(self) -> bool:
        return self.draft.maze != self._saved

    def _keep(self) -> None:
        """Write the draft down if it differs from the saved maze, and remove the older copy."""
        self._kept = self.draft.maze
        self._waited = 0.0
        old, services = self._stored, self.services
        try:
            self._stored = unsaved.keep(services, self.label, self._kept) if self.changed else None
            if old:
                old.remove()
        except BadFile as error:  # raised from `closed`, it would stop the program's exit half-way
            services.notify(str(error))

    def _forget(self) -> None:
        """Treat the draft as saved, which removes its stored copy."""
        self._saved = self.draft.maze
        self._keep()

    def saved_as(self, name: str) -> None:
        self.label = name
        self._forget()
        self.services.remember("maze", name)

    def tick(self, seconds: float) -> None:
        if self.draft.maze != self._kept:
            self._waited += seconds
            if self._waited >= _KEEP_AFTER:
                self._keep()

    def wake(self) -> float | None:
        return None if self.draft.maze == self._kept else _KEEP_AFTER - self._waited

    def covered(self) -> None:
        if self.draft.maze != self._kept:
            self._keep()

    def closed(self) -> None:
        self.covered()

    def back(self) -> bool:
        if not self.changed:
            return False
        services = self.services

        def saved(name: str) -> None:
            self.saved_as(name)
            services.close()

        def save() -> None:
            services.close()
            maze_list.offer_to_save(services, self.draft.maze, self.label, saved)

        def discard() -> None:
            self._forget()
            services.close()
            services.close()

        buttons = Row(
            Button("Save", save, "s", primary=True),
            Button("Discard", discard, "d"),
            Button("Cancel", services.close),
        )
        services.open(Page("Leave this maze?", [Paragraph("Your changes are not saved."), buttons]))
        return True
