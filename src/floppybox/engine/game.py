"""A game in progress: its state, its history and its record."""

import copy
from collections.abc import Iterator
from typing import Final, Generic

from floppybox.engine import checks, record
from floppybox.engine.chance import Chance, settle_seed
from floppybox.engine.checks import Json
from floppybox.engine.compiling import mypyc_attr
from floppybox.engine.errors import IllegalMove, quote
from floppybox.engine.files import PathLike, write_atomically
from floppybox.engine.record import Player, Record
from floppybox.engine.rules import Rules, S
from floppybox.engine.step import Step as Step

# A state is kept every so many moves, and undo replays from there: a long game stays small.
_MARK_EVERY: Final = 64

# A state, its luck, and the moves since the mark before.
_Mark = tuple[S, int, tuple[str, ...]]


@mypyc_attr(allow_interpreted_subclasses=True, weakrefs=True)
class Game(Generic[S]):
    """One game of any kind. `floppybox.new` and `floppybox.load` make it.

    An argument that is checked here is an `object`, or a compiled build would refuse it first, and
    with a `TypeError`.
    """

    def __init__(self, rules: Rules[S], seed: int, start: Json | None = None) -> None:
        self.rules = rules
        self.seed = seed
        self.start = start
        self.players = [Player()] * rules.seats
        self.assisted = start is not None or rules.assisted
        self.tags: dict[str, str] = {}
        self._chance = chance = Chance(seed)
        self.state = rules.start(chance) if start is None else rules.restore(start, chance)
        self._before = (self.state, chance.state)
        # Copies share the list of marks, and each knows how many of them are its own.
        self._marks: list[_Mark[S]] = [(self.state, chance.state, ())]
        self._marked = 1
        self._recent: list[str] = []  # the moves since the last mark
        self._history: list[str] | None = None

    def __repr__(self) -> str:
        return f"<Game {self.name} after {len(self.history)} moves>"

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def history(self) -> list[str]:
        """The moves so far. The list follows the game, and must not be changed."""
        if self._history is None:
            marked = [move for _, _, moves in self._marks[: self._marked] for move in moves]
            self._history = marked + self._recent
        return self._history

    @property
    def options(self) -> Json:
        return copy.deepcopy(self.rules.options)

    @property
    def over(self) -> bool:
        return self.rules.over(self.state)

    @property
    def seats(self) -> int:
        return self.rules.seats

    @property
    def seat(self) -> int:
        """Whose turn it is, counted from 0."""
        return self.rules.seat(self.state)

    def moves(self) -> list[str]:
        """What can be played now. There is at least one move until the end."""
        return self.rules.moves(self.state)

    def position(self, seat: object = None) -> Json:
        """What a seat can see: by default, the one whose turn it is."""
        if seat is None:
            viewer = self.seat
        else:
            viewer = checks.whole(seat, "seat", 0, self.seats - 1)
        return self.rules.position(self.rules.mask(self.state, viewer))

    def result(self) -> Json:
        return self.rules.result(self.state)

    def play(self, move: object) -> None:
        """Make the move, and deal whatever comes next."""
        if not isinstance(move, str):
            raise IllegalMove(f"a move is text, not {quote(move)}")
        rules, state, chance, recent = self.rules, self.state, self._chance, self._recent
        spelt = rules.read(state, move)
        self._before = (state, chance.state)
        self.state = rules.play(state, spelt, chance)
        recent.append(spelt)
        if self._history is not None:
            self._history.append(spelt)
        if len(recent) == _MARK_EVERY:
            self._mark()

    def _mark(self) -> None:
        if len(self._marks) > self._marked:  # the rest are a copy's, or were taken back
            self._marks = self._marks[: self._marked]
        self._marks.append((self.state, self._chance.state, tuple(self._recent)))
        self._marked, self._recent = self._marked + 1, []

    def undo(self) -> None:
        """Remove the last move. The luck is rewound with it."""
        if not self.history:
            raise IllegalMove("there is no move to take back")
        self.rewind(len(self.history) - 1)

    def rewind(self, count: int) -> None:
        """Take back all but the first `count` moves, which marks the game as assisted."""
        mark = max(count - 1, 0) // _MARK_EVERY
        again = self.history[mark * _MARK_EVERY : count]
        del self.history[mark * _MARK_EVERY :]
        self._marked, self._recent = mark + 1, []
        self.state, self._chance.state, _ = self._marks[mark]
        self._before = (self.state, self._chance.state)
        for move in again:
            self.play(move)
        self.assisted = True

    @property
    def last(self) -> Step[S] | None:
        """The move that led here, if any."""
        if not self.history:
            return None
        before, luck = self._before
        return self._step(before, self.history[-1], self.state, luck)

    def _step(self, before: S, move: str, after: S, luck: int) -> Step[S]:
        return Step(before, move, after, self.rules.shown(before, move, Chance.at(luck)))

    def steps(self, first: int = 0) -> Iterator[Step[S]]:
        """Each move from number `first` (counted from 0) onwards, worked out anew."""
        mark = min(max(first, 0), len(self.history)) // _MARK_EVERY
        state, luck, _ = self._marks[mark]
        chance = Chance.at(luck)
        for number, move in enumerate(self.history[mark * _MARK_EVERY :], mark * _MARK_EVERY):
            before, luck = state, chance.state
            state = self.rules.play(before, move, chance)
            if number >= first:
                yield self._step(before, move, state, luck)

    def copy(self, *, seed: object = None) -> "Game[S]":
        """A game that can be played on without affecting this one.

        A seed deals the secrets again, and keeps the position. Such a copy has no earlier moves,
        since taking one back would give the secrets away.
        """
        if seed is None:
            twin: Game[S] = Game.__new__(Game)
            twin.rules, twin.seed, twin.start = self.rules, self.seed, self.start
            twin.state, twin._before, twin.assisted = self.state, self._before, self.assisted
            twin._marks, twin._marked = self._marks, self._marked
            twin._recent, twin._history = self._recent[:], None
            twin._chance = Chance.at(self._chance.state)
        else:
            twin = Game(self.rules, settle_seed(seed), self.position())
        twin.players, twin.tags = self.players[:], dict(self.tags)
        return twin

    def __copy__(self) -> "Game[S]":
        return self.copy()

    def record(self) -> Record:
        return Record(
            self.name,
            self.rules.version,
            self.seed,
            self.options,
            self.start,
            self.players[:],
            self.assisted,
            dict(self.tags),
            self.history[:],
        )

    def save(self, path: PathLike) -> None:
        """Write the record. If that fails, any older file of that name is left as it was."""
        write_atomically(path, record.write(self.record()).encode())
