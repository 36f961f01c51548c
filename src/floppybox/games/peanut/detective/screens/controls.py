"""Adds Detective's own figures and verdicts to the board."""

from floppybox.engine.game import Step
from floppybox.games.peanut.detective.rules.goals import MOST_QUESTIONS
from floppybox.games.peanut.detective.rules.par import par_for
from floppybox.games.peanut.detective.rules.state import CASES, State
from floppybox.games.peanut.detective.screens import board_words, words
from floppybox.games.peanut.detective.screens.board import FaceRow, Facts, Sheet
from floppybox.games.peanut.detective.screens.board_controls import (
    BoardControls,
    line_up_after,
    question_in,
)
from floppybox.games.peanut.screens import sounds
from floppybox.ui.stats import Stat

_LAST_SHEET_SECONDS = 8.0  # then the result comes by itself, unless there is a lesson to read


class DetectiveControls(BoardControls[State]):
    """The board of faces, as Detective uses it."""

    title = "Detective"
    keeps_sheets = True

    def facts(self, closing: Step[State] | None) -> Facts:
        state = self.game.state
        if closing:
            state = State(closing.before.case, line_up_after(closing), closing.after.questions)
        par = par_for(len(state.line_up.cast.suspects))
        helped = self.game.assisted and not self.match.spectating
        medal = None if helped else state.medal_in_reach
        stats = (
            Stat("case", "Case", f"{state.case} of {CASES}"),
            Stat("par", "This case", f"{len(self.case_steps)}, par {par}"),
            Stat("questions", "Asked", f"{state.questions} of {MOST_QUESTIONS}"),
            Stat("medal", "In reach", medal.word.capitalize() if medal else "No medal"),
        )
        return Facts(state.line_up, stats)

    def opening(self) -> str:
        state = self.game.state
        if state.case == 1:
            advice = f"Ask about a trait that half of them have. {board_words.SLIPPERY}"
            return f"{advice} {board_words.HOW_TO_LOOK}" if self.needs_descriptions else advice
        size = state.line_up.size
        return f"Case {state.case}: {size} new suspects. Par is {par_for(size)} questions."

    def entry(self, step: Step[State]) -> str:
        line_up, question = step.before.line_up, question_in(step)
        return f"{board_words.answer(line_up, question)} {board_words.outcome(line_up, question)}"

    def moved(self, step: Step[State]) -> None:
        super().moved(step)
        if step.after.over and not step.after.line_up.solved:
            self.services.sound(sounds.ESCAPED)

    def is_won(self) -> bool:
        return self.game.state.won

    def sheet(self, step: Step[State]) -> Sheet:
        (thief,) = line_up_after(step).faces
        headline, count = f"It was {thief.name}!", f"{words.against_par(self.case_steps)}."
        slip = words.slip_in(self.case_steps)
        if slip is None:
            seconds = _LAST_SHEET_SECONDS if step.after.over else None
            return Sheet(thief, headline, f"{count} {thief.story}", seconds=seconds)
        line_up, better = slip.line_up, slip.better
        fit = line_up.fitting(better)
        rows = (
            FaceRow(f"{better.text} Yes", line_up.cast.members(fit)),
            FaceRow(f"{better.text} No", line_up.cast.members(line_up.standing & ~fit)),
        )
        return Sheet(thief, headline, f"{count} {words.lesson(slip)}", rows)
