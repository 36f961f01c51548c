"""Defines the sounds of Chase."""

from floppybox.ui.sound import Tune

STEP = Tune("A2", 0.035, "triangle", 0.3)
CRASH = Tune("- C3:3", 0.07, "noise", 0.35)
BOMB = Tune("C2+G2:6", 0.08, "noise", 0.6)
TELEPORT = Tune("C5 G5 E5 B5 G5 D6 B5 G6:2", 0.032, "sine", 0.35)
REFUSED = Tune("E3 - E3", 0.045, "square", 0.14)
CLEARED = Tune("- G4 C5 E5 G5:1.5 E5 C5+G5:4", 0.08, "triangle", 0.45)
DEALT = Tune("C3 C3 G3:2", 0.07, "square", 0.14)
CAUGHT = Tune("G3:2 F#3:2 F3:2 E3+A#2:7", 0.09, "square", 0.22, bell=True)
WON = Tune("C5 E5 G5 C6:2 G5 C6:2 D6 E6+C6+G5:7", 0.11, "triangle", 0.5, bell=True)
