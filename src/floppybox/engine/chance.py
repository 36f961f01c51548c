"""Random numbers that a seed fixes for good, on every Python and in every release.

Python's own `shuffle` and `randrange` may change from one version to the next.
"""

import hashlib
import os
from collections.abc import Sequence
from typing import Final, Self, TypeVar

from floppybox.engine.compiling import mypyc_attr
from floppybox.engine.errors import FloppyboxError, quote

T = TypeVar("T")

# Knuth's 64-bit linear congruential generator. Only its high bits are used.
_MULTIPLIER: Final = 6364136223846793005
_INCREMENT: Final = 1442695040888963407
_MASK: Final = (1 << 64) - 1
_SECRET_STATE_BYTES: Final = 40
_SEED_DIGITS: Final = 100
_SEED_LIMIT: Final = 10**_SEED_DIGITS


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance:
    """A stream of random numbers. Its whole state is the one integer `state`."""

    __slots__ = ("state",)

    def __init__(self, seed: int | str) -> None:
        self.state = int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8], "big")

    @classmethod
    def at(cls, state: int) -> Self:
        """Return a stream that goes on from a `state` that was noted earlier."""
        chance = cls.__new__(cls)
        chance.state = state
        return chance

    def below(self, n: int) -> int:
        """Draw a whole number from 0 to n - 1."""
        state = (self.state * _MULTIPLIER + _INCREMENT) & _MASK
        self.state = state
        return (state * n) >> 64

    def between(self, low: int, high: int) -> int:
        """Draw a whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        """Draw one of the items."""
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        """Put the items in a random order, in place."""
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]


@mypyc_attr(allow_interpreted_subclasses=True)
class SecretChance(Chance):
    """A stream whose next number cannot be worked out from those that came before.

    A few numbers from a plain `Chance` give its state away, so online tables use this slower one.
    Its state is a 256-bit key made from the whole seed, followed by a 64-bit count of the draws.
    """

    __slots__ = ()

    def __init__(self, seed: int | str) -> None:
        key = hashlib.sha256(f"secret {seed}".encode()).digest()
        self.state = int.from_bytes(key, "big") << 64

    def below(self, n: int) -> int:
        """Draw a whole number from 0 to n - 1."""
        self.state += 1
        digest = hashlib.sha256(self.state.to_bytes(_SECRET_STATE_BYTES, "big")).digest()
        return (int.from_bytes(digest, "big") * n) >> 256


def settle_seed(seed: object) -> int:
    """Check a seed that a user gave, or make up a fresh one if it is None."""
    if seed is None:
        return int.from_bytes(os.urandom(4), "big")
    if not isinstance(seed, int) or isinstance(seed, bool) or abs(seed) >= _SEED_LIMIT:
        raise FloppyboxError(
            f"the seed must be a whole number of up to {_SEED_DIGITS} digits, not {quote(seed)}"
        )
    return seed
