"""Moves a focus among a screen's clickable regions, for a controller, which has no pointer."""

import math
from collections.abc import Sequence

from floppybox.ui.geometry import Box
from floppybox.ui.input import Action, Hot

Way = tuple[int, int]  # across and down, each -1, 0 or 1

_MOST_CELLS = 400  # a region with more is a playing field, which is steered over instead
_LEAVING_THE_LINE = 150  # the cost, in units of distance, of changing row or column at all
_SIDEWAYS_COST = 3  # how much worse it is to lie off to one side than further ahead


def stops_in(hots: Sequence[Hot]) -> list[Hot]:
    """Return the places where the focus can rest, in reading order.

    Each cell of a region is one. Of several regions with one action, the widest stands for all.
    """
    stops: list[Hot] = []
    for hot in sorted(hots, key=lambda hot: -hot.box.w):
        if hot.cells:
            stops += _cells_of(hot, *hot.cells)
        elif all(stop.action != hot.action for stop in stops):
            stops.append(hot)
    return sorted(stops, key=lambda stop: (round(stop.box.y), stop.box.x))


def _cells_of(hot: Hot, across: int, down: int) -> list[Hot]:
    if across * down > _MOST_CELLS:
        return []
    return [
        Hot(box, Action(hot.action.name, (number % across, number // across)), hot.label)
        for number, box in enumerate(hot.box.tiles(across, down))
    ]


def nearest(stops: Sequence[Hot], box: Box) -> Hot:
    """Return the stop that lies nearest to a box."""
    return min(stops, key=lambda stop: math.dist((stop.box.cx, stop.box.cy), (box.cx, box.cy)))


def neighbour(stops: Sequence[Hot], start: Hot, way: Way) -> Hot:
    """Return the next stop in a direction, or `start` if there is none."""
    costs = [(_cost(start.box, stop.box, way), number) for number, stop in enumerate(stops)]
    cost, number = min(costs)
    return start if cost == math.inf else stops[number]


def following(stops: Sequence[Hot], start: Hot, by: int) -> Hot:
    """Return the next or previous stop in reading order, by which every stop can be reached."""
    return stops[(stops.index(start) + by) % len(stops)]


def _cost(start: Box, end: Box, way: Way) -> float:
    """Return how far it is from one box to another, or infinity if that is not the way."""
    dx = end.cx - start.cx
    dy = end.cy - start.cy
    if (way[0] and dx * way[0] < 1) or (way[1] and dy * way[1] < 1):
        return math.inf
    if way[0] and way[1]:
        return math.hypot(dx, dy) + abs(abs(dx) - abs(dy))
    gap_across = max(abs(dx) - (start.w + end.w) / 2, 0)
    gap_down = max(abs(dy) - (start.h + end.h) / 2, 0)
    ahead, aside = (gap_across, gap_down) if way[0] else (gap_down, gap_across)
    in_line = aside == 0
    beyond = abs(dx) >= start.w / 2 if way[0] else abs(dy) >= start.h / 2
    if not (in_line or beyond):
        return math.inf
    detour = 0 if in_line else _LEAVING_THE_LINE + _SIDEWAYS_COST * aside
    return ahead + detour + math.hypot(dx, dy) / 4
