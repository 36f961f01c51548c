"""Defines the state of a game, and converts it to and from a JSON position."""

from typing import NamedTuple

from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.games.chase.rules import field
from floppybox.games.chase.rules.field import BIT, HEIGHT, WIDTH, Cell, Cells, Spot
from floppybox.games.chase.rules.levels import MOST_BOMBS_PER_ROUND, ROBOTS_PER_ROUND, ROUNDS

# A position may claim this many more points and bombs than play could have earned by its round.
_HEAD_START = 1_000_000


class State(NamedTuple):
    """The whole state of a game. Nothing in Chase is hidden but the luck to come."""

    man: Cell
    robots: Cells
    holes: Cells
    round: int
    bombs: int
    score: int
    dead: bool = False

    @property
    def man_spot(self) -> Spot:
        return field.spot_of(self.man)

    @property
    def robot_spots(self) -> list[Spot]:
        return field.spots(self.robots)

    @property
    def hole_spots(self) -> list[Spot]:
        return field.spots(self.holes)

    @property
    def robots_left(self) -> int:
        return self.robots.bit_count()

    @property
    def cleared(self) -> bool:
        """Whether the man is alive, and no robot is left."""
        return not (self.robots or self.dead)

    @property
    def over(self) -> bool:
        return self.dead or not self.robots


def to_position(state: State) -> Json:
    """Write a state as a JSON-ready dict."""
    position: Json = {
        "man": list(state.man_spot),
        "robots": [[x, y] for x, y in state.robot_spots],
        "holes": [[x, y] for x, y in state.hole_spots],
        "round": state.round,
        "bombs": state.bombs,
        "score": state.score,
    }
    if state.dead:
        position["dead"] = True
    return position


def from_position(position: Json) -> State:
    """Read a position, or raise an error that says what is wrong with it."""
    for key in ("man", "robots", "holes", "round", "bombs", "score"):
        if key not in position:
            raise FloppyboxError(f"the position has no '{key}'")
    robots = _cells(position["robots"], "robot")
    number = checks.whole(position["round"], "round", 1, ROUNDS)
    most_bombs = _HEAD_START + MOST_BOMBS_PER_ROUND * number
    best_score = _HEAD_START + ROBOTS_PER_ROUND * sum(range(number + 1)) - robots.bit_count()
    state = State(
        man=_cell(position["man"], "the man"),
        robots=robots,
        holes=_cells(position["holes"], "hole"),
        round=number,
        bombs=checks.whole(position["bombs"], "bombs", 0, most_bombs),
        score=checks.whole(position["score"], "score", 0, best_score),
        dead=checks.flag(position.get("dead", False), "dead"),
    )
    _check_room(state)
    return state


def _check_room(state: State) -> None:
    """Refuse a state in which two things share a cell, or the man is dead for no cause."""
    man = BIT[state.man]
    for clash, problem in (
        (state.robots & state.holes, "a robot is in a hole"),
        (man & state.holes, "the man is in a hole"),
        (0 if state.dead else man & state.robots, "the man is on a robot"),
    ):
        if clash:
            raise FloppyboxError(f"{problem} at {list(field.spots(clash)[0])}")
    if state.dead and not state.robots & field.AROUND[state.man]:
        raise FloppyboxError("the man is dead, but no robot is on or next to him")


def _cell(value: object, what: str) -> Cell:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise checks.refuse(f"the place of {what}", "[x, y]", value)
    x, y = value
    # Bots are handed a restored copy at every move, so the usual case takes the short way.
    if not (type(x) is type(y) is int and field.on_field(x, y)):
        checks.whole(x, f"the x of {what}", 0, WIDTH - 1)
        checks.whole(y, f"the y of {what}", 0, HEIGHT - 1)
    return field.cell_at(x, y)


def _cells(value: object, kind: str) -> Cells:
    cells = 0
    what = f"a {kind}"
    for place in checks.listing(value, f"{kind}s"):
        bit = BIT[_cell(place, what)]
        if cells & bit:
            raise FloppyboxError(f"two {kind}s share the cell {list(place)}")
        cells |= bit
    return cells
