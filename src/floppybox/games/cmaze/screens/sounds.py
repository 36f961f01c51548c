"""The bell, and the other sounds of a game."""

from floppybox.ui.sound import Tune

BELL = Tune("E6+B6:3", 0.06, "sine", 0.4, bell=True)
SWEPT = Tune("E6 G#6 B6 E7:4", 0.06, "sine", 0.45, bell=True)
TIME_UP = Tune("B5 G#5 E5 B4+E5:4", 0.1, "triangle", 0.4)
KNOCK = Tune("D3", 0.035, "triangle", 0.22)
MEDAL = Tune("C6 E6 G6 C7+E7:5", 0.07, "triangle", 0.4, bell=True)

_SCALE = ("G5+D6", "A5+E6", "B5+F#6", "D6+A6", "E6+B6", "G6+D7", "A6+E7")


def rising_bell(share: float) -> Tune:
    """The higher, the greater the share of a sweep that is done."""
    return BELL._replace(notes=f"{_SCALE[int(share * len(_SCALE))]}:3")
