"""Work that yields every millisecond or two, so that a screen with no threads stays alive."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thought = Generator[None, None, T]


def drain(thought: Thought[T]) -> T:
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: T = done.value
            return result
