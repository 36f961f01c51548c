"""Defines the state of a run, and converts it to and from a JSON position."""

from typing import NamedTuple

from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.games.chase.tower.rules.gadgets import GADGETS
from floppybox.games.chase.tower.rules.grid import HEIGHT, SPOTS, WIDTH, Cell, cell_at
from floppybox.games.chase.tower.rules.plans import TOP_FLOOR
from floppybox.games.chase.tower.rules.robots import (
    KINDS,
    LONGEST_SLEEP,
    Holes,
    Layout,
    Robot,
    Robots,
)

OFFERED = 3
MOST_USES = 99  # of one gadget, in a position
_MOST_POINTS = 1_000_000


class State(NamedTuple):
    """The whole state of a run. Nothing is hidden but the floors and offers to come."""

    floor: int  # between two floors, the one that has been cleared
    man: Cell
    robots: Robots
    holes: Holes
    uses: tuple[int, ...]  # that are left of each of `GADGETS`
    score: int
    offer: tuple[str, ...] = ()  # the gadgets to choose from, between two floors
    dead: bool = False

    @property
    def layout(self) -> Layout:
        return self.man, self.robots, self.holes

    @property
    def gadgets(self) -> dict[str, int]:
        """The uses that are left, of each gadget that has any."""
        return {gadget: uses for gadget, uses in zip(GADGETS, self.uses, strict=True) if uses}

    @property
    def won(self) -> bool:
        return self.floor == TOP_FLOOR and not self.robots

    @property
    def over(self) -> bool:
        return self.dead or self.won

    def uses_changed(self, gadget: str, by: int) -> tuple[int, ...]:
        """Return `uses` with some added to one gadget's, or taken away."""
        uses = list(self.uses)
        uses[GADGETS.index(gadget)] += by
        return tuple(uses)


def to_position(state: State) -> Json:
    """Write a state as a JSON-ready dict."""
    position: Json = {
        "floor": state.floor,
        "man": list(SPOTS[state.man]),
        "holes": [list(SPOTS[cell]) for cell in sorted(state.holes)],
        "robots": [
            {"at": list(SPOTS[cell]), "kind": kind, "sleep": sleep}
            for cell, kind, sleep in state.robots
        ],
        "gadgets": state.gadgets,
        "offer": list(state.offer),
        "score": state.score,
    }
    if state.dead:
        position["dead"] = True
    return position


def from_position(position: Json) -> State:
    """Read a position, or raise an error that says what is wrong with it."""
    for key in ("floor", "man", "holes", "robots", "gadgets", "offer", "score"):
        if key not in position:
            raise FloppyboxError(f"the position has no '{key}'")
    man = _cell(position["man"], "the man")
    holes = [_cell(place, "a hole") for place in checks.listing(position["holes"], "holes")]
    robots = [_robot(entry) for entry in checks.listing(position["robots"], "robots")]
    _check_apart([man, *holes, *(cell for cell, _, _ in robots)])
    offer = checks.listing(position["offer"], "the offer")
    state = State(
        floor=checks.whole(position["floor"], "floor", 1, TOP_FLOOR),
        man=man,
        robots=tuple(sorted(robots)),
        holes=frozenset(holes),
        uses=_uses(position["gadgets"]),
        score=checks.whole(position["score"], "score", 0, _MOST_POINTS),
        offer=tuple(checks.one_of(gadget, "a gadget on offer", GADGETS) for gadget in offer),
        dead=checks.flag(position.get("dead", False), "dead"),
    )
    _check_stage(state)
    return state


def _cell(value: object, what: str) -> Cell:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise checks.refuse(f"the place of {what}", "[x, y]", value)
    x = checks.whole(value[0], f"the x of {what}", 0, WIDTH - 1)
    y = checks.whole(value[1], f"the y of {what}", 0, HEIGHT - 1)
    return cell_at(x, y)


def _robot(value: object) -> Robot:
    robot = checks.mapping(value, "a robot")
    cell = _cell(robot.get("at"), "a robot")
    kind = checks.one_of(robot.get("kind"), "a robot's kind", KINDS)
    return cell, kind, checks.whole(robot.get("sleep", 0), "a robot's sleep", 0, LONGEST_SLEEP)


def _uses(value: object) -> tuple[int, ...]:
    held = checks.mapping(value, "gadgets")
    for gadget, uses in held.items():
        checks.one_of(gadget, "a gadget", GADGETS)
        checks.whole(uses, f"the uses of {gadget}", 0, MOST_USES)
    return tuple(held.get(gadget, 0) for gadget in GADGETS)


def _check_apart(cells: list[Cell]) -> None:
    seen = set()
    for cell in cells:
        if cell in seen:
            raise FloppyboxError(f"two things share the cell {list(SPOTS[cell])}")
        seen.add(cell)


def _check_stage(state: State) -> None:
    """Refuse a state whose robots, offer and death do not fit together."""
    if state.dead and not state.robots:
        raise FloppyboxError("the man is dead, but there is no robot")
    if state.robots or state.won:
        if state.offer:
            raise FloppyboxError("gadgets are on offer only between two floors")
    elif len(state.offer) != OFFERED or len(set(state.offer)) != OFFERED:
        raise FloppyboxError(f"a cleared floor needs an offer of {OFFERED} different gadgets")
