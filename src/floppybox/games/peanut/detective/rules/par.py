"""Finds the fewest questions that catch a thief, by an exact search."""

from collections.abc import Sequence

from floppybox.games.peanut.detective.rules.line_up import Group, LineUp, left_standing
from floppybox.games.peanut.detective.rules.questions import PLAIN, QUESTIONS, Question


def par_for(size: int) -> int:
    """Count the questions that this many suspects need if each one halves them."""
    return (size - 1).bit_length()


def way_within(
    line_up: LineUp, most: int, allowed: Sequence[Question] = QUESTIONS
) -> list[Question] | None:
    """Find at most `most` of the allowed questions that solve a case, or return None."""
    owners = line_up.cast.owners
    dead_ends: set[tuple[Group, int]] = set()

    def search(standing: Group, spare: int) -> list[Question] | None:
        if standing.bit_count() == 1:
            return []
        if par_for(standing.bit_count()) > spare or (standing, spare) in dead_ends:
            return None
        outcomes: dict[Group, Question] = {}
        for question in allowed:
            outcomes.setdefault(left_standing(standing, owners[question]), question)
        outcomes.pop(standing, None)  # these questions split nobody off
        for left in sorted(outcomes, key=int.bit_count):
            rest = search(left, spare - 1)
            if rest is not None:
                return [outcomes[left], *rest]
        dead_ends.add((standing, spare))
        return None

    return search(line_up.standing, most)


def best_way(line_up: LineUp) -> list[Question]:
    """Find the fewest questions that solve a case. They are plain ones where those will do."""
    for most in range(par_for(line_up.size), line_up.size):
        for allowed in (PLAIN, QUESTIONS):
            way = way_within(line_up, most, allowed)
            if way is not None:
                return way
    raise AssertionError("no two suspects are alike, so a question for each is always enough")
