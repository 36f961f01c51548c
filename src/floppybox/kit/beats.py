"""A move spread out in time, as stretches that follow each other."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar


class Timed(Protocol):
    @property
    def seconds(self) -> float: ...


B = TypeVar("B", bound=Timed)


class Beats(ABC, Generic[B]):
    """The queue under a game's animation, which says what each beat does."""

    def __init__(self) -> None:
        self._beats: deque[B] = deque()
        self._elapsed = 0.0

    @abstractmethod
    def began(self, beat: B, skipped: bool) -> None:
        """A beat has come to the front. One that is `skipped` will take no time."""

    def ended(self, beat: B) -> None:
        """A beat is over, or has been skipped."""

    def must_be_seen(self, beat: B) -> bool:
        """Whether it gets its whole time, in spite of `skip` or a late tick."""
        return False

    @property
    def beat(self) -> B | None:
        return self._beats[0] if self._beats else None

    @property
    def progress(self) -> float:
        """How far the beat in hand has got, from 0 to 1."""
        return self._elapsed / self.beat.seconds if self.beat else 1.0

    @property
    def time_left(self) -> float | None:
        """Of the beat in hand."""
        return self.beat.seconds - self._elapsed if self.beat else None

    def add(self, beats: Iterable[B]) -> None:
        idle = not self._beats
        self._beats += beats
        if idle and self.beat:
            self._elapsed = 0.0
            self.began(self.beat, skipped=False)
            self.tick(0)

    def clear(self) -> None:
        self._beats.clear()

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds
        while self.beat and self._elapsed >= self.beat.seconds:
            self._next(skipping=False)

    def skip(self) -> None:
        while self.beat and not self.must_be_seen(self.beat):
            self._next(skipping=True)

    def _next(self, skipping: bool) -> None:
        done = self._beats.popleft()
        self.ended(done)
        if beat := self.beat:
            whole = self.must_be_seen(beat)
            self._elapsed = 0.0 if whole else self._elapsed - done.seconds
            self.began(beat, skipped=skipping and not whole)
