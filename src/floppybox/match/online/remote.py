"""Runs a match whose referee is a server. Its moves come in bursts, and wait for the screen."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Generic, NamedTuple, Protocol

from floppybox import games
from floppybox.engine import checks, record
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, IllegalMove, quote
from floppybox.engine.game import Game, Step
from floppybox.engine.record import Player
from floppybox.engine.rules import Rules, S
from floppybox.engine.view import GameView, state_from
from floppybox.match.base import BaseMatch, Jumped, Moved
from floppybox.match.keeper import Keeper
from floppybox.match.online import messages
from floppybox.match.tags import ID, SEAT

_STEPS_KEPT = 64
_STALLED = 30  # seconds without a move shown, after which those that wait are old news
_MOST_WAITING = 150
_RECAP = 4  # of the moves that are old news, so many are still shown


class Home(Protocol):
    """What an online match needs of the program around it."""

    def players(self, table: messages.Snapshot) -> list[Player]:
        """Name those at a table, computers included."""

    def enter(self, game: Game[Any]) -> Keeper:
        """Enter a finished game in this player's results."""


class SeenGame(Generic[S]):
    """As much of a game as the screen has shown: every move's text, and the last few steps."""

    seed = None
    assisted = False

    def __init__(self, rules: Rules[S], players: list[Player], history: list[str], state: S):
        self.rules = rules
        self.players = players
        self.history = history
        self.state = state
        self.tags: dict[str, str] = {}
        self._steps: deque[Step[S]] = deque(maxlen=_STEPS_KEPT)

    def add(self, step: Step[S]) -> None:
        self._steps.append(step)
        self.history.append(step.move)
        self.state = step.after

    @property
    def last(self) -> Step[S] | None:
        return self._steps[-1] if self._steps else None

    def steps(self, first: int = 0) -> Iterator[Step[S]]:
        oldest = len(self.history) - len(self._steps)
        return iter(list(self._steps)[max(first - oldest, 0) :])


class _Waiting(NamedTuple, Generic[S]):
    """A move that the server has played, and the screen has not yet shown."""

    step: Step[S]
    by: object  # the protocol's word for who chose it
    played_at: float


