"""The page that ends a game, and the way on to another gang."""

from floppybox.engine.chance import settle_seed
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.games.peanut.rules.scoring import dollars
from floppybox.games.peanut.rules.state import State
from floppybox.games.peanut.screens import picture_sheets
from floppybox.kit.disk import Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Button, Figure, Paragraph

_GANGS = 1_000_000  # few enough for a short link


def meet_new_gang(services: Services, easy: bool = False) -> None:
    """Start a game against a gang with a random number."""
    services.start({"gang": settle_seed(None) % _GANGS, "easy": easy})


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    """Return what the result page shows once the fortune is made."""
    game = match.game
    ledger = game.state.ledger
    cases = counted(ledger.cases, "case")
    story = f"{dollars(ledger.money)} in {cases}, with {counted(ledger.captures, 'capture')}."
    return Outcome(
        "Your fortune is made!",
        [
            Figure(96, lambda p, box: picture_sheets.fortune(p, box, game.state)),
            Paragraph(f"{story} The jar is safe, until they all get out on Monday."),
        ],
        [Button("New gang", lambda: meet_new_gang(services, game.options["easy"]))],
    )
