"""Describes sounds as lists of notes."""

from typing import Literal, NamedTuple

Wave = Literal["sine", "triangle", "square", "noise"]

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


class Note(NamedTuple):
    """One note of a tune. A host starts it at full volume, and fades it evenly to its end."""

    start: float
    seconds: float
    hertz: float


class Tune(NamedTuple):
    """A short sound, written as text.

    In `D4 F#4:2 - D3+A4:0.5` the words are a note, a note of two beats, a rest and a short chord.
    """

    notes: str
    beat: float = 0.08  # seconds
    wave: Wave = "triangle"
    volume: float = 0.5
    bell: bool = False  # whether a terminal, which has only its bell, rings for it

    def score(self) -> list[Note]:
        notes, start = [], 0.0
        for word in self.notes.split():
            chord, _, beats = word.partition(":")
            seconds = float(beats or 1) * self.beat
            notes += [Note(start, seconds, hertz(name)) for name in chord.split("+") if name != "-"]
            start += seconds
        return notes


def hertz(name: str) -> float:
    """Return the pitch of a note such as `A4` or `F#3`."""
    step = _SEMITONES[name[0]] + name.count("#") - name.count("b") + 12 * (int(name[-1]) - 4)
    return float(440 * 2 ** (step / 12))
