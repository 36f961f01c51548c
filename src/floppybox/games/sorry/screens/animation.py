"""What is on the screen just now, which runs a little behind the game."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from floppybox.games.sorry.rules.board import ALL_IN_START, Board
from floppybox.games.sorry.rules.events import Event
from floppybox.games.sorry.screens import sounds
from floppybox.games.sorry.screens.sentences import Entry
from floppybox.ui.sound import Tune

LOG_LENGTH = 24

_HOP = 0.11
_SECONDS = {
    "start": 0.35,
    "swap": 0.65,
    "sorry": 0.65,
    "slide": 0.4,
    "bump": 0.55,
    "home": 0.35,
}
_READING = {"reshuffle": 1.1, "win": 3.0}  # these are not hurried
_GLANCE = 0.7  # with no motion, the time for which a move's trail stands


class Face(NamedTuple):
    """Whose card is up."""

    colour: int
    card: int | None  # None until it is drawn, or picked from a hand
    left: int  # in the deck


class Beat(NamedTuple):
    """A stretch of time. Its face, tune and entry come at its start; its event fills it."""

    kind: str  # an event's kind, `draw` or `wait`
    seconds: float
    event: Event | None = None
    face: Face | None = None
    tune: Tune | None = None
    entry: Entry | None = None


def beats_of(events: Sequence[Event], pace: float, still: bool) -> list[Beat]:
    """`pace` multiplies the time that pawns take."""
    beats, told = [], []
    for event in events:
        seconds = pace * (_SECONDS.get(event.kind) or _HOP * max(len(event.path) - 1, 0))
        beat = Beat(event.kind, seconds, event, tune=sounds.tune_for(event, seconds))
        if event.kind in _READING:
            told.append(beat._replace(seconds=_READING[event.kind]))
        elif seconds:
            beats.append(beat)
    if still and beats:
        pause = Beat("wait", _GLANCE * pace, tune=beats[-1].tune)
        beats = [*(beat._replace(seconds=0, tune=None) for beat in beats), pause]
    return beats + told


class Animation:
    def __init__(self, sound: Callable[[Tune], object]) -> None:
        self._sound = sound
        self._beats: deque[Beat] = deque()
        self._elapsed = 0.0
        self.board = ALL_IN_START  # as the beat in hand found it
        self.face = Face(0, None, 0)
        self.under: int | None = None  # the card beneath the one that is up
        self.log: deque[Entry] = deque(maxlen=LOG_LENGTH)
        self.trail: Sequence[Event] = ()

    def jump(self, board: Board) -> None:
        self._beats.clear()
        self.board, self._elapsed, self.trail = board, 0.0, ()

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def on_last_beat(self) -> bool:
        return len(self._beats) <= 1

    @property
    def progress(self) -> float:
        """How far the beat in hand has got, from 0 to 1."""
        return self._elapsed / self.beat.seconds if self.beat else 1.0

    def add(self, beats: Iterable[Beat]) -> None:
        idle = not self._beats
        self._beats += beats
        if idle and self._beats:
            self._begin(self._beats[0])
            self.tick(0)

    def tick(self, seconds: float, aloud: bool = True) -> None:
        self._elapsed += seconds
        while self._beats and self._elapsed >= self._beats[0].seconds:
            beat = self._beats.popleft()
            self._elapsed -= beat.seconds
            if beat.event:
                self.board = beat.event.board
            if beat.kind == "reshuffle":
                self.under, self.face = None, self.face._replace(card=None)
            if self._beats:
                self._begin(self._beats[0], aloud)
        if not self._beats:
            self._elapsed = 0.0

    def finish(self) -> None:
        self.tick(float("inf"), aloud=False)

    def _begin(self, beat: Beat, aloud: bool = True) -> None:
        if beat.face:
            self.under, self.face = self.face.card or self.under, beat.face
        if beat.entry:
            self.log.append(beat.entry)
        if beat.tune and (aloud or beat.tune is sounds.WALTZ):
            self._sound(beat.tune)

    def wake(self, still: bool) -> float | None:
        if not self.beat:
            return None
        return self.beat.seconds - self._elapsed if still or self.beat.kind == "wait" else 0
