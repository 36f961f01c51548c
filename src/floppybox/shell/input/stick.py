"""Turns a controller's D-pad and left stick into presses in eight directions."""

import math

from floppybox.shell.input.focus import Way

DPAD = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
AT_REST = (0, 0)

_PUSHED, _RELEASED = 0.6, 0.4  # of the stick's travel; the gap keeps it from chattering
# In seconds.
_SETTLE = 0.07  # the two halves of a diagonal never go down quite together
_LET_GO = 0.25  # nor do they come up together
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.12


class Stick:
    """Follows the D-pad and the stick, and says when a direction counts as pressed."""

    def __init__(self) -> None:
        self.let_go()

    def let_go(self) -> None:
        self._dpad: set[str] = set()
        self._tilt = AT_REST
        self._way = AT_REST
        self._due: float | None = None  # the seconds until `_way` is next pressed
        self._repeats = False
        self._wanted = False  # `_way` must be pressed, even if it is released before it is due
        self._presses: list[tuple[Way, bool]] = []

    def dpad(self, name: str, down: bool) -> None:
        """Take one arm of the D-pad going down or up."""
        if down:
            self._dpad.add(name)
        else:
            self._dpad.discard(name)
        self._follow(deliberate=down)

    def tilt(self, x: float, y: float) -> None:
        """Take the stick's position. Each axis runs from -1 to 1, rightwards and downwards."""
        least = _PUSHED if self._tilt == AT_REST else _RELEASED
        if math.hypot(x, y) < least:
            self._tilt = AT_REST
        else:
            angle = round(math.atan2(y, x) / (math.pi / 4)) * math.pi / 4
            self._tilt = (round(math.cos(angle)), round(math.sin(angle)))
        self._follow(deliberate=self._way == AT_REST or self._wanted)

    def _follow(self, deliberate: bool) -> None:
        way = self._tilt
        if self._dpad:
            arms = [DPAD[name] for name in self._dpad]
            way = (sum(x for x, _ in arms), sum(y for _, y in arms))
        if way == self._way:
            return
        if self._wanted and (way == AT_REST or not deliberate):
            self._presses.append((self._way, False))
        self._way = way
        self._repeats = False
        self._wanted = deliberate and way != AT_REST
        if way == AT_REST:
            self._due = None
        else:
            self._due = _SETTLE if deliberate else _LET_GO

    def tick(self, seconds: float) -> None:
        if self._due is None:
            return
        self._due -= seconds
        if self._due <= 0:
            self._presses.append((self._way, self._repeats))
            self._due = _REPEAT_EVERY if self._repeats else _REPEAT_AFTER
            self._repeats = True
            self._wanted = False

    def wake(self) -> float | None:
        return self._due

    def take_presses(self) -> list[tuple[Way, bool]]:
        """Return each direction pressed since this was last asked, and whether it is a repeat."""
        presses = self._presses
        self._presses = []
        return presses
