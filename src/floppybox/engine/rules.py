"""The methods that a game's rules must provide."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.options import Option, settle_options
from floppybox.engine.thought import Thought

S = TypeVar("S")

# One figure of one game. `simulate` averages a number, and pools a bool or a pair of hits and
# tries into a rate.
Measure = float | bool | tuple[int, int]


class Rules(ABC, Generic[S]):
    """One game's rules under one set of options.

    A state `S` is immutable, and holds what is hidden as well as what is seen. Rules use no file,
    clock or screen, and take all their luck from the `Chance` that they are handed.
    """

    name: ClassVar[str]
    version: ClassVar[int] = 1  # raised only if the same seed and moves would give another game
    declared: ClassVar[tuple[Option, ...]] = ()  # the options that the game takes
    real_time: ClassVar[bool] = False  # moves come from a clock, so a player cannot take one back

    def __init__(self, options: Json, position: Json | None = None) -> None:
        """Check the options. A game whose position overrides its options also reads `position`."""
        self.options = settle_options(self.name, self.declared, options)

    # Playing

    @abstractmethod
    def start(self, chance: Chance) -> S:
        """Deal the first state of a new game."""

    @abstractmethod
    def moves(self, state: S) -> list[str]:
        """Return the legal moves, as a fresh list that is empty only when the game is over."""

    @abstractmethod
    def read(self, state: S, text: str) -> str:
        """Return the move that a text means, spelt as the record keeps it, or raise `IllegalMove`.

        That spelling is one printable line, not empty, with no space at either end. It reads as
        itself, in this release and in every later one. After the end, every move is illegal.
        """

    @abstractmethod
    def play(self, state: S, move: str, chance: Chance) -> S:
        """Return the state after a move that `read` returned, and any chance that follows it."""

    @abstractmethod
    def over(self, state: S) -> bool:
        """Return whether the game has ended."""

    @abstractmethod
    def result(self, state: S) -> Json:
        """Return how the game ended, or how it stands so far."""

    @abstractmethod
    def measures(self, state: S) -> Mapping[str, Measure]:
        """Return the figures of a finished game that `simulate` averages."""

    def is_choice(self, state: S, move: str) -> bool:
        """Return whether the player had a real choice here, so that undo should stop before it."""
        return len(self.moves(state)) > 1

    def shown(self, state: S, move: str, chance: Chance) -> Any:
        """Return what a move shows to everyone that the states around it do not, such as a card."""
        return None

    def work_ahead(self, state: S, chance: Chance) -> Thought[None]:
        """Do and cache slow work that the next move will need, while the player is thinking.

        `chance` is a copy of the game's. The game must be the same whether or not this is called.
        """
        yield

    def could_lead(self, before: S, move: str, after: S, shown: Any) -> bool:
        """Return whether a move that a server reports fits the masked states around it.

        A game whose screens take a move apart must check here that they can.
        """
        return True

    # Positions

    @abstractmethod
    def position(self, state: S) -> Json:
        """Write a state as a fresh JSON-ready dict. The caller has masked the state."""

    @abstractmethod
    def restore(self, position: Json, chance: Chance) -> S:
        """Read a position back into a state, and draw all that it leaves out to fit.

        It takes whatever `position` returns, that of a finished game included, and raises
        `FloppyboxError`, and nothing else, for any other JSON. A position is the mover's unless
        it has the key `viewer`: see `view.state_from`.
        """

    # Secrets. `engine/view.py` applies these two to all that a seat is given.

    sealed_moves: ClassVar[bool] = False  # until the end, only its maker sees a move's text

    def mask(self, state: S, seat: int | None) -> S:
        """Return the state with all blanked out that a seat may not see. None is a watcher."""
        return state

    # Seats

    for_several: ClassVar[bool] = False  # it has several seats, so it can be played online

    def seat(self, state: S) -> int:
        """Return whose turn it is, as an index into the players."""
        return 0

    @property
    def seats(self) -> int:
        """The number of players."""
        return 1

    @property
    def seat_names(self) -> list[str]:
        """What each seat is called at a table."""
        return [f"Seat {seat + 1}" for seat in range(self.seats)]

    # How games under these options are kept

    @property
    def slot(self) -> str:
        """A word for a kind of game that has an autosave of its own, such as `puzzle`."""
        return ""

    @property
    def open_seed(self) -> bool:
        """Whether a player may see the seed, as when it only numbers a puzzle."""
        return False

    @property
    def assisted(self) -> bool:
        """Whether the options alone keep a game off the score tables."""
        return False
