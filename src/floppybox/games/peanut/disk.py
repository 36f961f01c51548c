"""All that Who Stole the Peanut Butter? gives the shell."""

from floppybox.engine.game import Game
from floppybox.engine.scores import ScoreTable
from floppybox.games.peanut.rules import events
from floppybox.games.peanut.rules.state import FORTUNE, State
from floppybox.games.peanut.screens import help, picture_sheets
from floppybox.games.peanut.screens.controls import PeanutControls
from floppybox.games.peanut.screens.words import dollars
from floppybox.kit.disk import Disk, Extra, Guide, Lesson, Outcome
from floppybox.kit.services import Match, Services
from floppybox.ui.blocks import Figure, Paragraph
from floppybox.ui.text import counted

_TABLES = {
    False: ScoreTable("fortune", "Fortune in the fewest cases", "Cases", low_wins=True),
    True: ScoreTable("easy", "Fortune in the fewest cases, easy mode", "Cases", low_wins=True),
}
_MOST_MARKS = 40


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


def outcome(services: Services, match: Match[State]) -> Outcome:
    game = match.game
    ledger = game.state.ledger
    cases = counted(ledger.cases, "case")
    sheets = filter(None, map(events.rap_sheet_in, game.steps()))
    marks = "".join("$" if sheet.captured else "x" for sheet in sheets)
    story = f"{dollars(ledger.money)} in {cases}, with {counted(ledger.captures, 'capture')}."
    return Outcome(
        "Your fortune is made!",
        [
            Figure(96, lambda p, box: picture_sheets.fortune(p, box, ledger)),
            Paragraph(f"{story} The jar is safe, until they all get out on Monday."),
        ],
        table=_TABLES[game.options["easy"]],
        score=ledger.cases,
        note=dollars(ledger.money),
        share=f"a fortune in {cases} {marks if len(marks) <= _MOST_MARKS else ''}".strip(),
    )


def progress(game: Game[State]) -> str:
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
            lambda services: services.start(services.new(easy=True)),
        )
    ],
    daily=lambda day: {},
)
