"""The bell, and the other sounds of a game."""

from floppybox.ui.sound import Tune

BELL = Tune("E6+B6:3", 0.06, "sine", 0.4, bell=True)
SWEPT = Tune("E6 G#6 B6 E7:4", 0.06, "sine", 0.45, bell=True)
TIME_UP = Tune("B5 G#5 E5 B4+E5:4", 0.1, "triangle", 0.4)
KNOCK = Tune("D3", 0.035, "triangle", 0.22)
