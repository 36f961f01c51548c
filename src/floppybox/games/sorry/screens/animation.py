"""Keeps what is on the screen just now, which runs a little behind the game."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from floppybox.games.sorry.rules.board import ALL_IN_START, Board
from floppybox.games.sorry.rules.events import Event
from floppybox.games.sorry.screens import sounds
from floppybox.games.sorry.screens.pace import Tempo
from floppybox.games.sorry.screens.remarks import Reaction
from floppybox.games.sorry.screens.sentences import LogLine
from floppybox.kit.beats import Beats
from floppybox.ui.sound import Tune

LOG_LENGTH = 24

_HOP = 0.11
_SECONDS = {
    "start": 0.35,
    "swap": 0.65,
    "sorry": 0.65,
    "slide": 0.4,
    "bump": 0.55,
    "home": 0.5,
}
_PLAIN = ("hop", "start")
_WIN = 3.0
_REACTION = 2.2
_GLANCE = 0.7  # with no motion, the time for which a move's trail stands


class Face(NamedTuple):
    """The card that is up, and whose it is."""

    colour: int
    card: int | None  # None until it is drawn, or picked from a hand
    left: int  # in the deck


class Beat(NamedTuple):
    """A stretch of time. Its event fills it, and all the rest comes at its start."""

    kind: str  # an event's kind, `draw` or `wait`
    seconds: float
    event: Event | None = None
    face: Face | None = None
    tune: Tune | None = None
    entry: LogLine | None = None
    reactions: Sequence[Reaction] = ()


def beats_of(events: Sequence[Event], tempo: Tempo, still: bool) -> list[Beat]:
    """Time a move's events. With no motion its pawns jump, and the board then stands a moment."""
    beats = []
    told = []  # those that are read rather than watched, and so keep their time
    reading = {"reshuffle": tempo.reshuffle, "win": _WIN}
    for event in events:
        pace = tempo.plain if event.kind in _PLAIN else tempo.moments
        seconds = pace * (_SECONDS.get(event.kind) or _HOP * max(len(event.path) - 1, 0))
        beat = Beat(event.kind, seconds, event, tune=sounds.tune_for(event, seconds))
        if event.kind in reading:
            told.append(beat._replace(seconds=reading[event.kind]))
        elif seconds:
            beats.append(beat)
    if still and beats:
        pace = tempo.plain if all(beat.kind in _PLAIN for beat in beats) else tempo.moments
        pause = Beat("wait", _GLANCE * pace, tune=beats[-1].tune)
        beats = [*(beat._replace(seconds=0, tune=None) for beat in beats), pause]
    return beats + told


class Animation(Beats[Beat]):
    """The board, the card and the log as far as the screen has shown them."""

    def __init__(self, sound: Callable[[Tune], object]) -> None:
        super().__init__()
        self._sound = sound
        self.board = ALL_IN_START  # as the beat in hand found it
        self.face = Face(0, None, 0)
        self.under: int | None = None  # the card beneath the one that is up
        self.log: deque[LogLine] = deque(maxlen=LOG_LENGTH)
        self.trail: Sequence[Event] = ()
        self.reactions: Sequence[Reaction] = ()  # they outlast their beat, and hold nothing up
        self._reacting = 0.0

    def jump(self, board: Board) -> None:
        self.clear()
        self.board, self.trail = board, ()

    @property
    def on_last_beat(self) -> bool:
        return len(self._beats) <= 1

    def began(self, beat: Beat, skipped: bool) -> None:
        if beat.face:
            self.under = self.face.card or self.under
            self.face = beat.face
        if beat.entry:
            self.log.append(beat.entry)
        if beat.reactions:
            self.reactions, self._reacting = beat.reactions, _REACTION
        if beat.tune and (not skipped or beat.tune is sounds.WALTZ):
            self._sound(beat.tune)

    def ended(self, beat: Beat) -> None:
        if beat.event:
            self.board = beat.event.board
        if beat.kind == "reshuffle":
            self.under, self.face = None, self.face._replace(card=None)

    def tick(self, seconds: float) -> None:
        self._reacting -= seconds
        if self._reacting <= 0:
            self.reactions = ()
        super().tick(seconds)

    def wake(self, still: bool) -> float | None:
        """Return the seconds until the screen next changes, or None for never."""
        if self.beat is None:
            return self._reacting if self.reactions else None
        if still or self.beat.kind == "wait":
            return self.time_left
        return 0
