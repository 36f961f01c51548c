"""Describes the Tower for its disk's menu."""

from floppybox.games.chase.label import LABEL as DISK_LABEL
from floppybox.games.chase.tower.rules.goals import GOALS

LABEL = DISK_LABEL._replace(
    title="The Tower",
    blurb="nine floors, six gadgets and no unlucky teleports",
    daily="",
    goals=GOALS,
    history=(),
)
