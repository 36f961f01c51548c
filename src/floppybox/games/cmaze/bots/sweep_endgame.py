"""Plans a few more quick hits, for when there is no time to finish a sweep."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from floppybox.engine.thought import Thought
from floppybox.games.cmaze.rules.ball import Flight
from floppybox.games.cmaze.rules.routes import Routes, members

_HITS_AHEAD = 8
_LINES_KEPT = 30
_TARGETS_TRIED = 3
_TICKS_A_COLUMN = 0.1  # what a line is charged for passing targets by


class Line(NamedTuple):
    """One way of hitting the next few targets."""

    ticks: int
    cell: int  # where it leaves the ball
    hit: int  # the set of targets that it hits
    first: Flight | None  # its first strike


def quickest_strike(routes: Routes, cell: int, lit: int, ticks: int) -> Thought[Flight | None]:
    """Return the first strike of the best line that a beam search finds in time."""
    depths = routes.depths(cell, lit)

    @cache
    def inwards(hit: int) -> float:
        return _TICKS_A_COLUMN * sum(depths[target] for target in members(hit))

    def best(lines: list[Line]) -> list[Line]:
        distinct: dict[tuple[int, int], Line] = {}
        for line in sorted(lines, key=lambda line: line.ticks + inwards(line.hit)):
            distinct.setdefault((line.cell, line.hit), line)
        return list(distinct.values())[:_LINES_KEPT]

    launches = routes.launches_for(lit)
    by_hits: list[list[Line]] = [[Line(0, cell, 0, None)], *([] for _ in range(_HITS_AHEAD))]
    for lines in by_hits[:-1]:
        for line in best(lines):
            for longer in _longer(routes, line, lit, launches, ticks):
                by_hits[min(longer.hit.bit_count(), _HITS_AHEAD)].append(longer)
        yield
    with_most_hits = next(lines for lines in reversed(by_hits) if lines)
    return best(with_most_hits)[0].first


def _longer(routes: Routes, line: Line, lit: int, launches: int, ticks: int) -> Iterator[Line]:
    """Yield the line with each strike on the nearest few lit targets added to it."""
    found = searched = 0
    for start, cells in zip(range(line.ticks, ticks), routes.spread(line.cell), strict=False):
        for cell in members(cells & launches & ~searched):
            for strike in routes.strikes_from[cell.bit_length() - 1]:
                hits = strike.hits & lit & ~line.hit
                if hits:
                    found |= hits
                    end = start + strike.ticks
                    yield Line(end, strike.landing, line.hit | hits, line.first or strike)
        if found.bit_count() >= _TARGETS_TRIED:
            return
        searched = cells
