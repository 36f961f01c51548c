"""Choosing a puzzle, and keeping count of those solved. A puzzle's number is its seed."""

from functools import partial
from itertools import count

from floppybox.games.chase.rules.puzzles import GRADES
from floppybox.kit.services import Desk
from floppybox.ui.blocks import Block, Button, Paragraph
from floppybox.ui.page import Page

SLOT = "puzzle"


def solved(desk: Desk, grade: str) -> set[int]:
    kept = desk.recall(f"solved.{grade}")
    return {number for number in kept if type(number) is int} if isinstance(kept, list) else set()


def mark_solved(desk: Desk, grade: str, number: int) -> None:
    desk.remember(f"solved.{grade}", sorted(solved(desk, grade) | {number}))


def next_number(desk: Desk, grade: str, after: int = 0) -> int:
    done = solved(desk, grade)
    return next(number for number in count(after + 1) if number not in done)


def start(desk: Desk, grade: str, number: int) -> None:
    desk.start(desk.new(seed=number, puzzle=grade), SLOT)


def choose(desk: Desk) -> None:
    blocks: list[Block] = [
        Paragraph("Clear the field with no teleport and no bomb. Every puzzle can be solved.")
    ]
    for place, (grade, kind) in enumerate(GRADES.items(), 1):
        number = next_number(desk, grade)
        detail = f"{kind.robots} robots; {len(solved(desk, grade)):,} solved"
        press = partial(start, desk, grade, number)
        blocks.append(Button(grade.capitalize(), press, str(place), place == 1, detail))
    desk.open(Page("Puzzles", blocks))
