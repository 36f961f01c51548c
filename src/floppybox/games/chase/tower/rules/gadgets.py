"""Defines the six gadgets: where each can be used, and what it does before the robots move."""

from functools import lru_cache
from typing import Final

from floppybox.games.chase.tower.rules import grid
from floppybox.games.chase.tower.rules.grid import COMPASS, STEPS, Cell
from floppybox.games.chase.tower.rules.robots import Layout, Robots, advance

TELEPORT: Final = "teleport"
LEAP: Final = "leap"
TUNNEL: Final = "tunnel"
DIG: Final = "dig"
LULL: Final = "lull"
SWAP: Final = "swap"
GADGETS: Final = (TELEPORT, LEAP, TUNNEL, DIG, LULL, SWAP)
AIMED: Final = (LEAP, TUNNEL, DIG, SWAP)  # the move names a direction too, as in "leap 6"

USES: Final = dict.fromkeys(GADGETS, 1) | {TELEPORT: 2}  # that choosing a gadget gives
LULL_REACH: Final = 2
LULL_TURNS: Final = 2

# Why a gadget cannot be used, or cannot be used in some direction.
OBJECTIONS: Final = {
    TELEPORT: "there is no safe cell to teleport to",
    LEAP: "a leap must end on a free cell, two cells away",
    TUNNEL: "a tunnel leads off the edge, to a free cell on the other side",
    DIG: "you can dig only in a free cell next to you",
    LULL: "no robot within two cells would sleep any longer",
    SWAP: "there is no robot in line to swap with",
}


@lru_cache(64)
def landing(layout: Layout) -> Cell | None:
    """Return the cell that a teleport leads to, or None if the man would survive on none."""
    man, robots, holes = layout
    for cell in grid.furthest_first([cell for cell, _, _ in robots]):
        if cell != man and cell not in holes and advance(cell, robots, holes):
            return cell
    return None


def lulled(man: Cell, robots: Robots) -> list[Cell]:
    """Return the cells of the robots whose countdown a lull would raise."""
    return [
        cell
        for cell, _, sleep in robots
        if sleep < LULL_TURNS and grid.distance(cell, man) <= LULL_REACH
    ]


def targets(layout: Layout, gadget: str) -> dict[str, Cell]:
    """Return each legal move with a gadget, and the cell that it takes the man to or digs."""
    man, robots, holes = layout
    if gadget == TELEPORT:
        cell = landing(layout)
        return {} if cell is None else {TELEPORT: cell}
    if gadget == LULL:
        return {LULL: man} if lulled(man, robots) else {}
    occupied = {cell for cell, _, _ in robots}
    found = {}
    for direction in COMPASS:
        cell = _aimed_at(gadget, man, direction, occupied)
        if cell is None:
            continue
        if gadget == SWAP or not (cell in occupied or cell in holes):
            found[f"{gadget} {direction}"] = cell
    return found


def _aimed_at(gadget: str, man: Cell, direction: str, occupied: set[Cell]) -> Cell | None:
    neighbour = STEPS[man].get(direction)
    if gadget == TUNNEL:
        return grid.wrapped(man, direction) if neighbour is None else None
    if gadget == DIG or neighbour is None:
        return neighbour
    if gadget == LEAP:
        return STEPS[neighbour].get(direction)
    return next((cell for cell in grid.ray(man, direction) if cell in occupied), None)


def use(layout: Layout, gadget: str, target: Cell) -> Layout:
    """Return the layout after a gadget is used on one of its `targets`."""
    man, robots, holes = layout
    if gadget == DIG:
        return man, robots, holes | {target}
    if gadget == LULL:
        near = lulled(man, robots)
        robots = tuple(
            (cell, kind, LULL_TURNS if cell in near else sleep) for cell, kind, sleep in robots
        )
    elif gadget == SWAP:
        swapped = [(man if cell == target else cell, kind, sleep) for cell, kind, sleep in robots]
        robots = tuple(sorted(swapped))
    return target, robots, holes
