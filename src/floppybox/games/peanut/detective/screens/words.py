"""Puts a game of Detective into plain sentences."""

from collections.abc import Sequence

from floppybox.engine.game import Step
from floppybox.engine.phrases import counted
from floppybox.games.peanut.detective.rules.goals import MOST_QUESTIONS
from floppybox.games.peanut.detective.rules.par import par_for
from floppybox.games.peanut.detective.rules.questions import BY_MOVE
from floppybox.games.peanut.detective.rules.review import Slip, first_slip
from floppybox.games.peanut.detective.rules.state import CASES, State


def progress(state: State) -> str:
    """Say how an unfinished game stands."""
    return f"case {state.case} of {CASES}, {state.questions} of {MOST_QUESTIONS} questions"


def against_par(case_steps: Sequence[Step[State]]) -> str:
    """Say how many questions a case took, beside its par."""
    par = par_for(case_steps[0].before.line_up.size)
    return f"{counted(len(case_steps), 'question')}, par {par}"


def slip_in(case_steps: Sequence[Step[State]]) -> Slip | None:
    """Find the question that lost par in one case."""
    return first_slip(case_steps[0].before.line_up, [BY_MOVE[step.move] for step in case_steps])


def lesson(slip: Slip) -> str:
    """Say which question lost par, and which would have been better."""
    line_up = slip.line_up
    left, better_left = line_up.after(slip.asked).size, line_up.after(slip.better).size
    lost = f"Question {slip.number} lost par: “{slip.asked.text}” left {left} of {line_up.size}"
    if par_for(left) <= par_for(better_left):
        return f"{lost}, but they could not be halved all the way. “{slip.better.text}” kept par."
    return f"{lost}. “{slip.better.text}” would have left {better_left}."
