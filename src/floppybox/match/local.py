"""Runs a game that people play at one screen, with undo, hints and passing the screen round."""

from itertools import islice

from floppybox import games
from floppybox.engine.bots import OwnBot
from floppybox.engine.errors import FloppyboxError, IllegalMove, quote
from floppybox.engine.game import Game
from floppybox.engine.rules import S
from floppybox.engine.thought import Thought
from floppybox.engine.view import has_private_turn
from floppybox.match.base import Hinted
from floppybox.match.keeper import Keeper
from floppybox.match.playback import Playback
from floppybox.match.referee import Referee
from floppybox.match.tags import CHALLENGE, OWN_BOT, OWN_TAGS, PRACTICE, TAKEN_OVER, THREE

_LOOK_BACK = 64  # moves worked out at a time, in the search for the last choice


class LocalMatch(Referee[S]):
    """A match at this screen. Without a keeper it is a trial, which is neither saved nor scored."""

    spectating = False

    def __init__(self, game: Game[S], keeper: Keeper | None = None) -> None:
        super().__init__(game)
        self.keeper = keeper
        self.trial = keeper is None
        self._people = [seat for seat, player in enumerate(game.players) if not player.level]
        self._looking: int | None = None  # of several people, the one who has the screen
        self._followers: set[int] = set()  # the numbers of moves that undo passes by
        self._undone: list[list[str]] = []

    # Turns

    @property
    def viewer(self) -> int | None:
        if len(self._people) == 1:
            return self._people[0]
        return self._looking

    @property
    def persons_turn(self) -> bool:
        return not (self.whole.over or self.level_to_move)

    @property
    def veiled(self) -> bool:
        has_screen = self.viewer == self.whole.seat
        return self.persons_turn and not has_screen and has_private_turn(self.whole)

    def look(self) -> None:
        if self.persons_turn:
            self._looking = self.whole.seat

    def play(self, move: str, follows: bool = False) -> None:
        if self.veiled:
            raise IllegalMove("look at your hand first")
        number = len(self.whole.history)
        if follows:
            self._followers.add(number)
        else:
            self._followers.discard(number)
        self.play_as(self.whole.seat, move)

    def _play(self, move: str) -> None:
        move = self.whole.rules.read(self.whole.state, move)  # a refused move leaves redo alone
        self._undone.clear()
        super()._play(move)

    def _changed(self) -> None:
        super()._changed()
        if self._looking != self.whole.seat:
            self._looking = None
        self._keep()

    def _keep(self) -> None:
        if self.keeper:
            self.keeper.keep()

    def tag(self, name: str, text: str) -> None:
        if name in OWN_TAGS:
            raise FloppyboxError(f"the tag {quote(name)} is the match's own")
        if self.whole.tags.get(name) != text:
            self.whole.tags[name] = text
            self._keep()

    def answer(self, challenge: str) -> None:
        """Make this game the answer to a friend's challenge on the same deal."""
        self.whole.tags[CHALLENGE] = challenge
        self._keep()

    def seat_own_bot(self, bot: OwnBot) -> None:
        """Seat a programmer's bot in the first computer's place, unless a game began without it.

        The game is then practice, since its bot may be written to lose.
        """
        game = self.whole
        computers = [seat for seat, player in enumerate(game.players) if player.level]
        if not computers or (game.history and OWN_BOT not in game.tags):
            return
        seat = computers[0]
        self.own_bots[seat] = bot
        game.players[seat] = game.players[seat]._replace(name=bot.name)
        game.tags |= {OWN_BOT: str(seat), PRACTICE: "yes"}
        self._keep()

    # Help

    @property
    def counts(self) -> bool:
        """Whether the game can win a place, a win or a medal, which help would cost it."""
        game = self.whole
        if self.trial or game.assisted or game.over or PRACTICE in game.tags:
            return False
        if game.seats > 1 or THREE in game.tags:
            return True
        verdict = games.scoring_of(game.name).verdict(game)
        return verdict.table is not None or verdict.puzzle

    def _helped(self) -> None:
        if self.keeper:
            self.keeper.mark_assisted()
        self.whole.assisted = True

    def hint_is_help(self) -> bool:
        """Return whether a hint would tell the player anything, or raise if there can be none."""
        if not self.persons_turn or self.veiled:
            raise FloppyboxError("there is no move for you to make just now")
        return len(self.whole.moves()) > 1

    def hint(self) -> Thought[None]:
        """Work out the expert's move, and tell the listener of it."""
        is_help = self.hint_is_help()
        advice = yield from self._advise("expert")
        if advice is None:
            return
        if is_help:
            self._helped()
        self._tell(Hinted(advice.move, advice.reason()))

    def last_choice(self) -> int:
        """Return the number of moves that undo would keep, or raise if there can be no undo."""
        game = self.whole
        if game.rules.real_time:
            raise FloppyboxError("this game runs in real time, so it has no undo")
        end = len(game.history)
        while end > 0:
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
        """Go back to a person's last real choice."""
        count = self.last_choice()
        self._go_back(count, [*self._undone, self.whole.history[count:]])

    def retry(self, count: int) -> None:
        """Go back to just after the first `count` moves, with no redo."""
        self._go_back(count, [])

    def _go_back(self, count: int, undone: list[list[str]]) -> None:
        self._helped()
        self._undone = undone
        self._looking = None
        self.whole.rewind(count)
        self._jumped()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        """Play again what the last undo took back."""
        if not self._undone:
            raise FloppyboxError("there is nothing to play again")
        self._go_ahead(self._undone.pop())

    def hand_over(self) -> Playback[S]:
        """Let the computer play on, in a copy of the game."""
        self._helped()
        self._looking = None
        return Playback(self.whole, first=len(self.whole.history), computer=True)

    def take_over(self, playback: Playback[S]) -> None:
        """Add the moves that were played in a playback, so that the person goes on from there."""
        moves = playback.whole.history[len(self.whole.history) :]
        if moves:
            self.whole.tags[TAKEN_OVER] = "yes"
        self._undone.clear()
        self._go_ahead(moves)

    def _go_ahead(self, moves: list[str]) -> None:
        for move in moves:
            self.whole.play(move)
        self._jumped()

    def close(self) -> None:
        """Put the game away, saved."""
        if self.keeper:
            self.keeper.close()
