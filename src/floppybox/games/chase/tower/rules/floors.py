"""Deals floors that can be cleared on foot, but not without thought.

A record holds only its seed. So the dealing and its search are part of the rules, and can never
change.
"""

from floppybox.engine.chance import Chance
from floppybox.engine.thought import Thought
from floppybox.games.chase.tower.rules import grid
from floppybox.games.chase.tower.rules.grid import CELLS, CENTRE
from floppybox.games.chase.tower.rules.plans import PLANS, TURNS_BETWEEN_WAVES
from floppybox.games.chase.tower.rules.robots import (
    LETTERS,
    Layout,
    outlasts,
    safe_sequels,
    strength,
)

PROOF_WIDTH = 24

_PATIENCE = 8000  # positions, after which a floor may be one that the narrow search clears
_HEAD_START = 3  # the least distance of the first wave from the man
_LINES_PER_PAUSE = 24
_FLOORS_KEPT = 64

_KIND_OF = {letter: kind for kind, letter in LETTERS.items()}
_ANYWHERE = [cell for cell in CELLS if cell != CENTRE]
_FAR = [cell for cell in CELLS if grid.distance(cell, CENTRE) >= _HEAD_START]
_BORDER = [cell for cell in CELLS if grid.on_border(cell)]

# Dealing takes a moment, and an undo or a replay deals the same floors again.
_dealt: dict[tuple[int, int], Layout] = {}


class Search:
    """A beam search for steps that clear a floor. `positions` counts those that it has tried."""

    def __init__(self) -> None:
        self.positions = 0

    def clear(self, start: Layout, width: int) -> Thought[str]:
        """Return moves from 1 to 9 that clear the floor, or "" if every line dies.

        After each turn it keeps `width` lines, those with the fewest robots. It always ends, since
        nobody can outrun a robot for ever on so small a grid.
        """
        lines = {start: ""}
        while lines:
            longer: dict[Layout, str] = {}
            for count, (layout, moves) in enumerate(lines.items()):
                if count % _LINES_PER_PAUSE == 0:
                    yield
                for move, after in safe_sequels(layout):
                    self.positions += 1
                    if not after[1]:
                        return moves + move
                    longer.setdefault(after, moves + move)
            best = sorted(longer.items(), key=lambda line: strength(line[0][1]))
            lines = dict(best[:width])
        return ""


def deal(floor: int, seed: int) -> Thought[Layout]:
    """Return a floor's first layout, which depends on nothing but its number and this seed."""
    if (floor, seed) not in _dealt:
        layout = yield from _deal_anew(floor, Chance(seed))
        if len(_dealt) >= _FLOORS_KEPT:
            _dealt.clear()
        _dealt[floor, seed] = layout
    return _dealt[floor, seed]


def _deal_anew(floor: int, chance: Chance) -> Thought[Layout]:
    contents, narrow = PLANS[floor]
    search = Search()
    while True:
        layout = _scatter(contents, chance)
        if outlasts(layout):
            continue
        if not narrow:
            # An easy floor is mostly proved by one line of play, which is twenty times quicker.
            moves = yield from search.clear(layout, 1)
            if moves:
                return layout
        elif search.positions < _PATIENCE:
            moves = yield from search.clear(layout, narrow)
            if moves:
                continue
        moves = yield from search.clear(layout, PROOF_WIDTH)
        if moves:
            return layout


def _scatter(contents: str, chance: Chance) -> Layout:
    """Put each hole and robot on a random free cell of those where it may start."""
    taken: set[int] = set()
    holes = []
    robots = []
    for wave, letters in enumerate(contents.split("/")):
        for letter in letters:
            if letter == "#":
                allowed = _ANYWHERE
            else:
                allowed = _BORDER if wave else _FAR
            cell = chance.pick(allowed)
            while cell in taken:
                cell = chance.pick(allowed)
            taken.add(cell)
            if letter == "#":
                holes.append(cell)
            else:
                robots.append((cell, _KIND_OF[letter], wave * TURNS_BETWEEN_WAVES))
    return CENTRE, tuple(sorted(robots)), frozenset(holes)
