"""A game in progress: its state, its history and its record."""

import copy
from collections.abc import Iterator
from typing import Final, Generic

from floppybox.engine import checks, record
from floppybox.engine.chance import Chance, SecretChance, settle_seed
from floppybox.engine.checks import Json
from floppybox.engine.compiling import mypyc_attr
from floppybox.engine.errors import IllegalMove, quote
from floppybox.engine.files import PathLike, write_atomically
from floppybox.engine.record import Player, Record
from floppybox.engine.rules import Rules, S
from floppybox.engine.step import Step as Step
from floppybox.engine.thought import Thought

# A game keeps only every 64th state, so a long one stays small. Undo replays from the nearest.
_CHECKPOINT_EVERY: Final = 64

# A state, the state of the `Chance` at that moment, and the moves since the checkpoint before.
_Checkpoint = tuple[S, int, tuple[str, ...]]


@mypyc_attr(allow_interpreted_subclasses=True, weakrefs=True)
class Game(Generic[S]):
    """One game of any kind, which changes only by `play` and `undo`.

    `floppybox.new` deals a game, and `floppybox.load` reads one from a file.

    >>> game = floppybox.new("chase", seed=1)
    >>> while not game.over:
    ...     game.play("5")
    >>> game
    <Game chase after 15 moves>
    """

    # An argument that a method checks is typed `object`. With a narrower type, a compiled build
    # would refuse a bad value first, and with a `TypeError`.

    def __init__(
        self, rules: Rules[S], seed: int, start: Json | None = None, secret_luck: bool = False
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.start = start
        self.players = [Player()] * rules.seats
        self.assisted = start is not None or rules.assisted
        self.tags: dict[str, str] = {}
        self.secret_luck = secret_luck
        self._chance = SecretChance(seed) if secret_luck else Chance(seed)
        if start is None:
            self.state = rules.start(self._chance)
        else:
            self.state = rules.restore(start, self._chance)
        self._before = (self.state, self._chance.state)  # as they were before the last move
        # Copies share one list of checkpoints, and each counts how many of them are its own.
        self._checkpoints: list[_Checkpoint[S]] = [(self.state, self._chance.state, ())]
        self._own_checkpoints = 1
        self._recent: list[str] = []  # the moves since the last checkpoint
        self._history: list[str] | None = None  # put together when it is first asked for

    def __repr__(self) -> str:
        return f"<Game {self.name} after {len(self.history)} moves>"

    # Looking at the game

    @property
    def name(self) -> str:
        """The game's name, as `floppybox.new` takes it.

        >>> floppybox.new("cmaze").name
        'cmaze'
        """
        return self.rules.name

    @property
    def options(self) -> Json:
        """A copy of the game's options, with the defaults filled in.

        >>> floppybox.new("chase", bombs=3).options["bombs"]
        3
        """
        return copy.deepcopy(self.rules.options)

    @property
    def history(self) -> list[str]:
        """The moves so far, oldest first. The list follows the game, and must not be changed.

        >>> game = floppybox.new("chase", seed=1)
        >>> game.play("t")
        >>> game.history
        ['T']
        """
        if self._history is None:
            history: list[str] = []
            for _, _, moves in self._checkpoints[: self._own_checkpoints]:
                history.extend(moves)
            self._history = history + self._recent
        return self._history

    @property
    def over(self) -> bool:
        """Whether the game has ended.

        >>> floppybox.new("peanut").over
        False
        """
        return self.rules.over(self.state)

    @property
    def seats(self) -> int:
        """The number of players.

        >>> floppybox.new("sorry", players=3).seats
        3
        """
        return self.rules.seats

    @property
    def seat(self) -> int:
        """The seat whose turn it is, counted from 0.

        >>> floppybox.new("chase").seat
        0
        """
        return self.rules.seat(self.state)

    def moves(self) -> list[str]:
        """Return the legal moves. There is at least one until the game is over.

        >>> "T" in floppybox.new("chase", seed=1).moves()
        True
        """
        return self.rules.moves(self.state)

    def position(self, seat: object = None) -> Json:
        """Return what a seat can see, as a JSON-ready dict. The default is the seat to move.

        `floppybox.new` can start a game from the position of the seat to move.

        >>> game = floppybox.new("chase", seed=1)
        >>> twin = floppybox.new("chase", position=game.position())
        >>> twin.position()["robots"] == game.position()["robots"]
        True
        """
        if seat is None:
            viewer = self.seat
        else:
            viewer = checks.whole(seat, "seat", 0, self.seats - 1)
        return self.rules.position(self.rules.mask(self.state, viewer))

    def result(self) -> Json:
        """Return how the game ended, or how it stands so far, as a JSON-ready dict.

        >>> floppybox.new("chase", seed=1).result()["score"]
        0
        """
        return self.rules.result(self.state)

    # Playing

    def play(self, move: object) -> None:
        """Play a move, and then any chance that follows it, such as the next card.

        A move that the rules refuse raises `IllegalMove`, and changes nothing.

        >>> game = floppybox.new("sorry", seed=7)
        >>> game.play(game.moves()[0])
        >>> len(game.history)
        1
        """
        if not isinstance(move, str):
            raise IllegalMove(f"a move is text, not {quote(move)}")
        state = self.state
        spelt = self.rules.read(state, move)
        self._before = (state, self._chance.state)
        self.state = self.rules.play(state, spelt, self._chance)
        self._recent.append(spelt)
        if self._history is not None:
            self._history.append(spelt)
        if len(self._recent) == _CHECKPOINT_EVERY:
            self._add_checkpoint()

    def _add_checkpoint(self) -> None:
        if len(self._checkpoints) > self._own_checkpoints:
            # The later ones belong to a copy, or were taken back, so stop sharing the list.
            self._checkpoints = self._checkpoints[: self._own_checkpoints]
        self._checkpoints.append((self.state, self._chance.state, tuple(self._recent)))
        self._own_checkpoints += 1
        self._recent = []

    def work_ahead(self) -> Thought[None]:
        """Return slow work that will make the next move quicker. It changes nothing in the game.

        >>> for _ in floppybox.new("tower", seed=1).work_ahead():
        ...     pass
        """
        return self.rules.work_ahead(self.state, Chance.at(self._chance.state))

    def undo(self) -> None:
        """Take back the last move. Playing it again brings the same luck.

        >>> game = floppybox.new("chase", seed=1)
        >>> game.play("T")
        >>> landed = game.position()["man"]
        >>> game.undo()
        >>> game.play("T")
        >>> game.position()["man"] == landed
        True
        """
        if not self.history:
            raise IllegalMove("there is no move to take back")
        self.rewind(len(self.history) - 1)

    def rewind(self, count: int) -> None:
        """Take back all but the first `count` moves, which marks the game as assisted."""
        # At least one move is replayed, if there is one, so that `last` knows the state before it.
        checkpoint = max(count - 1, 0) // _CHECKPOINT_EVERY
        moves_before = checkpoint * _CHECKPOINT_EVERY
        to_replay = self.history[moves_before:count]
        del self.history[moves_before:]
        self._own_checkpoints = checkpoint + 1
        self._recent = []
        self.state, self._chance.state, _ = self._checkpoints[checkpoint]
        self._before = (self.state, self._chance.state)
        for move in to_replay:
            self.play(move)
        self.assisted = True

    # Moves with the states around them

    @property
    def last(self) -> Step[S] | None:
        """The move that led here, or None at the start."""
        if not self.history:
            return None
        before, luck = self._before
        return self._step(before, self.history[-1], self.state, luck)

    def steps(self, first: int = 0) -> Iterator[Step[S]]:
        """Replay the game, and yield each move from number `first` (counted from 0) onwards."""
        first = min(max(first, 0), len(self.history))
        checkpoint = first // _CHECKPOINT_EVERY
        moves_before = checkpoint * _CHECKPOINT_EVERY
        state, luck, _ = self._checkpoints[checkpoint]
        chance = self._chance_at(luck)
        for number, move in enumerate(self.history[moves_before:], moves_before):
            before = state
            luck = chance.state
            state = self.rules.play(before, move, chance)
            if number >= first:
                yield self._step(before, move, state, luck)

    def _step(self, before: S, move: str, after: S, luck: int) -> Step[S]:
        """Build a step. `luck` is the state that the `Chance` had before the move."""
        shown = self.rules.shown(before, move, self._chance_at(luck))
        return Step(before, move, after, shown)

    def _chance_at(self, luck: int) -> Chance:
        """Return this game's kind of `Chance`, in a state that was noted earlier."""
        if self.secret_luck:
            return SecretChance.at(luck)
        return Chance.at(luck)

    # Copying and saving

    def copy(self, *, seed: object = None) -> "Game[S]":
        """Return a game that can be played on without affecting this one.

        With a seed, the copy keeps the position but deals everything hidden anew. Such a copy has
        no earlier moves, since taking one back would give the secrets away.

        >>> game = floppybox.new("sorry", seed=7)
        >>> trial = game.copy(seed=1)
        >>> trial.position() == game.position()
        True
        >>> trial.play(trial.moves()[0])
        >>> game.history
        []
        """
        if seed is None:
            twin = self._exact_copy()
        else:
            twin = Game(self.rules, settle_seed(seed), self.position())
        twin.players = self.players[:]
        twin.tags = dict(self.tags)
        return twin

    def _exact_copy(self) -> "Game[S]":
        """Copy the state, the luck and the history, without dealing or replaying anything."""
        twin: Game[S] = Game.__new__(Game)
        twin.rules = self.rules
        twin.seed = self.seed
        twin.start = self.start
        twin.assisted = self.assisted
        twin.state = self.state
        twin.secret_luck = self.secret_luck
        twin._chance = self._chance_at(self._chance.state)
        twin._before = self._before
        twin._checkpoints = self._checkpoints
        twin._own_checkpoints = self._own_checkpoints
        twin._recent = self._recent[:]
        twin._history = None
        return twin

    def __copy__(self) -> "Game[S]":
        return self.copy()

    def record(self) -> Record:
        """Return all that is needed to play this game again."""
        return Record(
            game=self.name,
            rules=self.rules.version,
            seed=self.seed,
            options=self.options,
            start=self.start,
            players=self.players[:],
            assisted=self.assisted,
            tags=dict(self.tags),
            moves=self.history[:],
            secret_luck=self.secret_luck,
        )

    def save(self, path: PathLike) -> None:
        """Write the game to a file. If that fails, an older file of that name is left as it was.

        >>> game = floppybox.new("chase", seed=1)
        >>> game.play("5")
        >>> game.save("evening.floppy")
        >>> floppybox.load("evening.floppy").history
        ['5']
        """
        write_atomically(path, record.write(self.record()).encode())
