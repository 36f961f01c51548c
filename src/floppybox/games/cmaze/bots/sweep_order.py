"""Plans a sweep: a short order for the lit targets, then the best side to hit each from."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from floppybox.engine.thought import Thought
from floppybox.games.cmaze.bots.sweep_endgame import Line
from floppybox.games.cmaze.rules.ball import Flight, fly
from floppybox.games.cmaze.rules.compass import STEERING
from floppybox.games.cmaze.rules.maze import place_of
from floppybox.games.cmaze.rules.routes import FAR, Routes

_MOST_STOPS = 36  # a longer tour is planned a part at a time
_LONGEST_SHIFT = 3
_FIRST_STOPS_TRIED = 3
_STRIKES_AHEAD = 4
_LINES_KEPT = 8

STRIKE_TICKS = 2  # into a target and out again

Gaps = list[list[int]]
_ONWARD = -1  # the column of the gaps that holds the cost of ending at each stop


def plan_order(routes: Routes, cell: int, lit: int, ticks: int) -> Thought[list[int]]:
    """Return the lit targets in a short order, or none if there is no time to hit them all.

    The path may end anywhere, since the next sweep starts there.
    """
    depths = routes.depths(cell, lit)
    targets = sorted(depths, key=depths.__getitem__)
    stops = []
    for target in targets:
        if routes.to_targets(target)[cell] < FAR:
            stops.append(target)
        yield
        if len(stops) == _MOST_STOPS:
            break
    if not stops:
        return []
    gaps = yield from _gaps(routes, cell, stops)
    is_part = stops[-1] != targets[-1]
    for row, stop in zip(gaps, stops, strict=False):
        # A part of a longer path should end where the next part begins.
        row.append(2 * (depths[stops[-1]] - depths[stop]) if is_part else 0)
    gaps[-1].append(0)
    ball = len(stops)
    paths = []
    for first in sorted(range(ball), key=gaps[ball].__getitem__)[:_FIRST_STOPS_TRIED]:
        path = yield from _shortened(gaps, _nearest_first(gaps, [ball, first]))
        paths.append(path)
    path = min(paths, key=partial(_length, gaps))
    way_in = gaps[ball][path[1]] / 2
    ticks_a_stop = (_length(gaps, path) / 2 - way_in) / len(stops) + STRIKE_TICKS
    if way_in + ticks_a_stop * len(targets) > ticks:
        return []
    return [stops[number] for number in path[1:]]


def distances(routes: Routes, targets: list[int]) -> Thought[Gaps]:
    """Return the ticks from a hit on each target to a cell from which each other can be hit."""
    fields = [routes.to_targets(target) for target in targets]
    table = []
    for target in targets:
        landings = {strike.landing for strike in routes.strikes[target]}
        table.append([min(field[landing] for landing in landings) for field in fields])
        yield
    return table


def _gaps(routes: Routes, cell: int, stops: list[int]) -> Thought[Gaps]:
    """Return the ticks from each stop to each other and back. The ball is the last row."""
    one_way = yield from distances(routes, stops)
    count = range(len(stops))
    gaps = [[one_way[a][b] + one_way[b][a] for b in count] for a in count]
    return [*gaps, [2 * routes.to_targets(stop)[cell] for stop in stops]]


def _length(gaps: Gaps, path: list[int]) -> int:
    return sum(gaps[a][b] for a, b in pairwise([*path, _ONWARD]))


def _nearest_first(gaps: Gaps, path: list[int]) -> list[int]:
    """Complete a path by always going to the nearest stop that is left."""
    left = [stop for stop in range(len(gaps)) if stop not in path]
    while left:
        path.append(min(left, key=gaps[path[-1]].__getitem__))
        left.remove(path[-1])
    return path


def _shortened(gaps: Gaps, path: list[int]) -> Thought[list[int]]:
    """Reverse or move stretches of the path until neither helps (2-opt and Or-opt)."""
    improved = True
    while improved:
        improved = False
        for start in range(1, len(path)):
            better = next(_improvements(gaps, path, start), None)
            if better:
                path = better
                improved = True
            yield
    return path


def _improvements(gaps: Gaps, path: list[int], start: int) -> Iterator[list[int]]:
    """Yield shorter paths that reverse or move a stretch beginning at `start`."""

    def link(stop: int, others: list[int], index: int) -> int:
        return gaps[stop][others[index] if index < len(others) else _ONWARD]

    before, head = path[start - 1], path[start]
    for end in range(start + 1, len(path) + 1):
        tail = path[end - 1]
        cut = gaps[before][head] + link(tail, path, end)
        if gaps[before][tail] + link(head, path, end) < cut:
            yield path[:start] + path[start:end][::-1] + path[end:]
        if end - start <= _LONGEST_SHIFT:
            saved = cut - link(before, path, end)
            rest, stretch = path[:start] + path[end:], path[start:end]
            for index, stop in enumerate(rest, 1):
                for piece in (stretch, stretch[::-1]):
                    added = gaps[stop][piece[0]] + link(piece[-1], rest, index)
                    if added - link(stop, rest, index) < saved:
                        yield rest[:index] + piece + rest[index:]


def best_strike(routes: Routes, cell: int, order: list[int]) -> Thought[Flight | None]:
    """Return the strike on the first target that best places the ball for the next few."""
    lines = [Line(0, cell, 0, None)]
    for target in order[:_STRIKES_AHEAD]:
        longer = [line for line in lines if line.hit & target]
        waiting = [line for line in lines if not line.hit & target]
        for strike in routes.strikes[target] if waiting else ():
            field = routes.to_cell(strike.start)
            line = min(waiting, key=lambda line: line.ticks + field[line.cell])
            ticks = line.ticks + field[line.cell] + strike.ticks
            if ticks < FAR:
                hit = line.hit | strike.hits
                longer.append(Line(ticks, strike.landing, hit, line.first or strike))
            yield
        lines = sorted(longer, key=lambda line: line.ticks)[:_LINES_KEPT] or lines
    return lines[0].first


def step_towards(routes: Routes, cell: int, strike: Flight, heading: tuple[int, int]) -> Flight:
    """Return the next flight on a shortest way to a strike, with the least turning."""
    if cell == strike.start:
        return strike
    field = routes.to_cell(strike.start)
    goal_row, goal_col = place_of(strike.start)

    def cost(flight: Flight) -> tuple[int, int, bool]:
        row, col = place_of(flight.landing)
        aside = abs(goal_row - row) + abs(goal_col - col)
        return flight.ticks + field[flight.landing], aside, STEERING[flight.key] != heading

    flights = (fly(routes.maze, cell, key) for key in STEERING)
    return min((flight for flight in flights if flight), key=cost)
