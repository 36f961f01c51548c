"""Looks back over a case, to find the question that lost par."""

from collections.abc import Sequence
from typing import NamedTuple

from floppybox.games.peanut.detective.rules.line_up import LineUp
from floppybox.games.peanut.detective.rules.par import best_way, par_for, way_within
from floppybox.games.peanut.detective.rules.questions import Question


class Slip(NamedTuple):
    """The first question after which a case could no longer make par."""

    number: int  # in its case, from 1
    line_up: LineUp  # as it stood before the question
    asked: Question
    better: Question


def first_slip(line_up: LineUp, asked: Sequence[Question]) -> Slip | None:
    """Find which of the questions that were asked of a line-up lost par, if any did."""
    par = par_for(line_up.size)
    if way_within(line_up, par) is None:  # a game that began from a position may never have had it
        return None
    for number, question in enumerate(asked, 1):
        after = line_up.after(question)
        if way_within(after, par - number) is None:
            return Slip(number, line_up, question, best_way(line_up)[0])
        line_up = after
    return None
