"""All that Detective gives the shell."""

from floppybox.games.peanut.detective.screens import help, result, words
from floppybox.games.peanut.detective.screens.controls import DetectiveControls
from floppybox.kit.disk import Disk

DISK = Disk(
    controls=DetectiveControls,
    help=help.how_to_play,
    guide=help.guide,
    outcome=result.outcome,
    progress=lambda game: words.progress(game.state),
)
