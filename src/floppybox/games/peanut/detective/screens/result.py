"""The page that ends a game: the medal, the thieves, and how each case went."""

from functools import partial
from itertools import groupby

from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.games.peanut.detective.rules.goals import MEDALS, PAR
from floppybox.games.peanut.detective.rules.state import CASES, State
from floppybox.games.peanut.detective.screens import board_faces, words
from floppybox.games.peanut.detective.screens.board_controls import line_up_after
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.kit.disk import Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui import medals
from floppybox.ui.blocks import Block, Figure, Paragraph
from floppybox.ui.geometry import Box
from floppybox.ui.picture import Picture


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    """Return the result page's headline and blocks. A game with help shows no medal."""
    game = match.game
    state = game.state
    medal = None if game.assisted else state.medal
    thieves: list[Suspect] = []
    lines: list[str] = []
    for case, steps in groupby(game.steps(), key=lambda step: step.before.case):
        case_steps = list(steps)
        last = line_up_after(case_steps[-1])
        if last.solved:
            thieves += last.faces
            lines.append(f"Case {case}: {words.against_par(case_steps)}.")
        else:  # it had no sheet, so its lesson is told here
            slip = words.slip_in(case_steps)
            lesson = words.lesson(slip) if slip else ""
            lines.append(f"Case {case}: {last.size} were still standing. {lesson}")
    blocks: list[Block] = [Figure(96, partial(_thieves, thieves=thieves))] if thieves else []
    if not game.assisted:
        blocks.append(Figure(58, lambda p, box: medals.draw_row(p, box, MEDALS, medal)))
    asked = counted(state.questions, "question")
    if not state.won:
        headline = f"Out of questions: {state.caught} of {CASES} caught"
    elif medal:
        headline = f"{medal.word.capitalize()}: {asked}, par {PAR}"
    else:
        headline = f"All caught in {asked}"
    return Outcome(
        headline, [*blocks, Paragraph(" ".join(lines))], again_label="New cases", keeps_name=True
    )


def _thieves(p: Picture, box: Box, thieves: list[Suspect]) -> None:
    side, gap = box.h - 17, 8
    row = Box.around(box.cx, box.cy, len(thieves) * (side + gap) - gap, box.h)
    for thief, tile in zip(thieves, row.columns(len(thieves), gap), strict=True):
        board_faces.card(p, tile, thief)
