"""Shows a match to its players: input goes to the game's controls, and the result comes last."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from floppybox.engine.chance import settle_seed
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.kit.commands import HELP, MENU, SOUND
from floppybox.shell.preferences import MUTE
from floppybox.shell.scenes.game import GameScene, M
from floppybox.ui.blocks import Block
from floppybox.ui.commands import Command
from floppybox.ui.input import ANY_KEY, Action, Keys, TypedLine
from floppybox.ui.picture import Picture

_RESULT = Action("result")


class SeatScene(GameScene[M]):
    """What play at one screen and play at an online table have in common."""

    ended = False  # the result has been shown
    pause_title = "Paused"

    @abstractmethod
    def show_result(self) -> None:
        """Open the result page."""
        self.ended = True

    @abstractmethod
    def undo(self) -> None: ...

    @abstractmethod
    def redo(self) -> None: ...

    @abstractmethod
    def hint(self) -> None: ...

    def say_something(self) -> None:
        """Offer the things that may be said to an online table."""

    @property
    def asks_to_leave(self) -> bool:
        """Whether the player is asked before leaving."""
        return False

    @abstractmethod
    def what_is_kept(self) -> str:
        """Tell a player who is about to leave what will become of the game."""

    def menu(self) -> Sequence[Block]:
        """Return the scene's own lines for the menu that Esc opens."""
        return self.controls.menu()

    def leave(self) -> None:
        self.shell.go_home()

    def _game_changed(self) -> None:
        super()._game_changed()
        self.ended = False

    @property
    def _result_is_due(self) -> bool:
        shown_to_the_end = self.game.over and self.controls.ready
        return shown_to_the_end and not self.ended and self.shell.top is self

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._result_is_due:
            self.show_result()
        elif self._bot_is_due:
            self.think(self._let_bot_move())

    def wake(self) -> float | None:
        return 0 if self._result_is_due or self._bot_is_due else super().wake()

    @property
    def _bot_is_due(self) -> bool:
        """Whether a programmer's own bot has this player's seat at a table, and is to move."""
        at_table = self.shell.host.own_bot is not None and self.shell.visit is not None
        waiting = at_table and self.shell.top is self and not self.thinking
        return waiting and self.match.persons_turn and self.controls.ready

    def _let_bot_move(self) -> Thought[None]:
        bot = self.shell.host.own_bot
        assert bot
        seen = Game(self.game.rules, settle_seed(None), self.game.position())
        move = yield from bot.think(seen)
        if self.match.persons_turn:  # unless the player has moved for it meanwhile
            self.match.play(move)

    @property
    def over_note(self) -> str:
        """The note in the bar, once the player has closed the result to look at the board."""
        if self.ended and self.shell.top is self:
            press = "A" if self.shell.by_controller else "any key"
            return f"game over: {press} shows the result"
        return ""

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

    def focus_in_words(self) -> str:
        return self.controls.focus_in_words()

    def prompt(self) -> str:
        return self.controls.prompt()

    def _tools(self, p: Picture, own: Sequence[Command]) -> list[Command]:
        """Return the bar's buttons, with the scene's own in the middle."""
        tools = [MENU, *own, HELP]
        if p.shape != "tall":
            icon = "mute" if self.shell.preferences.get(MUTE) else "sound"
            tools.append(replace(SOUND, key="", icon=icon))
        return tools
