"""All that SORRY! gives the shell."""

from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.engine.view import GameView
from floppybox.games.sorry.rules import standings
from floppybox.games.sorry.rules.state import State
from floppybox.games.sorry.screens import help, picture_parts, sentences, settings
from floppybox.games.sorry.screens.controls import SorryControls
from floppybox.games.sorry.screens.guide import guide
from floppybox.games.sorry.screens.review.page import ReviewPage
from floppybox.games.sorry.screens.signin import SignIn
from floppybox.kit.disk import Disk, Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Button, Figure


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    game, rules = match.game, sentences.rules_of(match.game)
    winners = rules.winners(game.state)
    return Outcome(
        sentences.won(sentences.names_of(game), winners),
        [Figure(96, lambda p, box: picture_parts.line_up(p, box, winners)), help.standings(game)],
        buttons=[
            Button(
                "Review the game",
                lambda: ReviewPage(services, match).open(),
                "v",
                detail="luck, choices and cards",
            )
        ],
    )


def progress(game: GameView[State]) -> str:
    names, board = sentences.names_of(game), game.state.board
    homes = ", ".join(f"{name} {standings.pawns_home(board, c)}" for c, name in names.items())
    return f"{counted(game.state.played, 'card')}; Home: {homes}"


DISK = Disk(
    controls=SorryControls,
    help=help.instructions,
    guide=guide,
    outcome=outcome,
    progress=progress,
    setup=lambda services, options: services.open(SignIn(services, options)),
    settings=[settings.MODE, settings.SPEED],
    show={"variant": "quick"},
)
