"""Turns directions into moves and words: those of a click, of a typed line and of a bearing."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from floppybox.engine.errors import FloppyboxError, quote
from floppybox.games.chase.rules.field import DIRECTIONS, STAND, Spot
from floppybox.ui.input import Action
from floppybox.ui.widgets import DIRECTION_NAMES

_DIAGONAL = 2.414  # tan 67.5°: a diagonal takes an eighth of the circle, like any direction
_MOVE_OF_STEP = {step: move for move, step in DIRECTIONS.items()}


def towards(man: Spot, target: Spot) -> str:
    """Return the move, from 1 to 9, that heads most nearly for a cell."""
    dx, dy = target[0] - man[0], target[1] - man[1]
    across = down = 0
    if abs(dx) * _DIAGONAL > abs(dy):
        across = 1 if dx > 0 else -1
    if abs(dy) * _DIAGONAL > abs(dx):
        down = 1 if dy > 0 else -1
    return _MOVE_OF_STEP[across, down]


def bearing(man: Spot, spot: Spot) -> str:
    """Say where a cell lies from the man: "2 north-east", or "1 north 4 east"."""
    dx, dy = spot[0] - man[0], spot[1] - man[1]
    down = "south" if dy > 0 else "north"
    across = "east" if dx > 0 else "west"
    if dx == dy == 0:
        return "here"
    if abs(dx) == abs(dy):
        return f"{abs(dx)} {down}-{across}"
    return " ".join(f"{abs(far)} {way}" for far, way in ((dy, down), (dx, across)) if far)


def nearest(man: Spot, things: Mapping[Spot, str], most: int | None = None) -> str:
    """List some things by name and bearing, nearest first. Any beyond `most` are only counted."""

    def distance(spot: Spot) -> list[int]:
        return sorted([abs(spot[0] - man[0]), abs(spot[1] - man[1])], reverse=True)

    told = [f"{things[spot]} {bearing(man, spot)}" for spot in sorted(things, key=distance)[:most]]
    further = len(things) - len(told)
    if further:
        told.append(f"{further:,} more")
    return "; ".join(told)


def route(names: Iterable[str]) -> str:
    """Join the names of some moves, and count those that repeat: "west twice, bomb"."""
    legs = []
    for name, run in groupby(names):
        count = len(list(run))
        if count == 1:
            legs.append(name)
        elif count == 2:
            legs.append(f"{name} twice")
        else:
            legs.append(f"{name} {count} times")
    return ", ".join(legs)


def _squeezed(text: str) -> str:
    return "".join(text.lower().replace("-", " ").split())


def _typed_directions() -> dict[str, str]:
    # There is no n, s, e or w: a W that was meant for west would wait.
    typed = {"ne": "9", "se": "3", "sw": "1", "nw": "7"}
    for digit, name in DIRECTION_NAMES.items():
        typed[digit] = digit
        typed[_squeezed(name)] = digit
    return typed


TYPED_DIRECTIONS = _typed_directions()
TYPED_STEPS = TYPED_DIRECTIONS | {STAND: STAND, "stand": STAND}


def read(line: str, commands: Mapping[str, Action]) -> Action:
    """Look a typed line up among commands that are spelt in lower case, with no space or hyphen."""
    if not line.strip():
        raise FloppyboxError("nothing was typed; help lists the commands")
    action = commands.get(_squeezed(line))
    if action is None:
        raise FloppyboxError(f"{quote(line.strip())} is not a command; help lists the commands")
    return action
