"""Describes a game in numbers, for the learning environments.

Each game has an `ENCODING` in its `bots/encoding.py`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from floppybox.engine.rules import Rules, S


class Part(NamedTuple):
    """A run of observed numbers that belong together, as a row of the docs' table gives it."""

    size: int
    meaning: str


class Encoding(ABC, Generic[S]):
    """Numbers one game's moves, and turns its states into observations and rewards.

    Trained agents depend on the order of the actions and of the observed numbers: never change it.
    """

    highs: bytes  # the greatest value of each observed number; the least is 0
    shape: tuple[int, ...] = ()  # planes, rows and columns, unless the observation is one row
    parts: Sequence[Part] = ()  # what the observed numbers mean, in their order

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules

    @abstractmethod
    def moves(self, state: S, seat: int) -> Sequence[str]:
        """Return the move that each action number stands for. The length is always the same."""

    @abstractmethod
    def observe(self, state: S, seat: int) -> bytearray:
        """Return what a seat sees, as numbers. Nothing that `Rules.mask` hides may affect them."""

    @abstractmethod
    def worth(self, state: S, seat: int) -> float:
        """Return what a seat has earned so far. The reward for a step is the change in this."""
