"""What a game must provide."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.options import Option, settle_options

S = TypeVar("S")

# A number is averaged. A bool, or a pair of hits and tries, is pooled into a rate.
Measure = float | bool | tuple[int, int]


class Rules(ABC, Generic[S]):
    """One game's rules under one set of options.

    A state `S` is immutable, and holds what is hidden as well as what is seen. Rules use no file,
    clock or screen, and take all their luck from the `Chance` that they are handed.
    """

    name: ClassVar[str]
    version: ClassVar[int] = 1  # raised only if the same seed and moves would give another game
    declared: ClassVar[tuple[Option, ...]] = ()
    real_time: ClassVar[bool] = False  # moves come from a clock, so a player cannot take one back

    def __init__(self, options: Json, position: Json | None = None) -> None:
        """`position` is given for a game whose position overrides its options."""
        self.options = settle_options(self.name, self.declared, options)

    @abstractmethod
    def start(self, chance: Chance) -> S: ...

    @abstractmethod
    def restore(self, position: Json, chance: Chance) -> S:
        """A state that shows this position, with all that is hidden drawn to fit.

        It takes whatever `position` returns, that of a finished game included, and raises
        `FloppyboxError`, and nothing else, for any other JSON.
        """

    @abstractmethod
    def position(self, state: S) -> Json:
        """All that the mover can see, and nothing more, as a fresh JSON-ready dict."""

    @abstractmethod
    def moves(self, state: S) -> list[str]:
        """The legal moves, as a fresh list that is empty only when the game is over."""

    @abstractmethod
    def read(self, state: S, text: str) -> str:
        """The move that this text means, spelt as the record keeps it, or `IllegalMove`.

        That spelling is one printable line, not empty, with no space at either end. It reads as
        itself, in this release and in every later one. After the end, every move is illegal.
        """

    @abstractmethod
    def play(self, state: S, move: str, chance: Chance) -> S:
        """The state after a move that `read` returned, and any chance that follows it."""

    @abstractmethod
    def over(self, state: S) -> bool: ...

    @abstractmethod
    def result(self, state: S) -> Json:
        """How the game ended, or how it stands so far."""

    @abstractmethod
    def measures(self, state: S) -> Mapping[str, Measure]:
        """What `simulate` averages over finished games."""

    def mask(self, state: S, seat: int | None) -> S:
        """The state with all blanked out that this seat may not see. None is a watcher."""
        return state

    def position_for(self, state: S, seat: int | None) -> Json:
        """As `position`, for any seat or a watcher. Only a game with private hands needs it."""
        return self.position(state)

    def masked(self, position: Json, seat: int | None, played: int) -> S:
        """What `mask` leaves of an unfinished game after `played` moves, from `position_for`.

        A player at a server's table has nothing else. It raises as `restore` does. Only a game
        with private hands, or with more in its state than in its position, needs its own.
        """
        return self.mask(self.restore(position, Chance(0)), seat)

    def could_lead(self, before: S, move: str, after: S, shown: Any) -> bool:
        """Whether a move that a server tells of fits the masked states around it. Screens that
        take a move apart rely on this."""
        return True

    def shown(self, state: S, move: str, chance: Chance) -> Any:
        """What this move shows to everyone, if the masked states around it would not tell."""
        return None

    def is_choice(self, state: S, move: str) -> bool:
        """Whether undo should stop before this move."""
        return len(self.moves(state)) > 1

    def seat(self, state: S) -> int:
        """Whose turn it is, as an index into the players."""
        return 0

    @property
    def seats(self) -> int:
        return 1

    @property
    def seat_names(self) -> list[str]:
        """What each seat is called at a table."""
        return [f"Seat {seat + 1}" for seat in range(self.seats)]

    @property
    def slot(self) -> str:
        """A word for a kind of game that has an autosave of its own, such as `puzzle`."""
        return ""

    @property
    def open_seed(self) -> bool:
        """Whether the seed gives nothing away, as when it only numbers a puzzle."""
        return False

    @property
    def assisted(self) -> bool:
        """Whether the options alone keep a game off the score tables."""
        return False
