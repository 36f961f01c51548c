"""Puzzles: one field to clear with no teleport, composed from a seed and proved by the solver.

A puzzle's record holds only its seed and grade. So all of this file is part of the rules, and owes
nothing to the computer players, which may be tuned at any time.
"""

from itertools import islice
from typing import NamedTuple

from floppybox.engine.bots import Thought, drain
from floppybox.engine.chance import Chance
from floppybox.games.chase import field
from floppybox.games.chase.field import HEIGHT, WIDTH
from floppybox.games.chase.state import State


class Grade(NamedTuple):
    robots: int
    holes: int
    spread: int  # how far from the man they may start
    too_few: tuple[int, ...]  # the solver must fail when it follows this many lines of play
    enough: int  # and succeed with this many


GRADES = {
    "easy": Grade(robots=8, holes=2, spread=6, too_few=(), enough=1),
    "medium": Grade(robots=14, holes=2, spread=8, too_few=(1,), enough=4),
    "hard": Grade(robots=22, holes=1, spread=10, too_few=(1, 4), enough=16),
    "fiendish": Grade(robots=32, holes=0, spread=13, too_few=(1, 4, 16), enough=64),
}


WIDTHS = (1, 4, 16, 64, 256)


class Puzzle(NamedTuple):
    start: State
    solution: str


def compose(name: str, chance: Chance) -> Puzzle:
    grade = GRADES[name]
    while True:
        start = _scatter(grade, chance)
        if field.outlasts(start.man, start.robots, start.holes):
            continue
        if drain(solve(start, grade.too_few)):
            continue
        if solution := drain(solve(start, (grade.enough,))):
            return Puzzle(start, solution)


def _scatter(grade: Grade, chance: Chance) -> State:
    x, y = chance.between(WIDTH // 3, 2 * WIDTH // 3), chance.between(HEIGHT // 3, 2 * HEIGHT // 3)
    span = range(-grade.spread, grade.spread + 1)
    free = [
        field.cell_at(x + dx, y + dy)
        for dy in span
        for dx in span
        if (dx or dy) and field.on_field(x + dx, y + dy)
    ]
    robots, holes = (
        field.pack(free.pop(chance.below(len(free))) for _ in range(count))
        for count in (grade.robots, grade.holes)
    )
    return State(field.cell_at(x, y), robots, holes, round=1, bombs=0, score=0)


def solve(state: State, widths: tuple[int, ...]) -> Thought[str]:
    for width in widths:
        if moves := (yield from _beam(state, width)):
            return moves
    return ""


def _beam(state: State, width: int) -> Thought[str]:
    lines = {(state.man, state.robots, state.holes): ""}
    for _ in range(WIDTH):
        onward: dict[tuple[int, int, int], str] = {}
        for (man, robots, holes), moves in lines.items():
            for move, cell in field.safe_steps(man, robots, holes):
                left, pits = field.advance(cell, robots, holes)
                if not left:
                    return moves + move
                onward.setdefault((cell, left, pits), moves + move)
        yield
        lines = dict(islice(sorted(onward.items(), key=lambda e: e[0][1].bit_count()), width))
    return ""
