"""All that Tricks gives the shell."""

from functools import partial

from floppybox.engine.phrases import counted
from floppybox.engine.record import Player
from floppybox.engine.scores import Standing
from floppybox.kit.disk import Disk, Guide, Lesson, Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.kit.sign_in import sign_in
from floppybox.ui.blocks import Paragraph

from .rules.state import State
from .screens.controls import TricksControls

_RULES = "You each hold three of the cards 1 to 9, and lead by turns. The higher takes the trick."


def guide() -> Guide:
    lessons = [Lesson(_RULES, ["5", "7"]), Lesson("Take two tricks of the three to win.")]
    return Guide(lessons, seed=0, options={}, players=[Player("North"), Player("South")])


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    return Outcome(f"Winner: {match.game.players[match.game.state.leader].name}")


DISK = Disk(
    controls=TricksControls,
    help=lambda services: [Paragraph(_RULES), Paragraph("Most tricks win.")],
    guide=guide,
    outcome=outcome,
    progress=lambda game: f"{counted(len(game.history), 'card')} played",
    setup=partial(sign_in, seats=("north", "south")),
)
