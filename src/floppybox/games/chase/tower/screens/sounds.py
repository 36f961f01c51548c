"""Defines the sounds that the Tower adds to Chase's."""

from floppybox.ui.sound import Tune

DASH = Tune("E4 A4", 0.03, "triangle", 0.25)
CHARGE = Tune("C2 D2 E2 G2 A2 C3", 0.04, "square", 0.2)
CLANG = Tune("F#5+C5:1 F#4+C4:4", 0.05, "square", 0.16)
WAKE = Tune("- - B4 E5", 0.05, "sine", 0.25)
LEAP = Tune("C4 E4 A4 D5 A4", 0.04, "sine", 0.4)
TUNNEL = Tune("G3 D3 G2 D3 G3", 0.05, "triangle", 0.4)
DIG = Tune("C3 - C3:2", 0.06, "noise", 0.25)
LULL = Tune("G5:2 E5:2 C5:4", 0.09, "sine", 0.35)
SWAP = Tune("C5 G4 - G4 C5", 0.04, "sine", 0.35)
STAIRS = Tune("C4 D4 E4 G4 C5:3", 0.06, "triangle", 0.4)
