"""A match as its players have it: input goes to the game's controls, and the result comes last."""

from abc import abstractmethod
from collections.abc import Sequence

from floppybox.shell.preferences import MUTE
from floppybox.shell.scenes.bar import Tool
from floppybox.shell.scenes.game import GameScene, M
from floppybox.ui.blocks import Block
from floppybox.ui.input import ANY_KEY, Action, Keys, TypedLine, shell
from floppybox.ui.picture import Picture

GAME_OVER = "game over: any key shows the result"

_RESULT = Action("result")


class SeatScene(GameScene[M]):
    """What play at one screen and play at a server's table share."""

    spectating = False
    ended = False  # the result has been shown
    pause_title = "Paused"

    @abstractmethod
    def show_result(self) -> None:
        self.ended = True

    @abstractmethod
    def undo(self) -> None: ...

    @abstractmethod
    def redo(self) -> None: ...

    @abstractmethod
    def hint(self) -> None: ...

    @abstractmethod
    def what_is_kept(self) -> str:
        """For a player who is about to leave."""

    def menu(self) -> Sequence[Block]:
        """The scene's own lines in the menu that Esc opens."""
        return self.controls.menu()

    def leave(self) -> None:
        self.shell.go_home()

    def _settle(self) -> None:
        super()._settle()
        self.ended = False

    @property
    def _ending(self) -> bool:
        return self.game.over and not self.ended

    def keys(self) -> Keys:
        return {ANY_KEY: _RESULT} if self.ended else self.controls.keys()

    @property
    def editing(self) -> TypedLine | None:
        return None if self.ended else self.controls.editing

    def act(self, action: Action) -> None:
        if self.ended:
            self.show_result()
        else:
            self.controls.act(action)

    def back(self) -> bool:
        return not self.ended and self.controls.back()

    def command(self, line: str) -> None:
        if self.ended:
            self.show_result()
        else:
            self.controls.command(line)

    def words(self) -> list[str]:
        return self.controls.words()

    def prompt(self) -> str:
        return self.controls.prompt()

    def _tools(self, p: Picture, own: Sequence[Tool]) -> list[Tool]:
        tools = [Tool("Menu", shell("menu"), "menu", "Esc"), *own]
        tools.append(Tool("Help", shell("help"), "help", "F1"))
        if p.shape != "tall":
            muted = self.shell.preferences.get(MUTE)
            tools.append(Tool("Sound", shell("mute"), "mute" if muted else "sound", wordy=False))
        return tools
