"""Defines the four kinds of robot, and plays their half of a turn."""

from typing import Final, NamedTuple

from floppybox.games.chase.tower.rules.grid import (
    AROUND,
    HEIGHT,
    IN_LINE,
    STEPS,
    TOWARDS,
    WIDTH,
    Cell,
)

WALKER: Final = "walker"
RUNNER: Final = "runner"
CHARGER: Final = "charger"
TANK: Final = "tank"
KINDS: Final = (WALKER, RUNNER, CHARGER, TANK)
LETTERS: Final = {WALKER: "W", RUNNER: "R", CHARGER: "C", TANK: "T"}

LONGEST_SLEEP: Final = 12
_QUICK: Final = frozenset([RUNNER, CHARGER])  # those that can have more than one step
_UNLIMITED: Final = max(WIDTH, HEIGHT)  # steps enough to cross the grid

# These are plain tuples because dealing a floor makes them by the hundred thousand.
Robot = tuple[Cell, str, int]  # its cell, its kind, and the turns for which it will stay still
Robots = tuple[Robot, ...]  # in the order of their cells
Holes = frozenset[Cell]
Layout = tuple[Cell, Robots, Holes]  # the man's cell first


class Stride(NamedTuple):
    """One step that some robots take together, and the field once its crashes are settled."""

    steps: dict[Cell, Cell]  # where each of those robots stood, and where it went
    crashes: list[Cell]
    robots: Robots
    holes: Holes


def steps_allotted(robot: Robot, man: Cell) -> int:
    """Return how many steps a robot has in this turn, now that the man is on this cell."""
    cell, kind, sleep = robot
    if sleep:
        return 0
    if kind == CHARGER and cell in IN_LINE[man]:
        return _UNLIMITED
    return 2 if kind == RUNNER else 1


def advance(
    man: Cell, robots: Robots, holes: Holes, strides: list[Stride] | None = None
) -> Layout | None:
    """Play the robots' turn. Return the layout after it, or None if they catch the man.

    Each stride that he survives is added to `strides`, if that is given.
    """
    towards = TOWARDS[man]
    standing: dict[Cell, Robot] = {}  # the first robot to arrive on each cell that is no hole
    crashing: list[Robot] = []  # all the others
    steps_left: dict[Cell, int] = {}
    for cell, kind, sleep in robots:
        if sleep:
            sleep -= 1
        else:
            if kind in _QUICK:
                allotted = steps_allotted((cell, kind, sleep), man)
                if allotted > 1:
                    steps_left[towards[cell]] = allotted - 1
            cell = towards[cell]
        if cell in standing or cell in holes:
            crashing.append((cell, kind, sleep))
        else:
            standing[cell] = (cell, kind, sleep)
    movers = [] if strides is None else [cell for cell, _, sleep in robots if not sleep]

    while man not in standing:
        if crashing:
            holes = _settle(standing, crashing, holes)
            for cell, _, _ in crashing:
                steps_left.pop(cell, None)
        if strides is not None:
            steps = {cell: towards[cell] for cell in movers}
            crashes = sorted({cell for cell, _, _ in crashing})
            strides.append(Stride(steps, crashes, tuple(sorted(standing.values())), holes))
        if not steps_left:
            return man, tuple(sorted(standing.values())), holes
        movers = list(steps_left)
        crashing = _step_again(movers, towards, standing, holes)
        steps_left = {towards[cell]: left - 1 for cell, left in steps_left.items() if left > 1}
    return None


def _step_again(
    movers: list[Cell], towards: tuple[Cell, ...], standing: dict[Cell, Robot], holes: Holes
) -> list[Robot]:
    """Move some of the standing robots one more step, and return those that crash."""
    lifted = [standing[cell] for cell in movers]
    for cell in movers:
        del standing[cell]
    crashing = []
    for cell, kind, sleep in lifted:
        cell = towards[cell]
        if cell in standing or cell in holes:
            crashing.append((cell, kind, sleep))
        else:
            standing[cell] = (cell, kind, sleep)
    return crashing


def _settle(standing: dict[Cell, Robot], crashing: list[Robot], holes: Holes) -> Holes:
    """Destroy the robots in each crash or fall, but for a lone tank. Return the holes after it."""
    piles: dict[Cell, list[Robot]] = {}
    for robot in crashing:
        piles.setdefault(robot[0], []).append(robot)
    for cell, pile in piles.items():
        if cell in standing:
            pile.append(standing[cell])
            del standing[cell]
        tanks_sleep = [sleep for _, kind, sleep in pile if kind == TANK]
        if len(tanks_sleep) == 1:
            standing[cell] = (cell, WALKER, tanks_sleep[0])
            holes = holes - {cell}
        elif cell not in holes:
            holes = holes | {cell}
    return holes


def safe_sequels(layout: Layout) -> list[tuple[str, Layout]]:
    """Return each of the moves 1 to 9 that the man survives, with the layout after it."""
    man, robots, holes = layout
    # A cell next to a robot that is awake is fatal, which saves playing most fatal turns out.
    barred = set(holes)
    for cell, _, sleep in robots:
        if sleep:
            barred.add(cell)
        else:
            barred |= AROUND[cell]
    sequels = []
    for move, cell in STEPS[man].items():
        if cell not in barred:
            after = advance(cell, robots, holes)
            if after:
                sequels.append((move, after))
    return sequels


def outlasts(layout: Layout) -> bool:
    """Return whether every robot is destroyed if the man never moves again."""
    while layout[1]:
        after = advance(*layout)
        if after is None:
            return False
        layout = after
    return True


def strength(robots: Robots) -> int:
    """Count the robots, with each tank as two."""
    return len(robots) + [kind for _, kind, _ in robots].count(TANK)
