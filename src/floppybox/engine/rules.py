"""What a game must provide."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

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
        """All that a player can see, and nothing more, as a fresh JSON-ready dict."""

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

    def seat(self, state: S) -> int:
        """Whose turn it is, as an index into the players."""
        return 0

    @property
    def seats(self) -> int:
        return 1

    @property
    def assisted(self) -> bool:
        """Whether the options alone keep a game off the score tables."""
        return False
