"""The bell, and the other sounds of a game."""

from floppybox.ui.sound import Tune

BELL = Tune("E6+B6:3", 0.06, "sine", 0.4, bell=True)
SWEPT = Tune("E6 G#6 B6 E7:4", 0.06, "sine", 0.45, bell=True)
TIME_UP = Tune("B5 G#5 E5 B4+E5:4", 0.1, "triangle", 0.4)
KNOCK = Tune("D3", 0.035, "triangle", 0.22)
MEDAL = Tune("C6 E6 G6 C7+E7:5", 0.07, "triangle", 0.4, bell=True)

_SCALE = ("G5+D6", "A5+E6", "B5+F#6", "D6+A6", "E6+B6", "G6+D7", "A6+E7")
_RUN_NOTES = ("G5+D6", "B5+F#6", "E6+B6")


def rising_bell(share: float) -> Tune:
    """Return a bell that is the higher, the greater a share from 0 up to 1 is."""
    return BELL._replace(notes=f"{_SCALE[int(share * len(_SCALE))]}:3")


def run_bell(points: int) -> Tune:
    """Return the bell for a hit in a colour run, which has a rising note for each point."""
    return BELL._replace(notes=" ".join(_RUN_NOTES[:points]) + ":3", beat=0.045)
