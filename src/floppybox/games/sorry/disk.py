"""Gathers all that SORRY! gives the shell."""

from floppybox.games.sorry.screens import guide, help, result, settings
from floppybox.games.sorry.screens.controls import SorryControls
from floppybox.games.sorry.screens.review.data import review_as_data
from floppybox.games.sorry.screens.review.page import ReviewPage
from floppybox.games.sorry.screens.signin import COMPUTERS, VARIANTS, SignIn
from floppybox.kit.disk import Disk, Reviewer, Setting

DISK = Disk(
    controls=SorryControls,
    help=help.how_to_play,
    guide=guide.guide,
    outcome=result.outcome,
    progress=result.progress,
    setup=lambda services, options: services.open(SignIn(services, options)),
    settings=[settings.PACE],
    characters=COMPUTERS,
    variants=Setting("variant", "Game", VARIANTS, "classic"),
    asks_to_leave=True,
    review=Reviewer(lambda services, match: ReviewPage(services, match).open(), review_as_data),
    show={"variant": "quick"},
)
