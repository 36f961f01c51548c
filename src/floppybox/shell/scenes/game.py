"""A game on the screen: what live play, replays, demos and guides share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from floppybox import games
from floppybox.engine.bots import Bot
from floppybox.engine.game import Game
from floppybox.kit.controls import Controls
from floppybox.ui.grid import Grid
from floppybox.ui.scene import Scene

if TYPE_CHECKING:
    from floppybox.shell.services import GameServices

_CARRY = 0.1  # the most that a late move may make the next one early, in seconds


class GameScene(Scene):
    """The shell's side of `kit.services.Match`."""

    spectating = True
    trial = False
    controls: Controls[Any]

    def __init__(self, services: "GameServices", game: Game[Any]) -> None:
        self.services, self.shell, self.game = services, services.shell, game
        self.title = services.label.title
        self._bots: dict[tuple[int, str], Bot[Any]] = {}
        self._since_move = 0.0
        self.thinking = False
        self.controls = services.disk.controls(services, self)

    @property
    def persons_turn(self) -> bool:
        return not (self.spectating or self.game.over or self.level_to_move)

    @property
    def level_to_move(self) -> str | None:
        return self.game.players[self.game.rules.seat(self.game.state)].level

    def play(self, move: str) -> None:
        self.game.play(move)
        self.stop_thinking()
        self.played()
        self.shell.changed = True
        if step := self.game.last:
            self.controls.moved(step)

    def played(self) -> None:
        """A move has been made, and the controls are about to hear of it."""
        self._since_move = 0

    def retry(self, count: int) -> None:
        self.shell.close_above(self)
        self.game.rewind(count)
        self.jumped()

    def jumped(self) -> None:
        self.stop_thinking()
        self._since_move = 0
        self.controls.reset()

    def point_out(self, move: str) -> None:
        self.controls.hinted(move)

    def leave(self) -> None:
        self.shell.go_home()

    def think(self, level: str, then: Callable[[str, Callable[[], str]], object]) -> None:
        """Have a computer choose. `then` gets the move, and a way to ask for the reason."""
        game = self.game
        seat = game.rules.seat(game.state)
        if (seat, level) not in self._bots:
            self._bots[seat, level] = games.bot(game.name, level, seed=game.seed // 2 + seat)
        bot, seen = self._bots[seat, level], game.copy(seed=len(game.history))

        def done(move: str) -> None:
            self.thinking = False
            then(move, lambda: bot.explain(seen, move))

        self.thinking = True
        self.shell.work.add(bot.think(seen), done, self._bots)

    def stop_thinking(self) -> None:
        self.shell.work.drop(self._bots)
        self.thinking = False

    def until_due(self) -> float:
        """Seconds until a computer's or a replay's next move may come."""
        return max(self.controls.pace() - self._since_move, 0)

    def play_if_due(self, move: str) -> bool:
        late = self._since_move - self.controls.pace()
        if late < 0 or not self.controls.ready:
            return False
        self.play(move)
        self._since_move = late if late < _CARRY else 0
        return True

    def tick(self, seconds: float) -> None:
        self._since_move += seconds
        self.controls.tick(seconds)

    def covered(self) -> None:
        self.controls.covered()

    def closed(self) -> None:
        self.stop_thinking()
        self.controls.closed()

    def cells(self, grid: Grid) -> None:
        self.controls.cells(grid)


def soonest(*waits: float | None) -> float | None:
    return min((max(wait, 0) for wait in waits if wait is not None), default=None)
