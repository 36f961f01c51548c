"""Composes puzzles: fields to clear with no teleport, each proved by a solver.

A puzzle's record holds only its seed and grade. So how one is composed is part of the rules and can
never change, and it owes nothing to the computer players, which may be tuned at any time.
"""

from collections.abc import Iterable
from typing import NamedTuple

from floppybox.engine.chance import Chance
from floppybox.engine.thought import Thought, drain
from floppybox.games.chase.rules import field
from floppybox.games.chase.rules.field import HEIGHT, LAST_STAND, WIDTH, Cell, Cells
from floppybox.games.chase.rules.state import State

# How many lines of play the solver follows at once.
GLANCE_WIDTH = 4
PROOF_WIDTH = 32
WIDTHS = (PROOF_WIDTH, 8 * PROOF_WIDTH)

TRIES = 16

Layout = tuple[Cell, Cells, Cells]  # man, robots and holes


class Grade(NamedTuple):
    """What a puzzle of one grade must be like."""

    robots: int
    holes: int
    spread: int  # how far from the man they may start
    greedy_wins: range  # how many of its `TRIES` a player wins who never looks ahead
    fewest_moves: int  # in the solver's solution
    deceptive: bool = False  # whether the solver must miss the solution at a glance


GRADES = {
    "easy": Grade(robots=8, holes=2, spread=6, greedy_wins=range(8, 15), fewest_moves=4),
    "medium": Grade(robots=14, holes=2, spread=8, greedy_wins=range(2, 6), fewest_moves=6),
    "hard": Grade(robots=20, holes=1, spread=10, greedy_wins=range(1), fewest_moves=8),
    "fiendish": Grade(
        robots=30, holes=0, spread=12, greedy_wins=range(1), fewest_moves=10, deceptive=True
    ),
}


class Puzzle(NamedTuple):
    """A puzzle's first state, and the solution that proved it. See `par` for the shortest."""

    start: State
    solution: str  # one character for each move


def puzzle(grade: str, seed: int) -> Puzzle:
    """Return the puzzle of `floppybox.new("chase", seed=seed, puzzle=grade)`."""
    return compose(GRADES[grade], Chance(seed))


def compose(grade: Grade, chance: Chance) -> Puzzle:
    """Scatter robots until they make a puzzle of this grade. The quickest tests come first."""
    while True:
        start = _scatter(grade, chance)
        if grade.deceptive and drain(solve(start, [GLANCE_WIDTH])):
            continue
        solution = drain(solve(start, [PROOF_WIDTH]))
        if len(solution) < grade.fewest_moves:
            continue
        tries = [greedy_wins(start, chance) for _ in range(TRIES)]
        if tries.count(True) in grade.greedy_wins:
            return Puzzle(start, solution)


def _scatter(grade: Grade, chance: Chance) -> State:
    x = chance.between(WIDTH // 3, 2 * WIDTH // 3)
    y = chance.between(HEIGHT // 3, 2 * HEIGHT // 3)
    span = range(-grade.spread, grade.spread + 1)
    free = [
        field.cell_at(x + dx, y + dy)
        for dy in span
        for dx in span
        if (dx or dy) and field.on_field(x + dx, y + dy)
    ]
    robots = field.pack(take_cells(free, grade.robots, chance))
    holes = field.pack(take_cells(free, grade.holes, chance))
    return State(field.cell_at(x, y), robots, holes, round=1, bombs=0, score=0)


def take_cells(free: list[Cell], count: int, chance: Chance) -> list[Cell]:
    """Remove some cells at random from a list, and return them."""
    taken = []
    for _ in range(count):
        cell = free.pop(chance.below(len(free)))
        taken.append(cell)
    return taken


def greedy_wins(state: State, chance: Chance) -> bool:
    """Play once by the safe steps that wreck most robots, and return whether that wins."""
    layout = state.man, state.robots, state.holes
    while not field.outlasts(*layout):
        choices = [after for _, after in safe_sequels(layout)]
        if not choices:
            return False
        fewest = min(map(_robots_left, choices))
        layout = chance.pick([after for after in choices if _robots_left(after) == fewest])
    return True


def solve(state: State, widths: Iterable[int] = WIDTHS) -> Thought[str]:
    """Search for moves that clear the field. Return "" if none of these widths finds any."""
    for width in widths:
        lines = {(state.man, state.robots, state.holes): ""}
        for _ in range(WIDTH):
            onward: dict[Layout, str] = {}
            for layout, moves in lines.items():
                if field.outlasts(*layout):
                    return moves + LAST_STAND if layout[1] else moves
                for move, after in safe_sequels(layout):
                    onward.setdefault(after, moves + move)
                yield
            lines = {after: onward[after] for after in sorted(onward, key=_robots_left)[:width]}
    return ""


def safe_sequels(layout: Layout) -> list[tuple[str, Layout]]:
    """Return each safe step or stand, with the layout that it leads to."""
    _, robots, holes = layout
    return [
        (move, (cell, *field.advance(cell, robots, holes)))
        for move, cell in field.safe_steps(*layout)
    ]


def _robots_left(layout: Layout) -> int:
    return layout[1].bit_count()
