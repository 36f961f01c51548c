"""A game in numbers, for learning. Each game has an `ENCODING` in its `bots/encoding.py`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from floppybox.engine.rules import Rules, S


class Encoding(ABC, Generic[S]):
    """Trained agents depend on the order of actions and observed numbers: never change it."""

    highs: bytes  # the greatest value of each observed number; the least is 0

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules

    @abstractmethod
    def moves(self, state: S, seat: int) -> Sequence[str]:
        """The move that each action stands for. There are always as many."""

    @abstractmethod
    def observe(self, state: S, seat: int) -> bytearray:
        """Only what `Rules.mask` leaves may go into it."""

    @abstractmethod
    def worth(self, state: S, seat: int) -> float:
        """A seat's reward is the growth of this."""
