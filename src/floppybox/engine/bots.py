"""What every computer player shares."""

from abc import ABC, abstractmethod
from typing import Generic

from floppybox.engine.chance import Chance, settle_seed
from floppybox.engine.errors import FloppyboxError, IllegalMove
from floppybox.engine.game import Game
from floppybox.engine.rules import S
from floppybox.engine.thought import Thought, drain

LEVELS = ("random", "easy", "normal", "expert")


class Bot(ABC, Generic[S]):
    """A computer player. It uses only what a player sees, and counts its effort in positions."""

    plays: str | None = None  # the name of its game, once `floppybox.bot` has set it

    def __init__(self, seed: int | None = None) -> None:
        self.chance = Chance(f"bot {settle_seed(seed)}")

    @abstractmethod
    def think(self, game: Game[S]) -> Thought[str]:
        """Work out a move for a game that is not over. It may be dropped half-way."""

    def choose(self, game: Game[S]) -> str:
        """A move. The game is not changed."""
        if self.plays not in (None, game.name):
            raise FloppyboxError(f"this bot plays {self.plays}, not {game.name}")
        if game.over:
            raise IllegalMove("the game is over, so there is no move to choose")
        return drain(self.think(game))

    def explain(self, game: Game[S], move: str) -> str:
        """The move that was just chosen and the reason for it, in a few words for a player."""
        return f"Try {move}."


class RandomBot(Bot[S]):
    """Any legal move, each as likely as the next."""

    def think(self, game: Game[S]) -> Thought[str]:
        yield
        return self.choose(game)

    def choose(self, game: Game[S]) -> str:
        moves = game.rules.moves(game.state)
        if (count := len(moves)) == 1:
            return moves[0]
        return moves[self.chance.below(count)] if count else super().choose(game)
