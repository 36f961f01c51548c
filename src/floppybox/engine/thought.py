"""Long work that is done in slices, so that a screen stays alive without threads.

A `Thought` is a generator that yields every millisecond or two, and returns its answer at the end.
"""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thought = Generator[None, None, T]


def drain(thought: Thought[T]) -> T:
    """Run a thought to its end without pausing, and return its answer."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: T = done.value
            return result
