"""Describes the Tower in numbers, as planes of 11 rows by 9 columns."""

from collections.abc import Sequence
from functools import lru_cache

from floppybox.engine.encoding import Encoding, Part
from floppybox.games.chase.tower.rules.gadgets import GADGETS, TELEPORT, landing
from floppybox.games.chase.tower.rules.grid import HEIGHT, WIDTH
from floppybox.games.chase.tower.rules.plans import TOP_FLOOR
from floppybox.games.chase.tower.rules.robots import KINDS, LONGEST_SLEEP
from floppybox.games.chase.tower.rules.rules import MOVES
from floppybox.games.chase.tower.rules.state import State

_PLANE = WIDTH * HEIGHT
_MOST_USES = 9

# Each plane's greatest value and meaning. The planes from the gadgets' uses on are level.
_PLANES = (
    (1, "1 on the man's cell"),
    (1, "1 on each hole"),
    *((1, f"1 on each {kind}") for kind in KINDS),
    (1, "1 on each robot that will move in this turn"),
    (LONGEST_SLEEP, "each sleeper's countdown"),
    (1, "1 on the cell that a teleport leads to, if the man has one"),
    *((_MOST_USES, f"everywhere, the uses of {name}, up to {_MOST_USES}") for name in GADGETS),
    *((1, f"1 everywhere if {name} is on offer") for name in GADGETS),
    (TOP_FLOOR, "everywhere, the floor"),
)
# Where each of the first planes begins.
_HOLES = _PLANE
_ROBOTS = {kind: number * _PLANE for number, kind in enumerate(KINDS, 2)}
_AWAKE = 6 * _PLANE
_COUNTDOWNS = 7 * _PLANE
_LANDING = 8 * _PLANE
_LEVEL_PLANES = 9 * _PLANE


@lru_cache(256)
def _without_pieces(uses: tuple[int, ...], offer: tuple[str, ...], floor: int) -> bytes:
    """Return an observation with only the level planes filled in."""
    levels = [min(count, _MOST_USES) for count in uses]
    levels += [1 if gadget in offer else 0 for gadget in GADGETS]
    levels.append(floor)
    return bytes(_LEVEL_PLANES) + b"".join(bytes([level]) * _PLANE for level in levels)


class TowerEncoding(Encoding[State]):
    """The Tower's actions, its observation, and the score as its reward."""

    highs = b"".join(bytes([high]) * _PLANE for high, _ in _PLANES)
    shape = (len(_PLANES), HEIGHT, WIDTH)
    parts = tuple(Part(_PLANE, meaning) for _, meaning in _PLANES)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return MOVES

    def observe(self, state: State, seat: int) -> bytearray:
        seen = bytearray(_without_pieces(state.uses, state.offer, state.floor))
        seen[state.man] = 1
        for cell in state.holes:
            seen[_HOLES + cell] = 1
        for cell, kind, sleep in state.robots:
            seen[_ROBOTS[kind] + cell] = 1
            if sleep:
                seen[_COUNTDOWNS + cell] = sleep
            else:
                seen[_AWAKE + cell] = 1
        if TELEPORT in state.gadgets and not state.dead:
            marked = landing(state.layout)
            if marked is not None:
                seen[_LANDING + marked] = 1
        return seen

    def worth(self, state: State, seat: int) -> float:
        return state.score


ENCODING = TowerEncoding
