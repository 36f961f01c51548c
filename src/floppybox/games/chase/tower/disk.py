"""Gives the shell all of the Tower's screens."""

from floppybox.games.chase.screens.dialogs import GUARD, PREVIEWS
from floppybox.games.chase.tower.screens import guide, help, result
from floppybox.games.chase.tower.screens.controls import TowerControls
from floppybox.kit.disk import Disk

DISK = Disk(
    controls=TowerControls,
    help=help.how_to_play,
    guide=guide.guide,
    outcome=result.outcome,
    progress=result.progress,
    settings=[GUARD, PREVIEWS],
)
