"""Runs one game: checks turns, plays the computers, and tells a listener of each move."""

from collections.abc import Callable
from typing import NamedTuple

from floppybox import games
from floppybox.engine.bots import Bot
from floppybox.engine.errors import IllegalMove
from floppybox.engine.game import Game
from floppybox.engine.rules import S
from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView
from floppybox.match.base import BaseMatch, Jumped, Moved


class Advice(NamedTuple):
    """A computer's choice. Its reason takes time to work out, so that waits to be asked for."""

    move: str
    reason: Callable[[], str]


class Referee(BaseMatch[S]):
    """A match that holds the whole game, secrets included, as `whole`.

    Everyone else gets only `game`, which is filtered for the viewer's seat.
    """

    def __init__(self, game: Game[S]) -> None:
        super().__init__()
        self.whole = game
        self.prepared: str | None = None  # a computer's move, chosen and not yet played
        self._bots: dict[tuple[int, str], Bot[S]] = {}
        self._changes = 0
        self.own_bots: dict[int, Bot[S]] = {}  # by seat: a programmer's, in a computer's place

    @property
    def viewer(self) -> int | None:
        """The seat whose view the listener gets, or None for a watcher's."""
        return None

    @property
    def game(self) -> GameView[S]:
        return GameView(self.whole, self.viewer)

    @property
    def level_to_move(self) -> str | None:
        """The mover's level, if the mover is a computer."""
        if self.whole.over:
            return None
        return self.whole.players[self.whole.seat].level

    def play_as(self, seat: int, move: str) -> None:
        """Play a person's move. One that is refused changes nothing."""
        if not self.whole.over and (seat != self.whole.seat or self.level_to_move):
            raise IllegalMove("it is not your turn")
        self._play(move)

    def work_ahead(self) -> Thought[None]:
        return self.whole.work_ahead()

    @property
    def must_think(self) -> bool:
        return self.level_to_move is not None and not self.has_next

    def think(self) -> Thought[None]:
        advice = yield from self._advise(self.level_to_move or "expert")
        if advice:
            self.prepared = advice.move

    @property
    def has_next(self) -> bool:
        return self.prepared is not None

    def play_next(self) -> None:
        if self.prepared is None:
            raise IllegalMove("no computer has a move ready")
        self._play(self.prepared)

    def _advise(self, level: str) -> Thought[Advice | None]:
        """Ask a computer for the mover's move. The answer is None if the game changes meanwhile."""
        changes = self._changes
        bot = self._bot(self.whole.seat, level)
        # In this copy all that the mover cannot see is dealt anew, so the bot cannot peek.
        seen = self.whole.copy(seed=len(self.whole.history))
        move = yield from bot.think(seen)
        if changes != self._changes:
            return None
        return Advice(move, lambda: bot.explain(seen, move))

    def _bot(self, seat: int, level: str) -> Bot[S]:
        if seat in self.own_bots:
            return self.own_bots[seat]
        if (seat, level) not in self._bots:
            seed = self.whole.seed // 2 + seat
            self._bots[seat, level] = games.bot(self.whole.name, level, seed=seed)
        return self._bots[seat, level]

    def _play(self, move: str) -> None:
        self.whole.play(move)
        self._changed()
        if self.listener:
            step = self.game.last
            assert step
            self.listener(Moved(step))

    def _jumped(self) -> None:
        self._changed()
        self._tell(Jumped())

    def _changed(self) -> None:
        """Note that the game has changed, just before the listener hears of it."""
        self._changes += 1
        self.prepared = None
