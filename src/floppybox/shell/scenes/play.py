"""A game being played: its autosave, its computer players, undo and hints."""

from collections.abc import Callable
from itertools import islice
from typing import TYPE_CHECKING, Any

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.shell.pages.result import Results
from floppybox.shell.preferences import MUTE
from floppybox.shell.scenes import bar
from floppybox.shell.scenes.bar import Tool
from floppybox.shell.scenes.game import GameScene, soonest
from floppybox.store.journal import Journal
from floppybox.ui.geometry import Box
from floppybox.ui.input import ANY_KEY, Action, Keys, Line, shell
from floppybox.ui.picture import Picture

if TYPE_CHECKING:
    from floppybox.shell.services import GameServices

_LOOK_BACK = 64  # moves worked out at a time, in the search for the last choice
_RESULT = Action("result")


class PlayScene(GameScene):
    """Without a journal it is a trial: neither saved nor scored."""

    spectating = False

    def __init__(self, services: "GameServices", game: Game[Any], journal: Journal | None) -> None:
        self.journal, self.trial = journal, journal is None
        services.shell.giving_up = None
        self.results: Results | None = None
        self._undone: list[list[str]] = []
        self._computers_move: str | None = None
        super().__init__(services, game)

    def keep(self) -> None:
        if self.journal:
            self.journal.keep()

    def played(self) -> None:
        super().played()
        self._undone.clear()
        self._computers_move = self.shell.giving_up = None
        self.keep()

    def jumped(self) -> None:
        self._computers_move = self.results = None
        self.keep()
        super().jumped()

    def retry(self, count: int) -> None:
        if self.results:
            self.results.count()
        self._undone.clear()
        super().retry(count)

    def mark_assisted(self) -> None:
        self.game.assisted = True
        self.keep()

    def leave(self) -> None:
        if self.journal:
            self.shell.go_home()
        else:
            self.shell.close_above(self)
            self.shell.close()

    def closed(self) -> None:
        super().closed()
        if self.game.over:
            (self.results or Results(self)).count()
        if "daily" in self.game.tags and (self.game.history or self.game.assisted):
            self.services.remember("daily tried", self.game.tags["daily"])
        if self.journal:
            self.journal.close()

    # Undo, redo and hints

    def _last_choice(self) -> int | None:
        game, end = self.game, len(self.game.history)
        while end:
            first = max(end - _LOOK_BACK, 0)
            steps = list(islice(game.steps(first), end - first))
            for number in range(end - 1, first - 1, -1):
                step = steps[number - first]
                person = game.players[game.rules.seat(step.before)].level is None
                if person and self.controls.was_choice(step):
                    return number
            end = first
        return None

    def undo(self) -> None:
        if not self.services.disk.undo:
            raise FloppyboxError("this game runs in real time, so it has no undo")
        if (count := self._last_choice()) is None:
            raise FloppyboxError("there is nothing to take back")
        undone = [*self._undone, self.game.history[count:]]
        self.retry(count)
        self._undone = undone
        self.services.say("Taken back.")

    def redo(self) -> None:
        if not self._undone:
            raise FloppyboxError("there is nothing to play again")
        self._jump_ahead(self._undone.pop())
        self.services.say("Played again.")

    def adopt(self, moves: list[str]) -> None:
        """Take on moves that the computer has made for the player."""
        self._undone.clear()
        self._jump_ahead(moves)

    def _jump_ahead(self, moves: list[str]) -> None:
        for move in moves:
            self.game.play(move)
        self.jumped()

    def hint(self) -> None:
        if not self.persons_turn:
            raise FloppyboxError("there is no move for you to make just now")
        if not self.thinking:
            self.controls.covered()
            self.think("expert", self._show_hint)

    def _show_hint(self, move: str, reason: Callable[[], str]) -> None:
        if len(self.game.moves()) > 1:
            self.mark_assisted()
        self.shell.notify(reason())
        self.controls.hinted(move)

    # Time

    @property
    def _ending(self) -> bool:
        return self.game.over and self.results is None

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.shell.top is not self:
            return
        if self._computers_move is not None:
            self.play_if_due(self._computers_move)
        if self._ending and self.controls.ready:
            self.results = Results(self)
            self.results.open()
        elif level := self._level_to_start():
            self.think(level, lambda move, _: setattr(self, "_computers_move", move))

    def _level_to_start(self) -> str | None:
        """The level of a computer that is to move, and has not begun to think."""
        idle = not (self.game.over or self.thinking) and self._computers_move is None
        return self.level_to_move if idle else None

    def wake(self) -> float | None:
        ready = self.controls.ready
        if self._level_to_start() or (self._ending and ready):
            return 0
        due = self.until_due() if ready and self._computers_move is not None else None
        return soonest(self.controls.wake(), due)

    # Input and output

    def keys(self) -> Keys:
        return {ANY_KEY: _RESULT} if self.results else self.controls.keys()

    @property
    def editing(self) -> Line | None:
        return None if self.results else self.controls.editing

    def act(self, action: Action) -> None:
        if self.results:
            self.results.open()
        else:
            self.controls.act(action)

    def back(self) -> bool:
        return not self.results and self.controls.back()

    def command(self, line: str) -> None:
        if self.results:
            self.results.open()
        else:
            self.controls.command(line)

    def words(self) -> list[str]:
        return self.controls.words()

    def picture(self, p: Picture, box: Box) -> None:
        tools = [Tool("Menu", shell("menu"), "menu", "Esc")]
        if self._undone:
            tools.append(Tool("Redo", shell("redo"), "redo"))
        if self.services.disk.undo:
            tools.append(Tool("Undo", shell("undo"), "undo", "Ctrl-U"))
        tools.append(Tool("Hint", shell("hint"), "hint", "Tab"))
        tools.append(Tool("Help", shell("help"), "help", "F1"))
        if p.shape != "tall":
            muted = self.shell.preferences.get(MUTE)
            tools.append(Tool("Sound", shell("mute"), "mute" if muted else "sound", wordy=False))
        self.controls.picture(p, bar.draw(p, box, self.title, self._note(), tools))

    def _note(self) -> str:
        if self.thinking and self.persons_turn:
            return "thinking…"
        if self.results:
            return "game over: any key shows the result"
        notes = {"daily game": "daily" in self.game.tags, "trial": self.trial}
        notes["assisted"] = self.game.assisted and not self.trial
        return " · ".join(note for note, holds in notes.items() if holds)
