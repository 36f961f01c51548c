"""Spreads a move out in time, as a queue of beats: stretches of time that follow each other."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar


class Timed(Protocol):
    """Anything that lasts for some seconds."""

    @property
    def seconds(self) -> float: ...


B = TypeVar("B", bound=Timed)


class Beats(ABC, Generic[B]):
    """The queue under a game's animation. A subclass says what each beat does."""

    def __init__(self) -> None:
        self._beats: deque[B] = deque()
        self._elapsed = 0.0

    @abstractmethod
    def began(self, beat: B, skipped: bool) -> None:
        """Start showing a beat. One that is `skipped` will take no time."""

    def ended(self, beat: B) -> None:
        """Finish a beat that is over or has been skipped."""

    def must_be_seen(self, beat: B) -> bool:
        """Return whether a beat gets its whole time, in spite of `skip` or a late tick."""
        return False

    @property
    def beat(self) -> B | None:
        """The beat that is being shown, if any."""
        return self._beats[0] if self._beats else None

    @property
    def progress(self) -> float:
        """How far the beat in hand has got, from 0 to 1."""
        return self._elapsed / self.beat.seconds if self.beat else 1.0

    @property
    def time_left(self) -> float | None:
        """The seconds that are left of the beat being shown."""
        return self.beat.seconds - self._elapsed if self.beat else None

    def add(self, beats: Iterable[B]) -> None:
        """Put beats at the end of the queue."""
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
        """Jump to the end, or to the next beat that must be seen."""
        while self.beat and not self.must_be_seen(self.beat):
            self._next(skipping=True)

    def _next(self, skipping: bool) -> None:
        done = self._beats.popleft()
        self.ended(done)
        beat = self.beat
        if beat is None:
            return
        whole = self.must_be_seen(beat)
        self._elapsed = 0.0 if whole else self._elapsed - done.seconds
        self.began(beat, skipped=skipping and not whole)
