"""Shows a match on the screen. Live play, replays, demos and guides all build on this."""

from collections.abc import Hashable
from typing import Any, Generic, TypeVar

from floppybox.engine.errors import BotFailed, IllegalMove
from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView
from floppybox.kit.commands import HINT
from floppybox.kit.controls import Controls
from floppybox.match.base import BaseMatch, Event, Hinted, Jumped, Moved
from floppybox.shell.context import Context
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.grid import Grid
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene
from floppybox.ui.text import sentence

M = TypeVar("M", bound=BaseMatch[Any])

_KEPT = "The game is as it was before this move. You can mend the bot's file and go on."
_CARRY = 0.1  # the most that a late move may make the next one early, in seconds


class GameScene(Scene, Generic[M]):
    """Gives a match the time for its turns, and passes its events on to the game's controls."""

    aid = HINT  # what the Tab key does

    def __init__(self, context: Context, match: M) -> None:
        self.context = context
        self.shell = context.shell
        self.match = match
        self.title = context.label.title
        self._since_move = 0.0
        match.listener = self._heard
        self.controls: Controls[Any] = context.disk.controls(context, match)

    @property
    def game(self) -> GameView[Any]:
        return self.match.game

    # What a game's screens may ask for, through their services

    def retry(self, count: int) -> None:
        raise IllegalMove("you are only watching")

    def start_again(self) -> None:
        raise IllegalMove("you are only watching")

    def leave(self) -> None:
        self.shell.close()

    # The match's events

    def _heard(self, event: Event) -> None:
        self.shell.dirty = True
        match event:
            case Hinted(move, reason):
                private = self.game.shows_secrets and not self.context.words_only
                self.shell.notify(reason, private=private)
                self.controls.hinted(move)
            case Moved(step):
                self._game_changed()
                self.controls.moved(step)
            case Jumped():
                self._game_changed()
                self.controls.reset()

    def _game_changed(self) -> None:
        self.shell.work.drop(self.match)
        late = self._since_move - self.controls.pace()
        keeps_time = not self.match.persons_turn and 0 <= late < _CARRY
        self._since_move = late if keeps_time else 0

    # Time

    @property
    def running(self) -> bool:
        """Whether the match may play the turns that need no person."""
        return True

    @property
    def thinking(self) -> bool:
        return self.shell.work.has(self.match)

    def think(self, thought: Thought[None]) -> None:
        """Think a little in each frame, unless the match is thinking already."""
        if not self.thinking:
            self.shell.work.add(self._minding_bot(thought), lambda _: None, self.match)

    def _minding_bot(self, thought: Thought[None]) -> Thought[None]:
        """Think, and if a programmer's bot fails, say why on a page. The game waits under it."""
        try:
            yield from thought
        except BotFailed as error:
            retry = Button("Load it again and go on", self.context.close, primary=True)
            buttons = Row(Button("Leave", self.shell.go_home, "q"), retry)
            blocks: list[Block] = [
                Paragraph(sentence(str(error)), "bad"),
                Paragraph(_KEPT),
                buttons,
            ]
            self.context.open(Page("Your bot has stopped", blocks))

    def _is_due(self) -> bool:
        return self.running and self.controls.ready and self._since_move >= self.controls.pace()

    def tick(self, seconds: float) -> None:
        self._since_move += seconds
        self.controls.tick(seconds)
        if self.running:
            self.match.run_turns(self._is_due, self.think)

    def wake(self) -> float | None:
        if self.running and self.match.must_think and not self.thinking:
            return 0
        if self.running and self.match.has_next and self.controls.ready:
            return soonest(self.controls.wake(), self.controls.pace() - self._since_move)
        return soonest(self.controls.wake())

    @property
    def question(self) -> Hashable:
        return None if self.match.spectating else self.controls.question

    def covered(self) -> None:
        self.controls.covered()

    def closed(self) -> None:
        self.shell.work.drop(self.match)
        self.controls.closed()

    def cells(self, grid: Grid) -> None:
        self.controls.cells(grid)


def soonest(*waits: float | None) -> float | None:
    """Return the shortest of some waits in seconds, where None stands for never."""
    return min((max(wait, 0) for wait in waits if wait is not None), default=None)
