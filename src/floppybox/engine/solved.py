"""What is kept of solved puzzles: which ones, and the best result of each.

The settings hold two lists for each kind of puzzle, which a backup merges by joining them.
`solved.KIND` has the puzzles' numbers. `best.KIND` has `[number, moves, medal]` for those that
were solved without help.
"""

from typing import NamedTuple

from floppybox.engine.medals import Medal, medal_named


class Best(NamedTuple):
    """The fewest moves in which a puzzle was solved without help, and the medal for them."""

    moves: int
    medal: Medal


class Solved(NamedTuple):
    """One puzzle that was just solved. `best` is None if help was taken."""

    kind: str
    number: int
    best: Best | None = None


def solved_in(kept: object) -> set[int]:
    """Read `solved.KIND` into the puzzles' numbers, passing over any damaged entry."""
    if not isinstance(kept, list):
        return set()
    return {number for number in kept if type(number) is int}


def bests_in(kept: object) -> dict[int, Best]:
    """Read `best.KIND` into each puzzle's best result, passing over any damaged entry."""
    bests: dict[int, Best] = {}
    if not isinstance(kept, list):
        return bests
    for entry in kept:
        match entry:
            case [int(number), int(moves), word]:
                medal = medal_named(word)
                if medal and (number not in bests or moves < bests[number].moves):
                    bests[number] = Best(moves, medal)
    return bests


def with_best(kept: object, number: int, best: Best) -> list[list[int | str]]:
    """Return `best.KIND` with this result in it, unless the puzzle has a better one already."""
    bests = bests_in(kept)
    if number not in bests or best.moves < bests[number].moves:
        bests[number] = best
    return [[puzzle, moves, medal.word] for puzzle, (moves, medal) in sorted(bests.items())]
