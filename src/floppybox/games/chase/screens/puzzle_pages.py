"""Choosing a puzzle, with the count of those solved. A puzzle's number is its seed."""

from functools import partial
from itertools import count

from floppybox.engine.scores import solved_in
from floppybox.games.chase.rules.puzzles import GRADES
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Paragraph
from floppybox.ui.page import Page


def solved(services: Services, grade: str) -> set[int]:
    return solved_in(services.recall(f"solved.{grade}"))


def next_number(services: Services, grade: str, after: int = 0) -> int:
    done = solved(services, grade)
    return next(number for number in count(after + 1) if number not in done)


def start(services: Services, grade: str, number: int) -> None:
    services.start({"puzzle": grade}, seed=number)


def choose(services: Services) -> None:
    blocks: list[Block] = [
        Paragraph("Clear the field with no teleport and no bomb. Every puzzle can be solved.")
    ]
    for place, (grade, kind) in enumerate(GRADES.items(), 1):
        number = next_number(services, grade)
        detail = f"{kind.robots} robots; {len(solved(services, grade)):,} solved"
        press = partial(start, services, grade, number)
        blocks.append(Button(grade.capitalize(), press, str(place), place == 1, detail))
    services.open(Page("Puzzles", blocks))
