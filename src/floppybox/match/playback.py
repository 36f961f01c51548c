"""Shows a game that is only watched: its moves again, and perhaps the computer's after them."""

from collections.abc import Iterable
from typing import Any

from floppybox import games
from floppybox.engine.bots import OwnBot
from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.engine.record import Player
from floppybox.engine.rules import S
from floppybox.engine.thought import Thought
from floppybox.engine.view import has_private_turn
from floppybox.match.referee import Referee
from floppybox.match.tags import OWN_TAGS, TAKEN_OVER


class Playback(Referee[S]):
    """A replay of a copy of a game, which starts after its `first` moves.

    With `computer`, the expert plays on once the recorded moves run out.
    """

    def __init__(self, game: Game[S], *, first: int = 0, computer: bool = False) -> None:
        super().__init__(game.copy())
        self.computer = computer
        self._first = first
        self._furthest = game.copy()  # the game after every move that is known so far
        self._reasons: dict[int, str] = {}
        self.whole.rewind(first)

    @property
    def at(self) -> int:
        """The number of moves that have been shown."""
        return len(self.whole.history)

    @property
    def length(self) -> int:
        """The number of moves that are known."""
        return len(self._furthest.history)

    @property
    def more(self) -> bool:
        """Whether another move can come."""
        return self.has_next or self.must_think

    def reason(self, number: int) -> str:
        """Return why the computer made a move, counted from 0."""
        return self._reasons.get(number, "")

    def extend(self, moves: Iterable[str]) -> None:
        """Add moves to the end of the replay."""
        for move in moves:
            self._furthest.play(move)

    @property
    def must_think(self) -> bool:
        return self.computer and not self.has_next and not self.whole.over

    def think(self) -> Thought[None]:
        advice = yield from self._advise("expert")
        if advice:
            if not has_private_turn(self.whole):  # the reason might name a card in the hand
                self._reasons[self.at] = advice.reason()
            self.extend([advice.move])

    @property
    def has_next(self) -> bool:
        return self.at < self.length

    def play_next(self) -> None:
        self._play(self._furthest.history[self.at])

    def seek(self, count: int) -> None:
        """Jump to just after this many moves, or as near to that as the replay goes."""
        self.whole = self._furthest.copy()
        self.whole.rewind(min(max(count, self._first), self.length))
        self._jumped()

    def taken_over(self) -> Game[S]:
        """Return the game as it now stands, as a new and assisted game with a person in it."""
        game = self.whole.copy()
        game.assisted = True
        game.tags = {name: tag for name, tag in game.tags.items() if name not in OWN_TAGS}
        game.tags[TAKEN_OVER] = "yes"
        if all(player.level for player in game.players):
            game.players[game.seat] = Player(
                game.rules.seat_names[game.seat] if game.seats > 1 else ""
            )
        return game


def on_show(name: str, options: Json, bot: OwnBot | None = None) -> Playback[Any]:
    """Deal a new game for the computer to play by itself: the expert, or a programmer's own bot."""
    game = games.new(name, **options)
    player_name = "Computer" if game.seats == 1 else ""
    game.players = [Player(bot.name if bot else player_name, "expert")] * game.seats
    playback = Playback(game, computer=True)
    if bot:
        playback.own_bots[0] = bot
    return playback
