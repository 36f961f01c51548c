"""All that Alibi gives the shell."""

from floppybox.games.peanut.alibi.screens import pages, words
from floppybox.games.peanut.alibi.screens.controls import AlibiControls
from floppybox.kit.disk import Disk

DISK = Disk(
    controls=AlibiControls,
    help=pages.how_to_play,
    guide=pages.guide,
    outcome=pages.outcome,
    progress=words.progress,
    setup=pages.sign_in,
    characters=pages.CHARACTERS,
)