class RemoteMatch(BaseMatch[S]):
    """A match at an online table.

    `message` is a whole `table` message, whose first `seen` moves need not be shown again; None
    stands for all. `send` is called to take the `pending` move to the server.
    """

    spectating = False

    def __init__(
        self,
        table: messages.Snapshot,
        message: Json,
        home: Home,
        send: Callable[[], object],
        clock: Callable[[], float],
        *,
        seen: int | None,
        pending: str,
    ) -> None:
        super().__init__()
        self.rules: Rules[S] = table.rules
        self.viewer = table.seat
        self.finished: Game[S] | None = None  # from the record, as soon as the server has ended
        self.keeper: Keeper | None = None  # once the result of this player's game is entered
        self.pending = pending  # this player's move, until the server has answered it
        self.overtaken = False  # another move was played in the place of the pending one
        self.stand_in_moves: set[int] = set()  # the numbers of those played for this player
        self._home = home
        self._send = send
        self._clock = clock
        self._players = home.players(table)
        self._waiting: deque[_Waiting[S]] = deque()
        self._shown_at = -float("inf")
        self._seen, self._waiting = self._read(message, whole=True)
        self._pass(len(self._waiting) if seen is None else seen - self.shown)
        self._settle_pending(seen or 0)
        self._enter_result(table)

    def _enter_result(self, table: messages.Snapshot) -> None:
        """Enter the game as soon as the server has ended it, if this player took part."""
        if self.finished and self.viewer is not None and table.played and not self.keeper:
            self.finished.tags |= {ID: f"table-{table.code}", SEAT: str(self.viewer)}
            self.keeper = self._home.enter(self.finished)

    # What the server tells

    def hear(self, table: messages.Snapshot, message: Json) -> None:
        """Take a later `table` message. If it is unfit, the game stays as it was."""
        own = (True, self.rules.name, self.rules.options, self.viewer)
        if (table.started, table.rules.name, table.rules.options, table.seat) != own:
            raise FloppyboxError("the table has changed in mid-game")
        before = self._seen
        shown = self.shown
        told = self.told
        seen, waiting = self._read(message, whole="history" in message)
        if not self.finished:
            self._players[:] = self._home.players(table)  # someone may have taken a freed seat
        if seen is before:
            self._waiting += waiting
        else:
            self._seen = seen
            self._waiting = waiting
            seen.tags = before.tags
            self._pass(shown - self.shown)
            if (seen.history, seen.state) != (before.history, before.state):
                self._tell(Jumped())
        self._settle_pending(told)
        self._enter_result(table)

    def _settle_pending(self, number: int) -> None:
        """See what became of the pending move, which was made after so many moves."""
        if not self.pending or self.told == number:
            return
        moves = [*self._seen.history, *(each.step.move for each in self._waiting)]
        played = moves[number : number + 1] == [self.pending]
        self.overtaken = not played or number in self.stand_in_moves
        self.pending = ""

    def _read(self, message: Json, whole: bool) -> tuple[SeenGame[S], deque[_Waiting[S]]]:
        """Return the game before a message's steps, and those steps."""
        count = checks.whole(message.get("n"), "n", 0, record.MOVE_LIMIT)
        steps = [checks.mapping(s, "a step") for s in checks.listing(message.get("steps"), "steps")]
        finished = self._record(message, count) if message.get("over") else None
        first = count - len(steps)
        if whole:
            history = checks.listing(message.get("history"), "history")
            checks.one_of(len(history), "the length of the history", [max(count, len(steps))])
            earlier = [messages.line(move, "a move") for move in history[:first]]
            state = self._state(message.get("before"), first)
            seen = SeenGame(self.rules, self._players, earlier, state)
        else:
            checks.one_of(first, "the number of moves before the steps", [self.told])
            seen = self._seen
            state = self._waiting[-1].step.after if self._waiting else seen.state
        waiting: deque[_Waiting[S]] = deque()
        for number, fields in enumerate(steps, first + 1):
            if finished and number == count:
                step = GameView(finished, self.viewer).last
                assert step
            else:
                step = self._step(state, fields, number)
            played_at = self._clock() - messages.seconds(fields.get("ago"), "ago")
            waiting.append(_Waiting(step, fields.get("by"), played_at))
            state = step.after
        if self.rules.over(state) != bool(finished):
            raise FloppyboxError("the position does not agree that the game is over")
        if not (finished and self.finished):
            self.finished = finished
        for number, each in enumerate(waiting, first):
            if each.by == "stand_in" and self.rules.seat(each.step.before) == self.viewer:
                self.stand_in_moves.add(number)
        return seen, waiting

    def _state(self, position: object, played: int) -> S:
        rules = self.rules
        state = state_from(rules, checks.mapping(position, "a position"), self.viewer, played)
        if rules.over(state):
            raise FloppyboxError("the game has ended before its last move")
        return state

    def _step(self, before: S, fields: Json, number: int) -> Step[S]:
        move = messages.line(fields.get("move"), "a move")
        shown = fields.get("shown")
        after = self._state(fields.get("position"), number)
        if self.rules.over(before) or not self.rules.could_lead(before, move, after, shown):
            raise FloppyboxError(f"move {number}, {quote(move)}, does not fit the position")
        return Step(before, move, after, shown)

    def _record(self, message: Json, count: int) -> Game[S]:
        """Replay the record that a finished game's message holds."""
        source = "the record"
        rules = self.rules
        saved = record.read(checks.text(message.get("record"), source), source)
        saved.options = messages.known_options(rules.name, saved.options)
        if (saved.game, saved.options, len(saved.moves)) != (rules.name, rules.options, count):
            raise FloppyboxError("the record is of another game")
        game = games.from_record(saved, source)
        if not game.over:
            raise FloppyboxError("the record stops before the end")
        # The record names those who played, even if a seat has changed hands since.
        game.players = [
            Player(messages.line(player.name, "a name") or named.name, player.level)
            for player, named in zip(game.players, self._players, strict=True)
        ]
        game.tags = {}
        return game

    # What the screen has

    @property
    def game(self) -> GameView[S]:
        if self.finished and not self._waiting:
            return GameView(self.finished, self.viewer)
        return GameView(self._seen, self.viewer)

    @property
    def shown(self) -> int:
        """The number of moves that the screen has had."""
        return len(self._seen.history)

    @property
    def told(self) -> int:
        """The number of moves that the server has told of."""
        return self.shown + len(self._waiting)

    @property
    def _own_forced_move(self) -> bool:
        """Whether the next move is this player's only one, which is still shown as their turn."""
        own = self.rules.seat(self._seen.state) == self.viewer
        return own and bool(self._waiting) and self._waiting[0].by == "forced"

    @property
    def persons_turn(self) -> bool:
        if self._waiting:
            return self._own_forced_move
        own = self.rules.seat(self._seen.state) == self.viewer
        return own and not (self.finished or self.pending)

    @property
    def has_next(self) -> bool:
        return bool(self._waiting) and not self._own_forced_move

    def play_next(self) -> None:
        step = self._waiting[0].step
        self._pass(1)
        self._shown_at = self._clock()
        self._tell(Moved(step))

    def catch_up(self) -> int:
        """Pass over all but the last few moves if they are old news, and return how many."""
        waiting = self._waiting
        if len(waiting) <= _RECAP:
            return 0
        stalled = self._clock() - max(waiting[0].played_at, self._shown_at) > _STALLED
        if not stalled and len(waiting) <= _MOST_WAITING:
            return 0
        count = len(waiting) - _RECAP
        self._pass(count)
        self._shown_at = self._clock()
        self._tell(Jumped())
        return count

    def _pass(self, count: int) -> None:
        for _ in range(min(count, len(self._waiting))):
            self._seen.add(self._waiting.popleft().step)

    def play(self, move: str, follows: bool = False) -> None:
        """Send a move to the server. It stays in `pending` until the server has answered."""
        if self.viewer is None:
            raise IllegalMove("you are only watching")
        if self.pending:
            raise IllegalMove("it is not your turn: your last move is on its way")
        if not self.persons_turn:
            raise IllegalMove("it is not your turn")
        move = self.rules.read(self._seen.state, move)
        if self._waiting:
            self.play_next()
        else:
            self.pending = move
            self._send()

    def refused(self) -> None:
        """Give the turn back to the player, since the server did not take the move."""
        if self.pending:
            self.pending = ""
            self._tell(Jumped())

    def tag(self, name: str, text: str) -> None:
        self._seen.tags[name] = text
