"""Directions in words."""

from floppybox.games.cmaze.rules.rules import STEERING

KEY_FOR = {direction: key for key, direction in STEERING.items()}

_NORTH_SOUTH = {-1: "north", 0: "", 1: "south"}
_WEST_EAST = {-1: "west", 0: "", 1: "east"}


def sign(number: float) -> int:
    return (number > 0) - (number < 0)


def name(drow: int, dcol: int) -> str:
    """Such as "north-east". A ball at rest has no direction, and gets an empty name."""
    return "-".join(filter(None, (_NORTH_SOUTH[drow], _WEST_EAST[dcol])))


def offset(rows: int, cols: int) -> str:
    """Such as "3 north and 12 east"."""
    parts = ((rows, _NORTH_SOUTH), (cols, _WEST_EAST))
    return " and ".join(f"{abs(n)} {names[sign(n)]}" for n, names in parts if n) or "right here"
