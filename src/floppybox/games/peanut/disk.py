"""All that Who Stole the Peanut Butter? gives the shell."""

from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.engine.view import GameView
from floppybox.games.peanut.rules.scoring import dollars
from floppybox.games.peanut.rules.state import FORTUNE, State
from floppybox.games.peanut.screens import help, picture_sheets
from floppybox.games.peanut.screens.controls import PeanutControls
from floppybox.kit.disk import Disk, Extra, Guide, Lesson, Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Figure, Paragraph


def guide() -> Guide:
    lessons = (
        Lesson(
            "One of eleven crooks took the peanut butter. You are asked about the thief's looks."
        ),
        Lesson("Answer in your own words. A match goes in the notebook, and is free.", ["wiry"]),
        Lesson("A wrong guess costs time. It is a clue too: the face is not purple.", ["purple"]),
        Lesson("Type mug to see the faces, once a case. Who has wiry hair?", ["mug"]),
        Lesson("Only Coco and Uncle do, and Coco is purple. So: accuse Uncle.", ["accuse Uncle"]),
        Lesson(f"Each round pays more and forgives less. {dollars(FORTUNE)} makes your fortune."),
    )
    return Guide(lessons, seed=3, options={}, position={"thief": "Uncle", "prompt": "hair"})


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


def progress(game: GameView[State]) -> str:
    ledger = game.state.ledger
    return f"case {ledger.cases + 1}, {dollars(ledger.money)}"


DISK = Disk(
    controls=PeanutControls,
    help=help.how_to_play,
    guide=guide,
    outcome=outcome,
    progress=progress,
    extras=[
        Extra(
            "Easy mode",
            "answers to pick from; an unknown word is free",
            lambda services: services.start({"easy": True}),
        )
    ],
)
