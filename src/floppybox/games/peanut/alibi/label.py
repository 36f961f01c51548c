"""What the disk's menu shows of Alibi."""

from floppybox.games.peanut.alibi.rules.goals import GOALS
from floppybox.games.peanut.label import LABEL as DISK_LABEL

LABEL = DISK_LABEL._replace(
    title="Alibi", blurb="clear your secret friends; 2 to 4 players", goals=GOALS, history=()
)
