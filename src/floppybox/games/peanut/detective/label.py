"""What the disk's menu and the daily three show of Detective."""

from floppybox.games.peanut.detective.rules.goals import GOALS
from floppybox.games.peanut.label import LABEL as DISK_LABEL

LABEL = DISK_LABEL._replace(
    title="Detective",
    blurb="three cases, fourteen questions and no luck",
    daily="Detective",
    goals=GOALS,
    history=(),
)
