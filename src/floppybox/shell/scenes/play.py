"""A match played at this screen: its computers, its help and its saving."""

from collections.abc import Callable
from typing import Any

from floppybox.match.library import Waiting
from floppybox.match.local import LocalMatch
from floppybox.match.standing import DAILY
from floppybox.shell.context import Context
from floppybox.shell.pages import result, starting
from floppybox.shell.scenes import bar
from floppybox.shell.scenes.bar import Tool
from floppybox.shell.scenes.game import soonest
from floppybox.shell.scenes.seat import GAME_OVER, SeatScene
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import shell
from floppybox.ui.picture import Picture


class PlayScene(SeatScene[LocalMatch[Any]]):
    def __init__(self, context: Context, match: LocalMatch[Any]) -> None:
        self.trial = match.keeper is None
        super().__init__(context, match)
        self.shell.matches[self] = match

    @property
    def persons_turn(self) -> bool:
        return self.match.persons_turn

    @property
    def veiled(self) -> bool:
        return self.match.veiled

    def look(self) -> None:
        self.match.look()

    def play(self, move: str, follows: bool = False) -> None:
        self.match.submit(move, follows)

    def tag(self, name: str, text: str) -> None:
        self.match.tag(name, text)

    def start_again(self) -> None:
        keeper = self.match.keeper
        given_up = (
            Waiting.of(keeper.place, self.match.game)._replace(restarted=True) if keeper else None
        )
        starting.again(self.context.giving_up(given_up), self.game)

    def leave(self) -> None:
        if self.trial:
            self.shell.close_above(self)
            self.shell.close()
        else:
            super().leave()

    def closed(self) -> None:
        super().closed()
        self.match.close()
        del self.shell.matches[self]

    def what_is_kept(self) -> str:
        if not self.match.keeper:
            return "This trial is not saved."
        if not self.match.keeper.is_saved():
            return "Your game could NOT be saved. The menu can still write it to a file elsewhere."
        if self.game.history and not self.game.over:
            return "Your game is saved, and the shelf will offer to continue it."
        return ""

    # Help

    def with_help(self, title: str, yes: str, then: Callable[[], object]) -> None:
        """Do something that makes the game assisted. If it still counts, ask first."""

        def go_on() -> None:
            self.shell.close_above(self)
            then()

        if self.match.counts and not self.shell.host.scripted:
            text = "This game would count as assisted from here on, and stay off the tables."
            self.context.confirm(title, text, yes, go_on)
        else:
            go_on()

    def retry(self, count: int) -> None:
        self.with_help("Go back?", "Go back", lambda: self.match.retry(count))

    def undo(self) -> None:
        def undo() -> None:
            self.match.undo()
            self.context.say("Taken back.")

        self.match.last_choice()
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

    # Time

    @property
    def _computer_waits(self) -> bool:
        """Whether a computer is to move, and has not begun to think."""
        return bool(self.match.level_to_move) and not (self.thinking or self.match.prepared)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.shell.top is not self:
            return
        if self.match.prepared:
            self.move_if_due(self.match.play_prepared)
        if self._ending and self.controls.ready:
            self.show_result()
        elif self._computer_waits:
            self.think(self.match.think())

    def show_result(self) -> None:
        super().show_result()
        result.show(self.context, self, self.match.keeper)

    def wake(self) -> float | None:
        ready = self.controls.ready
        if self._computer_waits or (self._ending and ready):
            return 0
        due = self.until_due() if ready and self.match.prepared else None
        return soonest(self.controls.wake(), due)

    # Output

    def picture(self, p: Picture, box: Box) -> None:
        undo = [Tool("Undo", shell("undo"), "undo", "Ctrl-U")] * (not self.game.rules.real_time)
        tools = self._tools(p, [*undo, Tool("Hint", shell("hint"), "hint", "Tab")])
        if self.match.can_redo:  # at the row's loose end, so that no button moves under a finger
            tools.insert(
                len(tools) if p.shape == "short" else 1, Tool("Redo", shell("redo"), "redo")
            )
        self.controls.picture(p, bar.draw(p, box, self.title, self._note(), tools, self._marks()))

    def cells(self, grid: Grid) -> None:
        super().cells(grid)
        bar.marks_in_cells(grid, self._marks())

    def _note(self) -> str:
        if self.thinking and self.persons_turn:
            return "thinking…"
        return GAME_OVER if self.ended else ""

    def _marks(self) -> list[str]:
        game = self.game
        day = game.tags.get(DAILY)
        daily = "daily game" if day == self.shell.today().isoformat() else f"daily {day}"
        marks = {daily: day, "trial": self.trial, "assisted": game.assisted and not self.trial}
        return [mark for mark, holds in marks.items() if holds]
