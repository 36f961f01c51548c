"""Shows a match that is played at this screen, and offers its help: undo, redo and hints."""

from collections.abc import Callable
from typing import Any

from floppybox.kit.commands import HINT, REDO, UNDO
from floppybox.match.local import LocalMatch
from floppybox.match.tags import CHALLENGE, DAILY, PRACTICE, THREE
from floppybox.match.unfinished import Unfinished
from floppybox.shell.context import Context
from floppybox.shell.pages import starting
from floppybox.shell.pages.result import ResultPages
from floppybox.shell.scenes import bar
from floppybox.shell.scenes.seat import SeatScene
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.picture import Picture


class PlayScene(SeatScene[LocalMatch[Any]]):
    """A game at this screen. Its computers wait while a page is open."""

    def __init__(self, context: Context, match: LocalMatch[Any]) -> None:
        super().__init__(context, match)
        self.shell.matches[self] = match

    @property
    def running(self) -> bool:
        return self.shell.top is self

    def show_result(self) -> None:
        super().show_result()
        ResultPages(self.context, self.match, self.match.keeper).show()

    def start_again(self) -> None:
        given_up = None
        if self.match.keeper:
            given_up = Unfinished.of(self.match.keeper.place, self.match.whole)
            given_up = given_up._replace(restarted=True)
        context = self.context.giving_up(given_up)
        game = self.match.whole
        if game.rules.open_seed or THREE in game.tags or CHALLENGE in game.tags:
            starting.restart(context, game)
        else:
            starting.again(context, self.game)

    # Leaving

    @property
    def asks_to_leave(self) -> bool:
        if self.game.over or not self.match.keeper:
            return False
        return self.context.disk.asks_to_leave or not self.match.keeper.is_saved()

    def what_is_kept(self) -> str:
        if not self.match.keeper:
            return "This trial is not saved."
        if not self.match.keeper.is_saved():
            return "Your game could NOT be saved. The menu's Save can still write it to a file."
        if self.game.history and not self.game.over:
            return "Your game is saved, and the shelf will offer to continue it."
        return ""

    def leave(self) -> None:
        if self.match.trial:  # back to the scene that started it
            self.shell.close_above(self)
            self.shell.close()
        else:
            super().leave()

    def closed(self) -> None:
        super().closed()
        self.match.close()
        del self.shell.matches[self]

    # Help

    def with_help(self, title: str, yes: str, then: Callable[[], object]) -> None:
        """Do something that makes the game assisted. If the game still counts, ask first."""

        def go_on() -> None:
            self.shell.close_above(self)
            then()

        if self.match.counts and not self.shell.host.scripted:
            text = "This game would count as assisted from here on, with no medal or place."
            self.context.confirm(title, text, yes, go_on)
        else:
            go_on()

    def retry(self, count: int) -> None:
        self.with_help("Go back?", "Go back", lambda: self.match.retry(count))

    def undo(self) -> None:
        def undo() -> None:
            self.match.undo()
            self.context.say("Taken back.")

        self.match.last_choice()  # it raises if there is nothing to take back
        self.with_help("Take your move back?", "Undo", undo)

    def redo(self) -> None:
        self.match.redo()
        self.context.say("Played again.")

    def hint(self) -> None:
        def hint() -> None:
            self.controls.covered()
            self.think(self.match.hint())

        if not self.match.hint_is_help():
            hint()
        elif not self.thinking:
            self.with_help("Take a hint?", "Hint", hint)

    # Drawing

    def picture(self, p: Picture, box: Box) -> None:
        tools = self._tools(p, [HINT] if self.game.rules.real_time else [UNDO, HINT])
        if self.match.can_redo:  # at the row's loose end, so that no button moves under a finger
            tools.insert(len(tools) if p.shape == "short" else 1, REDO)
        self.controls.picture(p, bar.draw(p, box, self.title, self._note(), tools, self._marks()))

    def cells(self, grid: Grid) -> None:
        super().cells(grid)
        bar.marks_in_cells(grid, self._marks())

    def _note(self) -> str:
        if self.thinking and self.match.persons_turn:
            return "thinking…"
        return self.over_note

    def _marks(self) -> list[str]:
        """Return the words that say what this game counts for."""
        game = self.game
        marks = []
        day = game.tags.get(DAILY)
        if day:
            marks.append("daily game" if day == self.shell.today().isoformat() else f"daily {day}")
        if CHALLENGE in game.tags:
            marks.append("challenge")
        if self.match.trial:
            marks.append("trial")
        elif game.assisted:
            marks.append("assisted")
        elif PRACTICE in game.tags:
            marks.append("practice")
        return marks
