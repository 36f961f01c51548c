"""The sounds of the game."""

from floppybox.ui.sound import Tune

SNEAK = Tune("E3 - G3 - A#3 B3:2 - E4 - D#4 B3:2", 0.11, volume=0.4)
MATCH = Tune("G5 C6:2", 0.07)
MISS = Tune("D#3 C3:2", 0.1, "square", 0.2)
RAID = Tune("C5 D#5 C5 F#5 C5 D#5 C5 F#5 A5 F#5 D#5 C5:2", 0.06, "square", 0.2, bell=True)
CAPTURED = Tune("C4 E4 G4 C5:2 G4 C5+E5:4", 0.09)
ESCAPED = Tune("G3:2 F#3:2 F3:2 E3:5", 0.11)
FORTUNE = Tune("C5 E5 G5 C6:2 G5 C6:2 D6 E6+C6+G5:6", 0.11, bell=True)
FLIP = Tune("A5", 0.04, "noise", 0.15)


YES = Tune("E5 A5:2", 0.08)
NO = Tune("A4 E4:2", 0.08)
