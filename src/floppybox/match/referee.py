"""Whose turn it is, what each seat sees, and the computers' moves."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from floppybox import games
from floppybox.engine.bots import Bot
from floppybox.engine.errors import IllegalMove
from floppybox.engine.game import Game, Step
from floppybox.engine.rules import S
from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView


class Moved(NamedTuple):
    step: Step[Any]  # as the viewer sees it


class Jumped(NamedTuple):
    """The game has gone back or ahead by more than a move."""


class Hinted(NamedTuple):
    move: str
    reason: str


Event = Moved | Jumped | Hinted


class Referee(Generic[S]):
    """It holds the whole game. Anyone else gets a view of it, and hears of each event."""

    def __init__(self, game: Game[S]) -> None:
        self.game = game
        self.listener: Callable[[Event], object] | None = None
        self.prepared: str | None = None  # a computer's move, chosen and not yet played
        self._bots: dict[tuple[int, str], Bot[S]] = {}
        self._changes = 0

    @property
    def viewer(self) -> int | None:
        """The seat whose eyes the listener has."""
        return None

    @property
    def view(self) -> GameView[S]:
        return GameView(self.game, self.viewer)

    @property
    def level_to_move(self) -> str | None:
        """The mover's level, if that is a computer."""
        return None if self.game.over else self.game.players[self.game.seat].level

    @property
    def has_private_turn(self) -> bool:
        """Whether the mover sees something that a watcher may not."""
        game = self.game
        return game.rules.mask(game.state, game.seat) != game.rules.mask(game.state, None)

    def play(self, move: str, seat: int) -> None:
        """A person's move. One that is refused changes nothing."""
        if not self.game.over and (seat != self.game.seat or self.level_to_move):
            raise IllegalMove("it is not your turn")
        self._play(move)

    def think(self, level: str | None = None) -> Thought[None]:
        """Have the computer that is to move prepare its move; or a stand-in of this level."""
        if (level := level or self.level_to_move) and (advice := (yield from self._advice(level))):
            self.prepared = advice[0]

    def play_prepared(self) -> None:
        if self.prepared is None:
            raise IllegalMove("no computer has a move ready")
        self._play(self.prepared)

    def _advice(self, level: str) -> Thought[tuple[str, Callable[[], str]] | None]:
        """A move, and a way to ask for its reason. None if the game has moved on meanwhile."""
        game, seat, changes = self.game, self.game.seat, self._changes
        if (seat, level) not in self._bots:
            self._bots[seat, level] = games.bot(game.name, level, seed=game.seed // 2 + seat)
        bot, seen = self._bots[seat, level], game.copy(seed=len(game.history))
        move = yield from bot.think(seen)
        return (move, lambda: bot.explain(seen, move)) if changes == self._changes else None

    def _play(self, move: str) -> None:
        self.game.play(move)
        self._changed()
        if self.listener and (step := self.view.last):
            self.listener(Moved(step))

    def _jumped(self) -> None:
        self._changed()
        self._tell(Jumped())

    def _changed(self) -> None:
        """The game has changed, and the listener is about to hear of it."""
        self._changes += 1
        self.prepared = None

    def _tell(self, event: Event) -> None:
        if self.listener:
            self.listener(event)
