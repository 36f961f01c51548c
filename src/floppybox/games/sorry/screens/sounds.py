"""The tunes of SORRY!."""

from floppybox.games.sorry.rules.events import Event
from floppybox.ui.sound import Tune

# The opening of The Blue Danube, by Johann Strauss II (1866).
WALTZ = Tune(
    "D4 D4+D3 F#4 A4 A4+D3:2 A5+F#5 A5+F#5:2 F#5+D5 F#5+D5:2 "
    "D4 D4+D3 F#4 A4 A4+A2:2 A5+G5 A5+G5:2 G5+C#5 G5+C#5:2 "
    "C#4 C#4+A2 E4 B4 B4+A2:2 B5+G5 B5+G5:2 G5+C#5 G5+C#5:2 "
    "C#4 C#4+A2 E4 B4 B4+D3:2 B5+F#5 B5+F#5:2 F#5+D5 F#5+D5:3",
    beat=0.24,
    bell=True,
)
DRAW = Tune("A6", 0.04, "noise", 0.12)
YOUR_CHOICE = Tune("E5 A5:2", 0.06, "sine", 0.25)
NO_MOVE = Tune("E4 C4:2", 0.09, "sine", 0.25)

_QUICKEST_NOTE = 0.025  # in seconds; any shorter is a click
_SCALE = ("C4", "D4", "E4", "F4", "G4", "A4", "B4", "C5", "D5", "E5", "F5", "G5")
_TUNES = {
    "start": Tune("G4 C5:2", 0.07, volume=0.35),
    "swap": Tune("C5 G4 C5 G4:2", 0.07, volume=0.35),
    "sorry": Tune("G4 C5 E5 G5", 0.06, "square", 0.16),
    "slide": Tune("G5 F5 E5 D5 C5 B4 A4 G4:2", 0.04, "sine", 0.4),
    "bump": Tune("C3+G3 - E4 Eb4 D4:3", 0.07, "square", 0.2),
    "home": Tune("E5+G5 C5+C6:4", 0.08, "sine", 0.4),
    "reshuffle": Tune("A6 - A6 - A6 A6 A6 A6 A6 A6", 0.04, "noise", 0.15),
    "win": WALTZ,
}


def tune_for(event: Event, seconds: float) -> Tune | None:
    """Return an event's tune. A hop climbs the scale, with a note for each square."""
    if event.kind != "hop":
        return _TUNES.get(event.kind)
    hops = len(event.path) - 1
    if seconds / hops < _QUICKEST_NOTE:
        return None
    notes = " ".join(f"- {note}" for note in _SCALE[:hops])
    return Tune(notes, round(seconds / hops / 2, 3), volume=0.25)
