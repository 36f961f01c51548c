"""A match on the screen: what live play, replays, demos and guides share."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, Protocol, TypeVar

from floppybox.engine.errors import IllegalMove
from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView
from floppybox.kit.controls import Controls
from floppybox.match.referee import Event, Hinted, Jumped, Moved
from floppybox.shell.context import Context
from floppybox.ui.grid import Grid
from floppybox.ui.scene import Scene


class Source(Protocol):
    """A match, whether its referee is here or at a server."""

    listener: Callable[[Event], object] | None

    @property
    def view(self) -> GameView[Any]: ...

    @property
    def has_private_turn(self) -> bool: ...


M = TypeVar("M", bound=Source)

_CARRY = 0.1  # the most that a late move may make the next one early, in seconds


class GameScene(Scene, Generic[M]):
    """The shell's side of `kit.match.Match`, for one who only watches. It paces the match's
    moves, and passes its events on to the game's controls."""

    spectating = True
    trial = False

    def __init__(self, context: Context, match: M) -> None:
        self.context, self.shell, self.match = context, context.shell, match
        self.title = context.label.title
        self._since_move = 0.0
        match.listener = self._heard
        self.controls: Controls[Any] = context.disk.controls(context, self)

    @property
    def game(self) -> GameView[Any]:
        return self.match.view

    @property
    def persons_turn(self) -> bool:
        return False

    @property
    def veiled(self) -> bool:
        return False

    def look(self) -> None:
        """A watcher has no hand."""

    def play(self, move: str, follows: bool = False) -> None:
        raise IllegalMove("you are only watching")

    def tag(self, name: str, text: str) -> None:
        """What is only watched is not saved."""

    def retry(self, count: int) -> None:
        raise IllegalMove("you are only watching")

    def start_again(self) -> None:
        raise IllegalMove("you are only watching")

    def point_out(self, move: str) -> None:
        self.controls.hinted(move)

    def leave(self) -> None:
        self.shell.close()

    def _heard(self, event: Event) -> None:
        self.shell.changed = True
        match event:
            case Hinted(move, reason):
                state = self.game.state
                private = self.game.rules.mask(state, None) != state
                self.shell.notify(reason, private=private and not self.context.words_only)
                self.controls.hinted(move)
            case Moved(step):
                self._settle()
                self.controls.moved(step)
            case Jumped():
                self._settle()
                self.controls.reset()

    def _settle(self) -> None:
        self.shell.work.drop(self.match)
        self._since_move = 0

    @property
    def thinking(self) -> bool:
        return self.shell.work.has(self.match)

    def think(self, thought: Thought[None]) -> None:
        """It is dropped when the game changes."""
        self.shell.work.add(thought, lambda _: None, self.match)

    def until_due(self) -> float:
        """Seconds until a computer's or a replay's next move may come."""
        return max(self.controls.pace() - self._since_move, 0)

    def move_if_due(self, move: Callable[[], object]) -> bool:
        late = self._since_move - self.controls.pace()
        if late < 0 or not self.controls.ready:
            return False
        move()
        self._since_move = late if late < _CARRY else 0
        return True

    def tick(self, seconds: float) -> None:
        self._since_move += seconds
        self.controls.tick(seconds)

    @property
    def question(self) -> Hashable:
        return None if self.spectating else self.controls.question

    def covered(self) -> None:
        self.controls.covered()

    def closed(self) -> None:
        self.shell.work.drop(self.match)
        self.controls.closed()

    def cells(self, grid: Grid) -> None:
        self.controls.cells(grid)


def soonest(*waits: float | None) -> float | None:
    return min((max(wait, 0) for wait in waits if wait is not None), default=None)
