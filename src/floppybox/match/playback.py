"""A game that is only watched: its moves again, and perhaps the computer's after them."""

from collections.abc import Iterable
from typing import Any

from floppybox import games
from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.engine.record import Player
from floppybox.engine.rules import S
from floppybox.engine.thought import Thought
from floppybox.match.referee import Referee


class Playback(Referee[S]):
    """It starts after `first` moves, and works on a copy. With `computer` the expert plays on."""

    def __init__(self, game: Game[S], *, first: int = 0, computer: bool = False) -> None:
        super().__init__(game.copy())
        self.computer, self._first = computer, first
        self._furthest = game.copy()
        self._reasons: dict[int, str] = {}
        self.game.rewind(first)

    @property
    def at(self) -> int:
        return len(self.game.history)

    @property
    def length(self) -> int:
        return len(self._furthest.history)

    @property
    def more(self) -> bool:
        """Whether another move can come."""
        return self.at < self.length or (self.computer and not self.game.over)

    def reason(self, number: int) -> str:
        """Why the computer made this move, counted from 0."""
        return self._reasons.get(number, "")

    def extend(self, moves: Iterable[str]) -> None:
        for move in moves:
            self._furthest.play(move)

    def think(self, level: str | None = None) -> Thought[None]:
        """Have the computer add a move. A reason might name a card in a hand, so then none is."""
        if advice := (yield from self._advice(level or "expert")):
            self._reasons[self.at] = "" if self.has_private_turn else advice[1]()
            self.extend([advice[0]])

    def step(self) -> None:
        self._play(self._furthest.history[self.at])

    def seek(self, count: int) -> None:
        self.game = self._furthest.copy()
        self.game.rewind(min(max(count, self._first), self.length))
        self._jumped()

    def taken_over(self) -> Game[S]:
        """The game as it now stands, assisted, with a person in it."""
        game = self.game.copy()
        game.assisted = True
        if all(player.level for player in game.players):
            game.players[game.seat] = Player("You")
        return game


def on_show(name: str, options: Json) -> Playback[Any]:
    """A new game that the computer plays by itself."""
    game = games.new(name, **options)
    game.players = [Player("Computer" * (game.seats == 1), "expert")] * game.seats
    return Playback(game, computer=True)
