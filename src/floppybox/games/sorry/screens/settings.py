"""SORRY!'s one setting, its pace, which never alters the rules."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from floppybox.kit.disk import Setting
from floppybox.kit.services import Services
from floppybox.ui.blocks import Choice


class Pace(NamedTuple):
    """How turns are shown."""

    speed: str = "lively"  # one of `_SPEEDS`
    shows_draw: bool = True  # the manual's slow mode; without it, its fast mode
    by_hand: bool = False  # a person's card stays face down until they turn it


_SPEEDS = ("relaxed", "normal", "brisk", "lively", "instant")
_PACES = {
    "relaxed": ("Relaxed", Pace("relaxed")),
    "normal": ("Normal", Pace("normal")),
    "brisk": ("Brisk", Pace("brisk")),
    "lively": ("Lively", Pace()),
    "fast": ("Fast: no draw", Pace(shows_draw=False)),
    "instant": ("Instant", Pace("instant")),
    "by hand": ("I turn my card", Pace(by_hand=True)),
}


def _stored_earlier(recall: Callable[[str], Any]) -> Pace:
    """Read the three settings that earlier releases had in the place of this one."""
    speed = recall("speed")
    return Pace(
        speed if speed in _SPEEDS else Pace().speed,
        shows_draw=recall("mode") != "fast",
        by_hand=recall("own_draw") is True,
    )


def _nearest_to_earlier(recall: Callable[[str], Any]) -> str:
    """Return the choice that is most like the three earlier settings."""
    earlier = _stored_earlier(recall)
    if earlier.by_hand:
        return "by hand"
    if earlier == Pace(shows_draw=False):
        return "fast"
    return earlier.speed


PACE = Setting(
    "pace",
    "Pace",
    {name: label for name, (label, _) in _PACES.items()},
    "lively",
    inherit=_nearest_to_earlier,
)


def pace_of(services: Services) -> Pace:
    """Return the player's pace. Until they choose one, any earlier settings hold exactly."""
    if services.recall(PACE.name) is None:
        return _stored_earlier(services.recall)
    return _PACES[services.setting(PACE.name)][1]


def choice(services: Services) -> Choice:
    """Return the setting as a line of a page."""
    change = partial(services.remember, PACE.name)
    return Choice(PACE.label, PACE.options, services.setting(PACE.name), change)
