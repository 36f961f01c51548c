"""Keys that were meant for the screen before, and must not act on a new one."""

_REPEAT_GAP = 0.15  # seconds; a terminal cannot tell a held key, except by its haste
_TAPPING_GAP = 0.5
_TAPPED = ("space", "enter")  # they hurry a game along, and would also press a page's button
_TAPS_IGNORED_FOR = 1.0


class Overrun:
    def __init__(self, sees_repeats: bool) -> None:
        self._sees_repeats = sees_repeats
        self._last: str | None = None
        self._held: str | None = None
        self._gap = self._tapping = 0.0

    def tick(self, seconds: float) -> None:
        self._gap += seconds
        self._tapping -= seconds

    def scene_changed(self, unasked: bool) -> None:
        # In a terminal, keys typed ahead look just like a held one.
        self._held = self._last if unasked or self._sees_repeats else None
        tapping = unasked and self._last in _TAPPED and 0 < self._gap < _TAPPING_GAP
        self._tapping = _TAPS_IGNORED_FOR * tapping

    def swallows(self, key: str, repeat: bool) -> bool:
        gap, self._gap = self._gap, 0
        if key == self._held and (repeat if self._sees_repeats else gap < _REPEAT_GAP):
            return True
        if key in _TAPPED and self._tapping > 0 and gap < _TAPPING_GAP:
            return True
        self._last = key
        return False

    def end(self) -> None:
        """The player has plainly seen the new screen."""
        self._held, self._tapping = None, 0
