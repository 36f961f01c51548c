"""The base class of computer players, and the player that moves at random."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from floppybox.engine.chance import Chance, settle_seed
from floppybox.engine.errors import FloppyboxError, IllegalMove
from floppybox.engine.game import Game
from floppybox.engine.rules import S
from floppybox.engine.thought import Thought, drain

LEVELS = ("random", "easy", "normal", "expert")


class Bot(ABC, Generic[S]):
    """A computer player, which chooses a move from what a person in its seat could see.

    A bot limits its search by counting positions, never by the clock, so it chooses the same move
    on any machine.
    """

    plays: str | None = None  # the name of its game, once `floppybox.bot` has set it

    def __init__(self, seed: int | None = None) -> None:
        self.chance = Chance(f"bot {settle_seed(seed)}")

    @abstractmethod
    def think(self, game: Game[S]) -> Thought[str]:
        """Work out a move for a game that is not over, pausing often. The caller may stop early."""

    def choose(self, game: Game[S]) -> str:
        """Return the move that this player would make, and leave the game as it is.

        >>> game = floppybox.new("sorry", seed=7)
        >>> floppybox.bot("sorry", "easy").choose(game) in game.moves()
        True
        """
        if self.plays not in (None, game.name):
            raise FloppyboxError(f"this bot plays {self.plays}, not {game.name}")
        if game.over:
            raise IllegalMove("the game is over, so there is no move to choose")
        return drain(self.think(game))

    def explain(self, game: Game[S], move: str) -> str:
        """Return a hint: the move that was just chosen and the reason for it, in a few words."""
        return f"Try {move}."


class RandomBot(Bot[S]):
    """A computer player that picks any legal move, each as likely as the next."""

    def think(self, game: Game[S]) -> Thought[str]:
        yield
        return self.choose(game)

    def choose(self, game: Game[S]) -> str:
        moves = game.rules.moves(game.state)
        count = len(moves)
        if count == 0:
            return super().choose(game)  # raises the error for a finished game
        if count == 1:
            return moves[0]
        return moves[self.chance.below(count)]


class OwnBot(Bot[Any]):
    """A programmer's own bot, playing at a screen or a table. Its `think` may raise `BotFailed`."""

    name: str  # what the other players call it
