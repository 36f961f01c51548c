"""Drops input that began before the player could have seen a new question.

The question changes with the scene on top, or with that scene's `question`. What the player was
doing just then is stale: a key that is still down, the second half of a double tap, or a run of
taps that time itself overtook. Any other key, or a tap elsewhere, is plainly meant.
"""

import math
from collections import deque

from floppybox.ui.geometry import Point

Input = str | Point  # a key's name, or where a press fell

# In seconds.
_DOUBLE = 0.35  # after an answer, the same again is a double tap
_FIRST_REPEAT = 0.55  # a terminal cannot tell the first repeat of a held Return from a new press
_HELD = 0.15  # input that comes faster than this is one gesture, however long it lasts
_BURST = 0.02  # keys that reach a terminal together were typed ahead
_RUN = 0.6  # the longest gap in a run of taps
_PATIENCE = 1.2  # by now a player who goes on tapping has seen the question
_REACTION = 0.2  # nobody answers what has been on the screen for less
_ACTIVE = 1.5  # input as recent as this may still be going on


class Guard:
    """Tells stale input from meant input. Two presses within `reach` count as in one place."""

    def __init__(self, sees_key_release: bool, reach: float) -> None:
        self._sees_key_release, self._reach = sees_key_release, reach
        self._now = self._shown_at = 0.0
        self._recent: deque[tuple[float, Input]] = deque(maxlen=16)
        self._stale: list[Input] = []
        self._pressed: dict[str, bool] = {}  # whether each key last went down at this question
        self._unasked = self._swallowed = self._told_of_paints = False

    def tick(self, seconds: float) -> None:
        self._now += seconds

    def question_changed(self, unasked: bool) -> None:
        """Note a new question. It is `unasked` if time brought it, and not the last input."""
        recent = [given for at, given in self._recent if self._now - at < _ACTIVE]
        self._stale = recent if unasked else recent[-1:]
        self._shown_at = math.inf if self._told_of_paints else self._now
        self._unasked, self._swallowed = unasked, False
        self._pressed = dict.fromkeys(self._pressed, False)

    def painted(self, since_tick: float) -> None:
        """Note that the host has painted. A question's time on the screen starts only then."""
        self._told_of_paints = True
        self._shown_at = min(self._shown_at, self._now + since_tick)

    def swallows(self, given: Input, repeat: bool = False, typed: bool = False) -> bool:
        """Record an input, and return whether to drop it as stale.

        `typed` is for a character that would go into a line of text.
        """
        gap = self._now - self._recent[-1][0] if self._recent else math.inf
        self._recent.append((self._now, given))
        if isinstance(given, str) and repeat:
            return not self._pressed.get(given, True)
        self._swallowed = self._is_stale(given, gap, typed)
        if isinstance(given, str):
            self._pressed[given] = not self._swallowed
        if not self._swallowed:
            self._stale = []
        return self._swallowed

    def _is_stale(self, given: Input, gap: float, typed: bool) -> bool:
        seen_for = self._now - self._shown_at
        if not any(self._same(given, old) for old in self._stale):
            return bool(self._stale) and self._unasked and not typed and seen_for < _REACTION
        if self._unasked:
            return gap < _HELD or (gap < _RUN and (typed or seen_for < _PATIENCE))
        blind = isinstance(given, str) and not self._sees_key_release
        if blind and gap < _BURST and not self._swallowed:
            return False
        too_soon = _FIRST_REPEAT if blind and given == "enter" else _DOUBLE
        return gap < _HELD or seen_for < too_soon

    def _same(self, one: Input, other: Input) -> bool:
        if isinstance(one, str) or isinstance(other, str):
            return one == other
        return math.dist(one, other) <= self._reach
