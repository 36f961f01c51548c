"""A game that people play at one screen: passing it round, undo and hints."""

from itertools import islice

from floppybox import games
from floppybox.engine.errors import FloppyboxError, IllegalMove, quote
from floppybox.engine.game import Game
from floppybox.engine.rules import S
from floppybox.engine.thought import Thought
from floppybox.match.keeper import Keeper
from floppybox.match.playback import Playback
from floppybox.match.referee import Hinted, Referee
from floppybox.match.standing import OWN_TAGS

_LOOK_BACK = 64  # moves worked out at a time, in the search for the last choice


class LocalMatch(Referee[S]):
    """Without a keeper it is a trial: neither saved nor scored."""

    def __init__(self, game: Game[S], keeper: Keeper | None = None) -> None:
        super().__init__(game)
        self.keeper = keeper
        self._people = [seat for seat, player in enumerate(game.players) if not player.level]
        self._looking: int | None = None  # of several people, the one who has the screen
        self._followers: set[int] = set()  # the numbers of moves that undo passes by
        self._undone: list[list[str]] = []

    # Turns

    @property
    def viewer(self) -> int | None:
        return self._people[0] if len(self._people) == 1 else self._looking

    @property
    def persons_turn(self) -> bool:
        return not (self.game.over or self.level_to_move)

    @property
    def veiled(self) -> bool:
        """Whether the screen has to be passed to the mover, who has not yet asked to look."""
        return self.persons_turn and self.viewer != self.game.seat and self.has_private_turn

    def look(self) -> None:
        if self.persons_turn:
            self._looking = self.game.seat

    def submit(self, move: str, follows: bool = False) -> None:
        """A move by whoever has the screen. Undo takes one that `follows` back with the last."""
        if self.veiled:
            raise IllegalMove("look at your hand first")
        number = len(self.game.history)
        (self._followers.add if follows else self._followers.discard)(number)
        self.play(move, self.game.seat)

    def _play(self, move: str) -> None:
        move = self.game.rules.read(self.game.state, move)
        self._undone.clear()
        super()._play(move)

    def _changed(self) -> None:
        super()._changed()
        if self._looking != self.game.seat:
            self._looking = None
        self._keep()

    def _keep(self) -> None:
        if self.keeper:
            self.keeper.keep()

    def tag(self, name: str, text: str) -> None:
        """Keep a note of the screen's with the game."""
        if name in OWN_TAGS:
            raise FloppyboxError(f"the tag {quote(name)} is the match's own")
        if self.game.tags.get(name) != text:
            self.game.tags[name] = text
            self._keep()

    # Help

    @property
    def counts(self) -> bool:
        """Whether help would cost the game its place in the tables or the wins."""
        game = self.game
        if not self.keeper or game.assisted or game.over:
            return False
        return game.seats > 1 or games.scoring_of(game.name).verdict(game).table is not None

    def _helped(self) -> None:
        if self.keeper:
            self.keeper.mark_assisted()
        self.game.assisted = True

    def hint_is_help(self) -> bool:
        """Whether a hint would tell the player anything. It raises if there can be no hint."""
        if not self.persons_turn or self.veiled:
            raise FloppyboxError("there is no move for you to make just now")
        return len(self.game.moves()) > 1

    def hint(self) -> Thought[None]:
        is_help = self.hint_is_help()
        if advice := (yield from self._advice("expert")):
            if is_help:
                self._helped()
            self._tell(Hinted(advice[0], advice[1]()))

    def last_choice(self) -> int:
        """The number of moves that undo would keep. It raises if there can be no undo."""
        game, end = self.game, len(self.game.history)
        if game.rules.real_time:
            raise FloppyboxError("this game runs in real time, so it has no undo")
        while end:
            first = max(end - _LOOK_BACK, 0)
            steps = list(islice(game.steps(first), end - first))
            for number in reversed(range(first, end)):
                step = steps[number - first]
                own = game.rules.seat(step.before) in self._people and number not in self._followers
                if own and game.rules.is_choice(step.before, step.move):
                    return number
            end = first
        raise FloppyboxError("there is nothing to take back")

    def undo(self) -> None:
        count = self.last_choice()
        self._go_back(count, [*self._undone, self.game.history[count:]])

    def retry(self, count: int) -> None:
        """Go back to the first `count` moves."""
        self._go_back(count, [])

    def _go_back(self, count: int, undone: list[list[str]]) -> None:
        self._helped()
        self._undone, self._looking = undone, None
        self.game.rewind(count)
        self._jumped()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if not self._undone:
            raise FloppyboxError("there is nothing to play again")
        self._go_ahead(self._undone.pop())

    def hand_over(self) -> Playback[S]:
        """The computer plays on, in a copy."""
        self._helped()
        self._looking = None
        return Playback(self.game, first=len(self.game.history), computer=True)

    def take_over(self, playback: Playback[S]) -> None:
        """Go on from where the copy has got to."""
        self._undone.clear()
        self._go_ahead(playback.game.history[len(self.game.history) :])

    def _go_ahead(self, moves: list[str]) -> None:
        for move in moves:
            self.game.play(move)
        self._jumped()

    def close(self) -> None:
        if self.keeper:
            self.keeper.close()
