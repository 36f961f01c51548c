"""The page that ends a game."""

from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.games.peanut.rules.scoring import dollars
from floppybox.games.peanut.rules.state import State
from floppybox.games.peanut.screens import picture_sheets
from floppybox.kit.disk import Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Figure, Paragraph


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    game = match.game
    ledger = game.state.ledger
    cases = counted(ledger.cases, "case")
    story = f"{dollars(ledger.money)} in {cases}, with {counted(ledger.captures, 'capture')}."
    return Outcome(
        "Your fortune is made!",
        [
            Figure(96, lambda p, box: picture_sheets.fortune(p, box, ledger)),
            Paragraph(f"{story} The jar is safe, until they all get out on Monday."),
        ],
    )
